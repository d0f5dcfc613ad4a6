"""The phone's scorer, in static/hearts, is held equal to Python's."""

import json
from dataclasses import asdict, fields, replace
from pathlib import Path
from random import Random

import pytest

from scorekeeper.hearts import amend, rulebook, words
from scorekeeper.hearts.checks import hand_problems
from scorekeeper.hearts.game import STOPS
from scorekeeper.hearts.hand import Hand, reseated, trimmed
from scorekeeper.hearts.names import seating_problems, shortened, tidy
from scorekeeper.hearts.options import OPTIONS
from scorekeeper.hearts.passing import Turn, possible_passes, receivers
from scorekeeper.hearts.points import has_right_sum, moon_rows
from scorekeeper.hearts.refusal import Refused
from scorekeeper.hearts.rules import Rules, defaults, resolve
from scorekeeper.hearts.sheet import replay
from scorekeeper.store.starting import rematch_uid
from tests.hearts.test_known_answers import CAUSES, DEALT, GAMES
from tests.support.phone import NAMES as FOUR
from tests.support.random_games import NAMES, any_choices, any_game, any_rules, any_slip

SCRIPT = Path(__file__).with_name("twin.js").read_text(encoding="utf-8").partition("export default")[2]

ONLY_THE_HOST_REFUSES = {
    # It takes the solver to say that no cards give these points. A phone records points as written.
    "26 points but nobody holds the queen",
    "24 points",
    "a moon charged to the shooter",
    # The shape of the JSON, which the pad can't get wrong.
    "half a heart",
}


def answers(thumb, questions):
    return json.loads(thumb.evaluate(SCRIPT, json.dumps(questions)))


def outcome(work, *given):
    try:
        return json.loads(json.dumps(work(*given)))
    except Refused as refusal:
        return refusal


@pytest.fixture
def agrees(pick_up):
    """Takes pairs of a question and Python's outcome. The twin refuses with one of Python's reasons."""

    def compare(pairs):
        questions, outcomes = zip(*pairs, strict=True)
        for question, ours, twins in zip(questions, outcomes, answers(pick_up("/"), questions), strict=True):
            if isinstance(ours, Refused):
                assert twins in [{"refused": problem} for problem in ours.problems], question
            else:
                assert twins == ours, question

    return compare


@pytest.fixture(scope="module")
def games():
    return [any_game(Random(seed)) for seed in range(2000)]


def facts(game):
    upcoming = {"pass": game.next_pass, "dealer": game.next_dealer}
    return {
        "rules": game.rules.settings(),
        "hands": [hand.facts() for hand in game.hands],
        "stopped": game.stopped,
        "upcoming": {key: value for key, value in upcoming.items() if value is not None},
    }


def held(game):
    """As a phone holds it. The host's reading comes only with a moon's row that other cards might give too."""
    kept, rules = facts(game) | {"players": game.players}, game.rules
    for hand, row in zip(kept["hands"], replay(game).rows, strict=True):
        credits = row.hand.points and (rules.bonus_card or rules.no_tricks_bonus)
        if credits and has_right_sum(row.points, rules) and row.points in moon_rows(rules):
            hand["read"] = row.moon and asdict(row.moon)
    return kept


def turn_facts(turn):
    return turn and {"pass": turn.passing, "dealer": turn.dealer}


def scored(game):
    sheet = replay(game)
    rows = [
        {key: getattr(row, key) for key in ("number", "points", "totals", "resets", "counted")}
        | {
            "turn": turn_facts(row.turn),
            "moon": row.moon and asdict(row.moon),
            "moonAllowed": row.moon_allowed,
        }
        for row in sheet.rows
    ]
    return {
        key: getattr(sheet, key) for key in ("totals", "status", "ending", "leaders", "winners", "ranked")
    } | {
        "rows": rows,
        "next": turn_facts(sheet.next),
        "moonAllowed": sheet.moon_allowed,
        "places": [sheet.place(side) for side in range(len(sheet.totals))],
        "stoppedEarly": sheet.stopped_early,
    }


