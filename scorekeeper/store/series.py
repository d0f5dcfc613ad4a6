"""A game among its rematches, and which of them the table is playing."""

from dataclasses import dataclass
from typing import Any, NamedTuple

from sqlalchemy import Executable, bindparam, exists, func, literal_column, select, union

from .kinds import Kind
from .models import ChangeRow, GameRow, HandRow, db
from .transactions import Missing

_MOST_EARLIER = 5
"""A table goes back to a game that it has only just left, so a long series needn't be read to its start."""


class Link(NamedTuple):
    """One game of a series. Its times are the ids of changes, which rise whatever the host's clock does."""

    id: int
    uid: str
    version: int
    deleted: bool
    playing: bool
    has_hands: bool
    began: int
    played: int
    """When it was started or last had a hand saved."""
    changed: int


@dataclass(frozen=True)
class Series:
    own: Link
    games: tuple[Link, ...]
    """In the order that they were started, with `own` and with any that were deleted."""

    @property
    def later(self) -> list[Link]:
        """Its rematches that weren't deleted, the newest last."""
        return [game for game in self.games if game.id > self.own.id and not game.deleted]

    @property
    def current(self) -> Link:
        """The game that was last started or scored, unless that is empty or over and another was taken up since."""
        games = [game for game in self.games if not game.deleted and self._is_within_reach(game)]
        if not games:
            return self.own
        latest = max(games, key=lambda game: (game.played, game.id))
        if latest.playing and latest.has_hands:
            return latest
        resumed = [game for game in games if game.playing and game.changed >= latest.played]
        return max(resumed, key=lambda game: game.changed, default=latest)

    def _is_within_reach(self, game: Link) -> bool:
        """An earlier game counts only once the table has gone back to it, so a watch link shows no history."""
        return game.id >= self.own.id or (game.changed if game.playing else game.played) > self.own.began


def _query() -> Executable:
    start = GameRow.id == bindparam("game")
    later = select(GameRow.id, GameRow.rematch_id).where(start).cte("later", recursive=True)
    later = later.union_all(select(GameRow.id, GameRow.rematch_id).where(GameRow.id == later.c.rematch_id))
    earlier = (
        select(GameRow.id, literal_column("0").label("steps")).where(start).cte("earlier", recursive=True)
    )
    earlier = earlier.union_all(
        select(GameRow.id, earlier.c.steps + 1).where(
            GameRow.rematch_id == earlier.c.id, earlier.c.steps < _MOST_EARLIER
        )
    )

    def last(*kinds: Kind) -> Any:
        changes = ChangeRow.game_id == GameRow.id, ChangeRow.kind.in_([kind.value for kind in kinds])
        return select(func.coalesce(func.max(ChangeRow.id), 0)).where(*changes).scalar_subquery()

    return (
        select(
            GameRow.id,
            GameRow.uid,
            GameRow.version,
            GameRow.deleted,
            GameRow.shelf == "playing",
            exists().where(HandRow.game_id == GameRow.id),
            last(Kind.START),
            last(Kind.START, Kind.HAND),
            last(*(kind for kind in Kind if kind != Kind.REMATCH)),
        )
        .where(GameRow.id.in_(union(select(later.c.id), select(earlier.c.id))))
        .order_by(GameRow.id)
    )


_SERIES = _query()


def series_of(game_id: int) -> Series:
    games = tuple(Link(*row) for row in db.session.connection().execute(_SERIES, {"game": game_id}))
    own = next((game for game in games if game.id == game_id), None)
    if own is None:
        raise Missing
    return Series(own, games)
