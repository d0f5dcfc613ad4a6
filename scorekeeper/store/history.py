"""Read a group's games: a page of them, or all of them in turn."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass
from datetime import date

from sqlalchemy import Select, select

from . import players
from .models import GameRow, Group, db
from .stored import Stored, load_many

PAGE = 20
_BATCH = 100
_NEWEST_FIRST = GameRow.played_on.desc(), GameRow.id.desc()


@dataclass(frozen=True)
class Filter:
    player: int | None = None
    preset: str | None = None
    since: date | None = None
    until: date | None = None

    def __bool__(self) -> bool:
        return self != EVERYTHING


EVERYTHING = Filter()


@dataclass(frozen=True)
class Page:
    games: list[Stored]
    number: int
    has_more: bool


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
    return query


def page(group: Group, shelf: str, number: int = 1, wanted: Filter = EVERYTHING) -> Page:
    """Newest first. Nothing is counted, so the cost doesn't grow with the history."""
    query = _ids(group, wanted).where(GameRow.shelf == shelf).order_by(*_NEWEST_FIRST)
    ids = db.session.scalars(query.offset((number - 1) * PAGE).limit(PAGE + 1)).all()
    return Page(load_many(ids[:PAGE]) if ids else [], number, len(ids) > PAGE)


def latest(group: Group) -> Stored | None:
    """The game played last, which an import of older ones doesn't change."""
    query = (
        select(GameRow.played_on, GameRow.id).filter_by(group_id=group.id).order_by(*_NEWEST_FIRST).limit(1)
    )
    # A shelf at a time, so that the index gives each answer without sorting.
    newest = [
        (day, id)
        for shelf in ("playing", "past")
        for day, id in db.session.execute(query.filter_by(shelf=shelf))
    ]
    return next(iter(load_many([max(newest)[1]])), None) if newest else None


def every_game(group: Group, wanted: Filter = EVERYTHING) -> Iterator[Stored]:
    """Oldest first, a batch in memory at a time."""
    query = _ids(group, wanted).where(~GameRow.deleted).order_by(GameRow.played_on, GameRow.id)
    ids = db.session.scalars(query).all()
    for start in range(0, len(ids), _BATCH):
        yield from load_many(ids[start : start + _BATCH])


def stamp(group_version: int, game_version: int) -> str:
    """Differs whenever a game's screen would."""
    return f"{group_version}.{game_version}"


def stamps(game_ids: Collection[int]) -> dict[int, str]:
    query = select(GameRow.id, Group.version, GameRow.version).join(Group).where(GameRow.id.in_(game_ids))
    return {game_id: stamp(*versions) for game_id, *versions in db.session.connection().execute(query)}
