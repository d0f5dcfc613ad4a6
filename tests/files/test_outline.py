"""What a person is shown of a sheet, and how they overrule its reading."""

import random
import re
from datetime import date

import pytest

from scorekeeper.files.csv_export import write_csv
from scorekeeper.files.reading import Unread
from scorekeeper.files.sheets.headings import Role, role_of
from scorekeeper.hearts.refusal import Refused
from scorekeeper.hearts.sheet import replay
from tests.files.helpers import FOUR, HANDS, HEADER, SHEETS, WHOLE, reading, refusal, rows, scores
from tests.files.test_final_scores import FINALS
from tests.files.test_layouts import ONE_GAME, TWO_GAMES
from tests.files.test_notebooks import WHOLE_GAME

GAME = HEADER + rows()
SHORT = HEADER + rows(hands=HANDS[:2])


def unused(sheet, **options):
    return list(map(str, reading(sheet, **options).outline.unused))


def keys(outline, *headings):
    return [column.key for column in outline.columns if column.heading in headings]


def test_a_column_is_made_a_player_or_not():
    sheet = "Ann,Bob,Cat,Dan,Check\n4,16,6,0,0\n16,0,8,0,2\n0,5,21,0,0"
    outline = reading(sheet).outline
    assert [(each.place, each.is_player) for each in outline.columns[3:]] == [
        ("column D", True),
        ("column E", False),
    ]
    dan, check = keys(outline, "Dan", "Check")
    assert scores(sheet, players={dan: False, check: True}) == [((*FOUR[:3], "Check"), (20, 21, 35, 2))]


def test_where_players_are_rows_a_row_is_left_out():
    sheet = "Ann,4,26\nBob,16,26\nCat,6,0\nDan,0,26\nPot,5,5"
    outline = reading(sheet, numbers="per-hand").outline
    assert outline.columns[-1].place == "row 5"
    players = dict.fromkeys(keys(outline, "Pot"), False)
    assert scores(sheet, players=players) == [(FOUR, (30, 42, 6, 26))]
    assert unused(sheet, players=players) == ["row 5: not used: 5 (column B), 5 (column C)"]


@pytest.mark.parametrize(
    ("header", "names"), [("", [f"Column {letter}" for letter in "ABCD"]), ("Win,Sum,Moon,Day\n", None)]
)
def test_a_sheet_without_known_names_offers_its_columns(header, names):
    sheet = header + rows("{a},{b},{c},{d}")
    players = {column.key: True for column in refusal(sheet, Unread).outline.columns}
    assert scores(sheet, players=players) == [(tuple(names or header.strip().split(",")), WHOLE[1])]


def test_a_refusal_outlines_the_games_too():
    outline = refusal(GAME + "1,4,l6,6,0", Unread).outline
    assert [game.place for game in outline.games] == ["row 2", "row 8"]


def test_a_game_is_split_and_joined():
    first, second = reading(GAME + SHORT).outline.games
    assert [totals for _, totals in scores(GAME + SHORT, starts={first.rows[4].key: True})] == [
        (31, 63, 30, 32),
        (7, 39, 1, 5),
        (4, 19, 27, 2),
    ]
    [joined] = reading(GAME + SHORT, starts={second.key: False}).outline.games
    assert (joined.key, joined.rows[6].key, len(joined.rows)) == (first.key, second.key, 8)


def test_a_game_that_a_blank_row_ended_is_joined():
    sheet = "Ann,Bob,Cat\n" + "0,25,1\n" * 4 + "\n0,5,21"
    assert len(reading(sheet, starts={reading(sheet).outline.games[1].key: False}).games) == 1


def test_choices_stay_with_their_game_when_one_above_is_split():
    sheet = GAME + SHORT + "3,16,0,8,0"
    found = reading(sheet)
    first, second = found.outline.games
    changed = reading(
        sheet,
        starts={first.rows[2].key: True},
        played_on={second.key: date(2025, 6, 14)},
        targets={second.key: 50},
        corrected={found.doubts[0].key: (16, 2, 8, 0)},
    )
    assert [(game.played_on, game.rules.target) for game in changed.games] == [
        *[(None, 100)] * 2,
        (date(2025, 6, 14), 50),
    ]
    assert changed.doubts == ()


