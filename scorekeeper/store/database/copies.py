"""Checked copies of a SQLite database, taken safely while it is in use."""

import os
import shutil
import sqlite3
import tempfile
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from ...hearts.refusal import Refused
from .connect import folder_problem, identity, is_damage, is_full, is_unwritable, open_existing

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
    with scratch_file(target.parent) as partial:
        fill(partial, source, journal_mode)
        os.replace(partial, target)


def fill(scratch: Path, source: Path, journal_mode: str = "DELETE") -> None:
    """Make an empty file a checked copy of the source."""
    with _reporting_folder_problems(scratch.parent):
        if _can_be_opened(source):
            with _reading(source) as original, closing(open_existing(scratch)) as duplicate:
                original.backup(duplicate)
        else:
            _copy_files(source, scratch)
        with _reading(scratch) as duplicate:
            try:
                duplicate.execute(f"PRAGMA journal_mode={journal_mode}")
            except sqlite3.OperationalError as error:
                # The copy was just written to this folder, so the folder isn't at fault.
                if error.sqlite_errorcode == sqlite3.SQLITE_READONLY:
                    raise Unsound("is damaged (its header forbids writing)") from None
                raise
        check(scratch)  # SQLite copies damaged pages without complaint.


def _can_be_opened(file: Path) -> bool:
    """Even to read, SQLite must make files beside a database that nobody has open. A full disk refuses."""
    try:
        with _reading(file):
            return True
    except sqlite3.OperationalError as error:
        if is_full(error) or is_unwritable(error):
            return False
        raise


def _copy_files(source: Path, target: Path) -> None:
    """Copy the journals too, because a crash may have left the last hands in them."""
    if not os.access(source, os.R_OK):
        raise Refused(f"{source} can't be read; it may be another user's")
    written = source.stat().st_mtime_ns
    for file, duplicate in zip(with_journals(source), with_journals(target), strict=True):
        if file.exists():
            duplicate.touch(mode=0o600)
            with file.open("rb") as original, duplicate.open("wb") as stream:
                shutil.copyfileobj(original, stream)
                stream.flush()
                os.fsync(stream.fileno())
    if source.stat().st_mtime_ns != written:
        raise Refused(f"{source} changed while it was being copied; try again")


@contextmanager
def scratch_file(folder: Path) -> Iterator[Path]:
    """An empty file that only its owner can read. If its process is killed, a later call clears it away."""
    clear_abandoned(folder)
    with _reporting_folder_problems(folder):
        handle, name = tempfile.mkstemp(dir=folder, prefix=_PARTIAL)
    os.close(handle)
    try:
        yield Path(name)
    finally:
        for file in with_journals(Path(name)):
            file.unlink(missing_ok=True)


@contextmanager
def _reporting_folder_problems(folder: Path) -> Iterator[None]:
    try:
        yield
    except (OSError, sqlite3.OperationalError) as error:
        if problem := folder_problem(error, folder):
            raise Refused(problem) from None
        raise


def with_journals(file: Path) -> list[Path]:
    return [file.with_name(file.name + suffix) for suffix in ("", "-wal", "-shm", "-journal")]


def clear_abandoned(folder: Path, prefix: str = _PARTIAL) -> None:
    """Delete what killed backups and restores left. A recent file stays, as its process may still run."""
    for partial in folder.glob(f"{prefix}*"):
        with suppress(OSError):
            if abs(time.time() - partial.stat().st_mtime) > _ABANDONED_SECONDS:
                partial.unlink()
