import ast
import re
import sys
from collections import Counter

import pytest

from tests.support.servers import ROOT

PACKAGE = ROOT / "scorekeeper"
LAYERS = ["hearts", "text", "season", "formats", "store", "importing", "web"]
SHARED = {"settings", "network"}


def imports(layer):
    for path in (PACKAGE / layer).rglob("*.py"):
        package = path.relative_to(ROOT).parent.parts
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Import):
                yield from (alias.name.split(".") for alias in node.names)
            elif isinstance(node, ast.ImportFrom):
                base = package[: len(package) - node.level + 1] if node.level else ()
                module = node.module.split(".") if node.module else []
                yield from ([*base, *module, alias.name] for alias in node.names)


@pytest.mark.parametrize("layer", LAYERS)
def test_imports_point_down(layer):
    allowed = set(LAYERS[: LAYERS.index(layer) + 1]) | (SHARED if layer in ("store", "web") else set())
    assert {layer} <= {name[1] for name in imports(layer) if name[0] == "scorekeeper"} <= allowed


@pytest.mark.parametrize(
    ("layer", "libraries"),
    [
        ("hearts", set()),
        ("text", set()),
        ("season", set()),
        ("formats", set()),
        ("importing/cells", {"chardet", "openpyxl"}),
        ("importing/roles", set()),
        ("importing/proof", set()),
    ],
)
def test_the_lower_layers_know_no_framework(layer, libraries):
    assert {name[0] for name in imports(layer)} - sys.stdlib_module_names - {"scorekeeper"} <= libraries


@pytest.mark.parametrize(
    ("folder", "allowed"), [("hearts", {"generated", "text"}), ("sync", {"hearts", "generated", "text"})]
)
def test_the_phones_scorer_and_sync_never_touch_the_page(folder, allowed):
    text = "".join(path.read_text("utf-8") for path in (ROOT / "static" / folder).glob("*.js"))
    assert set(re.findall(r'from "\.\./(\w+)/', text)) == allowed
    assert not re.findall(r"\bdocument\.", text)


def test_no_two_templates_of_the_kit_share_an_id():
    markup = "".join(path.read_text("utf-8") for path in (ROOT / "templates/kit").glob("*.html"))
    ids = Counter(re.findall(r'<template id="([^"]+)"', markup))
    assert ids
    assert [name for name, count in ids.items() if count > 1] == []
