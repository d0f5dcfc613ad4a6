"""Checked copies of a SQLite database, taken safely while it is in use."""

import os
import sqlite3
import tempfile
import time
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from ...hearts.refusal import Refused
from .connect import folder_problem, identity, is_damage, open_existing

_PARTIAL = ".partial-scorekeeper-"
_ABANDONED_SECONDS = 600


class Unsound(Refused):
    """A file that can't be trusted with the games. The message goes after the file's name."""


@contextmanager
def _reading(file: Path) -> Iterator[sqlite3.Connection]:
    if identity(file) is None:  # Opening an empty file would delete its write-ahead log.
        raise Unsound("is missing or empty")
    try:
        with closing(open_existing(file)) as connection:
            tables = {name for (name,) in connection.execute("SELECT name FROM sqlite_master")}
            if not {"alembic_version", "groups", "games", "hands"} <= tables:
                raise Unsound("holds no scorekeeper's tables")
            yield connection
    except sqlite3.DatabaseError as error:
        if is_damage(error):
            raise Unsound(f"is damaged ({error})") from None
        raise


def check(file: Path) -> int:
    """Reads every page, and returns how many games there are."""
    with _reading(file) as connection:
        if (
            connection.execute("PRAGMA integrity_check").fetchall() != [("ok",)]
            or connection.execute("PRAGMA foreign_key_check").fetchall()
        ):
            raise Unsound("is damaged")
        return int(connection.execute("SELECT count(*) FROM games").fetchone()[0])


def copy(source: Path, target: Path, journal_mode: str = "DELETE") -> None:
    """The target appears whole and sound or not at all, and only its owner can read it."""
    if target.exists() and source.exists() and target.samefile(source):
        raise Refused("that is the database itself; name another file")
    clear_abandoned(target.parent.glob(f"{_PARTIAL}*"))
    with _reading(source) as original, _replacing(target) as partial:
        # A file copy would miss whatever is still in the write-ahead log.
        with closing(sqlite3.connect(partial)) as duplicate:
            original.backup(duplicate)
            try:
                duplicate.execute(f"PRAGMA journal_mode={journal_mode}")
            except sqlite3.OperationalError as error:
                if (
                    error.sqlite_errorcode == sqlite3.SQLITE_READONLY
                ):  # Not the folder: it just took the copy.
                    raise Unsound("is damaged (its header forbids writing)") from None
                raise
        check(partial)  # SQLite copies damaged pages without complaint.


@contextmanager
def _replacing(target: Path) -> Iterator[Path]:
    try:
        handle, name = tempfile.mkstemp(dir=target.parent, prefix=_PARTIAL)
        os.close(handle)
        try:
            yield Path(name)
            os.replace(name, target)
        finally:
            for file in with_journals(Path(name)):
                file.unlink(missing_ok=True)
    except (OSError, sqlite3.OperationalError) as error:
        if problem := folder_problem(error, target.parent):
            raise Refused(problem) from None
        raise


def with_journals(file: Path) -> list[Path]:
    return [file.with_name(file.name + suffix) for suffix in ("", "-wal", "-shm", "-journal")]


def clear_abandoned(partials: Iterable[Path]) -> None:
    """What killed backups left. A recent one may belong to a backup that is still running."""
    for partial in partials:
        with suppress(OSError):
            if abs(time.time() - partial.stat().st_mtime) > _ABANDONED_SECONDS:
                partial.unlink()
