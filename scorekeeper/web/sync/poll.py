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


def poll_tag(stored: StoredGame, series: Series) -> str:
    """What a page sends back as `seen`. It changes with the game, the group's names and the rematches."""
    others = "".join(f".{game.id}" for game in (series.current, *series.later[-1:]) if game != series.own)
    return f"{version_tags.tag_of(stored, stored.version)}:{g.group.version}.{stored.version}{others}"


def version_tag_in(seen: str) -> str:
    return seen.partition(":")[0]


def wait_for_change(stored: StoredGame, reload: Callable[[], StoredGame]) -> tuple[StoredGame | None, int]:
    """Returns the game if it differs from the page's, or else None, and the milliseconds until the next poll.

    `reload` checks the link again.
    """
    seen, series = request.args.get("seen"), series_of(stored.id)
    if poll_tag(stored, series) != seen:
        return stored, 0
    if "now" in request.args:
        return None, 0
    versions = {game.id: game.version for game in series.games} | {stored.id: stored.version}
    held = [(g.group.version, version) for version in versions.values()]
    if pause := _hold(_versions_of_series, tuple(versions), held):
        return None, pause
    stored = reload()
    return None if poll_tag(stored, series_of(stored.id)) == seen else stored, 0


def _versions_of_series(keys: set[tuple[int, ...]]) -> dict[tuple[int, ...], object]:
    """A change to any game of a series can move the table to another."""
    versions = history.versions({game_id for ids in keys for game_id in ids})
    return {ids: [versions.get(game_id) for game_id in ids] for ids in keys}


def answer(
    stored: StoredGame, reload: Callable[[], StoredGame], page: Callable[[StoredGame], str]
) -> Response:
    """Answers a poll with a whole page. No change is an empty 200, since waitress disconnects after a 204."""
    changed, pause = wait_for_change(stored, reload)
    return Response(page(changed) if changed else "", headers={"Pause": str(pause)})


def answer_for_group(load: Callable[[], Group], page: Callable[[Group], str]) -> Response:
    """Answers with a whole page once anything in the group has changed. `load` checks the link."""
    group, seen, pause = load(), request.args.get("seen"), 0
    if group.stamp == seen and "now" not in request.args:
        pause = _hold(groups.stamps, group.id, seen)
        group = group if pause else load()
    return Response("" if group.stamp == seen else page(group), headers={"Pause": str(pause)})


def _hold(read: Reader, id: Hashable, seen: object) -> int:
    """Waits for a change. If the request can't be held, returns the milliseconds for the page to wait."""
    waiters = host().waiters
    database.release()
    if waiters.wait(read, id, seen, _hung_up):
        return 0
    return _NO_ROOM_MS if waiters.room else _NEVER_HELD_MS


def _hung_up() -> bool:
    """WSGI can't tell whether the client disconnected, so each server is asked in its own way."""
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
