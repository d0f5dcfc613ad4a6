"""A night's ranking. Its sums are exact fractions, to be rounded only when shown."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import NamedTuple

from ..hearts.names import folded
from ..hearts.sheet import Sheet

RANKINGS = ("places", "points")
MOST_PLACE_POINTS = 6


class Finish(NamedTuple):
    """What one finished game gives one player."""

    player: str
    seats: int
    total: int
    places: Fraction
    points: Fraction


@dataclass(frozen=True)
class Ranked:
    player: str
    rank: int
    finishes: tuple[Finish, ...]
    """In the order in which the games were given."""
    places: Fraction
    points: Fraction

    @property
    def rounds(self) -> int:
        return len(self.finishes)


def finishes(sheet: Sheet) -> list[Finish]:
    """One for each seat that is filled at the finish. A friendly, or an unfinished game, gives none."""
    if sheet.status != "finished" or not sheet.game.counts:
        return []
    table, found = sheet.table, []
    sides = [table.rules.side_of(seat) for seat in table.filled]
    places = [sheet.place(side) for side in sides]
    for seat, side, place in zip(table.filled, sides, places, strict=True):
        halves = sum(2 * (other > place) + (other == place) for other in places) - 1
        share, total = Fraction(halves, 2 * (len(sides) - 1)), sheet.totals[side]
        points = Fraction(total * len(sides), 4)
        found.append(Finish(table.players[seat], len(sides), total, MOST_PLACE_POINTS * share, points))
    return found


def rank_night(sheets: Iterable[Sheet], ranking: str = "places") -> list[Ranked]:
    """Everyone who was seated in one of these games, the best first. Those who are level stand by name."""
    games = list(sheets)
    seated = (name for sheet in games for name in (*sheet.game.players, *sheet.game.substitutes))
    return rank_players(seated, (finish for sheet in games for finish in finishes(sheet)), ranking)


def rank_players(seated: Iterable[str], finished: Iterable[Finish], ranking: str) -> list[Ranked]:
    """The same, for a caller that already has each game's finishes."""
    names: dict[str, str] = {}
    results: dict[str, list[Finish]] = {}
    for name in dict.fromkeys(seated):
        names.setdefault(folded(name), name)
    for finish in finished:
        results.setdefault(folded(finish.player), []).append(finish)
    lines = [_unranked(names[key], results.get(key, ())) for key in sorted(names)]
    scored = sorted(((_order(line, ranking), line) for line in lines), key=lambda pair: pair[0])
    ranks = shared_ranks([order for order, _ in scored])
    return [replace(line, rank=rank) for rank, (_, line) in zip(ranks, scored, strict=True)]


def _unranked(player: str, results: Sequence[Finish]) -> Ranked:
    places = sum((each.places for each in results), Fraction())
    points = sum((each.points for each in results), Fraction())
    return Ranked(player, 0, tuple(results), places, points)


def _order(line: Ranked, ranking: str) -> tuple[Fraction | int, ...]:
    if ranking == "points":
        return -line.rounds, line.points, -line.places
    return -line.places, line.points


def shared_ranks(scores: Sequence[object]) -> Iterator[int]:
    """The rank of each of these sorted scores. Those that are equal share the better one."""
    rank = 1
    for index, score in enumerate(scores):
        if index and score != scores[index - 1]:
            rank = index + 1
        yield rank


def winners(ranking: Iterable[Ranked]) -> list[str]:
    """Nobody leads before a game has finished."""
    return [line.player for line in ranking if line.rank == 1 and line.rounds]


def rounded(amount: Fraction) -> int | float:
    """A sum as it is shown and exported. Two decimals hold every sum from tables of three, four and five."""
    return int(amount) if amount.denominator == 1 else round(float(amount), 2)
