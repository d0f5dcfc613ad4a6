"""The game screen, its one-tap actions, and the pages that only show a game."""

from collections.abc import Callable

from flask import Blueprint, g, render_template, request
from flask.typing import ResponseReturnValue

from ..hearts.deal import deal_of
from ..store import changes, marks, starting, table, undo
from ..store.changes import Outcome
from ..store.log import Missing, Ticket
from ..store.models import Group
from . import access, charts
from .downloads import download
from .live import poll
from .posting import go, submit, ticket, to_game, today
from .screen import game_screen

pages = Blueprint("game", __name__, url_prefix=access.GAME)

_ONE_TAP: dict[str, Callable[[Group, int, Ticket], Outcome]] = {
    "undo": undo.undo,
    "redo": undo.redo,
    "play_on": table.play_on,
    "reopen": table.reopen,
    "restore": table.restore,
}


@pages.get("")
def show() -> ResponseReturnValue:
    return game_screen()


@pages.get("/live")
def follow() -> ResponseReturnValue:
    if marks.is_other_game(request.args.get("seen", "").partition(":")[0], g.stored):
        raise Missing
    return poll.answer(g.stored, access.reload_game, lambda _: game_screen())


@pages.post(f"/<any({', '.join(_ONE_TAP)}):action>")
def act(action: str) -> ResponseReturnValue:
    return submit(game_screen, lambda: to_game(_ONE_TAP[action](g.group, g.stored.id, ticket())))


@pages.post("/rematch")
def start_rematch() -> ResponseReturnValue:
    def start() -> ResponseReturnValue:
        return go("game.show", game_id=starting.rematch(g.group, g.stored.id, ticket(), today()))

    return submit(game_screen, start)


@pages.get("/rules")
def show_rules() -> ResponseReturnValue:
    return render_template("game/rules.html", deal=deal_of(g.stored.game.rules))


@pages.get("/chart")
def show_chart() -> ResponseReturnValue:
    return render_template("game/chart.html", race=charts.race(g.stored.sheet))


@pages.get("/changes")
def show_changes() -> ResponseReturnValue:
    return render_template("game/changes.html", changes=changes.changes_since(g.stored.id, -1))


@pages.get("/export.json")
def export() -> ResponseReturnValue:
    return download([g.stored], f"hearts-game-{g.stored.id}", "json")
