"""Seeded games under every mix of rules, much quicker than Hypothesis draws them. `chance` is a `random.Random`."""

from contextlib import suppress
from dataclasses import replace

from scorekeeper.hearts import amend
from scorekeeper.hearts.cards import FEWEST_SEATS, MOST_PLAYING, PACK
from scorekeeper.hearts.game import STOPS, Game
from scorekeeper.hearts.hand import Hand
from scorekeeper.hearts.moves import Move
from scorekeeper.hearts.passing import PASSES, possible_passes
from scorekeeper.hearts.refusal import Refused
from scorekeeper.hearts.rule_options import OPTIONS
from scorekeeper.hearts.rules import resolve
from scorekeeper.hearts.sheet import replay
from scorekeeper.hearts.table import schedule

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
LIKELY_CARDS = ("QS", "KS", "AS", "JD", "TD", "7C", "AH", "KH", "2H")


def any_value(chance, key, option):
    """By the option's shape alone, so that a new one is drawn unasked. Small numbers bite the soonest."""
    if option.words:
        return chance.choice(option.words)
    if option.is_switch:
        return not option.default
    if span := option.span:
        reach = chance.choice([3, 3, 30, 60, 120, len(span)])
        return chance.randint(max(span.start, -reach), min(span[-1], reach))
    if option.longest:
        return chance.choice(["No points on the first trick", '=1+1; "stars" *and*\nlines, {target} <b>'])
    if key == "cards":
        cards = chance.sample(chance.choice([PACK, LIKELY_CARDS]), chance.choice([1, 1, 2, 3, 5]))
        return {card: chance.choice([0, 1, 5, 7, 10, -5, -10, chance.randint(-200, 200)]) for card in cards}
    return chance.sample(PASSES, chance.randint(1, 4))


def any_choices(chance):
    """Which may clash."""
    share = chance.choice([0.15, 0.4, 0.7])
    return {key: any_value(chance, key, option) for key, option in OPTIONS.items() if chance.random() < share}


def any_rules(chance, seats=None):
    """Choices are added one by one, leaving out any that clashes, so that rare mixes aren't crowded out."""
    seats = seats or chance.choice([4, 4, 4, 3, 5, 6, chance.randint(FEWEST_SEATS, MOST_PLAYING)])
    rules, chosen = None, {}
    while rules is None:
        for key, value in any_choices(chance).items():
            with suppress(Refused):
                rules = resolve(chosen | {key: value}, seats)
                chosen[key] = value
    return rules


def any_departure(chance, table, share):
    passing = chance.choice(possible_passes(table.size)) if chance.random() < share else None
    return passing, chance.choice(table.filled) if chance.random() < share else None


def any_cards(chance, rules, seats=None):
    """`seats` are those who play."""
    seats, sweep = seats or range(rules.seats), chance.random() < 0.3
    if sweep:
        takers = rules.sides[rules.side_of(chance.choice(seats))]
    else:
        takers = chance.sample(seats, chance.randint(2, len(seats)))
    sun = sweep and rules.sun and chance.random() < 0.5
    hearts = chance.choices(takers, k=rules.hearts)
    taken = {
        card: tuple(chance.choices(takers if sun or card in rules.penalties else seats, k=rules.copies))
        for card in rules.named
    }
    trickless = sorted(set(seats).difference(hearts, *taken.values())) if rules.no_tricks_bonus else []
    return Hand(
        tuple(map(hearts.count, range(rules.seats))) if rules.hearts else None,
        taken,
        chance.choice([None, "add", "subtract"]) if sweep and rules.moon == "choice" else None,
        sun,
        tuple(seat for seat in trickless if chance.random() < 0.5),
    )


def any_extra(chance, table, turn):
    sides = chance.sample(table.sides_playing(turn), chance.randint(1, 2))
    return tuple(chance.choice([5, 10, 26, -5]) * (side in sides) for side in range(len(table.rules.sides)))


def any_hand(chance, game):
    """Cards, or the points of cards, or points as written that bring sides to a tie or to the exact target."""
    rules, kind, (table, due) = game.rules, chance.random(), schedule(game)[-1]
    passing, dealer = any_departure(chance, table, 0.1)
    turn = table.departing(due, passing, dealer)
    hand = replace(any_cards(chance, rules, table.playing(turn)), passing=passing, dealer=dealer)
    extra = any_extra(chance, table, turn) if chance.random() < 0.15 else None
    if kind < 0.12:
        loose = replace(rules, moon=chance.choice([rules.moon, "add", "subtract"]))
        points = replay(replace(game, rules=loose, hands=(*game.hands, hand))).rows[-1].points
    elif kind < 0.2:
        goals = [rules.target, rules.target - 1, rules.target // 2, rules.target // 2]
        totals, sides = replay(game).totals, table.sides_playing(turn)
        points = [(chance.choice(goals) - total) * (side in sides) for side, total in enumerate(totals)]
    else:
        return replace(hand, extra=extra)
    points = tuple(max(-9999, min(score, 9999)) for score in points)
    return Hand(points=points, as_written=True, passing=passing, dealer=dealer, extra=extra)


def any_move(chance, game):
    """With the name of a joiner, unless it is a return. It may be refused."""
    sheet = replay(game)
    if sheet.left and chance.random() < 0.6:
        return Move(0, chance.choice(sheet.left), joins=chance.randint(-5, 60)), ""
    if chance.random() < 0.2:
        return Move(0, dealer_sits_out=not sheet.table.dealer_sits_out), ""
    seat, name = chance.randrange(game.rules.seats), chance.choice(NAMES)
    what = chance.choice([{"substitute": name}, {"joins": chance.randint(-5, 60)}, {"leaves": True}])
    return Move(0, seat + ("joins" in what and chance.random() < 0.5), **what), name


def any_game(chance):
    """It may run on past its end, as a game does after a correction."""
    rules, restless = any_rules(chance), chance.random() < 0.4
    game = Game(tuple(chance.sample(NAMES, rules.seats)), rules)
    if chance.random() < 0.15:
        scores = [0, 13, 40, -10, rules.target // 2, rules.target // 2, rules.target]
        game = replace(game, opening=tuple(chance.choices(scores, k=len(rules.sides))))
    for left in reversed(range(chance.randint(1, 9))):
        while restless and chance.random() < 0.35:
            with suppress(Refused):
                game = amend.with_move(game, *any_move(chance, game))
        if left:
            game = replace(game, hands=(*game.hands, any_hand(chance, game)))
    if game.moves and chance.random() < 0.2:  # An earlier end leaves moves after the finish.
        game = replace(game, rules=replace(game.rules, hand_limit=chance.randint(1, 3)))
    passing, dealer = any_departure(chance, schedule(game)[-1][0], 0.2)
    return replace(game, stopped=chance.choice([*[None] * 8, *STOPS]), next_pass=passing, next_dealer=dealer)


def any_slip(chance, rules):
    """A hand with a field or two changed, which mostly makes it wrong."""
    hand = any_cards(chance, rules)

    def seats(count):
        return tuple(chance.randint(-1, rules.seats) for _ in range(count))

    for _ in range(chance.randint(1, 2)):
        card, hearts = chance.choice([*rules.named, "JD", "2H", "XX"]), hand.hearts or (0,) * rules.seats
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
            {"extra": tuple(chance.choice([1, 26, -999, 1000]) for _ in range(chance.randint(2, 5)))},
            {"passing": chance.choice([*PASSES, "sideways"])},
            {"dealer": seats(1)[0]},
        ]
        hand = replace(hand, **chance.choice(slips))
    return hand
