"""The board, for a TV or a phone. It reads one night, and knows nothing of the group's link."""

from flask import Blueprint, g, render_template, request
from flask.typing import ResponseReturnValue

from ...store.nights import loading
from ...store.nights.night import Night
from ...store.transactions import Missing
from .. import access
from ..sync import poll
from . import lines, picture
from .board import PLAYERS_ON_A_PAGE, TABLES_ON_A_PAGE, Board, current_turn

pages = Blueprint("board", __name__, url_prefix=access.BOARD)
pages.add_app_template_global(lines, "night_lines")

_TURN = "~"


def _night() -> Night:
    night = loading.load(g.group, g.access.night_id)
    if night.deleted:
        raise Missing
    return night


def _page() -> str:
    board = Board(_night(), current_turn())
    return render_template(
        "board/show.html",
        board=board,
        night=board.night,
        seen=board.night.stamp if board.pages == 1 else _with_turn(board.night.stamp, board.turn),
        players_on_a_page=PLAYERS_ON_A_PAGE,
        tables_on_a_page=TABLES_ON_A_PAGE,
    )


def _with_turn(stamp: str, turn: int) -> str:
    return f"{stamp}{_TURN}{turn}"


def _stamps_with_turn(night_ids: set[int]) -> dict[int, str]:
    """A board of several pages is also out of date when they turn."""
    return {id: _with_turn(stamp, current_turn()) for id, stamp in loading.stamps(night_ids).items()}


@pages.get("")
def show() -> ResponseReturnValue:
    return _page()


@pages.get("/live")
def follow() -> ResponseReturnValue:
    def page_after_waiting() -> str:
        access.recheck()
        return _page()

    read = _stamps_with_turn if _TURN in request.args.get("seen", "") else loading.stamps
    return poll.answer_when_changed(read, g.access.night_id, page_after_waiting, urgent=True)


@pages.get("/picture")
def show_picture() -> ResponseReturnValue:
    return picture.page(_night(), back=g.access.path)
