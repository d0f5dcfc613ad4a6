"""Render the game screen as plain forms. Where the scripts run, they redraw it from its snapshot."""

from typing import Any

from flask import g, render_template, url_for

from ...store.games.changes import Conflict, added_hands
from ...store.games.series import series_of
from ...store.games.stored_game import StoredGame
from ...store.stats import stories
from ..stats import charts
from ..sync import poll
from . import places
from .hand_form import Values, seating


def game_screen(**context: Any) -> str:
    stored: StoredGame = g.stored
    over, series = not stored.sheet.next, series_of(stored.id)
    return render_template(
        "game/show.html",
        here=url_for("game.show"),
        seen=poll.poll_tag(stored, series),
        seating=seating(stored),
        place=places.of_hand(stored.game),
        rematches=series.later,
        story=stories.of_result(g.group, stored),
        race=charts.race(stored.sheet) if over else None,
        **{"values": Values(), "entering": False, "counterpart": None} | context,
    )


def counterpart_of(conflict: Conflict) -> dict[str, Any] | None:
    """The saved hand that this entry was probably meant to be."""
    stored: StoredGame = g.stored
    for change, index in added_hands(stored, [conflict.reused] if conflict.reused else conflict.since):
        return {"change": change, "row": stored.sheet.rows[index]}
    return None
