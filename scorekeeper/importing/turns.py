"""Hands of points, with the passes and dealers that a sheet gives them."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import count

from ..hearts.game import Game
from ..hearts.hand import Hand
from ..hearts.passing import pass_problem
from ..hearts.points import Points
from ..hearts.table import Table


def tables(game: Game) -> Iterator[Table]:
    """For each hand that the game may get."""
    table = Table.before(game)
    for index in count():
        for move in game.moves_after(index):
            table = table.after(move)
        yield table


@lru_cache(maxsize=4096)
def _plain_hand(points: Points) -> Hand:
    """Shared, since a history repeats itself."""
    return Hand(points=points)


def hands_in_turn(
    points: Iterable[Points], turns: Iterable[tuple[str | None, int | None]], game: Game
) -> tuple[Hand, ...]:
    """A hand keeps its pass and its dealer only where they depart from the cycle."""
    turns = list(turns)
    if not any(passing or dealer is not None for passing, dealer in turns):
        return tuple(map(_plain_hand, points))
    hands, last = [], None
    for scores, (passing, dealer), table in zip(points, turns, tables(game), strict=False):
        due = table.following(last)
        if passing == due.passing or pass_problem(passing or "hold", table.size):
            passing = None
        dealer = None if dealer == due.dealer else dealer
        hands.append(Hand(points=scores, passing=passing, dealer=dealer))
        last = table.departing(due, passing, dealer)
    return tuple(hands)
