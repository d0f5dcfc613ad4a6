"""Answer a page that asks whether its game, or its group, has changed."""

import socket
from collections.abc import Callable, Hashable

from flask import Response, g, request

from ...store import database
from ...store.games import history, version_tags
from ...store.games.series import Series, series_of
from ...store.games.stored_game import StoredGame
from ...store.groups import groups
from ...store.models import Group
from ..host import host
from .waiters import Reader

_NO_ROOM_MS = 1000
_NEVER_HELD_MS = 400


def seen_as(stored: StoredGame, series: Series) -> str:
    """What a phone sends back to say that it has this version, with these names, and knows where the table is."""
    others = "".join(f".{game.id}" for game in (series.current, *series.later[-1:]) if game != series.own)
    return f"{version_tags.tag_of(stored, stored.version)}:{g.group.version}.{stored.version}{others}"


def mark_in(seen: str) -> str:
    return seen.partition(":")[0]


def news(stored: StoredGame, reload: Callable[[], StoredGame]) -> tuple[StoredGame | None, int]:
    """The game once it differs from the one seen, else nothing, and the milliseconds until the next poll.

    `reload` checks the link again.
    """
    seen, series = request.args.get("seen"), series_of(stored.id)
    if seen_as(stored, series) != seen:
        return stored, 0
    if "now" in request.args:
        return None, 0
    versions = {game.id: game.version for game in series.games} | {stored.id: stored.version}
    held = [(g.group.version, version) for version in versions.values()]
    if pause := _hold(_versions_of_series, tuple(versions), held):
        return None, pause
    stored = reload()
    return None if seen_as(stored, series_of(stored.id)) == seen else stored, 0


def _versions_of_series(keys: set[tuple[int, ...]]) -> dict[tuple[int, ...], object]:
    """A change to any game of a series can move the table to another."""
    versions = history.versions({game_id for ids in keys for game_id in ids})
    return {ids: [versions.get(game_id) for game_id in ids] for ids in keys}


def answer(
    stored: StoredGame, reload: Callable[[], StoredGame], page: Callable[[StoredGame], str]
) -> Response:
    """The same as a whole page. No news is an empty 200, because waitress closes the connection after a 204."""
    changed, pause = news(stored, reload)
    return Response(page(changed) if changed else "", headers={"Pause": str(pause)})


def answer_for_group(load: Callable[[], Group], page: Callable[[Group], str]) -> Response:
    """Likewise, once anything in the group has changed. `load` checks the link."""
    group, seen, pause = load(), request.args.get("seen"), 0
    if group.stamp == seen and "now" not in request.args:
        pause = _hold(groups.stamps, group.id, seen)
        group = group if pause else load()
    return Response("" if group.stamp == seen else page(group), headers={"Pause": str(pause)})


def _hold(read: Reader, id: Hashable, seen: object) -> int:
    """Wait for a change. Where the request can't be held, the milliseconds for the page to wait instead."""
    waiters = host().waiters
    database.release()
    if waiters.wait(read, id, seen, _hung_up):
        return 0
    return _NO_ROOM_MS if waiters.room else _NEVER_HELD_MS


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
