"""The standings, and each player's own page."""

from typing import Any

from flask import Blueprint, g, render_template, request
from flask.typing import ResponseReturnValue

from ...store.players import players
from ...store.stats import statistics
from ..access import GROUP
from ..game import share
from ..group.filters import FilterForm
from . import charts
from .season import Order, Season

pages = Blueprint("stats", __name__, url_prefix=GROUP)


def _filtered() -> dict[str, Any]:
    filters = FilterForm(g.group, request.args)
    season = Season(g.group, filters, Order.read(request.args.get("sort", "")))
    return {"filters": filters, "season": season, "people": players.people(g.group), "here": request.path}


@pages.get("/stats")
def show() -> ResponseReturnValue:
    context = _filtered()
    season = context["season"]
    chart = charts.wins_over_time(season.standings, season.names)
    link = share.standings_url(request.args["year"] if season.period else None)
    return render_template("stats/show.html", chart=chart, link=link, **context)


@pages.get("/players/<id:person>")
def show_player(person: int) -> ResponseReturnValue:
    player, context = players.find(g.group, person), _filtered()
    profile = statistics.profile_of(g.group, player.id, context["filters"].wanted)
    chart = charts.form(profile.form, player.name)
    return render_template(
        "stats/player.html",
        player=player,
        merged=players.merged(g.group),
        profile=profile,
        chart=chart,
        **context,
    )
