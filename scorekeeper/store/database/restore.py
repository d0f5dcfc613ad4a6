"""Put a backup in place: over SQLite, or into an empty PostgreSQL database."""

import sqlite3
from collections.abc import Callable
from contextlib import closing, suppress
from functools import partial
from pathlib import Path

from sqlalchemy import NullPool, create_engine, func, select, update

from ...hearts.refusal import Refused
from ...settings import Settings
from ..models import Base, Group, Player, now
from . import backups, contents, current_keys
from .connect import json_or_empty, open_existing, url_of
from .copies import Unsound, copy, fill, scratch_file, with_journals
from .migrate import migrate, migrate_sqlite


def restore(backup: Path, settings: Settings, warn: Callable[[str], None] = lambda _: None) -> Path | None:
    """Returns where the replaced database was kept, if there was one. Calls `warn` for each damaged game."""
    # The working copy holds every key, so it stays in the data folder, where a kill can't expose it.
    settings.data_dir.mkdir(mode=0o700, parents=True, exist_ok=True)
    with scratch_file(settings.data_dir) as checked:
        try:
            fill(checked, backup)
        except Unsound as flaw:
            raise Refused(f"{backup} {flaw}, so it is not a usable backup; nothing was changed") from None
        except sqlite3.OperationalError as error:
            raise Refused(f"{backup} can't be read ({error}); nothing was changed") from None
        migrate_sqlite(checked, live=False)
        _keep_deleted_groups(checked)
        for damage in contents.flaws(checked):
            warn(damage.sentence)
        if settings.database_url:
            _fill_postgresql(checked, settings)
            return None
        return _replace_sqlite(checked, settings.sqlite_file)


def _keep_deleted_groups(checked: Path) -> None:
    """Restart deleted groups' 30 days, or an old backup's would be erased as soon as it was restored."""
    with closing(open_existing(checked)) as restored, restored:
        restored.execute("UPDATE groups SET deleted_at = ? WHERE deleted_at IS NOT NULL", [str(now())])


def _replace_sqlite(checked: Path, live: Path) -> Path | None:
    try:
        kept = backups.keep(live, "before-restore")
    except Unsound:  # The current database is damaged or missing, which must not stop a restore.
        _keep_current_links(checked, live)
        remains = _set_aside(live)
        copy(checked, live, journal_mode="WAL")  # A running server notices the new file, and opens it.
        return remains

    def catch_up() -> None:
        copy(live, kept)  # Hands may have been saved since the first copy.
        _keep_current_links(checked, live)

    _overwrite(live, checked, once_locked=catch_up)
    return kept


def _overwrite(live: Path, checked: Path, once_locked: Callable[[], None]) -> None:
    """Through SQLite rather than over the file, so that a running server sees all of it or none.

    SQLite locks out other writers from the first page to the last, and starts again if `checked` changes.
    """
    locked = False

    def after_page(status: int, _remaining: int, _total: int) -> None:
        nonlocal locked
        if status in (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED):
            raise sqlite3.OperationalError("database is locked")
        if not locked:
            locked = True
            once_locked()

    with closing(open_existing(checked)) as source, closing(open_existing(live)) as target:
        target.execute("PRAGMA journal_mode=WAL")  # In any other mode, the lock would stop readers too.
        source.backup(target, pages=1, progress=after_page)


def _keep_current_links(checked: Path, live: Path) -> None:
    """Keep today's keys, so that a restore doesn't revive links that were replaced."""
    _retire_ids(checked, live)
    current_keys.carry_over(checked, [live, *backups.newest_first(live)])


def _retire_ids(checked: Path, live: Path) -> None:
    """The link of a game that the restore takes away must not open the next game to be started."""
    with suppress(sqlite3.DatabaseError), closing(open_existing(live)) as replaced:
        used = replaced.execute("SELECT name, seq FROM sqlite_sequence").fetchall()
        with closing(sqlite3.connect(checked)) as restored, restored:
            used += restored.execute("SELECT name, seq FROM sqlite_sequence").fetchall()
            restored.execute("DELETE FROM sqlite_sequence")
            restored.executemany("INSERT INTO sqlite_sequence VALUES (?, ?)", dict(sorted(used)).items())


def _set_aside(live: Path) -> Path | None:
    """Move a database away with its journals, which would otherwise be applied to the restored file."""
    kept = backups.new_path(live, "damaged")
    for file, place in zip(with_journals(live), with_journals(kept), strict=True):
        try:
            file.rename(place)
        except FileNotFoundError:
            continue
        except PermissionError:  # Windows won't move an open file.
            raise Refused(f"{file} is in use or read-only; stop the server and try again") from None
    return kept if kept.exists() else None


def _fill_postgresql(checked: Path, settings: Settings) -> None:
    migrate(settings)
    sqlite = create_engine(
        "sqlite://",
        creator=partial(open_existing, checked),
        poolclass=NullPool,
        json_deserializer=json_or_empty,
    )
    postgresql = create_engine(url_of(settings), poolclass=NullPool, hide_parameters=True)
    with sqlite.connect() as source, postgresql.begin() as target:
        if target.scalar(select(func.count(Group.id))):
            raise Refused("that PostgreSQL database already holds groups; restore into an empty one")
        for table in Base.metadata.sorted_tables:
            # A player may be merged into one who comes later.
            later = {"merged_into": None} if table is Player.__table__ else {}
            for rows in source.execute(select(table)).mappings().partitions(2000):
                target.execute(table.insert(), [{**row, **later} for row in rows])
            if (serial := table.autoincrement_column) is not None:
                sequence = func.pg_get_serial_sequence(table.name, serial.name)
                target.execute(select(func.setval(sequence, func.coalesce(func.max(serial), 0) + 1, False)))
        for player, person in source.execute(
            select(Player.id, Player.merged_into).where(Player.merged_into > 0)
        ):
            target.execute(update(Player).where(Player.id == player).values(merged_into=person))
