"""Take a game's changes back, newest first, and put them back again."""

from sqlalchemy import bindparam, select

from ..hearts.refusal import Refused
from .changes import Edit, Outcome, apply
from .log import Ticket
from .models import Change, Group, db
from .stored import Stored

_STANDING = (
    select(Change)
    .where(Change.game_id == bindparam("game"), Change.version <= bindparam("seen"), ~Change.undone)
    .where(Change.kind != "start", Change.kind != "rematch", Change.kind != "redo")
    .order_by(Change.version.desc())
    .limit(1)
)
_UNDOABLE = _STANDING.where(Change.kind != "undo")


def reversible(stored: Stored) -> tuple[Change | None, Change | None]:
    """The change that Undo would reverse, and the undo that Redo would."""
    seen = {"game": stored.id, "seen": stored.version}
    last = db.session.scalar(_STANDING, seen)
    if last and last.kind == "undo":
        return db.session.scalar(_UNDOABLE, seen), last
    return last, None


def undo(group: Group, game_id: int, ticket: Ticket) -> Outcome:
    return apply(
        group, game_id, ticket, "undo", lambda stored: _reverse(stored, reversible(stored)[0], "undo")
    )


def redo(group: Group, game_id: int, ticket: Ticket) -> Outcome:
    return apply(
        group, game_id, ticket, "redo", lambda stored: _reverse(stored, reversible(stored)[1], "redo")
    )


def _reverse(stored: Stored, change: Change | None, verb: str) -> Edit:
    if change is None:
        raise Refused(f"there is nothing to {verb}")
    change.undone = True
    if change.reverses:
        db.session.get_one(Change, change.reverses).undone = False
    return Edit(stored.facts() | change.before, change.title, change.detail, change.id)
