"""What the standings show: the table in the order asked for, the champions, and who won last time."""

from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass
from datetime import date
from fractions import Fraction
from functools import cached_property

from ...hearts.names import folded
from ...season.standings import Career, Standings
from ...store.games.history import Filter
from ...store.models import Group
from ...store.players import players
from ...store.stats import statistics
from ...store.stats.stories import last_sitting
from ..group.filters import FilterForm
from .figures import exact

_FIGURES: dict[str, Callable[[Career], Fraction | int]] = {
    "rating": lambda career: career.rating,
    "games": lambda career: career.games,
    "wins": lambda career: career.wins.total,
    "rate": lambda career: exact(career.wins),
    "place": lambda career: exact(career.places),
    "queens": lambda career: career.queens.total,
    "moons": lambda career: career.moons.total,
    "clean": lambda career: career.clean.total,
    "streak": lambda career: career.streak,
    "best": lambda career: career.best_streak,
}
_LOWEST_FIRST = ("rank", "name", "place")
_BY_THE_HAND = ("queens", "moons", "clean")


@dataclass(frozen=True)
class Order:
    """`?sort=wins` puts the most first, as a first tap does. `?sort=-wins` is the reverse."""

    column: str
    reverse: bool

    @classmethod
    def read(cls, text: str) -> "Order":
        column = text.removeprefix("-")
        known = column in _FIGURES or column in _LOWEST_FIRST
        return cls(column, column != text) if known else cls("rating", False)

    @property
    def descending(self) -> bool:
        return (self.column in _LOWEST_FIRST) == self.reverse

    def after_tap(self, column: str) -> str:
        return f"-{column}" if column == self.column and not self.reverse else column


@dataclass(frozen=True)
class Evening:
    day: date
    games: int
    winners: list[int]
    """Those who won most."""
    wins: int


class Season:
    def __init__(self, group: Group, filters: FilterForm, order: Order) -> None:
        self.group, self.period, self.order = group, filters.period, order
        self.standings: Standings = statistics.standings(group, filters.wanted)
        self.names = {player.id: player.name for player in players.spellings(group).values()}
        self.years = statistics.years(group)
        self.last_time = last_sitting(group)
        self.crowns = not filters.narrowed
        """There are none while a filter leaves out some of a year's games."""

    @cached_property
    def champions(self) -> Mapping[int, Mapping[int, Career]]:
        return statistics.champions(self.group)

    @property
    def year(self) -> int | None:
        """The one picked, or else the latest with a champion."""
        return self.period if isinstance(self.period, int) else max(self.champions, default=None)

    @property
    def is_contest(self) -> bool:
        """Whether the table is the one that decides a year's champion."""
        return self.crowns and isinstance(self.period, int)

    @staticmethod
    def is_over(year: int) -> bool:
        return year < date.today().year

    @cached_property
    def evening(self) -> Evening | None:
        """The last time, unless that was outside the year picked."""
        last = self.last_time
        if last is None or (isinstance(self.period, int) and self.period != last.day.year):
            return None
        standings = statistics.standings(self.group, Filter(games=last.games))
        wins = {person: career.wins.total for person, career in standings.careers.items()}
        most = max(wins.values(), default=0)
        return Evening(
            last.day, len(standings.results), [person for person in wins if wins[person] == most], most
        )

    def hands_of(self, person: int) -> int:
        return sum(rates[person].of for rates in self.standings.points.values() if person in rates)

    def rows(self, columns: Collection[str]) -> list[tuple[int, Career]]:
        """For a table with these columns. Equal figures stay in rank order, and whoever has none comes last."""
        if self.order.column not in columns:
            return list(self.standings.careers.items())
        rows = sorted(self.standings.careers.items(), key=self._figure, reverse=self.order.descending)
        if self.order.column in ("name", *_BY_THE_HAND):
            return rows
        return sorted(rows, key=lambda row: not row[1].games)

    def _figure(self, row: tuple[int, Career]) -> str | Fraction | int:
        person, career = row
        if self.order.column == "name":
            return folded(self.names[person])
        if self.order.column == "rank":
            return self.standings.ranks.get(person, 0)
        return _FIGURES[self.order.column](career)
