"""Changing a game's pass, seats and details, and ending or deleting it."""

from functools import partial
from typing import Any

from flask import Blueprint, g, render_template, request
from flask.typing import ResponseReturnValue

from ...hearts.passing import Turn, possible_passes
from ...store import edits, players, seating
from .. import access, phone
from ..forms.fields import offered
from ..forms.game import DetailsForm, OrderForm, StopForm, TurnForm
from ..forms.names import NameForm
from ..posting import change, go, submit, ticket, to_game

pages = Blueprint("amending", __name__, url_prefix=access.GAME)


def _menu(**trouble: Any) -> str:
    return render_template("amending/menu.html", **trouble)


@pages.get("/more")
def show_menu() -> ResponseReturnValue:
    return _menu()


@pages.route("/pass", methods=["GET", "POST"])
def change_turn() -> ResponseReturnValue:
    game = g.stored.game
    form = TurnForm(request.form, g.stored.sheet.next)
    form.passing.choices = offered(possible_passes(game.rules.seats))
    form.dealer.choices = offered(dict(enumerate(game.players)))

    def save() -> ResponseReturnValue:
        return to_game(change(partial(edits.set_turn, turn=Turn(form.passing.data, form.dealer.data))))

    return submit(partial(render_template, "amending/turn.html", form=form), save, form)


@pages.route("/seats", methods=["GET", "POST"])
def change_seats() -> ResponseReturnValue:
    form = OrderForm(request.form, seats=g.stored.people[: g.stored.game.rules.seats])

    def save() -> ResponseReturnValue:
        return to_game(change(partial(seating.reorder, people=form.seats.data)))

    return submit(partial(render_template, "amending/seats.html", form=form), save, form)


@pages.route("/players/<id:person>", methods=["GET", "POST"])
def change_player(person: int) -> ResponseReturnValue:
    player = players.find(g.group, person)
    if request.method != "POST" and person not in g.stored.people:
        return go("amending.change_seats")
    form = NameForm(request.form, name=player.name)

    def save() -> ResponseReturnValue:
        name = form.name.data or ""
        places = [place for place, each in enumerate(g.stored.people) if each == person]
        reseat = partial(seating.reseat, group=g.group, places=places, name=name)
        if request.form.get("meaning") == "other":
            return to_game(change(reseat))
        if (regular := players.called(g.group, name)) and regular.id != player.id:
            change(reseat)
            elsewhere = f" {player.name} has other games too: merge the two under the group’s Players."
            phone.tell(
                f"{regular.name} is now in this seat.{elsewhere if players.called(g.group, player.name) else ''}"
            )
            return go("game.show")
        players.rename(g.group, ticket(), person, name)
        phone.tell(f"It now says {name} in every game.")
        return go("game.show")

    page = partial(
        render_template, "amending/player.html", form=form, player=player, people=players.people(g.group)
    )
    return submit(page, save, form)


@pages.route("/details", methods=["GET", "POST"])
def change_details() -> ResponseReturnValue:
    form = DetailsForm(request.form, g.stored.game)

    def save() -> ResponseReturnValue:
        return to_game(
            change(partial(edits.set_details, played_on=form.played_on.data, note=form.note.data or ""))
        )

    return submit(partial(render_template, "amending/details.html", form=form), save, form)


@pages.post("/stop")
def stop() -> ResponseReturnValue:
    form = StopForm(request.form)
    return submit(_menu, lambda: to_game(change(partial(edits.stop, how=form.how.data))), form)


@pages.post("/delete")
def delete() -> ResponseReturnValue:
    def remove() -> ResponseReturnValue:
        change(edits.remove)
        return go("group.show", deleted=g.stored.id)

    return submit(_menu, remove)
