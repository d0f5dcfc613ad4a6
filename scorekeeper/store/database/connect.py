"""Connecting to SQLite or PostgreSQL, and what to say when they fail."""

import sqlite3
from importlib.util import find_spec
from typing import Any

from flask import Flask
from sqlalchemy import URL, event, make_url, select
from sqlalchemy.exc import ArgumentError

from ...hearts.refusal import Refused
from ...settings import Settings
from ..models import Group, db

BUSY_SECONDS = 5


class Unavailable(Refused):
    """The database can't be used just now. The request was fine, and can be sent again."""

    @classmethod
    def because(cls, error: BaseException) -> "Unavailable":
        text = str(getattr(error, "orig", error)).lower()
        if any(sign in text for sign in ("disk is full", "no space left")):
            return cls("the host's disk is full, so nothing was saved; free some space and try again")
        if any(sign in text for sign in ("is locked", "lock timeout")):
            return cls(
                "the database is locked by something else, so nothing was saved; try again in a moment"
            )
        if any(sign in text for sign in ("readonly", "disk i/o", "unable to open")):
            return cls("the host can't write to its disk, which may be full, so nothing was saved")
        return cls("the database isn't answering; try again in a moment")


def url_of(settings: Settings) -> URL:
    if settings.database_url is None:
        return URL.create("sqlite", database=str(settings.sqlite_file))
    try:
        url = make_url(settings.database_url)
    except (ArgumentError, ValueError):
        url = None
    if url is None or url.get_backend_name() not in ("postgresql", "postgres"):
        raise Refused("SCOREKEEPER_DATABASE_URL must look like postgresql://user:password@host/database")
    if not find_spec("psycopg"):
        raise Refused("PostgreSQL needs the server extra: in the project's folder, pip install '.[server]'")
    return url.set(drivername="postgresql+psycopg", query={"connect_timeout": "5", **url.query})


def connect(app: Flask, settings: Settings) -> None:
    # Errors would otherwise carry their parameters, and so groups' keys, into the log.
    options: dict[str, Any] = {"hide_parameters": True, "pool_size": 5, "pool_timeout": 20}
    if settings.database_url:
        options |= {"pool_pre_ping": True, "pool_size": 8, "max_overflow": 4}
    else:
        options |= {"connect_args": {"timeout": BUSY_SECONDS}, "max_overflow": -1}
    app.config.update(SQLALCHEMY_DATABASE_URI=url_of(settings), SQLALCHEMY_ENGINE_OPTIONS=options)
    db.init_app(app)
    with app.app_context():
        event.listen(db.engine, "connect", _tune_postgresql if settings.database_url else _tune_sqlite)


def _tune_sqlite(connection: sqlite3.Connection, _record: object) -> None:
    connection.execute("PRAGMA synchronous=FULL")
    connection.execute("PRAGMA foreign_keys=ON")


def _tune_postgresql(connection: Any, _record: object) -> None:
    connection.execute(f"SET lock_timeout = '{BUSY_SECONDS}s'")
    connection.commit()


def ping() -> None:
    db.session.execute(select(Group.id).limit(1))


def release() -> None:
    """Give the connection back before a long wait."""
    db.session.close()
