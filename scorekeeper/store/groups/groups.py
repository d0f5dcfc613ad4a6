"""Groups: their links, their names, and which one is home."""

import hmac
import re
import secrets
from collections.abc import Collection, Iterable, Sequence
from datetime import timedelta

from sqlalchemy import Select, bindparam, delete, func, select, text

from ...hearts.refusal import Refused
from ..games.kinds import Kind
from ..models import DELETED_GROUPS_KEPT, Arrival, ChangeRow, GameRow, Group, db, now
from ..tickets import Ticket, note_for_group, repeated
from ..transactions import Missing, transaction, writing

_KEY = re.compile(r"[0-9a-f]{32}")
_DERIVED_KEY = re.compile(r"([0-9]{1,9})-[0-9a-f]{32}")
_IN_USE = select(Group).where(Group.deleted_at.is_(None))
_BY_KEY = select(Group).where(Group.key == bindparam("key"))


class TooManyGroups(Refused):
    """One address has made its share for this hour."""


class Closed(Refused):
    """The host makes the groups."""


class Deleted(Exception):
    """The link is right, but its group was deleted. It can still be brought back."""

    def __init__(self, group: Group) -> None:
        super().__init__("deleted")
        self.group = group


def _new_key() -> str:
    # Hexadecimal survives chat apps, and never starts with the dash of a command's flag.
    return secrets.token_hex(16)


def find(key: str) -> Group:
    if (group := find_even_deleted(key)).deleted_at:
        raise Deleted(group)
    return group


def find_even_deleted(key: str) -> Group:
    group = db.session.scalar(_BY_KEY, {"key": key}) if _KEY.fullmatch(key) else None
    if group is None or (group.kept_until and group.kept_until <= now()):
        raise Missing
    return group


def _kept() -> Select[Group]:
    """Those in use, and those that can still be brought back."""
    return select(Group).where(Group.deleted_at.is_(None) | (Group.deleted_at > now() - DELETED_GROUPS_KEPT))


def find_all(keys: Iterable[str]) -> list[Group]:
    """Those that exist, deleted ones too, in the order asked for."""
    wanted = [key for key in keys if _KEY.fullmatch(key)]
    found = db.session.scalars(_kept().where(Group.key.in_(wanted)))
    return sorted(found, key=lambda group: wanted.index(group.key))


def everyone() -> Sequence[Group]:
    return db.session.scalars(_kept().order_by(Group.id)).all()


def add(name: str = "") -> Group:
    """Within the caller's transaction."""
    db.session.add(group := Group(key=_new_key(), name=name))
    db.session.flush()
    return group


def create(name: str = "") -> Group:
    with transaction():
        return add(name)


def lock_arrivals() -> None:
    """Those who make groups take turns until the transaction ends."""
    if db.engine.name == "postgresql":
        db.session.execute(text("LOCK TABLE arrivals IN EXCLUSIVE MODE"))
    db.session.execute(delete(Arrival).where(Arrival.at < now() - timedelta(hours=1)))


def add_for(address: str, most_per_hour: int) -> Group:
    """After `lock_arrivals`."""
    if (db.session.scalar(select(func.count()).where(Arrival.address == address)) or 0) >= most_per_hour:
        raise TooManyGroups(
            f"one address can start at most {most_per_hour} new groups an hour; try again later"
        )
    db.session.add(Arrival(address=address))
    return add()


def create_for(address: str, most_per_hour: int) -> Group:
    with transaction():
        lock_arrivals()
        return add_for(address, most_per_hour)


def home() -> Group:
    """The host's choice, else the first in which a game was started, else the oldest, else a new one."""
    order = Group.made_home_at.desc().nulls_last(), Group.first_game_at.asc().nulls_last(), Group.id
    return db.session.scalar(_IN_USE.order_by(*order).limit(1)) or create()


def make_home(group: Group) -> None:
    with writing(group):
        group.made_home_at = now()


def _derived_key(group: Group, purpose: str, id: int) -> str:
    """One way from the group's key, so that replacing that replaces every read-only link too."""
    return f"{id}-{hmac.new(group.key.encode(), f'{purpose} {id}'.encode(), 'sha256').hexdigest()[:32]}"


def _id_in(key: str) -> int:
    return int(match[1]) if (match := _DERIVED_KEY.fullmatch(key)) else 0


def watch_key(group: Group, game_id: int) -> str:
    return _derived_key(group, "watch", game_id)


def standings_key(group: Group) -> str:
    return _derived_key(group, "standings", group.id)


def watched(key: str) -> tuple[Group, int]:
    """The group and game behind a watch key."""
    game_id = _id_in(key)
    group = db.session.scalar(_IN_USE.join(GameRow).where(GameRow.id == game_id))
    if group is None or not hmac.compare_digest(key, watch_key(group, game_id)):
        raise Missing
    return group, game_id


def standing(key: str) -> Group:
    """The group behind a standings key."""
    group = db.session.scalar(_IN_USE.where(Group.id == _id_in(key)))
    if group is None or not hmac.compare_digest(key, standings_key(group)):
        raise Missing
    return group


def stamps(group_ids: Collection[int]) -> dict[int, str]:
    query = select(Group.id, Group.stamp).where(Group.id.in_(group_ids))
    return dict(db.session.connection().execute(query).all())


def rename(group: Group, ticket: Ticket, name: str) -> None:
    with writing(group):
        if name != group.name:
            names = {"before": {"name": group.name}, "after": {"name": name}}
            note_for_group(group, ticket, Kind.NAME, title="renaming the group", **names)
            group.name = name


def wants_a_name(group: Group) -> bool:
    """It has finished a game, and nobody has named it or declined to."""
    if group.name:
        return False
    finished = select(GameRow.id).filter_by(group_id=group.id, shelf="past")
    finished = finished.where(GameRow.stopped.is_distinct_from("abandoned"))
    answered = select(ChangeRow.id).filter_by(group_id=group.id, game_id=None, kind=Kind.NAME.value)
    return bool(db.session.scalar(select(finished.exists() & ~answered.exists())))


def leave_unnamed(group: Group, ticket: Ticket) -> None:
    with writing(group):
        if wants_a_name(group):
            note_for_group(group, ticket, Kind.NAME, title="leaving the group unnamed")


def replace_links(group: Group, ticket: Ticket) -> None:
    with writing(group):
        note_for_group(group, ticket, Kind.LINKS, title="replacing the links")
        group.key = _new_key()


def made_by(ticket: Ticket) -> Group | None:
    """The group whose link this very form has just made, for a double tap that lost the first answer.

    Only until the group's next change of links, or an old form would be a way back in.
    """
    if (known := repeated(ticket)) is None:
        return None
    group = db.session.get_one(Group, known.group_id)
    return group if group.version == (known.version if known.game_id is None else 0) else None
