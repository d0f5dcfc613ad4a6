"""The table's display. It reads one game and its rematches, and knows nothing of the group's link."""

from functools import partial

from flask import Blueprint, g, render_template
from flask.typing import ResponseReturnValue

from ...store.games.loading import load
from ...store.games.series import series_of
from ...store.games.stored_game import StoredGame
from ...store.groups import read_only_links
from ...store.stats import stories
from ..sync import poll

pages = Blueprint("watch", __name__, url_prefix="/w/<watch_key>")


def _on_the_table(watch_key: str) -> StoredGame:
    g.group, game_id = read_only_links.find_watched_game(watch_key)
    return load(g.group, series_of(game_id).current.id)


def _page(stored: StoredGame) -> str:
    story = stories.of_result(g.group, stored)
    return render_template(
        "game/watch.html", stored=stored, story=story, seen=poll.poll_tag(stored, series_of(stored.id))
    )


@pages.get("")
def show(watch_key: str) -> ResponseReturnValue:
    return _page(_on_the_table(watch_key))


@pages.get("/live")
def follow(watch_key: str) -> ResponseReturnValue:
    return poll.answer(_on_the_table(watch_key), partial(_on_the_table, watch_key), _page)
