"""Name a game's version, so that it can be told from the one that takes its number after a restore."""

import zlib

from ...hearts.refusal import Refused
from .game_rows import Stored


class Restored(Refused):
    """The change was made to something that the database no longer holds."""


def mark(stored: Stored, version: int) -> str:
    change = stored.trail.by_version.get(version)
    return f"{_digest(stored.game.id)}-{_digest(change and change.token)}-{version}"


def is_other_game(seen: str, stored: Stored) -> bool:
    return seen.count("-") == 2 and not seen.startswith(_digest(stored.game.id))


def version_of(seen: str, stored: Stored) -> int:
    if is_other_game(seen, stored):
        raise Restored("the host went back to a backup from before your game began, so this wasn’t saved")
    version = seen.rpartition("-")[2]
    if not (
        version.isdecimal()
        and len(version) < 10
        and int(version) <= stored.version
        and seen == mark(stored, int(version))
    ):
        raise Restored("the host went back to a backup, so check the sheet before you send this again")
    return int(version)


def _digest(text: object) -> str:
    return f"{zlib.crc32(ascii(text).encode()):08x}"
