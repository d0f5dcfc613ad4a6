"""Write games to their rows."""

from collections.abc import Mapping, Sequence
from typing import Any

from sqlalchemy import bindparam, delete, insert, update

from ...hearts.game import Game
from ..models import GameRow, HandRow, Seat, db
from .stored_game import StoredGame, hand_key

_games, _hands = (GameRow.metadata.tables[name] for name in ("games", "hands"))
_UPDATE_GAME = update(_games).where(_games.c.id == bindparam("game"))


def insert_many(
    group_id: int, games: Sequence[tuple[Game, tuple[int, ...]]], import_id: int | None = None
) -> list[int]:
    """Each game comes with the ids of its players and then of its substitutes."""
    rows = []
    for game, seats in games:
        new = StoredGame(0, group_id, len(game.hands), game, seats, seats, ())
        owner = {"group_id": group_id, "uid": game.id, "version": new.version, "import_id": import_id}
        rows.append(owner | new.columns() | new.derived_columns())
    connection = db.session.connection()
    ids = list(connection.scalars(insert(_games).returning(_games.c.id, sort_by_parameter_order=True), rows))
    seat_rows, hand_rows = [], []
    for game_id, (game, seats) in zip(ids, games, strict=True):
        seat_rows += _seat_rows(game_id, seats)
        hand_rows += [
            {"game_id": game_id, "id": position + 1, "position": position, "facts": hand.facts()}
            for position, hand in enumerate(game.hands)
        ]
    connection.execute(insert(Seat), seat_rows)
    if hand_rows:
        connection.execute(insert(_hands), hand_rows)
    return ids


def _seat_rows(game_id: int, seats: Sequence[int]) -> list[dict[str, int]]:
    return [{"game_id": game_id, "seat": seat, "player_id": player} for seat, player in enumerate(seats)]


def write(stored: StoredGame, after: StoredGame, changed: Mapping[str, Any]) -> None:
    """Write the facts that changed, as the game's next version."""
    connection = db.session.connection()
    if "seats" in changed:
        connection.execute(delete(Seat).filter_by(game_id=stored.id))
        connection.execute(insert(Seat), _seat_rows(stored.id, changed["seats"]))
    _write_hands(stored, changed, stored.shared_hands(after))
    columns = {
        key: value for key, value in after.columns().items() if key in changed
    } | after.derived_columns()
    connection.execute(_UPDATE_GAME, {"game": stored.id, "version": stored.version + 1} | columns)


def _write_hands(stored: StoredGame, changed: Mapping[str, Any], start: int) -> None:
    connection = db.session.connection()
    positions = {hand_id: position for position, hand_id in enumerate(stored.hand_ids[start:], start)}
    for position, hand_id in enumerate(changed.get("hand_ids", stored.hand_ids)[start:], start):
        key = {"game_id": stored.id, "id": hand_id}
        facts = {"facts": changed[hand_key(hand_id)]} if hand_key(hand_id) in changed else {}
        if hand_id not in positions:
            connection.execute(insert(_hands), key | facts | {"position": position})
        elif positions.pop(hand_id) != position or facts:
            connection.execute(update(_hands).filter_by(**key).values(position=position, **facts))
    if positions:
        connection.execute(delete(HandRow).where(HandRow.game_id == stored.id, HandRow.id.in_(positions)))
