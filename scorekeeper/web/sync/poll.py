"""Answer a page that asks whether its game, its night or its group has changed."""

import socket
from collections.abc import Callable, Hashable

from flask import Response, g, request

from ...store import database
from ...store.games import history, version_tags
from ...store.games.series import Series, series_of
from ...store.games.stored_game import StoredGame
from ..host import host
from .waiters import Reader

_NO_ROOM_MS = 1000
_SHORT_PAUSE_MS = 400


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


def answer_when_changed(
    read: Reader, id: Hashable, page: Callable[[], str], urgent: bool = False
) -> Response:
    """Answers with a whole page once `read` gives another text for `id` than the page has seen.

    `page` checks the link again. An `urgent` poll is held even when the phones have taken all their places.
    """
    seen, pause = request.args.get("seen", ""), 0
    same = read({id}).get(id) == seen
    if same and "now" not in request.args:
        pause = _hold(read, id, seen, urgent)
        same = bool(pause) or read({id}).get(id) == seen
    return Response("" if same else page(), headers={"Pause": str(pause)})


def _hold(read: Reader, id: Hashable, seen: object, urgent: bool = False) -> int:
    """Waits for a change. If the request can't be held, returns the milliseconds for the page to wait."""
    waiters = host().waiters
    database.release()
    if waiters.wait(read, id, seen, _hung_up, urgent):
        return 0
    return _NO_ROOM_MS if waiters.room and not urgent else _SHORT_PAUSE_MS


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
