"""The standings of any run of games, joined from stretches that are replayed only when they change.

A stretch is remembered by what it holds: the sum of its games' stamps, and its group's merges. So nothing is
ever invalidated, and no write, worker or restore has to know of this cache.
"""

import threading
from collections.abc import Callable, Iterator, Sequence, Sized
from functools import partial
from typing import NamedTuple

from cachetools import LRUCache
from sqlalchemy import Select, func, select

from ..hearts import stats
from ..hearts.stats import Standings
from . import damage, history
from .models import GameRow, Group, Player, db

_LENGTHS = (64, 8)
"""A year divides into stretches of about 64 games, and those into stretches of about 8."""
_MOST_LINES = 50_000
_YEAR = func.substr(GameRow.played_on, 1, 4).label("year")


class _Key(NamedTuple):
    group: int
    merges: frozenset[tuple[int, int | None]]
    games: int
    stamps: int


class _Game(NamedTuple):
    id: int
    stamp: int


def _lines(standings: Standings) -> int:
    """Roughly its size, at a few hundred bytes a line."""
    tables: list[Sized] = [standings.careers, *standings.points.values(), *standings.records.values()]
    return min(_MOST_LINES, 1 + sum(map(len, tables)) + len(standings.results) // 8)


_known: LRUCache[_Key, Standings] = LRUCache(_MOST_LINES, _lines)
_lock = threading.Lock()


def by_year(group: Group, games: Select[int]) -> dict[int | None, Standings]:
    """For a query from `history.in_turn`. The oldest year is first, after None for the undated games."""
    reader, day = _Reader(group), GameRow.played_on
    years = games.with_only_columns(
        _YEAR, func.min(day), func.max(day), func.count(), func.sum(GameRow.stamp)
    )
    rows = db.session.execute(years.group_by("year").order_by(None).order_by("year")).all()
    return {
        int(year) if year else None: reader.recall(
            count, int(stamps), partial(reader.read, games.where(day.between(first, last)))
        )
        for year, first, last, count, stamps in rows
    }


class _Reader:
    def __init__(self, group: Group) -> None:
        self.group = group.id
        self.began_at = self._group_stamp()
        merged = select(Player.id, Player.merged_into).where(
            Player.group_id == group.id, Player.merged_into > 0
        )
        self.merges = frozenset((player, person) for player, person in db.session.execute(merged))

    def _group_stamp(self) -> str | None:
        return db.session.scalar(select(Group.stamp).filter_by(id=self.group))

    def recall(self, games: int, stamps: int, work_out: Callable[[], Standings]) -> Standings:
        key = _Key(self.group, self.merges, games, stamps)
        with _lock:
            found = _known.get(key)
        if found is None:
            noted = damage.times_noted()
            found = work_out()
            # After a write between the queries, this may not be what the key describes.
            # One that lacks a damaged game isn't kept either, so that every view finds that game and names it.
            if self._group_stamp() == self.began_at and damage.times_noted() == noted:
                with _lock:
                    _known[key] = found
        return found

    def read(self, games: Select[int]) -> Standings:
        rows = db.session.connection().execute(games.add_columns(GameRow.stamp))
        return self._join([_Game(*row) for row in rows], _LENGTHS)

    def _join(self, games: Sequence[_Game], lengths: Sequence[int]) -> Standings:
        if not lengths:
            return stats.standings(stored.played for stored in history.loaded([game.id for game in games]))
        return stats.joined(
            self.recall(len(part), sum(game.stamp for game in part), partial(self._join, part, lengths[1:]))
            for part in _divided(games, lengths[0])
        )


def _divided(games: Sequence[_Game], length: int) -> Iterator[Sequence[_Game]]:
    """Cut by id rather than by count, so that a game added or removed disturbs only its own stretch."""
    start = 0
    for end, game in enumerate(games, 1):
        if game.id % length == 0 or end - start == 4 * length or end == len(games):
            yield games[start:end]
            start = end
