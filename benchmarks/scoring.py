"""What it costs to decide whether cards could give a row of points, as the cards and the table grow."""

from random import Random

from benchmarks.measuring import Figure, medians
from scorekeeper.hearts import points
from scorekeeper.hearts.cards import PACK
from scorekeeper.hearts.game import Game
from scorekeeper.hearts.hand import Hand
from scorekeeper.hearts.rules import resolve
from scorekeeper.hearts.sheet import replay
from tests.support.random_games import NAMES, any_cards

ROWS = 200
TWENTY = {card: (place + 1) * (-1 if place % 5 == 4 else 1) for place, card in enumerate(PACK[:40:2])}
LARGEST = {"variant": "cancellation", "moon": "choice", "sun": True, "no_tricks_bonus": True}
TABLES = {
    "20 named cards, ten players": LARGEST | {"cards": TWENTY},
    "  and the doubler": LARGEST | {"cards": TWENTY, "doubler": "TC"},
    "  three cards, searched in full": LARGEST | {"bonus_card": "JD", "doubler": "TC"},
}


def checking(chosen, seats):
    """Of rows that cards gave, half of them then miscounted, with nothing remembered from the round before."""
    chance, rules = Random(0), resolve(chosen, seats)
    dealt = [Game(NAMES[:seats], rules, (any_cards(chance, rules),)) for _ in range(ROWS)]
    rows = [replay(game).totals for game in dealt]
    hands = [Hand(points=(row[0] + index % 2, *row[1:])) for index, row in enumerate(rows)]

    def check():
        for function in vars(points).values():
            if hasattr(function, "cache_clear"):
                function.cache_clear()
        for hand in hands:
            replay(Game(NAMES[:seats], rules, (hand,)))

    return check


def solver(_folder):
    classic, *others = medians(checking({}, 4), *(checking(each, 10) for each in TABLES.values()), rounds=7)
    for name, taken in zip(TABLES, others, strict=True):
        yield Figure(
            f"{name}, against Classic", taken / classic, "×", 50, f"{taken / ROWS * 1000:.2f} ms a row"
        )
