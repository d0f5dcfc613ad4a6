"""What every write shares: a transaction, and the group's lock."""

import secrets
from collections.abc import Iterator
from contextlib import contextmanager

from sqlalchemy import bindparam, update
from sqlalchemy.exc import OperationalError

from .database import Unavailable
from .models import Group, db


class Missing(Exception):
    """No such group, game, player or hand, at least for this link."""


_LOCK = (
    update(Group.metadata.tables["groups"])
    .where(Group.id == bindparam("group"), Group.key == bindparam("link"), Group.deleted_at.is_(None))
    .values(stamp=bindparam("new_stamp"))
)
_LOCK_IF_UNTOUCHED = _LOCK.where(Group.stamp == bindparam("old_stamp"))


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


def lock(group: Group, read_at: str | None = None) -> bool:
    """Writers to a group take turns. An UPDATE takes the lock on both databases.

    True if the group still had the stamp `read_at`, so that what was read then still stands. Anything else
    must be read again now, or hands would double.
    """
    connection = db.session.connection()
    values = {"group": group.id, "link": group.key, "new_stamp": secrets.token_hex(8)}
    if (
        read_at is not None
        and connection.execute(_LOCK_IF_UNTOUCHED, values | {"old_stamp": read_at}).rowcount
    ):
        db.session.expire(group, ["stamp"])
        return True
    if not connection.execute(_LOCK, values).rowcount:
        raise Missing
    db.session.expire_all()
    return False


@contextmanager
def writing(group: Group) -> Iterator[None]:
    with transaction():
        lock(group)
        yield
