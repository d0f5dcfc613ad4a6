"""The backups/ folder: what goes into it, what leaves it, and which copy to go back to."""

import re
import sqlite3
from collections.abc import Iterator
from datetime import date, datetime
from pathlib import Path

from ...hearts.refusal import Refused
from .contents import Flaw, flaws, loses_scores
from .copies import Unsound, check, clear_abandoned, copy, fill, scratch_file

DAILY_COPIES = 7


class Lost(Refused):
    """There is no database, but its backups show that there was one."""


def new_path(database: Path, reason: str) -> Path:
    _folder(database).mkdir(mode=0o700, exist_ok=True)
    return _folder(database) / f"{reason}-{datetime.now():%Y-%m-%d-%H%M%S-%f}.db"


def keep(database: Path, reason: str) -> Path:
    copy(database, target := new_path(database, reason))
    return target


def back_up(database: Path, target: Path) -> tuple[list[Flaw], Path | None]:
    """Write a backup, and return what is damaged in it.

    If anything is, an earlier undamaged `target` is kept under a new name, which is returned too.
    """
    if target.exists() and target.samefile(database):
        raise Refused("that is the database itself; name another file")
    with scratch_file(target.parent) as partial:
        fill(partial, database)
        found, earlier = flaws(partial), None
        if loses_scores(found) and _is_whole(target):
            earlier = target.replace(target.with_stem(f"{target.stem}-before-damage-{date.today()}"))
        partial.replace(target)
    return found, earlier


def keep_daily(database: Path, today: date) -> list[Flaw]:
    """Returns what is damaged in the new copy, if one was due."""
    (folder := _folder(database)).mkdir(mode=0o700, exist_ok=True)
    clear_abandoned(folder, ".partial-")
    clear_abandoned(database.parent)
    if (target := folder / f"daily-{today}.db").exists():
        return []
    found, _ = back_up(database, target)
    # Backups dated after today are neither counted nor deleted, since either clock may be wrong.
    dailies = sorted(file for file in folder.glob("daily-*.db") if file <= target)
    last_whole = next(filter(_is_whole, reversed(dailies)), None) if loses_scores(found) else target
    for old in dailies[:-DAILY_COPIES]:
        if old != last_whole:
            old.unlink()
    return found


def _is_whole(backup: Path) -> bool:
    try:
        check(backup)
        return not loses_scores(flaws(backup))
    except (Unsound, sqlite3.Error):
        return False


def refuse_fresh_start(database: Path) -> None:
    """Refuse to replace a lost database, since a new one's empty backups would push out the good ones."""
    if any(games != 0 for _, games in _checked(database)):
        raise Lost(
            f"The database {database} is missing or empty, but it has backups.",
            restore_advice(database),
            f"To start afresh, move {_folder(database)} elsewhere.",
        )


def restore_advice(database: Path) -> str:
    usable = [file for file, games in _checked(database) if games]
    if good := next(filter(_is_whole, usable), usable[0] if usable else None):
        command = f'scorekeeper restore "{good}" --data-dir "{database.parent}"'
        return f"To go back to the newest good backup, run: {command}"
    return f"There is no good backup in {_folder(database)}; `scorekeeper restore FILE` takes one from elsewhere."


def newest_first(database: Path) -> list[Path]:
    return sorted(_folder(database).glob("*.db"), key=_recency, reverse=True)


def _checked(database: Path) -> Iterator[tuple[Path, int | None]]:
    """Each backup and its number of games, or None if it can't be used."""
    for file in newest_first(database):
        try:
            yield file, check(file)
        except (Unsound, sqlite3.Error):
            yield file, None


def _recency(backup: Path) -> tuple[bool, str, float]:
    """Sort by the date in the name, which survives copying. Dates in the future are trusted least."""
    written = backup.stat().st_mtime
    named = re.search(r"\d{4}-\d\d-\d\d", backup.name)
    day = named[0] if named else str(date.fromtimestamp(written))
    return day <= str(date.today()), day, written


def _folder(database: Path) -> Path:
    return database.with_name("backups")
