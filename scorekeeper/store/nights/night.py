"""One whole night as a value. People are named by their ids after merges."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from functools import cached_property
from typing import Any

from ...nights.ranking import Finish, Ranked, finishes, rank_players, winners
from ..games.stored_game import StoredGame


@dataclass(frozen=True)
class NightTable:
    round: int
    number: int
    people: tuple[int, ...]
    """Clockwise. Once there is a game, they are those in its filled seats."""
    players: tuple[str, ...]
    """The same people's names."""
    stored: StoredGame | None = None
    """Its game, without the change log. None until the round begins."""

    @cached_property
    def finishes(self) -> list[Finish]:
        return finishes(self.stored.sheet) if self.stored else []

    @property
    def is_playing(self) -> bool:
        return self.stored is not None and self.stored.sheet.status == "playing"

    @property
    def has_score(self) -> bool:
        return self.stored is not None and bool(self.stored.game.hands or self.stored.game.opening)

    @property
    def has_room(self) -> bool:
        """Whether a latecomer can still take a fourth seat."""
        return self.is_playing and len(self.people) == 3 and not self.has_score


@dataclass(frozen=True)
class Round:
    number: int
    tables: tuple[NightTable, ...]
    """A table whose game was deleted is left out. A round to come has none while the night can't be drawn."""
    begun: bool
    by_ranking: bool = False
    """True for a final whose seats still follow the ranking."""

    def table(self, number: int) -> NightTable | None:
        return next((table for table in self.tables if table.number == number), None)

    def table_of(self, person: int) -> NightTable | None:
        return next((table for table in self.tables if person in table.people), None)


def ranking_after(rounds: Sequence[Round], ranked_by: str) -> tuple[Ranked, ...]:
    tables = [table for each in rounds for table in each.tables]
    seated = (name for table in tables if table.stored for name in table.stored.names)
    return tuple(rank_players(seated, (finish for table in tables for finish in table.finishes), ranked_by))


@dataclass(frozen=True)
class Night:
    id: int
    uid: str
    version: int
    """Counts the organiser's changes."""
    stamp: str
    """Its group's stamp, so it differs after any change to the night, a hand included."""
    name: str
    played_on: date | None
    ranked_by: str
    final: bool
    rules: Mapping[str, Any]
    """For a table of any size. `presets.seated` makes one table's."""
    ended: bool
    deleted: bool
    damaged: bool
    """True if its rules or its draw can't be read. It then has no rounds to come."""
    date_damaged: bool
    """True if its date can't be read. It then goes on without one."""
    round_count: int
    """How many rounds were planned. `rounds` has fewer after an early end."""
    rounds: tuple[Round, ...]
    present: tuple[int, ...]
    """Those in the rounds to come, by name."""
    kept: Mapping[int, int]
    """The table of each person who can't move."""
    names: Mapping[int, str]
    """Everyone in the group."""

    @cached_property
    def ranking(self) -> tuple[Ranked, ...]:
        """Worked out only when asked for, because every save at a table loads the night."""
        return ranking_after(self.rounds, self.ranked_by)

    @property
    def hands(self) -> int | None:
        """How many hands make a round. An imported night may have played to a target."""
        hands: int | None = self.rules.get("hand_limit")
        return hands

    @property
    def begun(self) -> int:
        """How many rounds have begun."""
        return sum(each.begun for each in self.rounds)

    @property
    def current(self) -> Round | None:
        """The round that began last."""
        return self.rounds[self.begun - 1] if self.begun else None

    @property
    def upcoming(self) -> Round | None:
        return next((each for each in self.rounds if not each.begun), None)

    @cached_property
    def playing(self) -> tuple[NightTable, ...]:
        """The tables whose games are unfinished, in any round."""
        return tuple(table for each in self.rounds for table in each.tables if table.is_playing)

    @property
    def latecomers(self) -> list[int]:
        """Those who are here, but have no seat in the current round."""
        current = self.current
        return [person for person in self.present if current and not current.table_of(person)]

    @property
    def is_over(self) -> bool:
        return self.upcoming is None and not self.playing

    @property
    def winners(self) -> list[str]:
        return winners(self.ranking) if self.is_over else []

    @property
    def table_count(self) -> int:
        """The highest table number of any round."""
        return max((table.number for each in self.rounds for table in each.tables), default=0)

    @property
    def meetings(self) -> list[list[tuple[int, ...]]]:
        """For each round begun, the people at each table, leaving out one that ended without a score."""
        return [
            [table.people for table in each.tables if table.is_playing or table.has_score]
            for each in self.rounds[: self.begun]
        ]
