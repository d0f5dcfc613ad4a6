"""How two players, or two fixed pairs, have done against each other."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from datetime import date
from itertools import combinations, groupby
from typing import NamedTuple

from .played import Played

CLOSEST_GAMES = 5

Pair = tuple[int, ...]
"""Two partners, the lower id first."""


class Tally(NamedTuple):
    """The games that the first of two finished ahead of, behind and level with the second."""

    ahead: int = 0
    behind: int = 0
    level: int = 0

    @classmethod
    def of(cls, place: int, other_place: int) -> "Tally":
        return cls(int(place < other_place), int(place > other_place), int(place == other_place))

    def plus(self, other: "Tally") -> "Tally":
        return Tally(self.ahead + other.ahead, self.behind + other.behind, self.level + other.level)

    def turned(self) -> "Tally":
        """As the second of the two sees it."""
        return Tally(self.behind, self.ahead, self.level)

    @property
    def games(self) -> int:
        return self.ahead + self.behind + self.level


def pair_tallies(played: Played) -> dict[tuple[Pair, Pair], Tally]:
    """What a finished game of partners adds to the tally of the pairs that met in it."""
    sheet = played.sheet
    if sheet.status != "finished" or not sheet.table.rules.partners:
        return {}
    sides = played.sides_of(sheet.table, sheet.table.filled)
    places = {
        tuple(sorted(person for person in sides if sides[person] == side)): sheet.place(side)
        for side in sheet.table.sides
    }
    return {
        (one, other): Tally.of(places[one], places[other]) for one, other in combinations(sorted(places), 2)
    }


@dataclass(frozen=True, slots=True)
class Meeting:
    """A game that both rivals finished, on different sides."""

    game: int
    played_on: date | None
    totals: tuple[int, int]
    ahead: int | None
    """The person who finished ahead. None if they were level."""

    @property
    def margin(self) -> int:
        return abs(self.totals[0] - self.totals[1])


class Streak(NamedTuple):
    person: int | None
    games: int


@dataclass(frozen=True)
class Rivalry:
    people: tuple[int, int]
    meetings: list[Meeting]
    """In the order played."""

    def games_ahead(self, person: int | None) -> int:
        return sum(meeting.ahead == person for meeting in self.meetings)

    @property
    def lead(self) -> int:
        one, other = self.people
        return abs(self.games_ahead(one) - self.games_ahead(other))

    @property
    def leader(self) -> int | None:
        return max(self.people, key=self.games_ahead) if self.lead else None

    def _streaks(self) -> Iterator[Streak]:
        for person, run in groupby(meeting.ahead for meeting in self.meetings):
            yield Streak(person, len(list(run)))

    @property
    def streak(self) -> Streak:
        """The one that is still running. It is nobody's if the last game was level."""
        *_, last = Streak(None, 0), *self._streaks()
        return last

    def best_streak(self, person: int) -> int:
        return max((streak.games for streak in self._streaks() if streak.person == person), default=0)

    @property
    def closest(self) -> list[Meeting]:
        """Of games that were equally close, the latest comes first."""
        latest_first = reversed(self.meetings)
        return sorted(latest_first, key=lambda meeting: meeting.margin)[:CLOSEST_GAMES]


def rivalry(one: int, other: int, games: Iterable[Played]) -> Rivalry:
    meetings = []
    for played in games:
        sheet, places = played.sheet, played.places()
        sides = played.sides_of(sheet.table, sheet.table.filled)
        if one in places and other in places and sides[one] != sides[other]:
            ahead = None if places[one] == places[other] else min(one, other, key=places.__getitem__)
            totals = sheet.totals[sides[one]], sheet.totals[sides[other]]
            meetings.append(Meeting(played.id, sheet.game.played_on, totals, ahead))
    return Rivalry((one, other), meetings)
