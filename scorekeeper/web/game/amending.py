"""Changing a game's pass, seats and details, and ending or deleting it."""

from functools import partial
from typing import Any

from flask import Blueprint, g, render_template, request
from flask.typing import ResponseReturnValue

from ...store.games import edits, seat_edits
from ...store.players import players
from .. import access, cookies
from ..players.views import renaming
from ..submit import change, go, submit, to_game
from .forms import DetailsForm, OrderForm, StopForm, TurnForm
from .move_forms import PlayerForm
from .moves import taking_over

pages = Blueprint("amending", __name__, url_prefix=access.GAME)


def _menu(**trouble: Any) -> str:
    return render_template("game/amending/menu.html", **trouble)


@pages.get("/more")
def show_menu() -> ResponseReturnValue:
    return _menu()


@pages.route("/pass", methods=["GET", "POST"])
def change_turn() -> ResponseReturnValue:
    form = TurnForm(request.form, g.stored.sheet)

    def save() -> ResponseReturnValue:
        return to_game(change(partial(edits.set_turn, turn=form.turn())))

    return submit(partial(render_template, "game/amending/turn.html", turning=form), save)


@pages.route("/seats", methods=["GET", "POST"])
def change_seats() -> ResponseReturnValue:
    form = OrderForm(request.form, seats=g.stored.people[: g.stored.game.rules.seats])

    def save() -> ResponseReturnValue:
        return to_game(change(partial(seat_edits.reorder, people=form.seats.data)))

    return submit(partial(render_template, "game/amending/seats.html", form=form), save, form)


@pages.get("/players")
def find_player() -> ResponseReturnValue:
    """By the name in `was`, since a phone knows no substitute's id."""
    people = dict(zip(g.stored.names, g.stored.people, strict=True))
    if (person := people.get(request.args.get("was", ""))) is None:
        return go("amending.change_seats")
    return go(
        "amending.change_player", person=person, **{key: request.args.get(key) for key in ("meaning", "name")}
    )


@pages.route("/players/<id:person>", methods=["GET", "POST"])
def change_player(person: int) -> ResponseReturnValue:
    player = players.find(g.group, person)
    person = player.id
    if request.method != "POST" and person not in g.stored.people:
        return go("amending.change_seats")
    form = PlayerForm(request.form, name=request.args.get("name", player.name))

    def save() -> ResponseReturnValue:
        name = form.name.data or ""
        places = [place for place, each in enumerate(g.stored.people) if each == person]
        reseat = partial(seat_edits.reseat, group=g.group, places=places, name=name)
        if form.meaning.data == "substitute":
            return to_game(change(partial(taking_over, person=person, name=name)))
        if form.meaning.data == "other":
            return to_game(change(reseat))
        if (regular := players.called(g.group, name)) and regular.id != player.id:
            change(reseat)
            elsewhere = f" {player.name} has other games too: merge the two under the group’s Players."
            cookies.tell(
                f"{regular.name} is now in this seat.{elsewhere if players.called(g.group, player.name) else ''}"
            )
            return go("game.show")
        return renaming(person, name, tell_of_renaming)

    def tell_of_renaming(_: object) -> ResponseReturnValue:
        cookies.tell(f"It now says {form.name.data} in every game.")
        return go("game.show")

    page = partial(
        render_template, "game/amending/player.html", form=form, player=player, people=players.people(g.group)
    )
    return submit(page, save, form)


@pages.route("/details", methods=["GET", "POST"])
def change_details() -> ResponseReturnValue:
    form = DetailsForm(request.form, g.stored.game)

    def save() -> ResponseReturnValue:
        return to_game(
            change(partial(edits.set_details, played_on=form.played_on.data, note=form.note.data or ""))
        )

    return submit(partial(render_template, "game/amending/details.html", form=form), save, form)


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
