"""Apply one change to a game exactly once, or say why not."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from sqlalchemy import select

from ..hearts.refusal import Refused
from .log import Conflict, Ticket, log, sent_before, writing
from .models import Change, GameRow, Group, db
from .stored import Facts, Stored, load, patch


@dataclass(frozen=True)
class Edit:
    facts: Facts
    """The whole game as it should be."""
    title: str
    detail: str = ""
    reverses: int | None = None


@dataclass(frozen=True)
class Outcome:
    version: int
    """The version that this change made, now or earlier. A phone's next waiting hand follows it."""
    earlier: Change | None = None
    """The change that had already done it, when nothing was written."""


Twin = Callable[[Stored, Sequence[Change]], Change | None]


def apply(
    group: Group,
    game_id: int,
    ticket: Ticket,
    kind: str,
    edit: Callable[[Stored], Edit],
    *,
    check: Callable[[Stored], None] | None = None,
    twin: Twin | None = None,
) -> Outcome:
    """`check` finds mistakes before any conflict is raised. `twin` finds the same change from another phone."""
    with writing(group):
        stored = load(group.id, game_id)
        known = sent_before(ticket)
        if known and (known.game_id, known.digest) == (game_id, ticket.digest):
            return Outcome(known.version, known)
        if check:
            check(stored)
        if known or ticket.version != stored.version:
            since = changes_since(game_id, ticket.version)
            if known:
                raise Conflict(since, known if known.game_id == game_id else None)
            if same := twin(stored, since) if twin else _same_form(since, ticket):
                return Outcome(same.version, same)
            if not (kind == "hand" and since and all(_harmless(change, ticket) for change in since)):
                raise Conflict(since)
        if stored.deleted and kind not in ("undo", "restore"):
            raise Refused("this game was deleted; put it back first")
        return Outcome(commit(stored, ticket, kind, edit(stored)))


def commit(stored: Stored, ticket: Ticket, kind: str, edit: Edit) -> int:
    """Write and log an edit, under the group's lock. Returns the game's version."""
    facts = stored.facts()
    keys = [key for key in facts | edit.facts if facts.get(key) != edit.facts.get(key)]
    if not keys:
        return stored.version
    before, after = ({key: side.get(key) for key in keys} for side in (facts, edit.facts))
    changed = patch(stored, after)
    if len(set(changed.people)) < len(changed.people):
        raise Refused("that would seat one person twice, because two of these players were merged")
    if stored.deleted and _has_copy(changed):
        raise Refused("this game was imported again after it was deleted, so it is already in the history")
    log(
        ticket,
        group_id=stored.group_id,
        game_id=stored.id,
        version=changed.version,
        kind=kind,
        title=edit.title,
        detail=edit.detail,
        before=before,
        after=after,
        reverses=edit.reverses,
    )
    return changed.version


def _has_copy(stored: Stored) -> bool:
    copies = select(GameRow.id).filter_by(group_id=stored.group_id, uid=stored.game.id, deleted=False)
    return len(db.session.scalars(copies).all()) > 1


def changes_since(game_id: int, version: int) -> Sequence[Change]:
    query = select(Change).where(Change.game_id == game_id, Change.version > version)
    return db.session.scalars(query.order_by(Change.version)).all()


def _harmless(change: Change, ticket: Ticket) -> bool:
    """Whether a hand entered before this change still means what it meant."""
    own_repair = change.phone == ticket.phone and change.kind in ("correct", "seats", "player", "rules")
    return own_repair or change.kind in ("turn", "details")


def _same_form(since: Sequence[Change], ticket: Ticket) -> Change | None:
    return since[-1] if since and since[-1].digest == ticket.digest else None
