"""Give a backup that is being restored the keys that its groups have now, so that replaced links stay dead."""

import hashlib
import sqlite3
from collections.abc import Iterable
from contextlib import closing, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from ..games.kinds import Kind
from .connect import identity, open_existing

_GROUPS = """SELECT *, (SELECT token FROM changes WHERE group_id = groups.id ORDER BY id LIMIT 1) AS first_token
    FROM groups"""
_REPLACEMENTS = "SELECT * FROM changes WHERE group_id = ? AND game_id IS NULL AND kind = ? ORDER BY id"
# With its digest altered, the form that made this change can't be sent again to learn the new key.
_RECORD = """INSERT OR IGNORE INTO changes
    (group_id, version, kind, token, digest, phone, phone_name, title, detail, before, after, undone, at)
    VALUES (:group_id, :version, :kind, :token, :digest, :phone, :phone_name, :title, '', '{}', '{}', 0, :at)"""
_CARRIED = "carried "


@dataclass(frozen=True)
class _Group:
    id: int
    key: str
    uid: str | None
    """None for a group from release 2.0, which had no uids."""
    first_token: str | None
    replacements: list[dict[str, Any]]
    """The changes that replaced its links."""

    @property
    def identifiers(self) -> list[str]:
        """The values by which the same group is found in another copy.

        An empty group from release 2.0 has only its key.
        """
        keys = [_digest_of_replacing(self.key), *map(_digest_in, self.replacements)]
        return [each for each in (self.uid, self.first_token, *keys) if each]


def _digest_of_replacing(key: str) -> str:
    """The digest that releases 1.0 and 2.0 stored on replacing this key. It is the old key's only trace."""
    return hashlib.sha256(ascii((f"/g/{key}/replace-links", [])).encode()).hexdigest()[:32]


def _digest_in(replacement: dict[str, Any]) -> str:
    return str(replacement["digest"]).removeprefix(_CARRIED)


def carry_over(restored: Path, others: Iterable[Path]) -> None:
    """Take each group's keys from the first of `others` that has it. They are databases, newest first."""
    groups = _groups(restored)
    known = {identifier: group for group in groups for identifier in group.identifiers}
    unseen = {group.id for group in groups}
    with closing(open_existing(restored)) as connection, connection:
        for file in others:
            for theirs in _readable_groups(file) if unseen else ():
                ours = next((known[each] for each in theirs.identifiers if each in known), None)
                if ours and ours.id in unseen:
                    unseen.remove(ours.id)
                    _catch_up(connection, ours, theirs)


def _catch_up(connection: sqlite3.Connection, ours: _Group, theirs: _Group) -> None:
    """A backup that already knows of every replacement has the newer key itself."""
    if theirs.uid:  # Phones keep the group's games under it.
        connection.execute("UPDATE groups SET uid = ? WHERE id = ?", (theirs.uid, ours.id))
    known = {change["token"] for change in ours.replacements}
    for change in theirs.replacements:
        if change["token"] not in known:
            replace_key = "UPDATE groups SET key = ?, version = version + 1 WHERE id = ? RETURNING version"
            [(version,)] = connection.execute(replace_key, (theirs.key, ours.id))
            carried = {"group_id": ours.id, "version": version, "digest": _CARRIED + _digest_in(change)}
            connection.execute(_RECORD, change | carried)


def _readable_groups(file: Path) -> list[_Group]:
    with suppress(sqlite3.DatabaseError):
        return _groups(file) if identity(file) else []
    return []


def _groups(file: Path) -> list[_Group]:
    with closing(open_existing(file)) as connection:
        connection.row_factory = sqlite3.Row
        connection.execute("BEGIN")  # The keys and their replacements must be from one moment.
        return [
            _Group(
                row["id"],
                row["key"],
                row.get("uid"),
                row["first_token"],
                list(map(dict, connection.execute(_REPLACEMENTS, (row["id"], Kind.LINKS.value)))),
            )
            for row in map(dict, connection.execute(_GROUPS).fetchall())
        ]
