"""Resolve the link and the game from the address once, and build every link on the page from them."""

from typing import Any

from flask import Flask, g, request
from werkzeug.routing import BaseConverter

from ..store.access import Access, Link
from ..store.games.stored_game import StoredGame
from ..store.groups import groups, links


def _under(*allowed: Link) -> str:
    """The start of a route that only these links open. `url_for` refuses to build it under any other."""
    return f"/<any({', '.join(allowed)}):link>/<key>"


GROUP = _under(Link.GROUP)
TABLE = _under(Link.TABLE)
BOARD = _under(Link.BOARD)
WATCH = _under(Link.WATCH)
STANDINGS = _under(Link.STANDINGS)
SCORER = _under(Link.GROUP, Link.TABLE)
GAME = f"{GROUP}/games/<id:game_id>"
SCORED_GAME = f"{SCORER}/games/<id:game_id>"
"""For the pages of a game that a table's key opens too."""


class _Id(BaseConverter):
    """Small enough for any database's integer, so a longer one is a plain 404."""

    regex = "[0-9]{1,9}"

    def to_python(self, value: str) -> int:
        return int(value)


def install(app: Flask) -> None:
    app.url_map.converters["id"] = _Id
    app.before_request(_open_link)

    @app.url_defaults
    def add_link(endpoint: str, values: dict[str, Any]) -> None:
        if "key" in values:  # A page without a link of its own, such as the front page, names a group's.
            values.setdefault("link", Link.GROUP.value)
        elif app.url_map.is_endpoint_expecting(endpoint, "key"):
            values.update(link=g.access.link.value, key=g.access.key)
        if "game_id" not in values and app.url_map.is_endpoint_expecting(endpoint, "game_id"):
            values["game_id"] = g.stored.id


def _open_link() -> None:
    values = request.view_args or {}
    if "key" in values:
        g.link = Link(values.pop("link")), values.pop("key")
        if request.endpoint == "group.bring_back":
            _use(links.to_group(groups.find_even_deleted(g.link[1])))
        else:
            recheck()
    if "game_id" in values:
        g.stored = links.load_game(g.access, values.pop("game_id"))


def _use(access: Access) -> Access:
    g.access, g.group = access, access.group
    return access


def recheck() -> Access:
    """Looks the address's key up afresh. After a write or a wait, the link may have been replaced."""
    return _use(links.find(*g.link))


def current() -> Access | None:
    """What this request's key allows, if it has one."""
    access: Access | None = g.get("access")
    return access


def whole_group() -> bool:
    """Whether this request came with the group's own key."""
    return "access" in g and g.access.is_whole_group


def at_table() -> bool:
    """Whether this request came with the key of one table of a night."""
    return "access" in g and g.access.link == Link.TABLE


def board_path() -> str:
    """The link to the board of this table's night."""
    return str(g.access.board.path)


def reload_game() -> StoredGame:
    g.stored = fresh = links.load_game(recheck(), g.stored.id)
    return fresh
