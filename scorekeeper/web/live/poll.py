"""Answer a page that asks whether its game has changed."""

import socket
from collections.abc import Callable

from flask import Response, g, request

from ...store import database, history, marks
from ...store.stored import Stored
from ..host import host

_NO_ROOM_MS = 1000
_NEVER_HELD_MS = 400


def stamp(stored: Stored) -> str:
    return f"{marks.mark(stored, stored.version)}:{history.stamp(g.group.version, stored.version)}"


def answer(stored: Stored, reload: Callable[[], Stored], page: Callable[[Stored], str]) -> Response:
    """The page once it differs from the one seen, else nothing. `reload` checks the link again."""
    seen, watcher, pause = request.args.get("seen"), host().watcher, 0
    if stamp(stored) == seen and "now" not in request.args:
        waiting_on = history.stamp(g.group.version, stored.version)
        database.release()
        if watcher.wait(stored.id, waiting_on, _hung_up):
            stored = reload()
        else:
            pause = _NO_ROOM_MS if watcher.room else _NEVER_HELD_MS
    # An empty 200, because waitress closes the connection after a 204 or 304.
    return Response("" if stamp(stored) == seen else page(stored), headers={"Pause": str(pause)})


def _hung_up() -> bool:
    """WSGI has no way to ask, so each server has its own."""
    if ask := request.environ.get("waitress.client_disconnected"):
        return bool(ask())
    if connection := request.environ.get("gunicorn.socket"):
        try:
            return not connection.recv(1, socket.MSG_PEEK | socket.MSG_DONTWAIT)
        except (BlockingIOError, ValueError):  # Still there, or under TLS, which allows no peeking.
            return False
        except OSError:
            return True
    return False