def test_only_the_game_that_ran_over_is_given_its_target():
    sheet = GAME + HEADER + rows(hands=[*HANDS, HANDS[0]])
    first, second = reading(sheet).outline.games
    assert (first.better_target, second.better_target) == (None, 103)
    games = reading(sheet, targets={second.key: 103}).games
    assert [(replay(game).totals[1], game.stopped) for game in games] == [(102, None), (118, None)]


def test_who_sat_out_is_overruled():
    sheet = "Ann,Bob,Cat,Dan\n4,16,6,-\n0,13,13,-"
    [game] = reading(sheet).outline.games
    assert (game.names, game.sat_out) == (FOUR, ("Dan",))
    assert scores(sheet, sat_out={game.key: []}) == [(FOUR, (4, 29, 19, 0))]
    assert (
        "“Ann” sat out, so their scores were not used"
        in reading(sheet, sat_out={game.key: ["Ann"]}, numbers="per-hand").notes[0]
    )


@pytest.mark.parametrize(
    ("sheet", "listed"),
    [
        ("Target,100\n" + GAME, "row 1: not used: 100 (column B)"),
        ("Summer 2025\n" + GAME, "row 1: not used: Summer 2025 (column A)"),
        (GAME + "Printed 14 June 2025", "row 8: not used: Printed 14 June 2025 (column A)"),
        (GAME + "Place,3,4,1,", "row 8: not used: 3 (column B), 4 (column C), 1 (column D)"),
        (SHORT + "3,26,26,0,26,Bob +10 \x1b", "row 4: not used: Bob +10   (column F)"),
        ("Ann,Bob,Cat,Sum\n13,13,0,26\n4,16,6,25", "row 3: not used: 25 (column D)"),
        ("Name,1,2,Rank\nAnn,13,4\nBob,13,16\nCat,0,6,1", "row 4: not used: 1 (column D)"),
    ],
)
def test_a_cell_that_no_game_took_is_listed(sheet, listed):
    assert unused(sheet) == [listed]


@pytest.mark.parametrize(
    "name",
    [
        "dashes-and-total-row.csv",
        "one-row-per-player.csv",
        "players-as-rows.tsv",
        "final-scores.csv",
        "side-by-side.csv",
        "phone-note.txt",
        "past-midnight.csv",
        "points-and-total-in-a-cell.csv",
    ],
)
def test_a_sheet_that_is_understood_has_nothing_unused(name):
    assert unused((SHEETS / name).read_bytes()) == []


def test_a_number_added_to_an_export_is_listed():
    header, first, *rest = "".join(write_csv(reading(GAME).games)).splitlines()
    assert unused("\n".join([header + ",stake", first + ",5", *rest])) == ["row 2: not used: 5 (column O)"]


def test_a_long_column_does_not_crowd_out_a_lone_cell():
    sheet = HEADER.strip() + ",Time\n" + rows("{n},{a},{b},{c},{d},20:15") * 10 + "Pot,,,,,,50"
    assert reading(sheet).outline.unused_in_brief(2) == [
        "row 2: not used: 20:15 (column F)",
        "row 62: not used: 50 (column G)",
        "cells not used, beyond those: 59",
    ]


NUMBERING = (Role.GAME, Role.SEAT)
SAMPLES = [*ONE_GAME.values(), *TWO_GAMES.values(), *WHOLE_GAME.values(), *FINALS.values()]


@pytest.mark.parametrize(("cell", "trace"), [("737", "737"), ("9 May 1987", "1987")])
def test_a_number_or_a_date_put_anywhere_is_used_or_pointed_out(cell, trace):
    """Used means that it shows in a game, or that another in its place gives other games."""
    chance, read = random.Random(26), 0
    for sample in [sample for sample in SAMPLES if "," in sample] * 12:
        lines = [line.split(",") for line in sample.splitlines()]
        row = chance.randrange(len(lines) + 1)
        if row == len(lines) or chance.random() < 0.3:
            lines.insert(row, [""] * chance.randrange(6))
        column = chance.randrange(len(lines[row]) + 3)
        lines[row] += [""] * (column + 1 - len(lines[row]))
        if any(role_of(above[column]) in NUMBERING for above in lines[:row] if column < len(above)):
            continue  # whatever stands there only groups or orders the rows
        lines[row][column] = cell
        sheet = "\n".join(map(",".join, lines))
        try:
            found = reading(sheet)
            other = reading(sheet.replace(cell, re.sub("7$", "8", cell)))
        except Refused:
            continue
        read += 1
        told = [found.notes, found.doubts, found.outline.unused]
        assert trace in repr(told) or found.games != other.games, sheet
    assert read > 400
