"""The standings for a family chat or a TV. They know nothing of the group's link."""

from functools import partial

from flask import Blueprint, render_template, request, url_for
from flask.typing import ResponseReturnValue
from werkzeug.datastructures import MultiDict

from ...store.groups import groups, read_only_links
from ...store.models import Group
from ..group.filters import FilterForm
from ..sync import poll
from .season import Order, Season

pages = Blueprint("standings", __name__, url_prefix="/s/<standings_key>")


def _page(group: Group) -> str:
    # Only the year: a search would let a reader guess at the games' notes.
    filters = FilterForm(group, MultiDict({"year": request.args.get("year", "")}))
    season = Season(group, filters, Order.read(request.args.get("sort", "")))
    here = url_for("standings.show", standings_key=read_only_links.standings_key(group))
    return render_template("stats/shared.html", filters=filters, season=season, here=here)


@pages.get("")
def show(standings_key: str) -> ResponseReturnValue:
    return _page(read_only_links.find_standings_group(standings_key))


@pages.get("/live")
def follow(standings_key: str) -> ResponseReturnValue:
    find = partial(read_only_links.find_standings_group, standings_key)
    return poll.answer_when_changed(groups.stamps, find().id, lambda: _page(find()))
