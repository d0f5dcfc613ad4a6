"""Take back a change to the whole group: an import, or one to its players."""

from collections.abc import Sequence

from sqlalchemy import select

from . import imports, players
from .log import Missing, Ticket, log_for_group, writing
from .models import Change, Group, db

_TAKE_BACK = {"players": players.take_back, "import": imports.take_back}


def undoable(group: Group, kind: str) -> Sequence[Change]:
    """The latest few, newest first."""
    query = select(Change).filter_by(group_id=group.id, game_id=None, kind=kind, undone=False)
    return db.session.scalars(query.order_by(Change.id.desc()).limit(10)).all()


def undo(group: Group, ticket: Ticket, change_id: int) -> Change:
    with writing(group):
        change = db.session.get(Change, change_id)
        if change is None or change.group_id != group.id or change.kind not in _TAKE_BACK:
            raise Missing
        if not change.undone:
            _TAKE_BACK[change.kind](group, change)
            change.undone = True
            log_for_group(group, ticket, kind="undo", title=change.title, reverses=change.id)
        return change
