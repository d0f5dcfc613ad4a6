"""Take back a change to the whole group: an import, one to its players, or the removal of a set of rules."""

from collections.abc import Sequence

from sqlalchemy import select

from ..games.kinds import Kind
from ..models import ChangeRow, Group, db
from ..players import player_changes
from ..submissions import Submission, log_group_change
from ..transactions import Missing, writing
from . import import_undo, rule_sets

_TAKE_BACK = {
    Kind.PLAYERS: player_changes.take_back,
    Kind.IMPORT: import_undo.take_back,
    Kind.REMOVE_SET: rule_sets.take_back,
}


def undoable(group: Group, kind: Kind) -> Sequence[ChangeRow]:
    """The latest few changes that can be undone, newest first."""
    query = select(ChangeRow).filter_by(group_id=group.id, game_id=None, kind=kind.value, undone=False)
    return db.session.scalars(query.order_by(ChangeRow.id.desc()).limit(10)).all()


def undo(group: Group, submission: Submission, change_id: int) -> ChangeRow:
    with writing(group):
        change = db.session.get(ChangeRow, change_id)
        if change is None or change.group_id != group.id or change.kind not in _TAKE_BACK:
            raise Missing
        if not change.undone:
            _TAKE_BACK[Kind(change.kind)](group, change)
            change.undone = True
            log_group_change(group, submission, Kind.UNDO, title=change.title, reverses=change.id)
        return change
