"""A game among its rematches, and which of them the table is playing."""

from dataclasses import dataclass
from typing import Any, NamedTuple

from sqlalchemy import Executable, Integer, bindparam, exists, func, literal_column, select, union

from ..models import ChangeRow, GameRow, HandRow, NightGame, db
from ..transactions import Missing
from .kinds import Kind

_MOST_EARLIER = 5
"""A table goes back to a game that it has only just left, so a long series needn't be read to its start."""


class SeriesGame(NamedTuple):
    """One game of a series. Its times are the ids of changes, which rise whatever the host's clock does."""

    id: int
    place: int
    """How many games it comes after the one that was asked about. An earlier game has a negative place."""
    uid: str
    version: int
    deleted: bool
    playing: bool
    has_hands: bool
    in_night: bool
    """Whether it is a game of a club night, where the next round takes the place of a rematch."""
    began: int
    played: int
    """When it was started or last had a hand saved."""
    changed: int


@dataclass(frozen=True)
class Series:
    own: SeriesGame
    games: tuple[SeriesGame, ...]
    """The games in order, including `own` and any that were deleted."""

    @property
    def later(self) -> list[SeriesGame]:
        """Its rematches that weren't deleted, the newest last."""
        return [game for game in self.games if game.place > 0 and not game.deleted]

    @property
    def current(self) -> SeriesGame:
        """The game that was last started or scored, unless that is empty or over and another was taken up since."""
        games = [game for game in self.games if not game.deleted and self._is_within_reach(game)]
        if not games:
            return self.own
        latest = max(games, key=lambda game: (game.played, game.place))
        if latest.playing and latest.has_hands:
            return latest
        resumed = [game for game in games if game.playing and game.changed >= latest.played]
        return max(resumed, key=lambda game: game.changed, default=latest)

    def _is_within_reach(self, game: SeriesGame) -> bool:
        """An earlier game counts only once the table has gone back to it, so a watch link shows no history."""
        return game.place >= 0 or (game.changed if game.playing else game.played) > self.own.began


def _query() -> Executable:
    own = select(GameRow.id, GameRow.rematch_id, literal_column("0", Integer).label("place")).filter_by(
        id=bindparam("game")
    )
    later, earlier = own.cte("later", recursive=True), own.cte("earlier", recursive=True)
    later = later.union_all(
        select(GameRow.id, GameRow.rematch_id, later.c.place + 1).where(GameRow.id == later.c.rematch_id)
    )
    earlier = earlier.union_all(
        select(GameRow.id, GameRow.rematch_id, earlier.c.place - 1).where(
            GameRow.rematch_id == earlier.c.id, earlier.c.place > -_MOST_EARLIER
        )
    )
    places = union(select(later), select(earlier)).subquery()

    def last(*kinds: Kind) -> Any:
        changes = ChangeRow.game_id == GameRow.id, ChangeRow.kind.in_([kind.value for kind in kinds])
        return select(func.coalesce(func.max(ChangeRow.id), 0)).where(*changes).scalar_subquery()

    return (
        select(
            GameRow.id,
            places.c.place,
            GameRow.uid,
            GameRow.version,
            GameRow.deleted,
            GameRow.shelf == "playing",
            exists().where(HandRow.game_id == GameRow.id),
            exists().where(NightGame.game_id == GameRow.id),
            last(Kind.START),
            last(Kind.START, Kind.HAND),
            last(*(kind for kind in Kind if kind != Kind.REMATCH)),
        )
        .join(places, places.c.id == GameRow.id)
        .order_by(places.c.place)
    )


_SERIES = _query()


def series_of(game_id: int) -> Series:
    games = tuple(SeriesGame(*row) for row in db.session.connection().execute(_SERIES, {"game": game_id}))
    own = next((game for game in games if game.id == game_id), None)
    if own is None:
        raise Missing
    return Series(own, games)
