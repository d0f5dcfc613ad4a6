"""The standings for a family chat or a TV. They know nothing of the group's link."""

from flask import Blueprint, g, render_template, request, url_for
from flask.typing import ResponseReturnValue
from werkzeug.datastructures import MultiDict

from ...store.groups import groups
from ...store.models import Group
from .. import access
from ..group.filters import FilterForm
from ..sync import poll
from .season import Order, Season

pages = Blueprint("standings", __name__, url_prefix=access.STANDINGS)


def _page(group: Group) -> str:
    # Only the year: a search would let a reader guess at the games' notes.
    filters = FilterForm(group, MultiDict({"year": request.args.get("year", "")}))
    season = Season(group, filters, Order.read(request.args.get("sort", "")))
    here = url_for("standings.show")
    return render_template("stats/shared.html", filters=filters, season=season, here=here)


@pages.get("")
def show() -> ResponseReturnValue:
    return _page(g.group)


@pages.get("/live")
def follow() -> ResponseReturnValue:
    return poll.answer_when_changed(groups.stamps, g.group.id, lambda: _page(access.recheck().group))
