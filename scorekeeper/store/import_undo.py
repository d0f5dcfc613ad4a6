"""Take an import back, and bring it in again. Neither erases anything."""

from collections.abc import Sequence
from dataclasses import replace

from sqlalchemy import exists, select, update

from ..hearts.refusal import Refused
from . import edits, matching, updating
from .changes import commit
from .game_rows import Stored, find, load, load_in_batches
from .kinds import Kind
from .likeness import Verdict
from .models import UNDONE, ChangeRow, GameRow, Group, db
from .substitutes import seats_twice
from .tickets import Ticket, note_for_group
from .transactions import Missing, writing


def made(group: Group) -> Sequence[ChangeRow]:
    """Its imports, newest first, less those whose games version 1.0 erased in undoing them."""
    query = select(ChangeRow).filter_by(group_id=group.id, game_id=None, kind=Kind.IMPORT.value)
    changes = db.session.scalars(query.order_by(ChangeRow.id.desc()))
    return [change for change in changes if not change.undone or "reversed" in change.before]


def find_import(group: Group, change_id: int) -> ChangeRow:
    change = next((change for change in made(group) if change.id == change_id), None)
    if change is None:
        raise Missing
    return change


def take_back(group: Group, change: ChangeRow) -> None:
    """Under the group's lock. A game changed since its import goes among the deleted games, where it is seen."""
    standing = GameRow.group_id == group.id, GameRow.import_id == change.id, ~GameRow.deleted
    untouched = update(GameRow).where(*standing, ~exists().where(ChangeRow.game_id == GameRow.id))
    db.session.execute(untouched.values(deleted=True, shelf=UNDONE, version=GameRow.version + 1))
    steps = []
    for game_id in db.session.scalars(select(GameRow.id).where(*standing)).all():
        stored = load(group, game_id)
        steps.append([game_id, stored.version, commit(stored, Ticket(), edits.remove(stored)).version])
    for updated_id, (before, after) in change.after.items():
        if updated := find(group, int(updated_id)):
            version = updating.take_back(updated, range(before + 1, after + 1)).version
            steps.append([updated.id, updated.version, version])
    change.before = change.before | {"reversed": steps}


def redo(group: Group, ticket: Ticket, change_id: int) -> int:
    """How many of its games stay as they are, because they were changed or imported again since."""
    with writing(group):
        change = find_import(group, change_id)
        if not change.undone:
            return 0
        redone = [_retraced(load(group, id), *versions) for id, *versions in change.before["reversed"][::-1]]
        change.undone = False
        note_for_group(group, ticket, Kind.REDO, title=change.title)
        return redone.count(False) + _unshelve(group, change)


def _retraced(stored: Stored, before: int, after: int) -> bool:
    """Reverse what Undo did to a game between these versions, unless more has happened to it since."""
    if before != after != stored.version:
        return False
    try:
        for step in reversed(stored.trail.since(before) if before != after else []):
            stored = commit(stored, Ticket(), (edits.redo if step.kind == Kind.UNDO else edits.undo)(stored))
    except Refused:
        return False
    return True


def _unshelve(group: Group, change: ChangeRow) -> int:
    """How many can't come back."""
    query = select(GameRow.id).filter_by(group_id=group.id, import_id=change.id, shelf=UNDONE)
    ids = db.session.scalars(query.order_by(GameRow.id)).all()
    shelved = list(load_in_batches(ids))
    back = [
        # A rematch is new under another id, if another rematch has taken its own.
        replace(stored, deleted=False, game=match.game if match.verdict == Verdict.NEW else stored.game)
        for stored, match in zip(
            shelved, matching.matches(group, [each.game for each in shelved]), strict=True
        )
        if match.verdict in (Verdict.NEW, Verdict.DELETED) or _was_beside(stored, match.stored)
        if not seats_twice(stored.game, stored.people)
    ]
    rows = [
        {"id": each.id, "uid": each.game.id, "deleted": False, "version": each.version + 1}
        | each.derived_columns()
        for each in back
    ]
    if rows:
        db.session.execute(update(GameRow), rows)
    return len(ids) - len(back)


def _was_beside(shelved: Stored, twin: Stored | None) -> bool:
    """A table can play the same scores twice, and a twin that is the older of the two was there all along."""
    return twin is not None and twin.id < shelved.id and twin.game.id != shelved.game.id
