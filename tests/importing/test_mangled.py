"""Whatever happens to a file, the answer is games that can be stored, or a refusal."""

import json
import random

import pytest

from scorekeeper.formats.csv_export import write_csv
from scorekeeper.formats.game_file import write_game_file
from scorekeeper.hearts.refusal import Refused
from tests.importing.helpers import FOUR, SHEETS, game_file, reading, workbook
from tests.importing.test_layouts import ONE_GAME, TWO_GAMES

ROUNDS = 1500
GAME = {
    "id": "a",
    "played_on": "2026-03-14",
    "players": FOUR,
    "rules": {"bonus_card": "JD", "moon": "choice", "passing": ["left", "hold"]},
    "hands": [
        {"hearts": [4, 3, 6, 0], "taken": {"QS": [1], "JD": [3]}, "dealer": 1},
        {"points": [26, 26, -10, 26]},
    ],
    "upcoming": {"pass": "hold"},
}
RESTLESS = {
    "players": [*FOUR, "Eve"],
    "rules": {"cards": {"7C": 7}, "doubler": "TC", "dealer_sits_out": True, "our_rules": "No stars"},
    "opening": [30, 47, 27, 26, 0],
    "hands": [{"points": [0, 32, 10, 7, 0]}, {"points": [33, 0, 0, 0, 66]}],
    "moves": [
        {"after": 1, "seat": 4, "joins": 41},
        {"after": 1, "seat": 2, "leaves": True},
        {"after": 2, "seat": 1, "substitute": "Tom"},
    ],
}
TEXTS = [
    *(path.read_bytes() for path in sorted(SHEETS.glob("*[vt]"))),
    *(sheet.encode() for sheet in [*ONE_GAME.values(), *TWO_GAMES.values()]),
    *["".join(write_csv(reading(game_file(game)).games)).encode() for game in (GAME, RESTLESS)] * 5,
]
CELLS = [
    *(
        "",
        "-",
        "0",
        "1",
        "26",
        "-10",
        "4.5",
        "9" * 30,
        "²",
        "٣",
        '"',
        "\x1b[2J",
        "\n",
        "\t",
        ";",
        "Ann",
        "Ann & Cat",
    ),
    *(
        "Total",
        "Hand",
        "Game",
        "Game 2",
        "Player",
        "Points",
        "Date",
        "Pass",
        "Seat",
        "03/04/2026",
        "0000-00-00",
        "4/30",
        "Ann: 4",
        "Summer 2025",
        "Cabin 14 June 2025",
        "102",
    ),
]
VALUES = [None, True, 0, -1, 1.5, 10**30, "", "QS", "\ud800", [], [None], [[1]], [9], {}, {"QS": 1}, {"": []}]
RULES = [
    *({}, {}, {}, {"partners": True}, {"reset_to": 0, "target": 26}, {"variant": "spot", "hand_limit": 1}),
    *({"doubler": "QS"}, {"doubler": "TC", "dealer_sits_out": True}, {"heart_points": 0, "queen_points": 0}),
]


def check(content, **options):
    try:
        found = reading(content, **options)
    except Refused as refusal:
        assert refusal.problems and str(refusal).isprintable(), content
    except Exception as error:
        error.add_note(f"reading {content!r} with {options}")
        raise
    else:
        assert reading("".join(write_game_file(found.games))).games == found.games, content


def with_bytes_mangled(content, chance):
    start = chance.randrange(len(content))
    end = start + chance.choice([0, 1, 5, len(content)])
    return content[:start] + chance.randbytes(chance.randrange(3)) + content[end:]


def with_cells_mangled(content, chance):
    rows = [line.split(b",") for line in content.replace(b"\t", b",").splitlines()]
    for _ in range(chance.randint(1, 5)):
        target = chance.choice([rows, chance.choice(rows), chance.choice(rows)])
        new = list(chance.choice(rows)) if target is rows else chance.choice(CELLS).encode()
        start = chance.randrange(len(target) + 1)
        target[start : start + chance.randrange(3)] = [new]
    return b"\n".join(map(b",".join, rows))


@pytest.mark.parametrize("mangled", [with_bytes_mangled, with_cells_mangled])
def test_a_mangled_sheet(mangled):
    chance = random.Random(26)
    for _ in range(ROUNDS):
        numbers = chance.choice([None, None, "running", "per-hand", "final"])
        check(mangled(chance.choice(TEXTS), chance), rules=chance.choice(RULES), numbers=numbers)


def test_a_mangled_workbook():
    chance, book = random.Random(26), workbook(Games=[FOUR, [4, 16, 6, 0]])
    for _ in range(ROUNDS // 10):
        damaged = bytearray(book)
        damaged[chance.randrange(len(book))] ^= 1 << chance.randrange(8)
        check(bytes(damaged))


@pytest.mark.parametrize("game", [GAME, RESTLESS], ids=["version 1", "version 2"])
def test_a_game_file_with_any_value_replaced(game):
    document = json.loads(game_file(game))
    parents = [document]
    for parent in parents:
        for key in list(parent) if isinstance(parent, dict) else range(len(parent)):
            original = parent[key]
            for parent[key] in VALUES:
                check(json.dumps(document))
            parent[key] = original
            if isinstance(original, dict | list):
                parents.append(original)
