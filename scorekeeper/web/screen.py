"""Render the game screen."""

import zlib
from dataclasses import replace
from typing import Any

from flask import g, render_template, url_for

from ..hearts.checks import hand_problems
from ..hearts.hand import Hand
from ..hearts.passing import Turn, following, receivers
from ..hearts.sheet import Row, replay
from ..hearts.words import pass_call
from ..store import hands, starting, undo
from ..store.log import Conflict
from ..store.models import Change
from ..store.stored import Stored
from . import charts, phone
from .forms.hand import Values, seating
from .live import poll


def game_screen(**context: Any) -> str:
    stored: Stored = g.stored
    sheet, game = stored.sheet, stored.game
    undoable, redoable = undo.reversible(stored)
    # A page can be patched in place for as long as this stays the same.
    frame = stored.seats, game.players, game.rules, sheet.status, sheet.moon_allowed, stored.deleted
    context = {"values": Values(), "entering": False, "told": "", "rival": None} | context
    return render_template(
        "game/show.html",
        here=url_for("game.show"),
        stamp=poll.stamp(stored),
        shape=zlib.crc32(ascii(frame).encode()),
        seating=seating(stored),
        undoable=undoable,
        redoable=redoable,
        theirs=_from_another_phone(stored, undoable),
        rematch=None if sheet.next else starting.rematch_of(stored),
        passes=_coming_passes(stored),
        race=charts.race(sheet) if sheet.status != "playing" else None,
        **context,
    )


def _from_another_phone(stored: Stored, change: Change | None) -> str:
    """Who took what in a hand that another phone has just saved, so that this one can ask before repeating it."""
    if change is None or change.kind != "hand" or change.phone == phone.identity() or not stored.hand_ids:
        return ""
    hand = stored.game.hands[-1]
    return " ".join(
        "".join([str(hand.hearts_of(seat)), *sorted(hand.cards_of(seat))])
        for seat in range(len(stored.seats))
    )


def _coming_passes(stored: Stored) -> list[Any]:
    """This hand's pass and then one whole cycle, so that the reminder can turn while the host is away."""
    rules, turn = stored.game.rules, stored.sheet.next or Turn("hold", 0)
    passes = []
    for _ in range(len(rules.passing) + 1):
        passes.append(
            [turn.passing, pass_call(turn.passing).capitalize(), receivers(turn.passing, rules.seats)]
        )
        turn = following(turn, rules.passing, rules.seats)
    return passes


def as_next(hand: Hand) -> Row | None:
    """How a hand would score if it were added now. None if it isn't a whole hand."""
    game = g.stored.game
    if hand_problems(hand, game.rules):
        return None
    return replay(replace(game, hands=(*game.hands, hand))).rows[-1]


def rival_of(conflict: Conflict) -> dict[str, Any] | None:
    """The saved hand that this entry was probably meant to be."""
    stored: Stored = g.stored
    for change, index in hands.arrivals(stored, [conflict.reused] if conflict.reused else conflict.since):
        return {"change": change, "row": stored.sheet.rows[index]}
    return None
