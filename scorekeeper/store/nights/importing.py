"""Add a file's nights to a group, take that back, and do it again. All writing is under the group's lock."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from typing import Any

from sqlalchemy import delete, select

from ...formats.night_facts import NightFacts, games_by_night
from ...hearts.game import Game
from ...hearts.presets import portable, usual_values
from ...hearts.refusal import Refused
from ..games import night_seats
from ..models import ChangeRow, GameRow, Group, NightGame, NightRow, db
from ..players import players
from .starting import require_playable
from .steps import set_columns


@dataclass(frozen=True)
class NightAddition:
    """A night that a group lacks, or the games that its own copy lacks."""

    night: NightFacts
    games: Sequence[Game]
    """Under the ids that they have, or will have, in the group."""
    row: NightRow | None = None

    @property
    def own_rules(self) -> dict[str, Any] | None:
        """The file's rules for any rounds to come. None if they don't suit every table, and then Classic stands in."""
        rules = portable(self.night.upcoming.rules if self.night.upcoming else self.games[0].rules)
        try:
            require_playable(rules)
        except Refused:
            return None
        return rules


def additions(
    group: Group | None, nights: Iterable[NightFacts], games: Iterable[Game], fresh: Collection[str | None]
) -> list[NightAddition]:
    """`games` are those of the file that the group will have, and `fresh` the ids of those that it gains."""
    rows = db.session.scalars(select(NightRow).filter_by(group_id=group.id)).all() if group else []
    standing = {row.uid: row for row in rows if not row.deleted}
    deleted = {row.uid for row in rows if row.deleted and not is_undone(row)}
    placed = _placed(group) if group else []
    placed_games, taken = {uid for uid, *_ in placed}, {tuple(place) for _, *place in placed}
    by_night, found = games_by_night(games), []
    for night in nights:
        new = []
        for game in by_night.get(night.id, ()):
            if game.id not in placed_games and game.night and game.night not in taken:
                new.append(game)
                taken.add(game.night)
        if night.id in standing:
            is_wanted = bool(new)
        elif night.id in deleted:
            is_wanted = any(game.id in fresh for game in new)
        else:
            is_wanted = bool(new or (night.upcoming and night.id not in by_night))
        if is_wanted:
            found.append(NightAddition(night, new, standing.get(night.id)))
    return found


def is_undone(row: NightRow) -> bool:
    """Whether the import that brought this night was undone."""
    change = row.import_id and db.session.get(ChangeRow, row.import_id)
    return bool(change and change.undone)


def _placed(group: Group) -> Sequence[tuple[str, str, int, int]]:
    """Each game that is in a night, by its uid, with the night's uid, the round and the table."""
    query = select(GameRow.uid, NightRow.uid, NightGame.round_number, NightGame.table_number)
    query = query.select_from(NightGame).join(GameRow).join(NightRow)
    standing = NightRow.group_id == group.id, ~NightRow.deleted, ~GameRow.deleted
    return db.session.execute(query.where(*standing)).all()


def add(group: Group, new: Sequence[NightAddition], change: ChangeRow) -> None:
    """Store `additions` after the games, and note in the import's change what Undo needs."""
    if not new:
        return
    standing = select(GameRow.uid, GameRow.id).filter_by(group_id=group.id, deleted=False)
    game_ids, records = dict(db.session.execute(standing).all()), []
    for each in new:
        places = [[game_ids[game.id], *game.night[1:]] for game in each.games if game.id and game.night]
        row = each.row or _new_row(group, each, change)
        if each.row is None:
            after: dict[str, Any] = {"deleted": False}
        elif max(number for _, number, _ in places) > _rounds_begun(row):
            after = _rounds_to_come(group, each) | {"last_change_id": None}
        else:
            after = {}
        record = {"id": row.id, "before": _values(row, after), "after": after, "games": places}
        _apply(row, record)
        records.append(record)
    change.before = change.before | {"nights": records}
    require_no_clash(change)


def require_no_clash(change: ChangeRow) -> None:
    """An import places whole games, so they miss the check that each edit to a game gets."""
    for record in change.before.get("nights", ()):
        night_seats.require_one_live_game_each(record["id"])


def _new_row(group: Group, new: NightAddition, change: ChangeRow) -> NightRow:
    """It starts out deleted, which is what Undo returns it to. It takes what the file doesn't say from its games."""
    night = new.night
    day = night.played_on or min(filter(None, (game.played_on for game in new.games)), default=None)
    row = NightRow(
        group_id=group.id,
        uid=night.id,
        name=night.name,
        played_on=day.isoformat() if day else "",
        ranking=night.ranking,
        final=night.final,
        rules=new.own_rules or usual_values("classic"),
        deleted=True,
        import_id=change.id,
        **_rounds_to_come(group, new),
    )
    db.session.add(row)
    db.session.flush()
    return row


def _rounds_to_come(group: Group, new: NightAddition) -> dict[str, Any]:
    """Without `upcoming` the night is over, and its last round's players are there for any that is added."""
    upcoming = new.night.upcoming
    last = max((game.night.round for game in new.games if game.night), default=0)
    in_last = (name for game in new.games if game.night and game.night.round == last for name in game.players)
    names = list(upcoming.players if upcoming else in_last)
    ids = {name: player.id for name, player in zip(names, players.seat(group, names), strict=True)}
    draw, kept = (upcoming.draw, upcoming.kept) if upcoming else ((), {})
    return {
        "rounds": new.night.rounds,
        "ended": upcoming is None,
        "present": list(dict.fromkeys(ids.values())),
        "kept": {str(ids[name]): table for name, table in kept.items()},
        "plan": [[[ids[name] for name in table] for table in tables] for tables in draw],
    }


def _rounds_begun(row: NightRow) -> int:
    return max(db.session.scalars(select(NightGame.round_number).filter_by(night_id=row.id)), default=0)


def _values(row: NightRow, columns: Iterable[str]) -> dict[str, Any]:
    return {key: getattr(row, key) for key in columns}


def _apply(row: NightRow, record: dict[str, Any]) -> None:
    set_columns(row, record["after"])
    _unplace(record)
    db.session.add_all(
        NightGame(game_id=game_id, night_id=row.id, round_number=number, table_number=table)
        for game_id, number, table in record["games"]
    )


def _unplace(record: dict[str, Any]) -> None:
    db.session.execute(delete(NightGame).where(NightGame.game_id.in_([id for id, *_ in record["games"]])))


def take_back(change: ChangeRow) -> None:
    """A night that its organiser has since deleted, or taken further than the file did, stays as it is."""
    reversed_nights = []
    for record in change.before.get("nights", ()):
        row = db.session.get_one(NightRow, record["id"])
        if _values(row, record["after"]) == record["after"]:
            set_columns(row, record["before"])
            if not row.deleted:
                _unplace(record)
            reversed_nights.append(row.id)
    change.before = change.before | {"reversed_nights": reversed_nights}


def redo(group: Group, change: ChangeRow) -> None:
    """Leaves alone a night that was changed, or imported again, since."""
    standing = set(db.session.scalars(select(NightRow.uid).filter_by(group_id=group.id, deleted=False)))
    for record in change.before.get("nights", ()):
        row = db.session.get_one(NightRow, record["id"])
        is_as_left = _values(row, record["before"]) == record["before"]
        if (
            row.id in change.before["reversed_nights"]
            and is_as_left
            and not (row.deleted and row.uid in standing)
        ):
            _apply(row, record)
