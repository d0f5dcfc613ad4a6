"""Seeded games under every mix of rules, much quicker than Hypothesis draws them. `chance` is a `random.Random`."""

from contextlib import suppress
from dataclasses import replace

from scorekeeper.hearts.cards import FEWEST_SEATS, MOST_SEATS
from scorekeeper.hearts.game import STOPS, Game
from scorekeeper.hearts.hand import Hand
from scorekeeper.hearts.options import OPTIONS
from scorekeeper.hearts.passing import PASSES, possible_passes
from scorekeeper.hearts.refusal import Refused
from scorekeeper.hearts.rules import resolve
from scorekeeper.hearts.sheet import replay

NAMES = (
    *("Ann", "Bob", "Cat", "Bartholomew", "Michael", "Michael B", "Michael K", "Alexander", "Alexandra"),
    *(
        "Anna Stone",
        "Anna Scott",
        "Marian",
        "Martha",
        "Mary Jo Ann",
        "Zoe\u0308 Smith",
        "李小龙先生",
        "李小龙女士",
    ),
    *(
        "👩‍👩‍👧 the Smiths",
        "👍🏽👍🏽👍🏽👍🏽👍🏽",
        "अनुराधा शर्मा",
        "^_^ Kimberley",
        "<b>{names}</b>",
        "$& and $1",
    ),
)


def any_value(chance, option):
    """By the option's shape alone, so that a new one is drawn unasked. Small numbers bite the soonest."""
    if option.words:
        return chance.choice(option.words)
    if option.is_switch:
        return not option.default
    if span := option.span:
        reach = chance.choice([3, 3, 30, 60, 120, span.stop])
        return chance.randint(max(span.start, -reach), min(span[-1], reach))
    return chance.sample(PASSES, chance.randint(1, 4))


def any_choices(chance):
    """Which may clash."""
    share = chance.choice([0.15, 0.4, 0.7])
    return {key: any_value(chance, option) for key, option in OPTIONS.items() if chance.random() < share}


def any_rules(chance, seats=None):
    """Choices are added one by one, leaving out any that clashes, so that rare mixes aren't crowded out."""
    seats = seats or chance.choice([4, 4, 4, 3, 5, 6, chance.randint(FEWEST_SEATS, MOST_SEATS)])
    rules, chosen = None, {}
    while rules is None:
        for key, value in any_choices(chance).items():
            with suppress(Refused):
                rules = resolve(chosen | {key: value}, seats)
                chosen[key] = value
    return rules


def any_departure(chance, seats, share):
    passing = chance.choice(possible_passes(seats)) if chance.random() < share else None
    return passing, chance.randrange(seats) if chance.random() < share else None


def any_cards(chance, rules):
    seats, sweep = range(rules.seats), chance.random() < 0.3
    takers = chance.choice(rules.sides) if sweep else chance.sample(seats, chance.randint(2, rules.seats))
    sun = sweep and rules.sun and chance.random() < 0.5
    hearts = chance.choices(takers, k=rules.hearts)
    taken = {
        card: tuple(chance.choices(takers if sun or card in rules.penalties else seats, k=rules.copies))
        for card in rules.cards
    }
    idle = sorted(set(seats).difference(hearts, *taken.values())) if rules.no_tricks_bonus else []
    return Hand(
        tuple(map(hearts.count, seats)) if rules.hearts else None,
        taken,
        chance.choice([None, "add", "subtract"]) if sweep and rules.moon == "choice" else None,
        sun,
        tuple(seat for seat in idle if chance.random() < 0.5),
    )


def any_hand(chance, game):
    """Cards, or the points of cards, or points as written that bring sides to a tie or to the exact target."""
    rules, hand, kind = game.rules, any_cards(chance, game.rules), chance.random()
    if kind < 0.12:
        loose = replace(rules, moon=chance.choice([rules.moon, "add", "subtract"]))
        hand = Hand(points=replay(Game(game.players, loose, (hand,))).totals, as_written=True)
    elif kind < 0.2:
        goals = [rules.target, rules.target - 1, rules.target // 2, rules.target // 2]
        gaps = (chance.choice(goals) - total for total in replay(game).totals)
        hand = Hand(points=tuple(max(-9999, min(gap, 9999)) for gap in gaps), as_written=True)
    passing, dealer = any_departure(chance, rules.seats, 0.1)
    return replace(hand, passing=passing, dealer=dealer)


def any_game(chance):
    """It may run on past its end, as a game does after a correction."""
    rules = any_rules(chance)
    game = Game(tuple(chance.sample(NAMES, rules.seats)), rules)
    for _ in range(chance.randint(0, 8)):
        game = replace(game, hands=(*game.hands, any_hand(chance, game)))
    passing, dealer = any_departure(chance, rules.seats, 0.2)
    return replace(game, stopped=chance.choice([*[None] * 8, *STOPS]), next_pass=passing, next_dealer=dealer)


def any_slip(chance, rules):
    """A hand with a field or two changed, which mostly makes it wrong."""
    hand = any_cards(chance, rules)

    def seats(count):
        return tuple(chance.randint(-1, rules.seats) for _ in range(count))

    for _ in range(chance.randint(1, 2)):
        card, hearts = chance.choice([*rules.cards, "JD", "2H", "XX"]), hand.hearts or (0,) * rules.seats
        points = tuple(chance.choice([0, 13, 13, 9999, -10_000]) for _ in range(chance.randint(2, 4)))
        slips = [
            {"hearts": chance.choice([None, hearts[1:], (hearts[0] + chance.randint(-2, 2), *hearts[1:])])},
            {"taken": {**hand.taken, card: seats(chance.randint(0, 3))}},
            {"taken": {other: takers for other, takers in hand.taken.items() if other != card}},
            {"moon": chance.choice(["add", "subtract", "both"])},
            {"sun": True},
            {"no_tricks": seats(chance.randint(1, 2))},
            {"points": points},
            {"points": points, "hearts": None, "taken": {}},
            {"as_written": True},
            {"passing": chance.choice([*PASSES, "sideways"])},
            {"dealer": seats(1)[0]},
        ]
        hand = replace(hand, **chance.choice(slips))
    return hand
