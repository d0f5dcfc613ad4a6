"""A game's scores by person, so that the order of its columns or seats makes no difference."""

from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from ...hearts.amend import rearranged
from ...hearts.game import Game
from ...hearts.points import Points
from ...hearts.refusal import Refused
from .known_names import KnownNames
from .likeness import rows, seats_after

Person = int | str
TELLING_HANDS = 3
"""Games with fewer hands than this can be alike by chance."""


class Scores(NamedTuple):
    people: tuple[Person, ...]
    """Those who sat down first, whom no later move changes, in an order that their seats don't affect."""
    rows: tuple[Points, ...]
    """The opening, if there is one, and then each hand."""

    @property
    def totals(self) -> Points:
        return tuple(map(sum, zip(*self.rows, strict=True)))


def _seats(game: Game, names: KnownNames) -> list[tuple[Person, int]]:
    who = names.who(game)
    return sorted(((who[seat], seat) for seat in seats_after(game, 0)), key=repr)


def starters(game: Game, names: KnownNames) -> tuple[Person, ...]:
    return tuple(person for person, _ in _seats(game, names))


def by_person(game: Game, names: KnownNames) -> Scores:
    people, seats = zip(*_seats(game, names), strict=True)
    sides = list(map(game.rules.side_of, seats))
    table = (*([game.opening] if game.opening else []), *rows(game))
    return Scores(people, tuple(tuple([row[side] for side in sides]) for row in table))


def in_our_seats(ours: Game, theirs: Game, names: KnownNames) -> Game:
    """The imported game with its people seated as in the stored one, if they are the same people."""
    our, their = (names.who(game)[: len(game.players)] for game in (ours, theirs))
    if our != their and sorted(our, key=repr) == sorted(their, key=repr) and not theirs.moves:
        order = list(map(their.index, our))
        with suppress(Refused):  # Other partners make another game.
            return replace(rearranged(theirs, order), players=tuple(theirs.players[seat] for seat in order))
    return theirs
