"""Copies of the SQLite database, taken safely while it is in use."""

import os
import sqlite3
import tempfile
from contextlib import closing
from datetime import date, datetime
from pathlib import Path

from ...hearts.refusal import Refused
from .connect import BUSY_SECONDS

DAILY_COPIES = 7


def open_existing(file: Path) -> sqlite3.Connection:
    """Unlike a plain connect, this never creates the file."""
    return sqlite3.connect(f"{file.resolve().as_uri()}?mode=rw", uri=True, timeout=BUSY_SECONDS)


def copy(source: Path, target: Path) -> None:
    """The target appears whole or not at all, and only its owner can read it."""
    if target.exists() and target.samefile(source):
        raise Refused("that is the database itself; name another file")
    handle, partial = tempfile.mkstemp(dir=target.parent, prefix=".partial-")
    os.close(handle)
    try:
        # A file copy would miss whatever is still in the write-ahead log.
        with closing(open_existing(source)) as live, closing(sqlite3.connect(partial)) as duplicate:
            live.backup(duplicate)
            duplicate.execute("PRAGMA journal_mode=DELETE")
        os.replace(partial, target)
    finally:
        Path(partial).unlink(missing_ok=True)


def new_path(database: Path, reason: str) -> Path:
    return _folder(database) / f"{reason}-{datetime.now():%Y-%m-%d-%H%M%S-%f}.db"


def keep(database: Path, reason: str) -> Path:
    copy(database, target := new_path(database, reason))
    return target


def keep_daily(database: Path, today: date) -> None:
    target = _folder(database) / f"daily-{today}.db"
    if not target.exists():
        copy(database, target)
    for old in sorted(target.parent.glob("daily-*.db"))[:-DAILY_COPIES]:
        old.unlink()


def _folder(database: Path) -> Path:
    folder = database.with_name("backups")
    folder.mkdir(mode=0o700, exist_ok=True)
    return folder
