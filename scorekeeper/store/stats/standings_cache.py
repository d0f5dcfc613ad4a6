"""The standings of any run of games, joined from blocks that are replayed only when they change.

A block is remembered by what it holds: the sum of its games' stamps, and its group's merges. So nothing is
ever invalidated, and no write, worker or restore has to know of this cache.
"""

import threading
from collections.abc import Callable, Iterable, Iterator, Sequence, Sized
from functools import partial
from operator import attrgetter
from typing import NamedTuple

from cachetools import LRUCache
from sqlalchemy import Select, select

from ...season.standings import Standings, joined, standings_of
from ..games import history
from ..games.loading import load_in_batches
from ..models import GameRow, Group, Player, db


class _Key(NamedTuple):
    group: int
    merges: frozenset[tuple[int, int | None]]
    games: int
    stamps: int


class _Game(NamedTuple):
    id: int
    stamp: int


class _Entry(NamedTuple):
    standings: Standings
    lines: int


class _Cache:
    """A cache for blocks of one length, so that the many short ones never push out the few long ones."""

    def __init__(self, most_lines: int) -> None:
        self._entries: LRUCache[_Key, _Entry] = LRUCache(most_lines, attrgetter("lines"))
        self._lock = threading.Lock()

    def get(self, key: _Key) -> Standings | None:
        with self._lock:
            entry = self._entries.get(key)
        return entry.standings if entry else None

    def put(self, key: _Key, standings: Standings, siblings: int) -> None:
        """Blocks that are joined together count as a quarter of the cache at most, however large they are.

        If they didn't fit, each would push out the one that is needed next, and every view would replay them all.
        """
        fair_share = max(1, int(self._entries.maxsize) // (4 * siblings))
        with self._lock:
            self._entries[key] = _Entry(standings, min(_lines(standings), fair_share))


def _lines(standings: Standings) -> int:
    """A rough measure of the standings' size in memory, at a few hundred bytes a line."""
    tables: list[Sized] = [
        standings.careers,
        standings.pairs,
        *standings.points.values(),
        *standings.records.values(),
    ]
    return 1 + sum(map(len, tables)) + len(standings.results) // 8


_SEASONS = _Cache(20_000)
_BLOCKS = ((512, _Cache(20_000)), (64, _Cache(15_000)), (8, _Cache(10_000)))
"""A season divides into blocks of about 512 games, those into blocks of about 64, and those of about 8."""


class _Found(NamedTuple):
    standings: Standings
    is_whole: bool
    """False if a game was damaged, or was written to while it was read. Such standings are shown, but not kept."""


def by_season(group: Group, games: Select[int]) -> dict[int | None, Standings]:
    """Each season's standings, for a query from `history.ids_oldest_first`.

    The undated games come first, under None, and then the oldest season.
    """
    reader, seasons = _Reader(group), history.seasons(group, games)
    found = {}
    for each in seasons:
        key = _Key(group.id, reader.merges, each.games, each.stamps)
        read = partial(reader.read, key, games.where(GameRow.played_on.between(each.first, each.last)))
        standings = _get_or_compute(_SEASONS, key, len(seasons), read).standings
        # A date with no season comes only from damaged games, which were noted when they were read.
        if each.season or not each.first:
            found[each.season] = standings
    return found


def _get_or_compute(cache: _Cache, key: _Key, siblings: int, work_out: Callable[[], _Found]) -> _Found:
    if known := cache.get(key):
        return _Found(known, True)
    found = work_out()
    if found.is_whole:
        cache.put(key, found.standings, siblings)
    return found


class _Reader:
    def __init__(self, group: Group) -> None:
        self.group = group.id
        self.merges = self._merges_now()

    def _merges_now(self) -> frozenset[tuple[int, int | None]]:
        merged = select(Player.id, Player.merged_into).where(
            Player.group_id == self.group, Player.merged_into > 0
        )
        return frozenset((player, person) for player, person in db.session.execute(merged))

    def _key(self, stamps: Iterable[int]) -> _Key:
        each = list(stamps)
        return _Key(self.group, self.merges, len(each), sum(each))

    def read(self, key: _Key, query: Select[int]) -> _Found:
        games = [_Game(*row) for row in db.session.connection().execute(query.add_columns(GameRow.stamp))]
        standings, is_whole = self._join(games, _BLOCKS)
        return _Found(standings, is_whole and self._key(game.stamp for game in games) == key)

    def _join(self, games: Sequence[_Game], levels: Sequence[tuple[int, _Cache]]) -> _Found:
        if not levels:
            return self._replay(games)
        (length, cache), *shorter = levels
        parts = list(_split_into_blocks(games, length))
        found = [
            _get_or_compute(
                cache, self._key(game.stamp for game in part), len(parts), partial(self._join, part, shorter)
            )
            for part in parts
        ]
        return _Found(joined(each.standings for each in found), all(each.is_whole for each in found))

    def _replay(self, games: Sequence[_Game]) -> _Found:
        loaded = list(load_in_batches([game.id for game in games]))
        is_whole = [(each.id, each.stamp) for each in loaded] == list(
            games
        ) and self._merges_now() == self.merges
        return _Found(standings_of(each.played for each in loaded), is_whole)


def _split_into_blocks(games: Sequence[_Game], length: int) -> Iterator[Sequence[_Game]]:
    """Cut by id rather than by count, so that a game added or removed disturbs only its own block."""
    start = 0
    for end, game in enumerate(games, 1):
        if game.id % length == 0 or end - start == 4 * length or end == len(games):
            yield games[start:end]
            start = end
