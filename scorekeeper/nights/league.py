"""The league: each player's place points over a season's nights."""

from collections.abc import Iterable, Sequence
from fractions import Fraction
from typing import NamedTuple

from ..hearts.names import folded
from .ranking import Ranked, rounded, shared_ranks

MOST_BEST_NIGHTS = 366


class LeagueLine(NamedTuple):
    player: str
    rank: int
    places: Fraction
    """From the nights that count."""
    counted: tuple[Fraction, ...]
    """The place points of each night that counts, the best first."""
    dropped: tuple[Fraction, ...]

    @property
    def nights(self) -> int:
        return len(self.counted) + len(self.dropped)

    @property
    def shown(self) -> int | float:
        return rounded(self.places)


def league(rankings: Iterable[Sequence[Ranked]], best: int | None = None) -> list[LeagueLine]:
    """Everyone who finished a game on one of these nights, the best first, counting only their `best` nights."""
    names: dict[str, str] = {}
    nights: dict[str, list[Fraction]] = {}
    for line in (line for ranking in rankings for line in ranking if line.rounds):
        names.setdefault(folded(line.player), line.player)
        nights.setdefault(folded(line.player), []).append(line.places)
    lines = []
    for key in sorted(names):
        scores = tuple(sorted(nights[key], reverse=True))
        counted = scores[:best]
        lines.append(LeagueLine(names[key], 0, sum(counted, Fraction()), counted, scores[len(counted) :]))
    lines.sort(key=lambda line: -line.places)
    ranks = shared_ranks([line.places for line in lines])
    return [line._replace(rank=rank) for rank, line in zip(ranks, lines, strict=True)]
