"""Someone takes over, joins or leaves, or the game began on paper."""

from collections.abc import Callable
from functools import partial
from math import floor

from flask import Blueprint, g, render_template, request
from flask.typing import ResponseReturnValue
from wtforms.form import BaseForm

from ...hearts.moves import Move
from ...hearts.refusal import Refused
from ...hearts.sheet import Sheet
from ...store.games import edits, seat_edits
from ...store.games.changes import Edit
from ...store.games.stored_game import StoredGame
from ...store.players import players
from ...text.words import deal_news
from .. import access, cookies
from ..submit import change, submit, to_game
from .forms import TurnForm
from .move_forms import JoinForm, LeaveForm, OpeningForm, SubstituteForm

pages = Blueprint("moves", __name__, url_prefix=f"{access.GAME}/seats")


def _seat_of(stored: StoredGame, person: int) -> int:
    table = stored.sheet.table
    for seat in table.filled:
        if stored.people_at(table)[seat] == person:
            return seat
    raise Refused("that player is no longer at the table")


def taking_over(stored: StoredGame, person: int, name: str) -> Edit:
    return seat_edits.make_move(stored, g.group, Move(0, _seat_of(stored, person), substitute=name))


def _starting_totals(sheet: Sheet) -> dict[str, int]:
    totals = [sheet.totals[side] for side in sheet.table.sides]
    return {"highest": max(totals), "average": floor(sum(totals) / len(totals) + 0.5)}


def _handle(name: str, form: BaseForm, edit: Callable[[StoredGame], Edit]) -> ResponseReturnValue:
    def page(**trouble: object) -> str:
        table = g.stored.sheet.table
        seated = {g.stored.people_at(table)[seat]: table.players[seat] for seat in table.filled}
        context = {
            "seated": seated,
            "people": players.people(g.group),
            "starts": _starting_totals(g.stored.sheet),
        }
        return render_template(f"game/moves/{name}.html", form=form, **context, **trouble)

    def save() -> ResponseReturnValue:
        before, outcome = g.stored.sheet, change(edit)
        access.reload_game()
        if not outcome.earlier and (news := deal_news(before, g.stored.sheet)):
            cookies.tell(news)
        return to_game(outcome)

    return submit(page, save, form)


@pages.route("/substitute", methods=["GET", "POST"])
def substitute() -> ResponseReturnValue:
    form = SubstituteForm(request.form)
    return _handle(
        "substitute", form, partial(taking_over, person=form.person.data, name=form.name.data or "")
    )


@pages.route("/join", methods=["GET", "POST"])
def join() -> ResponseReturnValue:
    form = JoinForm(request.form)

    def edit(stored: StoredGame) -> Edit:
        total = _starting_totals(stored.sheet).get(form.start.data, form.total.data)
        move = Move(0, _seat_of(stored, form.person.data) + 1, joins=total)
        return seat_edits.make_move(stored, g.group, move, form.name.data or "")

    return _handle("join", form, edit)


@pages.route("/leave", methods=["GET", "POST"])
def leave() -> ResponseReturnValue:
    form = LeaveForm(request.form)

    def edit(stored: StoredGame) -> Edit:
        return seat_edits.make_move(stored, g.group, Move(0, _seat_of(stored, form.person.data), leaves=True))

    return _handle("leave", form, edit)


@pages.route("/paper", methods=["GET", "POST"])
def set_opening() -> ResponseReturnValue:
    form, turning = OpeningForm(g.stored, request.form), TurnForm(request.form, g.stored.sheet)

    def save() -> ResponseReturnValue:
        turn = turning.turn() if "passing" in request.form else None
        return to_game(change(partial(edits.set_opening, opening=form.opening(), turn=turn)))

    return submit(partial(render_template, "game/moves/paper.html", form=form, turning=turning), save, form)
