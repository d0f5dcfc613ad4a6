"""Render the game screen as plain forms. Where the scripts run, they redraw it from its snapshot."""

from typing import Any

from flask import g, render_template, url_for

from ...store.games.changes import Conflict, added_hands
from ...store.games.series import series_of
from ...store.games.stored_game import StoredGame
from ...store.nights.at_table import NightPlace, place_of
from ...store.stats import stories
from .. import access
from ..stats import charts
from ..sync import poll
from . import places
from .hand_form import Values, seating


def game_screen(**context: Any) -> str:
    stored: StoredGame = g.stored
    over, series = not stored.sheet.next, series_of(stored.id)
    night = place_of(g.group, stored) if series.own.in_night else None
    return render_template(
        "game/show.html",
        here=url_for("game.show"),
        seen=poll.poll_tag(stored, series),
        seating=seating(stored),
        place=places.of_hand(stored.game),
        rematches=series.later,
        # A story compares the game with the group's history.
        story=stories.of_result(g.group, stored) if access.whole_group() else None,
        night=night,
        night_path=night and _night_path(night),
        awaits_next_round=access.at_table() and over and night and night.round == night.begun,
        race=charts.race(stored.sheet) if over else None,
        **{"values": Values(), "entering": False, "counterpart": None} | context,
    )


def _night_path(night: NightPlace) -> str:
    return access.board_path() if access.at_table() else f"{g.access.path}/nights/{night.night_id}"


def counterpart_of(conflict: Conflict) -> dict[str, Any] | None:
    """The saved hand that this entry was probably meant to be."""
    stored: StoredGame = g.stored
    for change, index in added_hands(stored, [conflict.reused] if conflict.reused else conflict.since):
        return {"change": change, "row": stored.sheet.rows[index]}
    return None
