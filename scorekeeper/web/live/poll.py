"""Answer a page that asks whether its game has changed."""

import socket
from collections.abc import Callable

from flask import Response, g, request

from ...store import database, marks
from ...store.game_rows import Stored
from ..host import host

_NO_ROOM_MS = 1000
_NEVER_HELD_MS = 400


def seen_as(stored: Stored) -> str:
    """What a phone sends back to say that it has this version, with these names."""
    return f"{marks.mark(stored, stored.version)}:{g.group.version}.{stored.version}"


def mark_in(seen: str) -> str:
    return seen.partition(":")[0]


def news(stored: Stored, reload: Callable[[], Stored]) -> tuple[Stored | None, int]:
    """The game once it differs from the one seen, else nothing, and the milliseconds until the next poll.

    `reload` checks the link again.
    """
    seen, waiters, pause = request.args.get("seen"), host().waiters, 0
    if seen_as(stored) == seen and "now" not in request.args:
        versions = g.group.version, stored.version
        database.release()
        if waiters.wait(stored.id, versions, _hung_up):
            stored = reload()
        else:
            pause = _NO_ROOM_MS if waiters.room else _NEVER_HELD_MS
    return None if seen_as(stored) == seen else stored, pause


def answer(stored: Stored, reload: Callable[[], Stored], page: Callable[[Stored], str]) -> Response:
    """The same as a whole page. No news is an empty 200, because waitress closes the connection after a 204."""
    changed, pause = news(stored, reload)
    return Response(page(changed) if changed else "", headers={"Pause": str(pause)})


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
