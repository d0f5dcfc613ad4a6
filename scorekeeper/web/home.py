"""The front door, and the health check."""

from typing import Any

from flask import Blueprint, abort, render_template, request
from flask.typing import ResponseReturnValue

from ..hearts.game import Game
from ..store import database, groups, starting
from . import new_game, phone
from .host import host
from .posting import go, ticket

pages = Blueprint("home", __name__)


@pages.route("/", methods=["GET", "POST"])
def show() -> ResponseReturnValue:
    settings = host().settings

    def page(**context: Any) -> str:
        known = [(group, starting.latest(group)) for group in groups.find_all(phone.remembered())]
        return render_template("home/show.html", known=known, open=settings.new_groups, **context)

    def start(game: Game) -> ResponseReturnValue:
        address = request.remote_addr or ""
        group, game_id = starting.start_in_new_group(ticket(), game, address, settings.new_groups_per_hour)
        return go("game.show", key=group.key, game_id=game_id)

    if request.method == "POST" and not settings.new_groups:
        return page(problems=["this host doesn’t take new groups; ask them for a link"]), 403
    return new_game.handle(page, start, None)


@pages.get("/rules-line")
def describe_rules() -> ResponseReturnValue:
    return new_game.describe_query(None)


@pages.post("/forget")
def forget_group() -> ResponseReturnValue:
    phone.forget(request.form.get("key") or abort(400))
    return go("home.show")


@pages.get("/healthz")
def check_health() -> ResponseReturnValue:
    database.ping()
    return "ok\n", {"Content-Type": "text/plain"}
