"""The standings, and each player's own page."""

from typing import Any

from flask import Blueprint, g, render_template, request
from flask.typing import ResponseReturnValue

from ...store import players, statistics
from ..access import GROUP
from ..forms.filters import FilterForm
from . import charts

pages = Blueprint("stats", __name__, url_prefix=GROUP)


def _filtered() -> dict[str, Any]:
    filters = FilterForm(request.args)
    wanted = filters.wanted()
    standings = statistics.standings(g.group, wanted)
    names = {player.id: player.name for player in players.spellings(g.group).values()}
    return {"filters": filters, "wanted": wanted, "standings": standings, "names": names}


@pages.get("/stats")
def show() -> ResponseReturnValue:
    context = _filtered()
    chart = charts.wins_over_time(context["standings"], context["names"])
    return render_template("stats/show.html", chart=chart, people=players.people(g.group), **context)


@pages.get("/players/<id:person>")
def show_player(person: int) -> ResponseReturnValue:
    player, context = players.find(g.group, person), _filtered()
    profile = statistics.profile_of(g.group, player.id, context["wanted"])
    chart = charts.form(profile.form, player.name)
    return render_template(
        "stats/player.html",
        player=player,
        merged=players.merged(g.group),
        profile=profile,
        chart=chart,
        **context,
    )
