from dataclasses import replace
from itertools import combinations, permutations, product
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from scorekeeper.hearts import amend
from scorekeeper.hearts.cards import PACK
from scorekeeper.hearts.checks import faulty_hands
from scorekeeper.hearts.game import Game
from scorekeeper.hearts.hand import Hand, reseated
from scorekeeper.hearts.rule_options import OPTIONS
from scorekeeper.hearts.rules import resolve
from scorekeeper.hearts.sheet import replay
from tests.strategies import games, hands, rule_sets, seeded
from tests.support.random_games import any_cards, any_game, any_hand


def game_of(hand, rules):
    return Game(tuple("ABCDEFGHIJKL"[: rules.seats]), rules, (hand,))


def row_of(hand, rules):
    return replay(game_of(hand, rules)).rows[0]


@seeded()
@given(hands(resolve({}, 4)))
def test_every_classic_hand_adds_26_or_78(hand):
    shot = 13 in hand.hearts and hand.taken["QS"] == (hand.hearts.index(13),)
    assert sum(row_of(hand, resolve({}, 4)).points) == (78 if shot else 26)


@seeded(150)
@given(rule_sets().flatmap(lambda rules: st.tuples(st.just(rules), hands(rules))))
def test_the_points_of_any_hand_of_cards_are_accepted_on_their_own(drawn):
    rules, hand = drawn
    assert faulty_hands(game_of(hand, rules)) == {}
    assert row_of(Hand(points=row_of(hand, rules).points), rules).why_impossible is None


@seeded()
@given(games())
def test_a_game_of_points_ends_as_its_game_of_cards(game):
    cards = replay(game)
    points = replay(replace(game, hands=tuple(Hand(points=row.points) for row in cards.rows)))
    assert (points.totals, points.status, points.winners) == (cards.totals, cards.status, cards.winners)
    # Points can hide a moon from the cap, and a later sweep then looks like a moon scored wrongly.
    assert game.rules.moon_cap or not any(row.why_impossible for row in points.counted)


@seeded()
@given(games(), st.integers(1, 9))
def test_rotating_the_seats_rotates_the_result(game, step):
    rules = game.rules
    order = [(seat + step) % rules.seats for seat in range(rules.seats)]
    before = replay(game)
    after = replay(replace(game, hands=tuple(reseated(hand, order, rules) for hand in game.hands)))
    assert after.totals == tuple(before.totals[rules.side_of(order[side[0]])] for side in rules.sides)
    assert sorted(order[seat] for seat in after.winners) == before.winners
    assert after.status == before.status


def crowded_rules(chance):
    """Up to twenty cards by name, at the largest tables too."""
    seats = chance.choice([3, 4, 4, 6, 10, 10])
    named = chance.sample([card for card in PACK if card != "TC"], chance.choice([1, 2, 4, 20, 20]))
    chosen = {
        "variant": "cancellation" if seats == 10 else chance.choice(["classic", "spot"]),
        "cards": {card: chance.choice([1, 5, 10, -10, chance.randint(-200, 200)]) for card in named},
        "doubler": chance.choice([None, "TC"]),
        "moon": chance.choice(OPTIONS["moon"].words),
        "moon_points": chance.choice([None, 13, 50]),
        "partners": seats == 4 and chance.random() < 0.5,
    }
    switches = {key: chance.random() < 0.4 for key in ("sun", "moon_needs_bonus", "no_tricks_bonus")}
    return resolve(chosen | switches, seats)


def crowded_game(chance):
    rules = crowded_rules(chance)
    return replace(game_of(None, rules), hands=tuple(any_cards(chance, rules) for _ in range(3)))


@pytest.mark.parametrize("draw", [any_game, crowded_game])
def test_a_row_that_cards_gave_is_never_refused(draw):
    for seed in range(300):
        game = draw(Random(seed))
        for index, row in enumerate(replay(game).counted):
            if row.hand.points is None:
                points, extra = row.hand.less_extra(row.points), row.hand.extra
                bare = Hand(points=points, passing=row.hand.passing, dealer=row.hand.dealer, extra=extra)
                again = replay(replace(game, hands=(*game.hands[:index], bare))).rows[index]
                assert again.why_impossible is None, (seed, row.number)


