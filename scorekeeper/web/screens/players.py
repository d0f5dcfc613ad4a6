"""The group's players: list, rename, merge and archive."""

from typing import Any

from flask import Blueprint, g, render_template, request
from flask.typing import ResponseReturnValue

from ...store import group_undo, players
from ...store.kinds import Kind
from ..access import GROUP
from ..forms.fields import offered
from ..forms.names import MergeForm, NameForm
from ..posting import go, submit, ticket

pages = Blueprint("players", __name__, url_prefix=f"{GROUP}/players")


@pages.get("")
def show_all() -> ResponseReturnValue:
    changes = group_undo.undoable(g.group, Kind.PLAYERS)
    return render_template("players/all.html", people=players.people(g.group), changes=changes)


def _merge_form(person: int) -> MergeForm:
    form = MergeForm(request.form)
    form.into.choices = offered(
        {other.id: other.name for other in players.people(g.group) if other.id != person}
    )
    return form


def _edit_page(person: int, **context: Any) -> str:
    player = players.find(g.group, person)
    forms = {"naming": NameForm(name=player.name), "merging": _merge_form(player.id)}
    return render_template("players/edit.html", player=player, **forms | context)


@pages.route("/<id:person>/edit", methods=["GET", "POST"])
def rename(person: int) -> ResponseReturnValue:
    form = NameForm(request.form, name=players.find(g.group, person).name)

    def save() -> ResponseReturnValue:
        players.rename(g.group, ticket(), person, form.name.data or "")
        return go("players.show_all")

    return submit(lambda **trouble: _edit_page(person, form=form, naming=form, **trouble), save, form)


@pages.post("/<id:person>/merge")
def merge(person: int) -> ResponseReturnValue:
    form = _merge_form(person)

    def save() -> ResponseReturnValue:
        players.merge(g.group, ticket(), person, form.into.data)
        return go("players.show_all")

    return submit(lambda **trouble: _edit_page(person, form=form, merging=form, **trouble), save, form)


@pages.post("/<id:person>/archive")
def archive(person: int) -> ResponseReturnValue:
    players.archive(g.group, ticket(), person, request.form.get("archived") == "y")
    return go("players.show_all")
