"""Make each kind of link, and find what the key in one allows. Only the group's key is stored."""

import hmac
import re
from typing import Protocol

from ..access import Access, Link
from ..models import GameRow, Group, db
from ..transactions import Missing
from . import groups

_DERIVED_KEY = re.compile(r"([0-9]{1,9})(?:-([0-9]{1,3}))?-[0-9a-f]{32}")


class _Night(Protocol):
    @property
    def id(self) -> int: ...

    @property
    def uid(self) -> str: ...


def to_group(group: Group) -> Access:
    return Access(Link.GROUP, group)


def to_watch(group: Group, game_id: int) -> Access:
    return Access(Link.WATCH, group, game_id=game_id)


def to_standings(group: Group) -> Access:
    return Access(Link.STANDINGS, group)


def to_board(group: Group, night: _Night) -> Access:
    return Access(Link.BOARD, group, night_id=night.id, night_uid=night.uid)


def to_table(group: Group, night: _Night, table: int) -> Access:
    return Access(Link.TABLE, group, night_id=night.id, night_uid=night.uid, table=table)


def find(link: Link, key: str) -> Access:
    """Only the group's own key can tell that its group was deleted. To any other, there is nothing."""
    if link == Link.GROUP:
        return to_group(groups.find(key))
    ids = _DERIVED_KEY.fullmatch(key)
    claimed = _claimed(link, int(ids[1]), int(ids[2] or 0)) if ids else None
    if claimed is None or not hmac.compare_digest(key, claimed.key):
        raise Missing
    return claimed


def _claimed(link: Link, id: int, table: int) -> Access | None:
    """What a key that begins with these numbers would allow, if the rest of it is right."""
    if link == Link.WATCH:
        group = db.session.scalar(groups.IN_USE.join(GameRow).where(GameRow.id == id))
        return group and to_watch(group, id)
    if link == Link.STANDINGS:
        group = db.session.scalar(groups.IN_USE.where(Group.id == id))
        return group and to_standings(group)
    return None
