"""Store games from a file: all or nothing, and never the same game twice."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from sqlalchemy import delete, exists, select

from ..hearts.game import Game
from ..hearts.words import plural
from . import edits, groups, matching, players
from .changes import commit
from .game_rows import insert_many, load_many
from .kinds import Kind
from .models import ChangeRow, GameRow, Group, Player, db
from .tickets import Ticket, note_for_group
from .transactions import lock, transaction

_BATCH = 200


@dataclass(frozen=True)
class Progress:
    group: Group
    done: int
    new: int


def store(group: Group | None, ticket: Ticket, games: Sequence[Game]) -> Iterator[Progress]:
    """Reports as it goes, last after the commit. Left unfinished, it stores nothing."""
    with transaction():
        group = group or groups.add()
        lock(group)
        fresh = list(matching.new_games(group, games).values())
        if fresh:
            change = note_for_group(
                group, ticket, Kind.IMPORT, title=f"the import of {plural(len(fresh), 'game')}"
            )
            names = list(dict.fromkeys(name for game in fresh for name in game.players))
            seated = dict(zip(names, players.seat(group, names), strict=True))
            for start in range(0, len(fresh), _BATCH):
                yield Progress(group, start, len(fresh))
                insert_many(
                    group.id, [_seated(game, seated) for game in fresh[start : start + _BATCH]], change.id
                )
    yield Progress(group, len(fresh), len(fresh))


def _seated(game: Game, seated: Mapping[str, Player]) -> tuple[Game, tuple[int, ...]]:
    at_table = [seated[name] for name in game.players]
    players.require_different(at_table)
    return game, tuple(player.id for player in at_table)


def take_back(group: Group, change: ChangeRow) -> None:
    """Under the group's lock. A game changed since its import goes among the deleted games, so nothing is lost."""
    imported = GameRow.group_id == group.id, GameRow.import_id == change.id
    db.session.execute(delete(GameRow).where(*imported, ~exists().where(ChangeRow.game_id == GameRow.id)))
    for stored in load_many(db.session.scalars(select(GameRow.id).where(*imported)).all()):
        if not stored.deleted:
            commit(stored, Ticket(), edits.remove(stored))
