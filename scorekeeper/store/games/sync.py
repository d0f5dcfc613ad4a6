"""Land a phone's waiting changes: in order, once each, and only on the version that the phone has."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from sqlalchemy import select

from ...hearts.refusal import Refused
from ..models import ChangeRow, Group, db
from ..tickets import Ticket
from ..transactions import lock, transaction
from . import starting, version_tags
from .changes import Editor, commit, locked
from .game_rows import Stored, find
from .starting import Start


class Sent(NamedTuple):
    ticket: Ticket
    edit: Editor


@dataclass(frozen=True)
class Landing:
    outcome: str
    """`accepted`, `done`, `conflict`, `refused`, `restored` or `unknown`."""
    stored: Stored | None = None
    landed: int = 0
    """How many of the changes, from the first, the host now has."""
    meanwhile: Sequence[str] = ()
    """The titles of other changes since that version."""
    why: str | None = None


UNKNOWN = Landing("unknown", why="it may have gone back to a backup, but this phone still has the game")


def land(group: Group, uid: str, seen: str, changes: Sequence[Sent]) -> Landing:
    if (stored := find(group, uid)) is None:
        return UNKNOWN
    with transaction():
        stored = locked(group, stored)
        try:
            version = version_tags.version_of(seen, stored)
        except version_tags.Restored as restored:
            return Landing("restored", stored, why=str(restored))
        return _in_order(stored, version, changes)


def land_new_game(group: Group, start: Start, changes: Sequence[Sent]) -> Landing:
    """The start counts as the first change."""
    with transaction():
        lock(group)
        stored = starting.take_up(group, start)
        # Another phone's start may have other seats or rules, to which this phone must first carry its hands.
        alike = (stored.game.players, stored.game.rules) == (start.game.players, start.game.rules)
        own = alike or start.ticket.token in stored.trail.by_token
        landing = _in_order(stored, 0 if own else -1, changes)
        return replace(landing, landed=landing.landed + 1)


def _in_order(stored: Stored, version: int, changes: Sequence[Sent]) -> Landing:
    tokens = [sent.ticket.token for sent in changes]
    # A change that changed nothing left no trace, but has landed if a later one has.
    landed = max(
        (index + 1 for index, token in enumerate(tokens) if token in stored.trail.by_token), default=0
    )
    since = stored.trail.since(version)
    others = [change for change in since if change.token not in tokens]
    if others or len(since) < stored.version - version:
        meanwhile = [change.kind.verb + change.title for change in others] or ["importing the game"]
        return Landing("conflict" if changes[landed:] else "done", stored, landed, meanwhile)
    if not changes[landed:]:
        return Landing("done", stored, landed)
    spent = set(db.session.scalars(select(ChangeRow.token).where(ChangeRow.token.in_(tokens[landed:]))))
    for ticket, edit in changes[landed:]:
        try:
            if ticket.token in spent:
                raise Refused("that change was already used for something else")
            stored = commit(stored, ticket, edit(stored))
        except Refused as refusal:
            return Landing("refused", stored, landed, why=str(refusal))
        spent.add(ticket.token)
        landed += 1
    return Landing("accepted", stored, landed)
