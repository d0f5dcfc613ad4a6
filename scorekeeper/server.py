"""`serve`: waitress, the greeting in the terminal, and the chores beside them."""

import errno
import logging
import signal
import socket
import sqlite3
import sys
import threading
import time
from datetime import date
from pathlib import Path

import click
import segno
from waitress.server import create_server

from . import network
from .app import create_app
from .awake import Awake
from .hearts.refusal import Refused
from .settings import Settings
from .store.database import backups
from .web.host import host

THREADS = 64
WAITRESS = {
    "threads": THREADS,
    "connection_limit": 400,  # Windows can't watch more than 512 sockets.
    "max_request_body_size": 64 * 2**20,  # The app refuses smaller ones, in friendlier words.
    "clear_untrusted_proxy_headers": False,  # The app decides, from SCOREKEEPER_TRUSTED_PROXIES.
    "ident": None,
}


def serve(settings: Settings, interface: str, port: int, home_key: str) -> None:
    listener = _listen(interface, port)
    app, awake = create_app(settings), Awake()
    this = host(app)
    this.migrated, this.listening_on, this.on_change = True, interface, awake.poke
    this.watcher.share_threads(THREADS)
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)
    server = create_server(app, sockets=[listener], **WAITRESS)  # type: ignore[arg-type]

    def stop(*_: object) -> None:
        this.watcher.close()  # Otherwise waitress waits for every held request.
        raise SystemExit

    for ending in (signal.SIGINT, signal.SIGTERM):
        signal.signal(ending, stop)
    if not settings.database_url:
        threading.Thread(
            target=_back_up_daily, args=[settings.sqlite_file], name="backups", daemon=True
        ).start()
    _greet(settings, interface, listener.getsockname()[1], home_key)
    try:
        server.run()
    finally:
        awake.close()


def _listen(interface: str, port: int) -> socket.socket:
    try:
        family = socket.AF_INET6 if ":" in interface else socket.AF_INET
        return socket.create_server((interface.strip("[]"), port), family=family)
    except OSError as error:
        if error.errno in (errno.EADDRINUSE, getattr(errno, "WSAEADDRINUSE", None)):
            raise Refused(
                f"Port {port} is busy, perhaps with a scorekeeper that is already running; "
                f"stop that, or add --port {port % 65535 + 1}."
            ) from None
        raise Refused(f"Can't listen on {interface}, port {port}: {error.strerror}.") from None


def _greet(settings: Settings, interface: str, port: int, home_key: str) -> None:
    reachable = network.reachable_host(interface)
    local = "localhost" if network.is_every_interface(interface) else interface
    origin = settings.public_url or network.origin(reachable or local, port)
    # The link is the key to the group, so it never goes to a log.
    if sys.stdout.isatty():
        segno.make(f"{origin}/g/{home_key}", micro=False).terminal(compact=True, border=2)
        click.echo(f"Scan the code, or open {origin}/g/{home_key}")
    click.echo(f"Hearts Scorekeeper is at {origin} (Ctrl-C stops it).")
    if reachable or settings.public_url:
        click.echo(
            f"If a phone can't reach it: join the same Wi-Fi, and let port {port} through the firewall."
        )
    else:
        click.echo(
            "Only this computer can reach it. For phones: leave out --host, join their Wi-Fi, check the firewall."
        )


def _back_up_daily(database: Path) -> None:
    while True:
        try:
            backups.keep_daily(database, date.today())
        except (OSError, sqlite3.Error) as error:
            click.echo(f"Today's backup failed: {error}", err=True)
        time.sleep(3600)
