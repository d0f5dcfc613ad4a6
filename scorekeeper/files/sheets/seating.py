"""From a sheet's columns to a game's seats and sides."""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import count

from ...hearts.cards import FEWEST_SEATS
from ...hearts.game import Game
from ...hearts.hand import Hand
from ...hearts.names import folded
from ...hearts.passing import pass_problem
from ...hearts.points import Points
from ...hearts.refusal import Refused, quoted
from ...hearts.table import Table
from .cells import is_dash, score
from .fit import Fit
from .numbers import Play

_AND = re.compile(r"\s*[&+/]\s*|\s+and\s+", re.IGNORECASE)
LONGEST_CLEAN_RUN = 4
"""Hands in a row in which a player may well take nothing."""
USUAL_TABLE = 4


def seated_columns(play: Play, fit: Fit) -> list[int]:
    """A column without a score is someone who sat out, unless the sheet shows that they took nothing."""
    columns = list(zip(*(line.cells for line in play.lines), strict=True))
    everyone = list(range(len(columns)))
    scored = [column for column in everyone if any(score(cell) is not None for cell in columns[column])]
    if len(scored) == len(columns) or len(scored) < FEWEST_SEATS:
        return everyone
    if play.lines[0].is_final:
        return scored
    if len(scored) == len(columns) - 1:
        # A moon shows how many played: all but the shooter have its points.
        without = [tuple(points[column] for column in scored) for points in play.points]
        moons = [
            points for points in without if points.count(max(points)) > 1 and sum(points) > fit.rules.worth
        ]
        if any(
            fit.is_hand(all_) and not fit.is_hand(few) for all_, few in zip(play.points, without, strict=True)
        ):
            return everyone
        if any(map(fit.is_hand, moons)) and not fit.rules.dealer_sits_out:
            return scored
    if len(play.points) > LONGEST_CLEAN_RUN:
        return scored
    # How this game's other players have their zeros written: as a blank, a dash or a 0.
    zeros = {_mark(cell) for column in scored for cell in columns[column] if not score(cell)}

    def took_nothing(column: int) -> bool:
        if fit.rules.dealer_sits_out and len(scored) == FEWEST_SEATS:
            return True  # there would be nobody to deal
        if zeros:
            return _mark(max(columns[column])) in zeros
        return len(scored) < USUAL_TABLE and not fit.is_over(play.totals)

    return [column for column in everyone if column in scored or took_nothing(column)]


def _mark(cell: str) -> str:
    return "-" if is_dash(cell) else cell and "0"


def paired_players(sides: Sequence[str]) -> tuple[str, ...]:
    """Partners sit opposite each other, so `Ann & Cat, Bob & Dan` is Ann, Bob, Cat, Dan."""
    pairs = [_AND.split(side[:100]) for side in sides]
    if any(len(pair) != 2 for pair in pairs):
        raise Refused(
            f"only {quoted(sides[0])} and {quoted(sides[1])} have scores; a game needs three or more players, "
            "or two columns that each name partners, such as “Ann & Cat”"
        )
    return pairs[0][0], pairs[1][0], pairs[0][1], pairs[1][1]


def pooled(rows: list[Points], fit: Fit) -> list[Points]:
    """Partners' four columns hold either each player's own points, or each side's twice."""
    always_twice = all(map(fit.is_mirrored, rows))

    def sides(points: Points) -> Points:
        together = (points[0] + points[2], points[1] + points[3])
        twice = (
            fit.is_mirrored(points)
            and not fit.is_hand(together)
            and (always_twice or fit.is_hand(points[:2]))
        )
        return points[:2] if twice or (always_twice and fit.is_hand(points[:2])) else together

    return list(map(sides, rows))


def dealer_seat(dealer: str, players: Sequence[str]) -> int | None:
    names = list(map(folded, players)) if dealer else []
    return names.index(folded(dealer)) if folded(dealer) in names else None


def resting_seat(cells: Sequence[str]) -> int | None:
    """Where the dealer sits out, a hand's only empty cell shows who dealt."""
    empty = [seat for seat, cell in enumerate(cells) if score(cell) is None]
    return empty[0] if len(empty) == 1 else None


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
