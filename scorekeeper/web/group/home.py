"""The front page, and the health check."""

from typing import Any
from urllib.parse import urlencode

from flask import Blueprint, abort, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from ...hearts.game import Game
from ...store import database
from ...store.games import history, starting
from ...store.groups import groups, rule_sets
from .. import cookies
from ..host import host
from ..submit import go, new_group_limit, submission
from . import new_game

pages = Blueprint("home", __name__)


@pages.route("/", methods=["GET", "POST"])
def show() -> ResponseReturnValue:
    """The cookie with a phone's keys isn't sent to `/`, so a phone that has groups is redirected."""
    if request.method != "POST" and cookies.has_groups():
        query = urlencode(request.args)
        return redirect(url_for("home.show_groups") + (query and f"?{query}"), 303)
    return show_groups()


@pages.route(cookies.KEYS_PATH, methods=["GET", "POST"])
def show_groups() -> ResponseReturnValue:
    allowed = new_group_limit() if request.method == "POST" else ("", 0)

    def page(**context: Any) -> str:
        remembered = groups.find_all(cookies.remembered())
        known = [
            (group, history.latest(group), history.being_played(group))
            for group in remembered
            if not group.deleted_at
        ]
        context["deleted"] = [group for group in remembered if group.deleted_at]
        context["forgotten"] = groups.find_all(cookies.take_forgotten())
        return render_template("group/home.html", known=known, open=host().settings.new_groups, **context)

    def start(game: Game, set_name: str) -> ResponseReturnValue:
        group, game_id = starting.start_in_new_group(submission(), game, *allowed)
        if set_name:
            rule_sets.keep(group, set_name, game.rules)
        return go("game.show", key=group.key, game_id=game_id)

    return new_game.handle(page, start, None)


@pages.post(f"{cookies.KEYS_PATH}forget")
def forget_group() -> ResponseReturnValue:
    cookies.forget(key := request.form.get("key") or abort(400))
    for group in groups.find_all([key]):
        cookies.offer_back(group.key)
    return go("home.show_groups")


@pages.post(f"{cookies.KEYS_PATH}remember")
def remember_group() -> ResponseReturnValue:
    cookies.remember(groups.find(request.form.get("key", "")).key)
    return go("home.show_groups")


@pages.get("/offline")
def show_outage() -> ResponseReturnValue:
    """The service worker keeps this, for any page that it has no copy of."""
    return render_template("group/offline.html")


@pages.get("/healthz")
def check_health() -> ResponseReturnValue:
    database.ping()
    return "ok\n", {"Content-Type": "text/plain"}
