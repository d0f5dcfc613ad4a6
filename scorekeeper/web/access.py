"""Resolve the group and game from the address once, and put them back into every link."""

from typing import Any

from flask import Flask, g, request
from werkzeug.routing import BaseConverter

from ..store.games import loading
from ..store.games.stored_game import StoredGame
from ..store.groups import groups

GROUP = "/g/<key>"
GAME = "/g/<key>/games/<id:game_id>"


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
        if "key" not in values and app.url_map.is_endpoint_expecting(endpoint, "key"):
            values["key"] = g.group.key
        if "game_id" not in values and app.url_map.is_endpoint_expecting(endpoint, "game_id"):
            values["game_id"] = g.stored.id


def _open_link() -> None:
    values = request.view_args or {}
    if "key" in values:
        find = groups.find_even_deleted if request.endpoint == "group.bring_back" else groups.find
        g.group = find(values.pop("key"))
        g.may_score = True
    if "game_id" in values:
        g.stored = loading.load(g.group, values.pop("game_id"))


def reload_game() -> StoredGame:
    """After a write or a wait. The link may have been replaced meanwhile."""
    g.group = groups.find(g.group.key)
    g.stored = fresh = loading.load(g.group, g.stored.id)
    return fresh
