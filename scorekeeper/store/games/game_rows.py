"""A stored game, to and from its rows."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import date
from functools import cached_property
from typing import Any

from sqlalchemy import JSON, Text, bindparam, cast, delete, func, insert, select, update
from sqlalchemy.orm import aliased

from ...hearts.game import Game
from ...hearts.hand import Hand
from ...hearts.presets import preset_of
from ...hearts.rules import Rules
from ...hearts.sheet import Sheet, replay
from ...hearts.table import Table
from ...season.played import Played
from ..models import UNDONE, GameRow, Group, HandRow, Player, Seat, db
from ..transactions import Missing
from . import damage
from .change_log import Trail, load_trail
from .stored_json import DamagedGame, Unreadable, read_game
from .substitutes import named, nameless

Facts = dict[str, Any]
"""A game as a flat mapping, so that a change is the few keys that differ."""


@dataclass(frozen=True)
class Stored:
    id: int
    group_id: int
    version: int
    game: Game
    seats: tuple[int, ...]
    """Players' ids as they were seated: one for each of `game.players`, then one for each substitute."""
    people: tuple[int, ...]
    """The same after merges."""
    hand_ids: tuple[int, ...]
    deleted: bool = False
    rematch_id: int | None = None
    stamp: int = field(default=0, compare=False)
    """Its row's, when it was read."""
    trail: Trail = field(default_factory=Trail)
    """With `read_at`, only for a game loaded by itself."""
    read_at: str | None = None
    """The stamp that its group had before it was read."""

    @cached_property
    def sheet(self) -> Sheet:
        return replay(self.game)

    @property
    def names(self) -> tuple[str, ...]:
        """One for each of `people`."""
        return (*self.game.players, *self.game.substitutes)

    @property
    def played(self) -> Played:
        return Played(self.id, dict(zip(self.names, self.people, strict=True)), self.sheet)

    def people_at(self, table: Table) -> tuple[int, ...]:
        """By seat, the person whom one of this game's tables names there."""
        return self._at(table, self.people)

    def seats_of(self, table: Table) -> tuple[int, ...]:
        """The players' ids in its filled seats."""
        ids = self._at(table, self.seats)
        return tuple(ids[seat] for seat in table.filled)

    def _at(self, table: Table, ids: Sequence[int]) -> tuple[int, ...]:
        # No two people of a group share a name.
        by_name = dict(zip(self.names, ids, strict=True))
        return tuple(by_name[name] for name in table.players)

    def having(self, **facts: Any) -> "Stored":
        """With some of its game's fields changed."""
        return replace(self, game=replace(self.game, **facts))

    def with_sheet(self, sheet: Sheet, **fields: Any) -> "Stored":
        """With the game of this sheet, which then needn't be replayed."""
        other = replace(self, game=sheet.game, **fields)
        vars(other)["sheet"] = sheet
        return other

    def at_version(self, version: int, trail: Trail) -> "Stored":
        return self.with_sheet(self.sheet, version=version, trail=trail, read_at=None)

    def name_of(self, hand_id: int) -> str:
        """What phones call a hand: the token that made it. One that was imported has only its id."""
        change = self.trail.by_version.get(hand_id)
        return change.token if change and change.kind.adds_a_hand else str(hand_id)

    def index_of(self, hand_id: int) -> int:
        if hand_id not in self.hand_ids:
            raise Missing
        return self.hand_ids.index(hand_id)

    def columns(self) -> Facts:
        game = self.game
        return {
            "rules": game.rules.settings(),
            "moves": nameless(game.moves),
            "opening": game.opening and list(game.opening),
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

    def shared_hands(self, other: "Stored") -> int:
        """How many hands, from the first, are known to be the same in both: all, if the other only adds some."""
        count = len(self.hand_ids)
        is_start = (other.hand_ids[:count], other.game.hands[:count]) == (self.hand_ids, self.game.hands)
        return count if is_start else 0

    def facts(self, skipping: int = 0) -> Facts:
        """Without those of so many hands, from the first."""
        hands = zip(self.hand_ids[skipping:], self.game.hands[skipping:], strict=True)
        order = {"seats": list(self.seats), "hand_ids": list(self.hand_ids)}
        return self.columns() | order | {hand_key(hand_id): hand.facts() for hand_id, hand in hands}


def hand_key(hand_id: int) -> str:
    return f"hand {hand_id}"


_games, _hands = (GameRow.metadata.tables[name] for name in ("games", "hands"))
_person = aliased(Player)
_IDS = bindparam("ids", expanding=True, type_=GameRow.id.type)
_ROWS = select(*(cast(column, Text) if isinstance(column.type, JSON) else column for column in _games.c))
_GAMES = _ROWS.where(_games.c.id.in_(_IDS))
_VERSIONS = select(_games.c.id, _games.c.version).where(_games.c.id.in_(_IDS))
_IN_GROUP = _ROWS.where(_games.c.group_id == bindparam("group"))
_BY_ID = _IN_GROUP.where(_games.c.id == bindparam("wanted"))
# A deleted game and its fresh import share a uid.
_BY_UID = (
    _IN_GROUP.where(_games.c.uid == bindparam("wanted"))
    .order_by(_games.c.deleted, _games.c.id.desc())
    .limit(1)
)
_UPDATE_GAME = update(_games).where(_games.c.id == bindparam("game"))
_PEOPLE = select(Player.id, _person.id, _person.name).join(
    _person, _person.id == func.coalesce(Player.merged_into, Player.id)
)
_SEATS = (
    _PEOPLE.add_columns(Seat.game_id)
    .join(Seat, Seat.player_id == Player.id)
    .where(Seat.game_id.in_(_IDS))
    .order_by(Seat.game_id, Seat.seat)
)
_HANDS = (
    select(_hands.c.game_id, _hands.c.id, cast(_hands.c.facts, Text))
    .where(_hands.c.game_id.in_(_IDS))
    .order_by(_hands.c.game_id, _hands.c.position)
)


def load_many(ids: Sequence[int]) -> list[Stored]:
    """In the order asked for, in four queries, without their trails. Damaged ones are noted and left out."""
    connection, wanted = db.session.connection(), {"ids": list(ids)}
    rows = {row.id: row for row in connection.execute(_GAMES, wanted)}
    found = _filled([rows[id] for id in ids if id in rows])
    # A join between these queries would give a game more seats than its hands have.
    if any(
        rows[id].version != version for id, version in connection.execute(_VERSIONS, wanted) if id in rows
    ):
        return load_many(ids)
    for each in found:
        if isinstance(each, DamagedGame):
            damage.note(each)
    return [each for each in found if isinstance(each, Stored)]


def load_in_batches(ids: Sequence[int], size: int = 200) -> Iterator[Stored]:
    """As `load_many`, for more games than one query should name."""
    for start in range(0, len(ids), size):
        yield from load_many(ids[start : start + size])


def find(group: Group, wanted: int | str) -> Stored | None:
    """By its id or its uid, with its trail."""
    query, read_at = _BY_ID if isinstance(wanted, int) else _BY_UID, group.stamp
    rows = db.session.connection().execute(query, {"group": group.id, "wanted": wanted}).all()
    if not (found := _filled(rows)):
        return None
    trail = load_trail(found[0].id)
    if trail.since(rows[0].version):  # It was written to between these queries.
        return find(group, wanted)
    if isinstance(found[0], Stored):
        return replace(found[0], trail=trail, read_at=read_at)
    if rows[0].shelf == UNDONE:
        return None
    raise damage.Damaged(found[0])


def find_readable(group: Group, wanted: int | str) -> Stored | None:
    """A damaged game counts as missing."""
    try:
        return find(group, wanted)
    except damage.Damaged:
        return None


def load(group: Group, game_id: int) -> Stored:
    if (stored := find(group, game_id)) is None:
        raise Missing
    return stored


def _filled(rows: Sequence[Any]) -> list[Stored | DamagedGame]:
    if not rows:
        return []
    connection, wanted = db.session.connection(), {"ids": [row.id for row in rows]}
    seats = defaultdict(list)
    hands: defaultdict[int, dict[int, str]] = defaultdict(dict)
    for *seat, game_id in connection.execute(_SEATS, wanted):
        seats[game_id].append(seat)
    for game_id, hand_id, facts in connection.execute(_HANDS, wanted):
        hands[game_id][hand_id] = facts
    return [_stored(row, seats[row.id], hands[row.id]) for row in rows if seats[row.id]]


def seated(stored: Stored, seats: Sequence[int]) -> tuple[tuple[int, ...], tuple[str, ...]]:
    """The people behind these players' ids, and their names."""
    known = dict(zip(stored.seats, zip(stored.people, stored.names, strict=True), strict=True))
    if others := set(seats) - set(known):
        rows = db.session.connection().execute(_PEOPLE.where(Player.id.in_(others)))
        known |= {player: (person, name) for player, person, name in rows}
    return tuple(known[player][0] for player in seats), tuple(known[player][1] for player in seats)


def with_facts(stored: Stored, changed: Facts) -> Stored:
    """The reverse of `Stored.facts`."""
    facts = stored.facts() | changed
    people, names = seated(stored, facts["seats"])
    players, moves = named(names, facts["moves"])
    game = Game(
        players,
        Rules.from_settings(facts["rules"], len(players), moves),
        tuple(Hand.from_facts(facts[hand_key(hand_id)]) for hand_id in facts["hand_ids"]),
        facts["stopped"],
        facts["next_pass"],
        facts["next_dealer"],
        stored.game.id,
        date.fromisoformat(facts["played_on"]) if facts["played_on"] else None,
        facts["note"],
        moves,
        facts["opening"] and tuple(facts["opening"]),
    )
    ids: dict[str, Any] = {
        "seats": tuple(facts["seats"]),
        "people": people,
        "hand_ids": tuple(facts["hand_ids"]),
    }
    return replace(stored, game=game, deleted=facts["deleted"], **ids)


def _stored(row: Any, seats: list[list[Any]], hands: dict[int, str]) -> Stored | DamagedGame:
    seated, people, names = zip(*seats, strict=True)
    try:
        game = read_game(row._mapping, names, list(hands.values()))
    except Unreadable as part:
        return DamagedGame(row.id, names, row.played_on, str(part))
    return Stored(
        row.id,
        row.group_id,
        row.version,
        game,
        seated,
        people,
        tuple(hands),
        row.deleted,
        row.rematch_id,
        row.stamp,
    )


def insert_many(
    group_id: int, games: Sequence[tuple[Game, tuple[int, ...]]], import_id: int | None = None
) -> list[int]:
    """Each game comes with the ids of its players and then of its substitutes."""
    rows = []
    for game, seats in games:
        new = Stored(0, group_id, len(game.hands), game, seats, seats, ())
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


def write(stored: Stored, after: Stored, changed: Mapping[str, Any]) -> None:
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


def _write_hands(stored: Stored, changed: Mapping[str, Any], start: int) -> None:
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
