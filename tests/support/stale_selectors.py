"""Tell a selector that rightly matches nothing from one that a rename has left behind."""

import re
from functools import cache
from pathlib import Path

ROOT = Path(__file__).parents[2]


def assert_current(selector):
    """Fails unless some template or script gives an element each id, class and `data-` attribute in it."""
    outside_brackets = re.sub(r"\[.*?\]", "", selector)
    used = {*re.findall(r"[#.][\w-]+", outside_brackets), *re.findall(r"data-[\w-]+", selector)}
    used |= {f"slot {name}" for name in re.findall(r"data-slot=\W?([\w-]+)", selector)}
    stale = sorted(used - _names_in_the_product())
    assert not stale, f"{selector} can never match: no template or script has {', '.join(stale)}"


@cache
def _names_in_the_product():
    markup, scripts = _read("templates", "*.html"), _read("static", "*.js")
    classes = re.findall(r'class="(.*?)"', markup, re.DOTALL)
    classes += re.findall(r'(?:classList\.(?:add|toggle)\(|className[ =:]+)"(.*?)"', scripts)
    classes += re.findall(r'icon\("(\w+)"', markup)  # An icon's name is its class.
    return {
        *(f"#{name}" for name in re.findall(r'\bid[ =:]+"([\w-]+)"', markup + scripts)),
        *(f".{name}" for name in re.findall(r"[\w-]+", " ".join(classes))),
        *(f"slot {name}" for name in re.findall(r'data-slot="([\w-]+)"', markup)),
        *re.findall(r"data-[\w-]+", markup),
        *re.findall(r'"(data-[\w-]+)":', scripts),
        *(f"data-{name}" for name in re.findall(r"dataset\.(\w+) = ", scripts)),
    }


def _read(folder, pattern):
    return "\n".join(path.read_text(encoding="utf-8") for path in (ROOT / folder).rglob(pattern))
