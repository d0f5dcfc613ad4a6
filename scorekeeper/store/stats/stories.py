"""Gather what a game's story is judged from: its sitting, and everything played before it."""

from contextlib import suppress
from datetime import date, timedelta
from typing import NamedTuple

from sqlalchemy import Select, and_, or_, select

from ...season import story
from ...season.seasons import Calendar
from ..games import history
from ..games.history import Filter
from ..games.kinds import Kind
from ..games.loading import load_in_batches
from ..games.stored_game import StoredGame
from ..models import ChangeRow, GameRow, Group, db
from ..players import players
from . import standings_cache, statistics

_LOOK_BACK = timedelta(days=2)
"""A sitting may have begun yesterday, and yesterday's first games may belong to the night before."""
_ITS_START = and_(ChangeRow.game_id == GameRow.id, ChangeRow.version == 0, ChangeRow.kind == Kind.START.value)


class Sitting(NamedTuple):
    day: date
    """The day on which the sitting began."""
    games: tuple[int, ...]


def last_sitting(group: Group, overview: statistics.Overview) -> Sitting | None:
    """The sitting of the latest finished game, with any games begun after it that day."""
    if (day := overview.last_time) is None:
        return None
    ids = db.session.scalars(history.counted_ids(group, Filter(since=day, until=day))).all()
    last = next(
        (stored for id in reversed(ids) for stored in load_in_batches([id]) if stored.sheet.winners), None
    )
    if last is None:  # Another phone has just reopened it.
        return None
    games = (*_sitting(group, last), *(id for id in ids if id > last.id))
    began = db.session.scalar(select(GameRow.played_on).filter_by(id=games[0]))
    return Sitting(day if began == day.isoformat() else day - timedelta(days=1), games)


def story_of(group: Group, stored: StoredGame) -> story.Story:
    earlier = [each for each in _sitting(group, stored) if each != stored.id]
    games = [each.played for each in (*load_in_batches(earlier), stored)]
    before = standings_cache.by_season(
        group, _up_to(group, stored).where(GameRow.id != stored.id, GameRow.counts)
    )
    names = {player.id: player.name for player in players.spellings(group).values()}
    available = [player.id for player in players.people(group) if not player.archived]
    return story.story(games, before, names, available, Calendar(group.season_start))


def of_result(group: Group, stored: StoredGame) -> story.Story | None:
    """The story of a game's result. Only a game that was won has one."""
    return story_of(group, stored) if stored.sheet.winners and not stored.deleted else None


def _up_to(group: Group, stored: StoredGame) -> Select[int]:
    day = stored.columns()["played_on"]
    return history.ids_oldest_first(group).where(
        GameRow.played_on <= day, or_(GameRow.played_on < day, GameRow.id <= stored.id)
    )


def _sitting(group: Group, stored: StoredGame) -> list[int]:
    if stored.game.played_on is None or stored.deleted:
        return []
    recent = _up_to(group, stored).where(
        GameRow.played_on >= (max(stored.game.played_on, date.min + _LOOK_BACK) - _LOOK_BACK).isoformat()
    )
    query = recent.add_columns(GameRow.played_on, ChangeRow.at, GameRow.rematch_id).outerjoin(
        ChangeRow, _ITS_START
    )
    starts = []
    for id, day, began, rematch in db.session.execute(query):
        with suppress(ValueError):  # A game whose date is damaged is in no sitting.
            starts.append(story.GameStart(id, date.fromisoformat(day), began, rematch))
    return story.sitting(starts)
