"""Render the game screen as plain forms. Where the scripts run, they draw their own from the word in it."""

from dataclasses import replace
from typing import Any

from flask import g, render_template, url_for

from ...hearts.checks import hand_problems
from ...hearts.hand import Hand
from ...hearts.sheet import Row, replay
from ...hearts.table import schedule
from ...store import groups, starting
from ...store.changes import Conflict, added_hands
from ...store.game_rows import Stored
from ..forms.hand import Values, seating
from ..live import poll
from . import charts


def game_screen(**context: Any) -> str:
    stored: Stored = g.stored
    over = not stored.sheet.next
    return render_template(
        "game/show.html",
        here=url_for("game.show"),
        watch_key=groups.watch_key(g.group, stored.id),
        seen=poll.seen_as(stored),
        seating=seating(stored),
        rematches=starting.rematches(stored) if over else [],
        race=charts.race(stored.sheet) if over else None,
        **{"values": Values(), "entering": False, "told": "", "rival": None} | context,
    )


def as_next(hand: Hand) -> Row | None:
    """How a hand would score if it were added now. None if it isn't a whole hand."""
    game = g.stored.game
    if hand_problems(hand, *schedule(game)[-1]):
        return None
    return replay(replace(game, hands=(*game.hands, hand))).rows[-1]


def rival_of(conflict: Conflict) -> dict[str, Any] | None:
    """The saved hand that this entry was probably meant to be."""
    stored: Stored = g.stored
    for change, index in added_hands(stored, [conflict.reused] if conflict.reused else conflict.since):
        return {"change": change, "row": stored.sheet.rows[index]}
    return None
