"""What the QR code on a night's table opens: its game in the latest round, or a page that waits for one."""

from flask import Blueprint, g, render_template
from flask.typing import ResponseReturnValue

from ...store.groups import groups, links
from ...store.nights import at_table, loading
from .. import access
from ..sync import poll
from .game_page import game_screen

pages = Blueprint("table", __name__, url_prefix=access.TABLE)


@pages.get("")
def show() -> ResponseReturnValue:
    night, number = loading.load(g.group, g.access.night_id), g.access.table
    if (in_play := at_table.table_in_play(night, number)) and in_play.stored:
        g.stored = links.load_game(g.access, in_play.stored.id)
        return game_screen()
    upcoming = night.upcoming
    return render_template(
        "game/idle_table.html",
        begun=night.begun,
        is_night_over=night.is_over,
        expected=upcoming.table(number) if upcoming and not upcoming.by_ranking else None,
        earlier=at_table.games_at(night, number),
    )


@pages.get("/live")
def follow() -> ResponseReturnValue:
    """The group's version changes with each of the organiser's steps, and not with the other tables' hands."""
    return poll.answer_when_changed(groups.versions, g.group.id, lambda: str(access.recheck().group.version))
