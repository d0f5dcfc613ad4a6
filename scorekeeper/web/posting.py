"""The path that every form takes: ticket, checks, one operation, then a redirect or the form again."""

import hashlib
import re
from collections.abc import Callable
from datetime import date

from flask import g, redirect, request, url_for
from flask.typing import ResponseReturnValue
from werkzeug.wrappers import Response
from wtforms.form import BaseForm

from ..hearts.refusal import Refused
from ..store.changes import Outcome
from ..store.database import Unavailable
from ..store.groups import Closed, TooManyGroups
from ..store.log import Conflict, Ticket, new_token
from ..store.models import LARGEST_ID
from . import access, phone

Page = Callable[..., str]
"""Renders a screen, given `problems` or `conflict` to show."""


def ticket() -> Ticket:
    sent = request.form
    token, version = sent.get("token", ""), sent.get("version", -1, type=int)
    content = sorted(
        (name, value.strip())
        for name, value in sent.items(multi=True)
        if name not in ("token", "version")
        and value.strip() not in ("", "0" if name.startswith("hearts-") else "")
    )
    return Ticket(
        token if re.fullmatch("[0-9A-Za-z_-]{8,64}", token) else new_token(),
        version if 0 <= version <= LARGEST_ID else -1,
        hashlib.sha256(ascii((request.path, content)).encode()).hexdigest()[:32],
        phone.identity(),
        phone.description(),
    )


def blank_ticket() -> Ticket:
    """For a form being shown. One that comes back with a mistake still stands on what it had seen."""
    if request.method == "POST" and not g.get("caught_up"):
        return ticket()
    return Ticket(version=g.stored.version if "stored" in g else 0)


def today() -> date:
    """The phone's date if it said, since the host may be in another time zone."""
    try:
        return date.fromisoformat(request.form.get("today", ""))
    except ValueError:
        return date.today()


def status_of(refusal: Refused) -> int:
    return {Unavailable: 503, TooManyGroups: 429, Closed: 403}.get(type(refusal), 422)


def submit(
    page: Page, act: Callable[[], ResponseReturnValue], form: BaseForm | None = None
) -> ResponseReturnValue:
    if request.method != "POST":
        return page()
    if form is not None and not form.validate():
        return page(), 422
    try:
        return act()
    except Refused as refusal:
        return page(problems=refusal.problems), status_of(refusal)
    except Conflict as conflict:
        catch_up()
        return page(conflict=conflict), 409


def catch_up() -> None:
    """The next page shows the game as it now stands, so its forms may act on that."""
    access.reload_game()
    g.caught_up = True


def go(endpoint: str, **values: object) -> Response:
    return redirect(url_for(endpoint, **values), 303)  # type: ignore[arg-type]


def to_game(outcome: Outcome) -> Response:
    if notice := already(outcome):
        phone.tell(notice)
    return go("game.show")


def already(outcome: Outcome) -> str:
    """What to say when nothing was written. A plain double tap needs no words."""
    earlier = outcome.earlier
    if earlier is None:
        return ""
    if earlier.undone:
        return f"That was saved before and then undone ({earlier.title}), so nothing was added."
    if earlier.token == ticket().token:
        return ""
    done = (
        f"{earlier.title.capitalize()} was already recorded"
        if earlier.kind == "hand"
        else "That was already done"
    )
    return f"{done} on {earlier.phone_name}."
