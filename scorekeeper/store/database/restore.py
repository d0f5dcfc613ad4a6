"""Put a backup in place: over SQLite, or into an empty PostgreSQL database."""

import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path

from sqlalchemy import URL, NullPool, create_engine, func, select, update

from ...hearts.refusal import Refused
from ...settings import Settings
from ..models import Base, Group, Player
from . import backups
from .connect import url_of
from .migrate import migrate, migrate_sqlite


def restore(backup: Path, settings: Settings) -> Path | None:
    """Returns where the replaced database was kept, if there was one."""
    with tempfile.TemporaryDirectory() as scratch:
        checked = Path(scratch, "checked.db")
        _check(backup, checked)
        migrate_sqlite(checked, keep_copy=False)
        if settings.database_url:
            _fill_postgresql(checked, settings)
            return None
        return _replace_sqlite(checked, settings)


def _check(backup: Path, checked: Path) -> None:
    try:
        backups.copy(backup, checked)
        with closing(sqlite3.connect(checked)) as connection:
            tables = {name for (name,) in connection.execute("SELECT name FROM sqlite_master")}
            sound = connection.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
            sound &= not connection.execute("PRAGMA foreign_key_check").fetchone()
    except sqlite3.DatabaseError as error:
        raise Refused(f"that file is not a usable backup ({error}); nothing was changed") from None
    if not {"alembic_version", "groups", "games", "hands"} <= tables:
        raise Refused("that file is not a scorekeeper backup; nothing was changed")
    if not sound:
        raise Refused("that backup is damaged; nothing was changed")


def _replace_sqlite(checked: Path, settings: Settings) -> Path | None:
    live, kept = settings.sqlite_file, None
    if live.exists():
        try:
            kept = backups.keep(live, "before-restore")
        except sqlite3.OperationalError:
            raise
        except sqlite3.DatabaseError:  # Damaged, which is when a restore matters most.
            kept = backups.new_path(live, "damaged")
            for file in live.parent.glob(f"{live.name}*"):
                file.rename(f"{kept}{file.name.removeprefix(live.name)}")
    if not live.exists():
        migrate(settings)
    # Through SQLite rather than over the file, so that a running server sees all of it or none.
    with closing(sqlite3.connect(checked)) as source, closing(backups.open_existing(live)) as target:
        source.backup(target, progress=_give_up_when_locked)
    return kept


def _give_up_when_locked(status: int, _remaining: int, _total: int) -> None:
    if status in (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED):
        raise sqlite3.OperationalError("database is locked")


def _fill_postgresql(checked: Path, settings: Settings) -> None:
    migrate(settings)
    sqlite = create_engine(URL.create("sqlite", database=str(checked)), poolclass=NullPool)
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
