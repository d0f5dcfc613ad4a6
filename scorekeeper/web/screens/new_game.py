"""The new-game form's part of the home page and the group page."""

from collections.abc import Callable
from typing import Any

from flask import request
from flask.typing import ResponseReturnValue

from ...hearts.cards import FEWEST_SEATS, MOST_PLAYING
from ...hearts.game import Game
from ...hearts.refusal import Refused
from ...hearts.rules import Rules, resolve
from ...hearts.words import rules_line, sentence
from ..forms.new_game import USUAL_SEATS, NewGameForm
from ..forms.rules import RulesForm
from ..posting import Page, submit, today


def handle(
    page: Page, start: Callable[[Game], ResponseReturnValue], earlier: Rules | None
) -> ResponseReturnValue:
    """`earlier` is what the group chose for its last game."""
    data = RulesForm.data_of(earlier) | {"players": [""] * (earlier.seats if earlier else USUAL_SEATS)}
    form = NewGameForm(request.form) if request.method == "POST" else NewGameForm(data=data)
    while len(form.players) < FEWEST_SEATS:
        form.players.append_entry()

    def show(**trouble: Any) -> str:
        shown = describe(form, len(form.names()), earlier) if request.form else {}
        line = shown.get("line") or rules_line(earlier or resolve({}, USUAL_SEATS))
        return page(form=form, line=line, **trouble)

    def act() -> ResponseReturnValue:
        names = form.names()
        return start(Game(tuple(names), form.rules(len(names), earlier), played_on=today()))

    return submit(show, act, form)


def describe(form: RulesForm, seats: int, earlier: Rules | None) -> dict[str, Any]:
    """The line before Start, and the carried-over house rules that no longer apply."""
    if problems := [str(error) for field in form if field.type != "FieldList" for error in field.errors]:
        return {"line": sentence(problems[0]), "playable": False, "stale": []}
    try:
        line, playable = rules_line(form.rules(seats, earlier)), True
    except Refused as refusal:
        line, playable = sentence(refusal.problems[0]), False
    return {"line": line, "playable": playable, "stale": form.stale(earlier, seats)}


def describe_query(earlier: Rules | None) -> dict[str, Any]:
    """For version 1.0's scripts. Today's work the line out themselves."""
    form = RulesForm(request.args)
    form.validate()
    seats = request.args.get("seats", USUAL_SEATS, type=int)
    return describe(form, min(max(seats, FEWEST_SEATS), MOST_PLAYING), earlier)
