"""The new-game form's part of the home page and the group page."""

from collections.abc import Callable
from typing import Any

from flask import request
from flask.typing import ResponseReturnValue

from ...hearts.cards import FEWEST_SEATS
from ...hearts.game import Game
from ...hearts.rules import Rules
from ..submit import Page, submit, today
from .new_game_form import USUAL_SEATS, NewGameForm


def handle(
    page: Page, start: Callable[[Game, str], ResponseReturnValue], earlier: Rules | None
) -> ResponseReturnValue:
    """The form opens with the `earlier` rules. `start` also gets the name to keep the chosen ones under, if any."""
    blanks = {"players": [""] * (earlier.seats if earlier else USUAL_SEATS)}
    form = NewGameForm(request.form, earlier, data=None if request.form else blanks)
    while len(form.players) < FEWEST_SEATS:
        form.players.append_entry()

    def show(**context: Any) -> str:
        named = len(form.names())
        seats = named if named >= FEWEST_SEATS else len(form.players)
        return page(form=form, summary=form.summary(seats), **context)

    def act() -> ResponseReturnValue:
        names = form.names()
        game = Game(tuple(names), form.rules(len(names)), played_on=today(), counts=not form.friendly.data)
        return start(game, form.set_name.data or "")

    return submit(show, act, form)
