"""Keep a quiet SQLite database whole in its one file, because people back up by copying that file.

A save goes to the write-ahead log, and SQLite by itself moves it into the file only once the log has 4 MB.
"""

import atexit
import sqlite3
import threading
from contextlib import closing, suppress

from sqlalchemy import Engine, event
from sqlalchemy.exc import SQLAlchemyError

_SECONDS = 0.5


def install(engine: Engine) -> None:
    """Run checkpoints from the engine's first connection, which comes after any fork, until its disposal."""
    disposed = threading.Event()

    def checkpoint() -> None:
        # A passive checkpoint makes nobody wait, and whatever a reader or a full disk holds back goes next time.
        with (
            suppress(SQLAlchemyError, sqlite3.Error, OSError),
            closing(engine.raw_connection()) as connection,
        ):
            connection.cursor().execute("PRAGMA wal_checkpoint(PASSIVE)").fetchall()

    def repeat() -> None:
        while not disposed.wait(_SECONDS):
            checkpoint()

    @event.listens_for(engine, "connect", once=True)
    def start(*_: object) -> None:
        threading.Thread(target=repeat, name="checkpoints", daemon=True).start()
        atexit.register(checkpoint)

    @event.listens_for(engine, "engine_disposed")
    def stop(_engine: Engine) -> None:
        disposed.set()
        atexit.unregister(checkpoint)
