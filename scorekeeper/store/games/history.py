"""Read a group's games: a page of them, or all of them in turn."""

import math
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from datetime import date

from sqlalchemy import ColumnElement, Select, exists, func, select
from sqlalchemy.orm import InstrumentedAttribute

from ...season.seasons import Calendar, latest_today
from ..models import GameRow, Group, NightGame, NightRow, db
from ..players import players
from . import search
from .loading import find_readable, load_in_batches, load_many
from .series import series_of
from .stored_game import StoredGame

PAGE = 20
PART = 1000
"""The most games in one part of an export. Even for a large table, that many fit in an importable file."""
UNDATED = "undated"

_NEWEST_FIRST = GameRow.played_on.desc(), GameRow.id.desc()
_IN_NIGHT = exists().where(
    NightGame.game_id == GameRow.id, NightGame.night_id == NightRow.id, ~NightRow.deleted
)


@dataclass(frozen=True)
class Filter:
    player: int | None = None
    preset: str | None = None
    since: date | None = None
    until: date | None = None
    text: str | None = None
    """Words to find in the note and the names."""
    games: tuple[int, ...] | None = None

    def __bool__(self) -> bool:
        return self != EVERYTHING


EVERYTHING = Filter()


@dataclass(frozen=True)
class Page:
    games: list[StoredGame]
    number: int
    has_more: bool


@dataclass(frozen=True)
class ExportRange:
    """A part of a history that is too long for one file."""

    year: str | None = None
    """The four digits of the year in which a season starts, or `UNDATED`."""
    part: int | None = None

    @property
    def season(self) -> int | None:
        return int(self.year) if self.year and self.year != UNDATED else None


ALL_GAMES = ExportRange()


@dataclass(frozen=True)
class SeasonOfGames:
    season: int | None
    """None for the undated games, and for those whose date is damaged."""
    first: str
    last: str
    """This and `first` are dates as they are stored."""
    games: int
    stamps: int
    """The sum of the games' stamps."""


def _ids(group: Group, wanted: Filter) -> Select[int]:
    query = select(GameRow.id).where(GameRow.group_id == group.id)
    if wanted.player:
        query = query.where(GameRow.id.in_(players.games_of(wanted.player)))
    if wanted.preset:
        query = query.where(GameRow.preset == wanted.preset)
    if wanted.since:
        query = query.where(GameRow.played_on >= wanted.since.isoformat())
    if wanted.until:
        query = query.where(GameRow.played_on != "", GameRow.played_on <= wanted.until.isoformat())
    if wanted.games:
        query = query.where(GameRow.id.in_(wanted.games))
    if wanted.text:
        query = query.where(search.matching(group, wanted.text))
    return query


def page(group: Group, shelf: str, number: int = 1, wanted: Filter = EVERYTHING) -> Page:
    """One page of games, newest first. Nothing is counted, so the cost doesn't grow with the history.

    A club night's games are listed with their night, and here only for a filter or once deleted.
    """
    query = _ids(group, wanted).where(GameRow.shelf == shelf).order_by(*_NEWEST_FIRST)
    if shelf != "deleted" and not wanted:
        query = query.where(~_IN_NIGHT)
    ids = db.session.scalars(query.offset((number - 1) * PAGE).limit(PAGE + 1)).all()
    return Page(load_many(ids[:PAGE]) if ids else [], number, len(ids) > PAGE)


def being_played(group: Group) -> StoredGame | None:
    """The newest game in progress, unless the table has left it for another of its series."""
    newest = next(iter(page(group, "playing").games), None)
    if newest is None:
        return None
    current = series_of(newest.id).current
    if current.id == newest.id or not current.playing:
        return newest
    return find_readable(group, current.id) or newest


def latest(group: Group, *, with_nights: bool = True) -> StoredGame | None:
    """The readable game played last, which neither an import of older ones nor a future date changes."""
    query = (
        select(GameRow.played_on, GameRow.id)
        .filter_by(group_id=group.id)
        .where(GameRow.played_on <= latest_today().isoformat())
        .order_by(*_NEWEST_FIRST)
        .limit(PAGE)
    )
    if not with_nights:
        query = query.where(~_IN_NIGHT)
    # Each value of `shelf` is queried separately, so that the index gives the answer without sorting.
    newest = [
        (day, id)
        for shelf in ("playing", "past")
        for day, id in db.session.execute(query.filter_by(shelf=shelf))
    ]
    return next(filter(None, (find_readable(group, id) for _, id in sorted(newest, reverse=True))), None)


def ids_oldest_first(
    group: Group, wanted: Filter = EVERYTHING, export_range: ExportRange = ALL_GAMES
) -> Select[int]:
    """The ids of the games that aren't deleted, oldest first."""
    query = _ids(group, wanted).where(~GameRow.deleted).order_by(GameRow.played_on, GameRow.id)
    if export_range.year:
        query = query.where(in_season(group, export_range.season))
    return query.offset((export_range.part - 1) * PART).limit(PART) if export_range.part else query


def counted_ids(group: Group, wanted: Filter = EVERYTHING) -> Select[int]:
    """As `ids_oldest_first`, without the friendlies. Every figure comes from these."""
    return ids_oldest_first(group, wanted).where(GameRow.counts)


def in_season(
    group: Group, season: int | None, day: InstrumentedAttribute[str] = GameRow.played_on
) -> ColumnElement[bool]:
    if season is None:
        return day == ""
    calendar = Calendar(group.season_start)
    return day.between(str(calendar.first_day(season)), str(calendar.last_day(season)))


def seasons(group: Group, games: Select[int]) -> list[SeasonOfGames]:
    """Divide a query from `ids_oldest_first` into seasons, in the same order, without loading a game."""
    day = GameRow.played_on
    year = func.substr(day, 1, 4).label("year")
    early = (func.substr(day, 5) < f"-{group.season_start:02}").label("early")
    query = games.with_only_columns(
        year, early, func.min(day).label("first"), func.max(day), func.count(), func.sum(GameRow.stamp)
    )
    # A season is the rest of one year and the early part of the next.
    found: dict[int | str, SeasonOfGames] = {}
    for digits, is_early, first, last, count, stamps in db.session.execute(
        query.group_by("year", "early").order_by(None).order_by("first")
    ):
        season = Calendar.season_in(int(digits), is_early) if digits.isdecimal() else None
        if before := found.get(season or digits):
            first, count, stamps = before.first, before.games + count, before.stamps + stamps
        found[season or digits] = SeasonOfGames(season, first, last, count, int(stamps))
    return list(found.values())


def every_game(
    group: Group, wanted: Filter = EVERYTHING, export_range: ExportRange = ALL_GAMES
) -> Iterator[StoredGame]:
    """Yield the games oldest first, with only one batch in memory at a time."""
    return load_in_batches(db.session.scalars(ids_oldest_first(group, wanted, export_range)).all())


def export_ranges(group: Group) -> list[ExportRange]:
    """Together they hold every game once: the latest season first, and a crowded season in parts."""
    return [
        ExportRange(f"{each.season:04}" if each.season else UNDATED, part + 1 if each.games > PART else None)
        for each in reversed(seasons(group, ids_oldest_first(group)))
        if each.season or not each.first
        for part in range(math.ceil(each.games / PART))
    ]


def versions(game_ids: Collection[int]) -> dict[int, tuple[int, int]]:
    """For each game, its group's version and its own. One changes whenever the game's screen would."""
    query = select(GameRow.id, Group.version, GameRow.version).join(Group).where(GameRow.id.in_(game_ids))
    return {game_id: (group, game) for game_id, group, game in db.session.connection().execute(query)}
