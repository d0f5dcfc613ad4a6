"""A stored game, to and from its rows."""

import json
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from functools import cached_property, lru_cache
from typing import Any

from sqlalchemy import Text, bindparam, cast, delete, func, insert, select, update
from sqlalchemy.orm import aliased

from ..hearts.game import Game
from ..hearts.hand import Hand
from ..hearts.presets import preset_of
from ..hearts.rules import Rules
from ..hearts.sheet import Sheet, replay
from .log import Missing
from .models import GameRow, HandRow, Player, Seat, db

Facts = dict[str, Any]
"""A game as a flat mapping, so that a change is the few keys that differ."""


@dataclass(frozen=True)
class Stored:
    id: int
    group_id: int
    version: int
    game: Game
    seats: tuple[int, ...]
    """Players' ids as they were seated."""
    people: tuple[int, ...]
    """The same after merges."""
    hand_ids: tuple[int, ...]
    deleted: bool = False
    rematch_id: int | None = None

    @cached_property
    def sheet(self) -> Sheet:
        return replay(self.game)

    def index_of(self, hand_id: int) -> int:
        if hand_id not in self.hand_ids:
            raise Missing
        return self.hand_ids.index(hand_id)

    def columns(self) -> Facts:
        game = self.game
        return {
            "rules": game.rules.settings(),
            "stopped": game.stopped,
            "next_pass": game.next_pass,
            "next_dealer": game.next_dealer,
            "played_on": game.played_on.isoformat() if game.played_on else "",
            "note": game.note,
            "deleted": self.deleted,
            "rematch_id": self.rematch_id,
        }

    def derived_columns(self) -> Facts:
        shelf = "playing" if self.sheet.status == "playing" else "past"
        return {"shelf": "deleted" if self.deleted else shelf, "preset": preset_of(self.game.rules)}

    def facts(self) -> Facts:
        hands = zip(self.hand_ids, self.game.hands, strict=True)
        order = {"seats": list(self.seats), "hand_ids": list(self.hand_ids)}
        return self.columns() | order | {hand_key(hand_id): hand.facts() for hand_id, hand in hands}


def hand_key(hand_id: int) -> str:
    return f"hand {hand_id}"


_games, _hands = (GameRow.metadata.tables[name] for name in ("games", "hands"))
_person = aliased(Player)
_IDS = bindparam("ids", expanding=True, type_=GameRow.id.type)
_GAMES = select(*(cast(column, Text) if column.name == "rules" else column for column in _games.c)).where(
    _games.c.id.in_(_IDS)
)
_SEATS = (
    select(Seat.game_id, Seat.player_id, _person.id, _person.name)
    .join(Player, Player.id == Seat.player_id)
    .join(_person, _person.id == func.coalesce(Player.merged_into, Player.id))
    .where(Seat.game_id.in_(_IDS))
    .order_by(Seat.game_id, Seat.seat)
)
_HANDS = (
    select(_hands.c.game_id, _hands.c.id, cast(_hands.c.facts, Text))
    .where(_hands.c.game_id.in_(_IDS))
    .order_by(_hands.c.game_id, _hands.c.position)
)


def load_many(ids: Sequence[int]) -> list[Stored]:
    """In the order asked for, in three queries."""
    connection, wanted = db.session.connection(), {"ids": list(ids)}
    # The version is read first, so a write in between leaves the page stale, which it then finds out.
    rows = {row.id: row for row in connection.execute(_GAMES, wanted)}
    seats, hands = defaultdict(list), defaultdict(list)
    for game_id, *seat in connection.execute(_SEATS, wanted):
        seats[game_id].append(seat)
    for game_id, hand_id, facts in connection.execute(_HANDS, wanted):
        hands[game_id].append((hand_id, _hand(facts)))
    return [_stored(rows[id], seats[id], hands[id]) for id in ids if id in rows and seats[id]]