def worded(game):
    sheet = replay(game)
    return {
        "sums": [words.explained(row, game) for row in sheet.rows],
        "moons": [words.moon_line(row, game) for row in sheet.rows],
        "verdict": words.verdict(sheet),
        "pointsLine": words.points_line(sheet.totals, game),
        "turnLine": sheet.next and words.turn_line(sheet.next, game),
        "receivers": sheet.next and receivers(sheet.next.passing, game.rules.seats),
        "rulesLine": words.rules_line(game.rules),
    }


def test_the_worked_cases(pick_up_either):
    thumb = pick_up_either("/")

    def results(cases):
        return zip(cases, answers(thumb, [["worked", case["game"]] for case in cases]), strict=True)

    dealt = [
        {
            "game": {"players": FOUR, "rules": deal["rules"], "hands": [hand]},
            "result": {"totals": deal["points"]},
        }
        for deal in DEALT
        for hand in (deal["hand"], {"points": deal["points"]})
    ]
    for case, result in results(GAMES["scored"] + dealt):
        assert {key: result.get(key) for key in case["result"]} == case["result"], case

    refusals = {case["name"]: result.get("refused") for case, result in results(GAMES["refused"])}
    assert {name for name, why in refusals.items() if not why} == ONLY_THE_HOST_REFUSES
    assert {name: why for name, why in refusals.items() if why and CAUSES[name] not in why} == {}


def test_seeded_games_have_the_same_sheets_and_words(agrees, games):
    agrees((["sheet", held(game)], outcome(lambda game: scored(game) | worded(game), game)) for game in games)


def test_seeded_games_have_the_same_rules_page(agrees, games):
    def drawn(game):
        page = rulebook.rules_page(game)
        for section in page:
            section["paragraphs"] = [
                [[index % 2 == 1, run] for index, run in enumerate(runs)] for runs in section["paragraphs"]
            ]
        return page

    partners = next(game for game in games if game.rules.partners)
    odd = replace(partners, players=("*Ann*", "<b>Bob</b>", "{worth}", "$& Di"))
    sides = (
        "The sides are *Ann* & {worth}, and <b>Bob</b> & $& Di. Partners sit opposite and share one score."
    )
    assert [[False, sides]] in drawn(odd)[0]["paragraphs"]

    tables = [*games[:400], odd]
    conditions = [rulebook.facts_of(game).conditions for game in tables]
    for name in conditions[0]:
        assert {holding[name] for holding in conditions} == {True, False}, name
    agrees((["drawnRules", facts(game) | {"players": game.players}], drawn(game)) for game in tables)


@pytest.mark.parametrize("key", OPTIONS)
def test_each_rule_changes_some_seeded_sheet(games, key):
    """So a rule that only Python knows fails either here or above."""

    def matters(game):
        seats = game.rules.seats
        rules = Rules.from_settings(game.rules.settings() | {key: defaults("classic", seats)[key]}, seats)
        hands = tuple(trimmed(hand, rules) for hand in game.hands)
        return rules != game.rules and scored(replace(game, rules=rules, hands=hands)) != scored(game)

    assert any(map(matters, games))


def test_the_seeded_games_hold_every_fact_and_every_choice(games):
    hands, blank = [hand for game in games for hand in game.hands], Hand()
    for fact in fields(Hand):
        assert any(getattr(hand, fact.name) != getattr(blank, fact.name) for hand in hands), fact.name
    for key, option in OPTIONS.items():
        assert set(option.words) <= {getattr(game.rules, key) for game in games}, key


