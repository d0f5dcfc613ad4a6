"""Tell a game's version from the one that took its number after a backup was restored."""

import zlib

from sqlalchemy import select

from ..hearts.refusal import Refused
from .models import Change, db
from .stored import Stored


class Restored(Refused):
    """The form was filled in for something that the database no longer holds."""


def mark(stored: Stored, version: int) -> str:
    token = db.session.scalar(select(Change.token).filter_by(game_id=stored.id, version=version))
    return f"{_digest(stored.game.id)}-{_digest(token)}-{version}"


def is_other_game(seen: str, stored: Stored) -> bool:
    return seen.count("-") == 2 and not seen.startswith(_digest(stored.game.id))


def require_known(seen: str, stored: Stored) -> None:
    """A form without a mark is trusted."""
    version = seen.rpartition("-")[2]
    if is_other_game(seen, stored):
        raise Restored("this wasn’t saved: the host went back to a backup from before your game began")
    if version.isdecimal() and len(version) < 10 and seen != mark(stored, int(version)):
        raise Restored(
            "this wasn’t saved: the host went back to a backup; check the sheet, then send it again"
        )


def _digest(text: str | None) -> str:
    return f"{zlib.crc32(ascii(text).encode()):08x}"
