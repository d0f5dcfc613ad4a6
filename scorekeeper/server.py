"""The `serve` command's web server, waitress, and its background tasks such as the daily backup."""

import ctypes
import errno
import logging
import platform
import signal
import socket
import sqlite3
import sys
import threading
import time
from datetime import date
from pathlib import Path
from typing import Any

import click
from waitress.channel import HTTPChannel
from waitress.server import create_server

from .app import create_app
from .awake import Awake
from .greeting import greet
from .hearts.refusal import Refused
from .network import is_every_interface
from .settings import Settings
from .store.database import backups, copies
from .web.host import host

THREADS = 64
CONNECTIONS = 400  # Windows can't watch more than 512 sockets.
_OPEN_FILES = 1024
_M_ARENA_MAX = -8  # as in glibc's malloc.h
WAITRESS = {
    "threads": THREADS,
    # At this number waitress stops accepting, so `_Connection` keeps the count below it.
    "connection_limit": CONNECTIONS + 10,
    "channel_request_lookahead": 1,  # Keep reading during a request, to notice a phone that hangs up.
    "max_request_body_size": 64 * 2**20,  # The app has a lower limit of its own, with a friendlier message.
    "clear_untrusted_proxy_headers": False,  # The app decides, from SCOREKEEPER_TRUSTED_PROXIES.
    "ident": None,
}


class _Connection(HTTPChannel):
    """At the limit, a new connection closes the one that has been idle longest. Browsers reconnect."""

    def __init__(self, server: Any, *arguments: Any, **options: Any) -> None:
        if len(server.active_channels) >= CONNECTIONS:
            idle = [other for other in server.active_channels.values() if not other.requests]
            if idle:
                min(idle, key=lambda other: other.last_activity).handle_close()
        super().__init__(server, *arguments, **options)


def serve(settings: Settings, interface: str, port: int, home_key: str) -> None:
    _allow_enough_files()
    _share_one_heap()
    listener = _listen(interface, port)
    app, awake = create_app(settings), Awake()
    state = host(app)
    state.migrated, state.listening_on, state.on_change = True, interface, awake.poke
    state.waiters.share_threads(THREADS)
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)
    server = create_server(app, sockets=[listener], **WAITRESS)  # type: ignore[arg-type]
    server.channel_class = _Connection  # type: ignore[union-attr]

    def stop(*_: object) -> None:
        state.waiters.close()  # Otherwise waitress waits for every held request.
        raise SystemExit

    for ending in (signal.SIGINT, signal.SIGTERM):
        signal.signal(ending, stop)
    if not settings.database_url:
        threading.Thread(
            target=_back_up_daily, args=[settings.sqlite_file], name="backups", daemon=True
        ).start()
    greet(settings, interface, listener.getsockname()[1], home_key)
    try:
        server.run()
    finally:
        awake.close()


def _listen(interface: str, port: int) -> socket.socket:
    try:
        family = socket.AF_INET6 if ":" in interface else socket.AF_INET
        # `::` alone would turn away the IPv4 address that the code carries.
        both = family == socket.AF_INET6 and is_every_interface(interface) and socket.has_dualstack_ipv6()
        return socket.create_server((interface.strip("[]"), port), family=family, dualstack_ipv6=both)
    except OSError as error:
        if error.errno in (errno.EADDRINUSE, getattr(errno, "WSAEADDRINUSE", None)):
            raise Refused(
                f"Port {port} is busy, perhaps with a scorekeeper that is already running; "
                f"stop that, or add --port {port % 65535 + 1}."
            ) from None
        raise Refused(f"Can't listen on {interface}, port {port}: {error.strerror}.") from None


def _allow_enough_files() -> None:
    """macOS starts a program with 256, which would run out before the connections do."""
    if sys.platform != "win32":
        import resource

        allowed, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        if 0 < allowed < _OPEN_FILES:
            resource.setrlimit(
                resource.RLIMIT_NOFILE, (min(most, _OPEN_FILES) if most > 0 else _OPEN_FILES, most)
            )


def _share_one_heap() -> None:
    """glibc gives threads heaps of their own. They cost memory and gain nothing, as Python's threads take turns."""
    if platform.libc_ver()[0] == "glibc":
        ctypes.CDLL(None).mallopt(_M_ARENA_MAX, 1)


def _back_up_daily(database: Path) -> None:
    while True:
        try:
            copies.check(database)
            for damage in backups.keep_daily(database, date.today()):
                click.echo(f"WARNING: {damage.sentence}", err=True)
        except copies.Unsound as flaw:
            warning = f"WARNING: the database {database} {flaw}, and is no longer being backed up."
            click.echo(f"{warning}\n{backups.restore_advice(database)}", err=True)
        except (Refused, OSError, sqlite3.Error) as error:
            click.echo(f"Today's backup failed: {error}", err=True)
        time.sleep(3600)
