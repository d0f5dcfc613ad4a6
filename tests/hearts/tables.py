"""Games in a line or two."""

from scorekeeper.hearts.game import Game
from scorekeeper.hearts.hand import Hand
from scorekeeper.hearts.rules import resolve
from scorekeeper.hearts.sheet import replay

NAMES = ("Ann", "Bob", "Cat", "Dan", "Eve", "Fay", "Gus", "Hal", "Ivy", "Jon", "Kim", "Lou")


def game(*hands, seats=4, moves=(), opening=None, stopped=None, **rules):
    return Game(NAMES[:seats], resolve(rules, seats, moves), hands, stopped, moves=moves, opening=opening)


def played(*hands, **more):
    return replay(game(*hands, **more))


def cards(*hearts, **takers):
    """`cards(4, 3, 6, 0, QS=1)`. A card that begins with a digit is written backwards: `C7`."""
    taken = {
        card[::-1] if card[1].isdigit() else card: seats if isinstance(seats, tuple) else (seats,)
        for card, seats in takers.items()
    }
    return Hand(hearts or None, taken)


def points(*scores):
    return Hand(points=scores, as_written=True)
