"""Shrink scripts as they are served: no comments, no layout, no unused declarations, and short names.

No expression is rewritten and no property is renamed, so a browser that runs the source runs the result.
The sources end their statements with semicolons, and never declare something only for its side effect.
"""

import re
from collections.abc import Mapping
from dataclasses import dataclass

import tree_sitter_javascript
from tree_sitter import Language, Node, Parser

_JAVASCRIPT = Language(tree_sitter_javascript.language())

# The commonest letters first. Every function starts again with the same ones, which is what gzip likes.
_LETTERS = "etnrisoalcudhfpmgywvbkxjqz"
_LOCAL_NAMES = [start + letter for start in ("", "_", "$") for letter in _LETTERS]
_TOP_NAMES = [capital + letter for letter in ("", *_LETTERS, *"0123456789") for capital in _LETTERS.upper()]

_SHORTHANDS = {"shorthand_property_identifier", "shorthand_property_identifier_pattern"}
_NAMED = {
    "function_declaration",
    "generator_function_declaration",
    "class_declaration",
    "variable_declarator",
}
_BINDING_FIELD = dict.fromkeys(_NAMED, "name") | {
    "assignment_pattern": "left",
    "object_assignment_pattern": "left",
    "pair_pattern": "value",
}
_BINDING_LISTS = {
    "lexical_declaration",
    "formal_parameters",
    "object_pattern",
    "array_pattern",
    "rest_pattern",
}
_BLOCKS = {"statement_block", "for_statement"}
_WITH_PARAMETERS = {
    *("arrow_function", "method_definition", "catch_clause", "function_expression", "function_declaration"),
    *("generator_function", "generator_function_declaration"),
}
# The space keeps an empty statement from being taken for a block's last semicolon, which is dropped.
_RESPELLED = {"const": "let", "empty_statement": "; "}

_OUTER_NAME = re.compile("\0(.+?)\0")
_LONE_PARAMETER = re.compile(r"\(([\w$]+)\)")
_QUOTED_WORD = re.compile(r'"([A-Za-z_]\w*)"')
_WOULD_MERGE = re.compile(r"[\w$\0]{2}|\+\+|--|//")


@dataclass(frozen=True)
class _Statement:
    """One at the top of a file. In its text, each name that isn't local stands between two NULs."""

    text: str
    declares: list[str]
    """What it exports isn't listed, since that must stay and keep its name."""
    imports: list[str]


def shrunk(scripts: Mapping[str, list[str]]) -> dict[str, str]:
    """Each script comes in parts. Those shrunk together may share what they list in an `export {…}`."""
    files = {
        name: _needed([each for part in parts for each in _statements(part)])
        for name, parts in scripts.items()
    }
    declared = dict.fromkeys(name for file in files.values() for each in file for name in each.declares)
    short = dict(zip(declared, _TOP_NAMES, strict=False))
    return {name: _spelled(file, short) for name, file in files.items()}


def _statements(source: str) -> list[_Statement]:
    """A module at a time, since a tree is far larger than its text."""
    program = Parser(_JAVASCRIPT).parse(source.encode()).root_node
    if program.has_error:
        raise SyntaxError(f"the script that begins {source.strip()[:80]!r} isn't valid JavaScript")
    texts = [(node, _text(node, {}, 0)) for node in program.named_children if node.type != "comment"]
    return [
        _Statement(text, _bound(node), _OUTER_NAME.findall(text) if node.type == "import_statement" else [])
        for node, text in texts
    ]


def _needed(statements: list[_Statement]) -> list[_Statement]:
    """Those that do or export something, and the declarations that they lead to."""
    used: set[str] = set()
    while True:
        kept = [each for each in statements if not each.declares or used.intersection(each.declares)]
        found = {name for each in kept for name in _OUTER_NAME.findall(each.text)}
        if found == used:
            return kept
        used = found


def _spelled(statements: list[_Statement], short: Mapping[str, str]) -> str:
    own = {name: short[name] for each in statements for name in each.declares + each.imports if name in short}
    text = _glued([each.text for each in statements])
    if clashes := (set(_OUTER_NAME.findall(text)) - set(own)) & {*_LOCAL_NAMES, *_TOP_NAMES}:
        raise SyntaxError(f"{min(clashes)} is too short a name for an export or a global")
    return _OUTER_NAME.sub(lambda found: own.get(found[1], found[1]), text)


def _text(node: Node, scope: Mapping[str, str], taken: int) -> str:
    """`scope` has the short name of each local in reach, and the first `taken` local names are in use."""
    kind = node.type
    if kind == "identifier" or kind in _SHORTHANDS:
        name = _source(node)
        spelling = scope.get(name, f"\0{name}\0")
        return spelling if kind == "identifier" else f"{name}:{spelling}"
    if kind in _RESPELLED:
        return _RESPELLED[kind]
    if kind in ("string", "regex") or not node.child_count:
        return _source(node)

    inner, own_name = scope, None
    if names := _locals_of(node):
        inner = {**scope, **{name: _LOCAL_NAMES[taken + place] for place, name in enumerate(names)}}
        own_name, taken = node.child_by_field_name("name"), taken + len(names)
    children = (child for child in node.children if child.type != "comment")
    parts = [_text(child, scope if child == own_name else inner, taken) for child in children]
    if kind == "template_string":
        return "".join(parts)
    if kind == "arrow_function" and (lone := _LONE_PARAMETER.fullmatch(parts[0])):
        parts[0] = lone[1]
    elif kind == "pair" and (word := _QUOTED_WORD.fullmatch(parts[0])):
        parts[0] = word[1]
    elif kind == "statement_block":
        parts[-2] = parts[-2].removesuffix(";")
    elif len(parts) > 3 and parts[-2] == "," and parts[-1] in (")", "]", "}") and parts[-3] != ",":
        del parts[-2]
    return _glued(parts)


def _locals_of(node: Node) -> list[str]:
    """Any other, such as a `var`, is spelled like the name that it hides, and so still hides it."""
    field = node.child_by_field_name
    if node.type in _BLOCKS:
        declarations = (child for child in node.named_children if child.type.endswith("_declaration"))
        return [name for each in declarations for name in _bound(each)]
    if node.type == "for_in_statement" and (keyword := field("kind")) and keyword.type != "var":
        return _bound(field("left"))
    return _bound(field("parameters") or field("parameter")) if node.type in _WITH_PARAMETERS else []


def _bound(node: Node | None) -> list[str]:
    """The names that a declaration or a pattern brings into being."""
    if node is None:
        return []
    if node.type == "identifier" or node.type in _SHORTHANDS:
        return [_source(node)]
    if node.type in _BINDING_FIELD:
        return _bound(node.child_by_field_name(_BINDING_FIELD[node.type]))
    return (
        [name for each in node.named_children for name in _bound(each)] if node.type in _BINDING_LISTS else []
    )


def _glued(parts: list[str]) -> str:
    text = ""
    for part in parts:
        text += f" {part}" if _WOULD_MERGE.match(text[-1:] + part[:1]) else part
    return text


def _source(node: Node) -> str:
    return (node.text or b"").decode()
