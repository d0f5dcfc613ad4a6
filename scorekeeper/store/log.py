"""What every write shares: the group's lock, the form's ticket and the log of changes."""

import secrets
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Any

from sqlalchemy import bindparam, select, update
from sqlalchemy.exc import OperationalError

from .database import Unavailable
from .models import Change, Group, db


def new_token() -> str:
    return secrets.token_hex(16)


@dataclass(frozen=True)
class Ticket:
    """What came with a form: which one it is, what it had seen, and who sent it."""

    token: str = field(default_factory=new_token)
    version: int = -1
    digest: str = ""
    phone: str = ""
    phone_name: str = "the host"
    seen: str = ""


class Missing(Exception):
    """No such group, game, player or hand, at least for this link."""


class Conflict(Exception):
    """The form was filled in before changes that its sender hasn't seen."""

    def __init__(self, since: Sequence[Change], reused: Change | None = None) -> None:
        super().__init__("conflict")
        self.since = since
        self.reused = reused
        """What this same form has already saved, when it came back with other content."""


_LOCK = (
    update(Group.metadata.tables["groups"])
    .where(Group.id == bindparam("group"), Group.key == bindparam("link"))
    .values(stamp=bindparam("new_stamp"))
)
_BY_TOKEN = select(Change).where(Change.token == bindparam("token"))


@contextmanager
def transaction() -> Iterator[None]:
    try:
        yield
        db.session.commit()
    except BaseException as error:
        db.session.rollback()
        if isinstance(error, OperationalError):
            raise Unavailable.because(error) from error
        raise


def lock(group: Group) -> None:
    """Writers to a group take turns, and read only once it is theirs.

    An UPDATE takes the lock on both databases. Reading first and writing later would double hands.
    """
    values = {"group": group.id, "link": group.key, "new_stamp": secrets.token_hex(8)}
    if not db.session.connection().execute(_LOCK, values).rowcount:
        raise Missing
    db.session.expire_all()


@contextmanager
def writing(group: Group) -> Iterator[None]:
    with transaction():
        lock(group)
        yield


def sent_before(ticket: Ticket) -> Change | None:
    return db.session.scalar(_BY_TOKEN, {"token": ticket.token})


def repeated(ticket: Ticket) -> Change | None:
    """The change that this very form, with this very content, has already made."""
    known = sent_before(ticket)
    return known if known and known.digest == ticket.digest else None


def log(ticket: Ticket, **columns: Any) -> Change:
    sender = {
        "token": ticket.token,
        "digest": ticket.digest,
        "phone": ticket.phone,
        "phone_name": ticket.phone_name,
    }
    change = Change(**{"detail": "", "before": {}, "after": {}} | sender | columns)
    db.session.add(change)
    return change


def log_for_group(group: Group, ticket: Ticket, **columns: Any) -> Change:
    """For a change outside any one game. Its form can't conflict, so a reused one counts as new."""
    group.version += 1
    token = new_token() if sent_before(ticket) else ticket.token
    return log(ticket, group_id=group.id, version=group.version, token=token, **columns)