def amendments(chance, game):
    seats, kept = game.rules.seats, held(game)

    def pair(name, work, *given, sent=None):
        return ["amend", name, kept, *(sent or given)], outcome(lambda: facts(work(game, *given)))

    turn = Turn(chance.choice(possible_passes(seats)), chance.randrange(seats))
    yield pair("withTurn", amend.with_turn, turn, sent=[turn_facts(turn)])
    yield pair("stopped", amend.stopped, chance.choice(STOPS))
    yield pair("playingOn", amend.playing_on)
    if game.hands:
        yield pair("withoutHand", amend.without_hand, chance.randrange(len(game.hands)))
        hand, order = chance.choice(game.hands), chance.sample(range(seats), seats)
        if isinstance(moved := outcome(lambda: reseated(hand, order, game.rules).facts()), dict):
            yield ["reseated", hand.facts(), order, kept], moved
    other = any_rules(chance, seats).settings()
    mixed = game.rules.settings() | {key: other[key] for key in chance.sample(list(OPTIONS), 4)}
    if isinstance(outcome(lambda: facts(amend.with_rules(game, resolve(mixed, seats)))), dict):
        yield pair("withRules", amend.with_rules, resolve(mixed, seats), sent=[mixed])


def test_seeded_games_are_amended_alike(agrees, games):
    chance = Random(1)
    agrees(pair for game in games[:500] for pair in amendments(chance, game))


def test_slips_are_refused_alike(agrees, games):
    def check(hand, rules):
        if problems := hand_problems(hand, rules):
            raise Refused(*problems)

    chance, pairs = Random(2), []
    for game in games:
        hand, table = any_slip(chance, game.rules), {"players": game.players, "rules": game.rules.settings()}
        question = ["problemOf", hand.facts(), table]
        pairs.append((question, outcome(check, hand, game.rules)))
        for other in game.hands[:1]:
            twin = replace(other, taken={card: seats[::-1] for card, seats in other.taken.items()}, dealer=0)
            pairs += [
                (["samePlay", one.facts(), other.facts()], one.same_play(other)) for one in (hand, twin)
            ]
    agrees(pairs)


def test_rules_are_resolved_alike(agrees):
    chance, pairs = Random(3), []
    for _ in range(2000):
        chosen, seats = any_choices(chance), chance.choice([4, 4, 5, 6, chance.randint(2, 11)])
        if chance.random() < 0.2:
            chosen[chance.choice([*OPTIONS, "targte"])] = chance.choice(["", "many", -1, 0, 2.5, 10_000])
        pairs.append(
            (["resolve", chosen, seats], outcome(lambda *given: resolve(*given).settings(), chosen, seats))
        )
    agrees(pairs)


def test_names_are_checked_and_shortened_alike(agrees):
    odd = [
        *(
            "",
            " ann ",
            "A nn",
            "ＡＮＮ",
            "An\u200bn",
            "\u200b",
            "Ann\u00a0Lee",
            "Ann\tLee",
            "x" * 41,
            "😀" * 40,
        ),
        *("Zoë Smith", "Straße", "STRASSE", "STRAẞE", "ΟΔΟΣ", "οδοσ", "Işık", "Isik", "Işik", "İpek", "ipek"),
        *("Bob\x07", "\u202eBob", "\ufeffBob", "Bob\x85", "Bob\x1f"),
    ]
    chance, pairs = Random(4), []
    for _ in range(400):
        typed, names = chance.sample([*odd, *NAMES[:2]], 10), chance.sample(NAMES, chance.randint(3, 10))
        tidied, room = [tidy(name) for name in typed], chance.randint(3, 10)
        pairs.append((["seating", typed], [tidied, list(map(seating_problems(tidied).get, range(10)))]))
        pairs.append((["shortened", names, room], shortened(names, room)))
    agrees(pairs)


def test_a_rematch_gets_the_same_uid(agrees):
    uids = [
        "x",
        "x+1",
        "x+9",
        "x+007",
        "x+999999",
        "x+1000000",
        "+",
        "+1",
        "a+1+2",
        "x+٣",
        "a\u2028b+1",
        "😀" * 200,
    ]
    agrees((["rematchUid", uid], rematch_uid(uid)) for uid in uids)