def every_row(
    seats, cards, partners=False, moon="add", trickless_bonus=False, doubler=False, needs_bonus=False
):
    """By dealing the cards in every way. It shares no code with the scorer."""
    sides = 2 if partners else seats
    worth = 13 + sum(points for points in cards if points > 0)
    rows = set()
    for hearts in (counts for counts in product(range(14), repeat=seats) if sum(counts) == 13):
        for takers in product(range(seats), repeat=len(cards) + doubler):
            penalty, bonus = [0] * sides, [0] * sides
            for seat, points in [*enumerate(hearts), *zip(takers, cards, strict=False)]:
                (penalty if points > 0 else bonus)[seat % sides] += points
            empty = [
                seat for seat in range(seats) if trickless_bonus and not hearts[seat] and seat not in takers
            ]
            swept = worth in penalty and (not needs_bonus or bonus[penalty.index(worth)] == sum(bonus))
            if swept and moon != "off":
                empty = []
                penalty = [worth - points if moon == "add" else -points for points in penalty]
            for trickless in (
                trickless for count in range(len(empty) + 1) for trickless in combinations(empty, count)
            ):
                trickless_sides = [seat % sides for seat in trickless]
                row = [penalty[side] + bonus[side] - 5 * trickless_sides.count(side) for side in range(sides)]
                row[takers[-1] % sides if doubler else 0] *= 1 + doubler
                rows.add(tuple(row))
    return rows


@pytest.mark.parametrize(
    ("seats", "chosen", "table"),
    [
        (4, {}, {"cards": [13]}),
        (3, {"queen_points": 0}, {"cards": []}),
        (3, {"bonus_card": "JD", "moon": "subtract"}, {"cards": [13, -10], "moon": "subtract"}),
        (3, {"cards": {"7C": 7}, "bonus_card": "TD"}, {"cards": [13, 7, -10]}),
        (3, {"doubler": "TC"}, {"cards": [13], "doubler": True}),
        (
            3,
            {"doubler": "TC", "bonus_card": "JD", "queen_points": 0},
            {"cards": [-10], "doubler": True},
        ),
        (3, {"bonus_card": "JD", "moon_needs_bonus": True}, {"cards": [13, -10], "needs_bonus": True}),
        (3, {"variant": "black_maria"}, {"cards": [13, 10, 7], "moon": "off"}),
        (3, {"bonus_card": "TD", "no_tricks_bonus": True}, {"cards": [13, -10], "trickless_bonus": True}),
        (
            4,
            {"partners": True, "bonus_card": "JD", "no_tricks_bonus": True},
            {"cards": [13, -10], "partners": True, "trickless_bonus": True},
        ),
    ],
)
def test_points_are_accepted_exactly_when_some_deal_gives_them(seats, chosen, table):
    rules, possible = resolve(chosen, seats), every_row(seats, **table)
    nearby = set(possible)
    for row, (giver, taker), (less, more) in product(
        possible, permutations(range(len(rules.sides)), 2), [(1, 1), (5, 0)]
    ):
        nearby.add(
            tuple(points - less * (side == giver) + more * (side == taker) for side, points in enumerate(row))
        )
    assert {row for row in nearby if not row_of(Hand(points=row), rules).why_impossible} == possible


def test_scoring_only_the_next_hand_gives_the_sheet_of_a_whole_replay():
    compared = 0
    for seed in range(600):
        chance = Random(seed)
        sheet = replay(any_game(chance))
        while sheet.next and len(sheet.rows) < 12:
            sheet = amend.with_next_hand(sheet, any_hand(chance, sheet.game))
            assert sheet == replay(sheet.game), seed
            compared += 1
    assert compared > 300
