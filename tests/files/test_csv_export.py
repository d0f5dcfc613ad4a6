import csv
import io
import re
from datetime import date

import pytest
from hypothesis import given
from hypothesis import strategies as st

from scorekeeper.files.csv_export import write_csv
from scorekeeper.hearts.game import Game
from scorekeeper.hearts.hand import Hand
from scorekeeper.hearts.rules import resolve
from scorekeeper.hearts.sheet import replay
from tests.files.helpers import FOUR, reading, refusal, workbook
from tests.strategies import AWKWARD_NAMES, games, seeded

JACK = Game(
    ("=1+1", "'Tis", "Total", "007"),
    resolve({"bonus_card": "JD"}, 4),
    (Hand((4, 3, 6, 0), {"QS": (1,), "JD": (3,)}), Hand(points=(26, 26, -10, 26))),
    id="12e4",
    played_on=date(2026, 3, 14),
    note="-cold\n1,2,3,4\nnight",
)
NEW = Game(("Zoë", "Bob", "Cat"), resolve({}, 3), id="new")


def exported(*history):
    return "".join(write_csv(history))


def rows_of(text):
    return list(csv.reader(io.StringIO(text.removeprefix("\ufeff"), newline="")))


def text_of(rows, **dialect):
    text = io.StringIO()
    csv.writer(text, **dialect).writerows(rows)
    return text.getvalue()


def outcome(game):
    sheet = replay(game)
    hands = [(row.points, row.turn, row.counted) for row in sheet.rows]
    return game.id, game.players, game.rules, game.played_on, game.note, hands, sheet.status, sheet.winners


def assert_reads_as(content, history):
    found = reading(content)
    assert list(map(outcome, found.games)) == list(map(outcome, history))
    assert (found.doubts, found.states_rules) == ((), True)


def as_a_spreadsheet_holds(cell):
    if re.fullmatch(r"-?\d+(e\d+)?", cell):
        return float(cell)
    return date.fromisoformat(cell) if re.fullmatch(r"\d{4}-\d\d-\d\d", cell) else cell or None


@seeded()
@given(st.lists(games(), max_size=2, unique_by=lambda game: game.id))
def test_any_history_round_trips(history):
    assert_reads_as(exported(*history), history)


def test_it_begins_with_a_byte_order_mark():
    assert exported().startswith("\ufeffgame,date,hand,seat,player,points,")


@pytest.mark.parametrize("name", AWKWARD_NAMES)
def test_no_name_or_note_can_be_taken_for_a_formula_or_a_value(name):
    header, first, *_ = rows_of(exported(Game((name, "Bob", "Cat"), resolve({}, 3), note=name)))
    expected = name if name in ("Total", 'Al "Ace", Jr', "a;b") else "'" + name
    assert [first[header.index("player")], first[header.index("note")]] == [expected, expected]


def test_negative_scores_stay_numbers():
    assert [row[5] for row in rows_of(exported(JACK))[1:5]] == ["4", "16", "6", "-10"]


def test_it_survives_being_saved_by_a_european_excel():
    rows = [
        [cell.replace("2026-03-14", "14.03.2026") for cell in row] for row in rows_of(exported(JACK, NEW))
    ]
    assert_reads_as(text_of(rows, delimiter=";").encode("cp1252"), [JACK, NEW])


def test_it_survives_being_saved_as_a_workbook():
    rows = [list(map(as_a_spreadsheet_holds, row)) for row in rows_of(exported(JACK, NEW))]
    assert_reads_as(workbook(export=rows), [JACK, NEW])


def test_it_survives_being_sorted_by_player():
    header, *rows = rows_of(exported(JACK, NEW))
    assert_reads_as(text_of([header, *sorted(rows, key=lambda row: row[4])]), [JACK, NEW])


def test_two_exports_can_be_joined():
    assert_reads_as(exported(JACK) + exported(NEW), [JACK, NEW])


def test_a_moon_that_its_points_hide_does_not_upset_the_cap():
    rules = resolve({"partners": True, "bonus_card": "JD", "moon_cap": 1}, 4)
    game = Game(FOUR, rules, (Hand((13, 0, 0, 0), {"QS": (0,), "JD": (1,)}),) * 2)
    assert [row.points for row in replay(game).rows] == [(0, 16), (26, -10)]
    assert_reads_as(exported(game), [game])


def test_a_score_changed_in_the_spreadsheet_is_doubted():
    [doubt] = reading(exported(JACK).replace(",16,16,", ",15,16,")).doubts
    assert (doubt.place, doubt.cause) == ("hand 1, row 2", "it holds 15 points, not 16")


def test_a_deleted_row_is_refused():
    assert "hand 2 has no row for" in str(refusal(text_of(rows_of(exported(JACK))[:-1])))
