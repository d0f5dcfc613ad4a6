"""Make each kind of link, and find what the key in one allows. Only the group's key is stored."""

import hmac
import re
from typing import Protocol

from sqlalchemy import select

from ..access import Access, Link
from ..games import loading
from ..games.stored_game import StoredGame
from ..models import GameRow, Group, NightGame, NightRow, db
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
        return to_watch(group, id) if group else None
    if link == Link.STANDINGS:
        group = db.session.scalar(groups.IN_USE.where(Group.id == id))
        return to_standings(group) if group else None
    night = db.session.get(NightRow, id, populate_existing=True)
    if night is None or night.deleted:
        return None
    group = db.session.scalar(groups.IN_USE.where(Group.id == night.group_id))
    if group is None:
        return None
    return to_table(group, night, table) if link == Link.TABLE else to_board(group, night)


def find_game(access: Access, wanted: int | str) -> StoredGame | None:
    """Load a game by its id or its uid, if this key may score it."""
    if access.is_whole_group:
        return loading.find(access.group, wanted)
    if access.link != Link.TABLE:
        return None
    at_table = select(NightGame.game_id).filter_by(night_id=access.night_id, table_number=access.table)
    column = GameRow.id if isinstance(wanted, int) else GameRow.uid
    game_id = db.session.scalar(at_table.join(GameRow).where(column == wanted))
    return loading.find(access.group, game_id) if game_id else None


def load_game(access: Access, game_id: int) -> StoredGame:
    if (stored := find_game(access, game_id)) is None:
        raise Missing
    return stored
