"""Bring an import that was undone in again."""

from dataclasses import replace

from sqlalchemy import select, update

from ...hearts.refusal import Refused
from ...store.games import edits
from ...store.games.changes import commit
from ...store.games.kinds import Kind
from ...store.games.loading import load, load_in_batches
from ...store.games.stored_game import StoredGame
from ...store.games.substitutes import seats_twice
from ...store.groups import group_import
from ...store.groups.import_undo import find_import
from ...store.models import UNDONE, ChangeRow, GameRow, Group, db
from ...store.nights import importing as night_import
from ...store.players import players
from ...store.submissions import Submission, log_group_change
from ...store.transactions import writing
from ..matching.likeness import Verdict
from ..matching.matches import matches


def redo(group: Group, submission: Submission, change_id: int) -> int:
    """Redo an import.

    Returns how many games stay as they are, having been changed or imported again since.
    """
    with writing(group):
        change = find_import(group, change_id)
        if not change.undone:
            return 0
        redone = [_retraced(load(group, id), *versions) for id, *versions in change.before["reversed"][::-1]]
        change.undone = False
        log_group_change(group, submission, Kind.REDO, title=change.title)
        added = group_import.added_by(change)
        # The games are still hidden, so those who play only in them count as coming again.
        group_import.add(group, group_import.additions(group, added, players.spellings(group)))
        night_import.redo(group, change)
        left_out = _bring_back(group, change)
        night_import.require_no_clash(change)
        return redone.count(False) + left_out


def _retraced(stored: StoredGame, before: int, after: int) -> bool:
    """Reverse what Undo did to a game between these versions, unless more has happened to it since."""
    if before != after != stored.version:
        return False
    try:
        for step in reversed(stored.log.since(before) if before != after else []):
            stored = commit(
                stored, Submission(), (edits.redo if step.kind == Kind.UNDO else edits.undo)(stored)
            )
    except Refused:
        return False
    return True


def _bring_back(group: Group, change: ChangeRow) -> int:
    """Bring back the games that Undo hid, and return how many can't come back."""
    query = select(GameRow.id).filter_by(group_id=group.id, import_id=change.id, shelf=UNDONE)
    ids = db.session.scalars(query.order_by(GameRow.id)).all()
    undone = list(load_in_batches(ids))
    back = [
        # A rematch is new under another id, if another rematch has taken its own.
        replace(stored, deleted=False, game=match.game if match.verdict == Verdict.NEW else stored.game)
        for stored, match in zip(undone, matches(group, [each.game for each in undone]), strict=True)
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


def _was_beside(undone: StoredGame, copy: StoredGame | None) -> bool:
    """Whether an equal game was there before the import, since a table can play the same scores twice."""
    return copy is not None and copy.id < undone.id and copy.game.id != undone.game.id