def load(group_id: int, game_id: int) -> Stored:
    found = load_many([game_id])
    if not found or found[0].group_id != group_id:
        raise Missing
    return found[0]


@lru_cache(maxsize=256)
def _rules(text: str, seats: int) -> Rules:
    """Shared between games, so that what `Rules` derives is derived once."""
    return Rules.from_settings(json.loads(text), seats)


@lru_cache(maxsize=4096)
def _hand(text: str) -> Hand:
    """Four players have only 2,240 different classic hands, so a long history is mostly repeats."""
    return Hand.from_facts(json.loads(text))


def _stored(row: Any, seats: list[list[Any]], hands: list[tuple[int, Hand]]) -> Stored:
    seated, people, names = zip(*seats, strict=True)
    game = Game(
        names,
        _rules(row.rules, len(names)),
        tuple(hand for _, hand in hands),
        row.stopped,
        row.next_pass,
        row.next_dealer,
        row.uid,
        date.fromisoformat(row.played_on) if row.played_on else None,
        row.note,
    )
    hand_ids = tuple(hand_id for hand_id, _ in hands)
    return Stored(
        row.id, row.group_id, row.version, game, seated, people, hand_ids, row.deleted, row.rematch_id
    )


def insert_many(
    group_id: int, games: Sequence[tuple[Game, tuple[int, ...]]], import_id: int | None = None
) -> list[int]:
    """Each game comes with its players' ids."""
    rows = []
    for game, seats in games:
        new = Stored(0, group_id, len(game.hands), game, seats, seats, ())
        owner = {"group_id": group_id, "uid": game.id, "version": new.version, "import_id": import_id}
        rows.append(owner | new.columns() | new.derived_columns())
    connection = db.session.connection()
    ids = list(connection.scalars(insert(_games).returning(_games.c.id, sort_by_parameter_order=True), rows))
    seat_rows, hand_rows = [], []
    for game_id, (game, seats) in zip(ids, games, strict=True):
        seat_rows += [
            {"game_id": game_id, "seat": seat, "player_id": player} for seat, player in enumerate(seats)
        ]
        hand_rows += [
            {"game_id": game_id, "id": position + 1, "position": position, "facts": hand.facts()}
            for position, hand in enumerate(game.hands)
        ]
    connection.execute(insert(Seat), seat_rows)
    if hand_rows:
        connection.execute(insert(_hands), hand_rows)
    return ids


def patch(stored: Stored, changed: Mapping[str, Any]) -> Stored:
    """Write the facts that changed, as the game's next version."""
    connection = db.session.connection()
    for seat, player in enumerate(changed.get("seats", ())):
        connection.execute(update(Seat).filter_by(game_id=stored.id, seat=seat).values(player_id=player))
    _patch_hands(stored, changed)
    this_game = update(_games).filter_by(id=stored.id)
    columns = {key: changed[key] for key in stored.columns() if key in changed}
    connection.execute(this_game.values(version=stored.version + 1, **columns))
    after = load(stored.group_id, stored.id)
    if after.derived_columns() != stored.derived_columns():
        connection.execute(this_game.values(after.derived_columns()))
    return after


def _patch_hands(stored: Stored, changed: Mapping[str, Any]) -> None:
    connection = db.session.connection()
    positions = {hand_id: position for position, hand_id in enumerate(stored.hand_ids)}
    for position, hand_id in enumerate(changed.get("hand_ids", stored.hand_ids)):
        key = {"game_id": stored.id, "id": hand_id}
        facts = {"facts": changed[hand_key(hand_id)]} if hand_key(hand_id) in changed else {}
        if hand_id not in positions:
            connection.execute(insert(_hands), key | facts | {"position": position})
        elif positions.pop(hand_id) != position or facts:
            connection.execute(update(_hands).filter_by(**key).values(position=position, **facts))
    if positions:
        connection.execute(delete(HandRow).where(HandRow.game_id == stored.id, HandRow.id.in_(positions)))
