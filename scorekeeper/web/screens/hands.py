"""Recording a hand, and correcting, inserting or deleting one."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from flask import Blueprint, g, render_template, request, url_for
from flask.typing import ResponseReturnValue

from ...hearts.checks import hand_problems
from ...hearts.hand import Hand, recast
from ...hearts.passing import possible_passes
from ...hearts.refusal import Refused
from ...hearts.sayings import say
from ...hearts.scoring import ordinary_points
from ...hearts.table import schedule
from ...hearts.words import sentence
from ...store import hands
from ...store.changes import Conflict, Outcome
from ...store.transactions import Missing
from .. import access, phone
from ..forms.hand import HandForm, Values, in_present_seats, seating, values_of
from ..posting import Page, already, catch_up, change, go, submit, ticket, to_game
from .game_page import as_next, game_screen, rival_of

pages = Blueprint("hands", __name__, url_prefix=f"{access.GAME}/hands")


@pages.route("", methods=["GET", "POST"])
def record() -> ResponseReturnValue:
    if request.method != "POST":  # A reload of the page that showed a mistake.
        return go("game.show")
    return _enter(_entry_screen, lambda hand: change(partial(hands.record, hand=hand), hand))


@pages.get("/points")
def ask_for_points() -> ResponseReturnValue:
    return _entry_screen(_asked_for(Values({"points-0": ""})), action=url_for("hands.record"))


@pages.route("/insert", methods=["GET", "POST"])
def insert() -> ResponseReturnValue:
    before = request.values.get("before", type=int)
    before = before if before in g.stored.hand_ids else None
    page = partial(_correction_page, hand_id=None, before=before, action=url_for("hands.insert"))
    return _enter(page, lambda hand: change(partial(hands.insert, hand=hand, before=before)))


@pages.route("/<id:hand_id>", methods=["GET", "POST"])
def correct(hand_id: int) -> ResponseReturnValue:
    if hand_id not in g.stored.hand_ids:
        return _offer_as_new() if request.method == "POST" else _gone(hand_id)
    saved = g.stored.game.hands[g.stored.index_of(hand_id)]
    if "cards" in request.args:
        saved = Hand(passing=saved.passing, dealer=saved.dealer)

    def write(hand: Hand) -> Outcome:
        if "pass" not in request.form:  # Sent from the game screen, which doesn't ask.
            hand = replace(hand, passing=saved.passing, dealer=saved.dealer)
        return change(partial(hands.correct, hand=hand, hand_id=hand_id))

    return _enter(partial(_correction_page, hand_id=hand_id, before=None), write, values_of(saved))


@pages.post("/<id:hand_id>/delete")
def delete(hand_id: int) -> ResponseReturnValue:
    return submit(game_screen, lambda: to_game(change(partial(hands.delete, hand_id=hand_id))))


def _sent_form() -> HandForm:
    return HandForm(g.stored.game, in_present_seats(request.form, g.stored))


def _enter(page: Page, write: Callable[[Hand], Outcome], shown: Values | None = None) -> ResponseReturnValue:
    if request.method != "POST":
        return page(_asked_for(shown or Values()))
    form = _sent_form()
    if "written" in request.form:
        return page(_as_points(form))
    # First, because a hand that was saved before the rules changed may no longer fit the form.
    known = g.stored.trail.by_token.get(ticket().token)
    if known and known.digest == ticket().digest:
        return _saved(Outcome(known.version, known))

    def save() -> ResponseReturnValue:
        try:
            return _saved(write(form.hand()))
        except Conflict:  # A mistake is named before any conflict.
            if problems := hand_problems(form.hand(), *schedule(g.stored.game)[-1]):
                raise Refused(*problems) from None
            raise

    return submit(partial(page, form), save, form)


def _saved(outcome: Outcome) -> ResponseReturnValue:
    if not request.headers.get("Live"):
        return to_game(outcome)
    # Version 1.0's scripts, in a page that is still open.
    catch_up()
    return game_screen(told=already(outcome)), {"Landed": str(outcome.version)}


def _asked_for(usual: Values) -> HandForm:
    """“As written” sends a muddled entry in the query, so that Back can return to the page."""
    if "written" in request.args:
        return _as_points(HandForm(g.stored.game, in_present_seats(request.args, g.stored)))
    return HandForm(g.stored.game, usual)


def _as_points(form: HandForm) -> HandForm:
    form.validate()
    game, hand = g.stored.game, form.hand()
    row = as_next(hand)
    points = row.points if row else ordinary_points(recast(hand, game.rules), game.rules)
    return HandForm(game, values_of(Hand(points=points, passing=hand.passing, dealer=hand.dealer)))


def _sum_of(form: HandForm) -> int:
    return sum(form.hand().points or ()) if form.is_points else 0


def _gone(hand_id: int) -> ResponseReturnValue:
    if hand_id > g.stored.version:
        raise Missing
    phone.tell(sentence(say("hand gone")))
    return go("game.show")


def _offer_as_new() -> ResponseReturnValue:
    """The hand being corrected was deleted meanwhile. The entry is kept, to insert or discard."""
    since = g.stored.trail.since(ticket().version)
    if not since:
        raise Missing
    catch_up()
    page = _correction_page(
        _sent_form(), None, None, action=url_for("hands.insert"), conflict=Conflict(since)
    )
    return page, 409


def _entry_screen(form: HandForm, conflict: Conflict | None = None, **context: Any) -> str:
    if conflict:
        context |= {"conflict": conflict, "rival": rival_of(conflict), "mine": as_next(form.hand())}
    if form.is_points:
        return _correction_page(form, None, None, recording=True, **context)
    return game_screen(form=form, values=form.values, entering=True, **context)


def _correction_page(form: HandForm, hand_id: int | None, before: int | None, **context: Any) -> str:
    stored = g.stored
    row = stored.sheet.rows[stored.index_of(hand_id)] if hand_id in stored.hand_ids else None
    return render_template(
        "hands/edit.html",
        form=form,
        values=form.values,
        typed=_sum_of(form),
        row=row,
        hand_id=hand_id,
        before=before,
        seating=seating(stored),
        passes=possible_passes(stored.game.rules.seats),
        **{"recording": False, "action": request.path} | context,
    )
