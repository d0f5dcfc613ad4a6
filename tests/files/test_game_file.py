import json
from dataclasses import replace

import pytest
from hypothesis import given

from scorekeeper.files.game_file import write_game_file
from scorekeeper.files.rule_text import parse_rule, rules_text
from scorekeeper.hearts.game import Game
from scorekeeper.hearts.hand import Hand
from scorekeeper.hearts.refusal import Refused
from scorekeeper.hearts.rules import resolve
from tests.files.helpers import FOUR, game_file, reading, refusal
from tests.strategies import games, rule_sets, seeded

GOOD = {"hearts": [4, 3, 6, 0], "taken": {"QS": [1]}}
SHORT = {"points": [16, 0, 8, 0]}


def game(*hands, **facts):
    return {"players": FOUR, "hands": hands} | facts


@seeded()
@given(games())
def test_a_game_file_round_trips(original):
    assert reading("".join(write_game_file([original]))).games == (original,)


def test_no_games_round_trip():
    assert reading("".join(write_game_file([]))).games == ()


def test_games_are_written_as_they_arrive():
    def arriving():
        yield Game(FOUR, resolve({}, 4))
        raise AssertionError("the second game was asked for too early")

    chunks = write_game_file(arriving(), 1)
    assert "Ann" in next(chunks) + next(chunks)


def test_points_that_no_longer_fit_are_exported_as_written():
    text = "".join(write_game_file([Game(FOUR, resolve({}, 4), (Hand(points=(16, 0, 8, 0)),))]))
    assert json.loads(text)["games"][0]["hands"] == [{"points": [16, 0, 8, 0], "as_written": True}]
    assert reading(text).doubts == ()


def test_only_doubtful_hands_are_marked_as_written():
    found = reading(game_file(game(GOOD), game({"points": [4, 16, 6, 0]}, SHORT)))
    assert [(doubt.game, doubt.hand, doubt.place) for doubt in found.doubts] == [(1, 1, "game 2, hand 2")]
    assert [hand.as_written for hand in found.games[1].hands] == [False, True]


def test_a_fix_settles_a_doubt():
    found = reading(game_file(game(SHORT)), fixes={(0, 0): (16, 2, 8, 0)})
    assert (found.doubts, found.games[0].hands) == ((), (Hand(points=(16, 2, 8, 0)),))


def test_a_refusal_lists_every_bad_hand_and_every_doubt():
    text = game_file(game(GOOD, {"hearts": "13"}, SHORT), game({"hearts": [13, 0, 0, 0]}))
    places = {problem.split(":")[0] for problem in refusal(text).problems}
    assert places == {"game 1, hand 2", "game 1, hand 3", "game 2, hand 1"}


def test_chosen_rules_fill_only_what_a_game_leaves_open():
    found = reading(game_file(game(rules={"target": 50})), rules={"target": 75, "tie": "play_on"})
    assert (found.games[0].rules.target, found.games[0].rules.tie) == (50, "play_on")
    assert found.notes == ("the file states its own target, which was kept",)


def test_a_repeated_game_is_read_once():
    assert [one.id for one in reading(game_file(game(GOOD, id=7), game(GOOD, id="7"))).games] == ["7"]


def test_games_without_ids_are_never_taken_for_repeats():
    assert len(reading(game_file(game(GOOD), game(GOOD))).games) == 2


def test_an_unknown_key_in_a_game_is_pointed_out():
    assert "“playedon”" in reading(game_file(game(playedon="2026-03-14"))).notes[0]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be", "utf-32"])
def test_any_unicode_encoding_is_read(encoding):
    [found] = reading(game_file(game(GOOD)).encode(encoding)).games
    assert replace(found, hands=()) == Game(FOUR, resolve({}, 4))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (game_file(version=3), "version 3"),
        (game_file(version=True), "version must be 1"),
        (game_file(format="other"), "not a game file"),
        ("[]", "not a game file"),
        (game_file(games={}), "games must be a list"),
        (game_file(game(GOOD))[:-5], "line 1, column"),
        ("// mine\n" + game_file(), "not valid JSON"),
        ('{"version": 1, "version": 1}', "“version” appears twice"),
        ('{"version": ' + "9" * 5000 + "}", "thousands of digits"),
        (game_file(game({"points": [float("nan"), 0, 0, 0]})), "NaN"),
        (game_file(game({"points": [True, 16, 9, 0]})), "whole numbers"),
        (game_file(game(GOOD | {"queen": 1})), "“queen” is not one of its keys"),
        (game_file(game(GOOD | {"points": [4, 16, 6, 0]})), "either points or cards"),
        (game_file(game(players=["\ud800", "Bob", "Cat"])), "player 1"),
        (game_file(game(note="\ud800")), "the note"),
        (game_file(game(id="x" * 201)), "1 to 200"),
        (game_file(game(id="a\nb")), "plain text"),
        (game_file(game(GOOD, id="a"), game(id="a")), "game 2: its id “a” also belongs to a different game"),
        (game_file(game(played_on="2026-02-30")), "real date"),
        (game_file(game(stopped="paused")), "called or abandoned"),
        (game_file(game(upcoming={"dealer": 4})), "the seats are 0 to 3"),
        (game_file({"players": FOUR}), "it has no hands"),
    ],
    ids=lambda value: value[:30],
)
def test_a_bad_file_is_refused_with_its_cause(text, cause):
    assert cause in str(refusal(text))


@pytest.mark.parametrize(
    ("text", "rule"),
    [
        ("target=50", ("target", 50)),
        ("bonus_card=JD", ("bonus_card", "JD")),
        ("bonus-card = 10d", ("bonus_card", "TD")),
        ("partners=True", ("partners", True)),
        ("moon=off", ("moon", "off")),
        ("hand_limit=null", ("hand_limit", None)),
        ("variant=Black Maria", ("variant", "black_maria")),
        ("passing=left,right,hold", ("passing", ["left", "right", "hold"])),
        ('passing=["left", "hold"]', ("passing", ["left", "hold"])),
    ],
)
def test_a_rule_is_read_from_text(text, rule):
    assert parse_rule(text) == rule


@pytest.mark.parametrize(
    "text", ["target", "targte=50", "target=5.5", "target=", "sun=2", "passing=", "passing=1"]
)
def test_a_bad_rule_is_refused(text):
    with pytest.raises(Refused):
        parse_rule(text)


@seeded(30)
@given(rule_sets())
def test_rules_round_trip_as_text(rules):
    assert resolve(dict(map(parse_rule, rules_text(rules).split())), rules.seats) == rules
