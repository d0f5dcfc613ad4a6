"""A shrunk script must mean what its source means."""

import pytest
import tree_sitter_javascript
from tree_sitter import Language, Parser

from scorekeeper.web.assets import static_files
from scorekeeper.web.assets.shrinking import shrunk

# Each is a function's body, with what it returns.
TRAPS = {
    "const game = 1; { const game = 2; } return { game, other: { game }.game };": {"game": 1, "other": 1},
    "const { a = 2, b: c, d: [f = a], ...rest } = { b: 3, d: [], g: 4 }; return [a, c, f, rest];": [
        2,
        3,
        2,
        {"g": 4},
    ],
    "let low, high; ({ low, high = 5 } = { low: 1 }); return [low, high];": [1, 5],
    "function seat(seat) { return seat + 1; } return seat(1);": 2,
    "const size = 1; const grow = (by = size) => { const size = 5; return by + size; }; return grow();": 6,
    'const o = { "n": (n) => n, "a b": ([m]) => m, 1: (k = 3) => k }; return [o.n(1), o["a b"]([2]), o[1]()];': [
        1,
        2,
        3,
    ],
    "const early = () => late; const late = 7; return early();": 7,
    "let seat = 0; const last = () => { for (seat of [1, 2]); }; last(); return seat;": 2,
    "const all = []; for (const [at, each] of [[1, 2]]) all.push(at, each); return all;": [1, 2],
    "let turns = 0; for (; turns < 2; ) turns++; { while (turns++ < 4); } return turns;": 5,
    "const error = 1; try { throw 2; } catch (error) { if (error != 2) return 0; } return error;": 1,
    "const n = 1; switch (n) { case 1: const more = n + 1; return more; }": 2,
    "const fact = 0; return (function fact(n) { return n ? n * fact(n - 1) : 1; })(3) + fact;": 6,
    "function hoist() { { var late = 3; } return late; } return hoist();": 3,
    "const n = 2; return `a  b\\tc${n}d ${n ? `  e ${n}` : ''} // f`;": "a  b\tc2d   e 2 // f",
    "let a = 1, b = 2; return [a + +b, a - -b, a++ + b, b / /2/.source, typeof a];": [3, 3, 3, 1, "number"],
    "return [[1, , ].length, [, ].length, [1, 2, ].length, Math.max(1, 2, )];": [2, 1, 2, 2],
    "const name = 1; class Seat { name = name; get twice() { return 2 * this.name; } } return new Seat().twice;": 2,
    "{ const location = 1; } return /* a comment */ typeof location; // and another\n": "object",
}


def test_shrunk_scripts_give_the_same_answers(browser):
    page = browser.new_page()
    for body, answer in TRAPS.items():
        source = f"(() => {{ {body} }})();"
        assert page.evaluate(source) == page.evaluate(shrunk({"trap": [source]})["trap"]) == answer, body
    page.close()


def test_two_files_agree_on_what_they_share_and_on_nothing_else():
    first = ["const unused = 1; const name = 2;", "function shared() { return name; }", "export {shared};"]
    second = ['import {shared} from "./first.js";', "export const kept = shared(name);"]
    assert shrunk({"first": first, "second": second}) == {
        "first": "let E=2;function T(){return E}export{T};",
        "second": 'import{T}from"./first.js";export let kept=T(name);',
    }


@pytest.mark.parametrize(
    ("source", "problem"), [("const = 1;", "isn't valid"), ("export const e = 1;", "too short")]
)
def test_what_cannot_be_shrunk_safely_is_refused(source, problem):
    with pytest.raises(SyntaxError, match=problem):
        shrunk({"script": [source]})


def test_every_served_script_is_still_javascript(make_app):
    with make_app().app_context():
        scripts = [
            static_files.contents(name).decode() for name in static_files._sources() if name.endswith(".js")
        ]
    assert len(scripts) > 50
    for script in scripts:
        program = Parser(Language(tree_sitter_javascript.language())).parse(script.encode()).root_node
        assert not program.has_error, script[:80]
