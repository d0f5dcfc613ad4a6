"""A game's sheet for the terminal."""

import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from .hearts.game import Game
from .hearts.sheet import Row, Sheet, replay
from .hearts.table import Table, moves_made
from .text.words import PASS_NAMES, game_line, moon_line, move_line, pass_call, verdict


class _Line(NamedTuple):
    cells: Sequence[str]
    remark: str = ""


def format_sheet(game: Game, number: int) -> str:
    sheet = replay(game)
    rows = list(_lines(sheet))
    widths = [max(map(_width, column)) for column in zip(*(cells for cells, _ in rows if cells), strict=True)]
    lines = [
        "  ".join(
            [
                *(" " * (width - _width(cell)) + cell for cell, width in zip(cells, widths, strict=False)),
                remark,
            ]
        )
        for cells, remark in rows
    ]
    heading = " · ".join(filter(None, [f"Game {number}", str(game.played_on or ""), game_line(game)]))
    coming = (
        sheet.next
        and f" Next: {pass_call(sheet.next.passing, game.rules)}, {sheet.table.players[sheet.next.dealer]} deals."
    )
    called = " (finished early)" if game.stopped == "called" and not sheet.ending else ""
    return "\n".join([heading, *map(str.rstrip, lines), f"{verdict(sheet)}{called}.{coming or ''}", ""])


def _lines(sheet: Sheet) -> Iterator[_Line]:
    game, first = sheet.game, Table.before(sheet.game)
    yield _Line(["Hand", "Pass", *first.side_names()])
    if game.opening:
        yield _Line(["Start", "", *_scores(game.opening, first.sides)], "from paper")
    moves = list(moves_made(game))
    for index, row in enumerate([*sheet.rows, None]):
        for move, table in (made for made in moves if made[0].after == index):
            yield _Line([], move_line(move, table) + " (after the finish)" * (move not in sheet.moves))
            if move.substitute and move in sheet.moves:
                yield _Line(["", "", *table.after(move).side_names()])
        if row:
            scores = _scores(row.points, row.table.sides_playing(row.turn))
            yield _Line([str(row.number), PASS_NAMES[row.turn.passing], *scores], _remarks(row))
    gone = ", ".join(f"{sheet.table.players[seat]} left" for seat in sheet.left)
    yield _Line(["Total", "", *_scores(sheet.totals, [*sheet.table.sides, *sheet.left])], gone)


def _scores(scores: Iterable[int], sides: Sequence[int]) -> list[str]:
    return [str(score) if side in sides else "-" for side, score in enumerate(scores)]


def _remarks(row: Row) -> str:
    resets = [f"{row.table.side_names()[side]} drops to {row.totals[side]}" for side in row.resets]
    extras = [
        f"{extra:+} {'penalty' if extra > 0 else 'credit'} for {name}"
        for name, extra in zip(row.table.side_names(), row.hand.extra or (), strict=False)
        if extra
    ]
    remarks = [
        moon_line(row),
        "as written" * row.hand.as_written,
        *extras,
        "uncounted" * (not row.counted),
        *resets,
    ]
    return ", ".join(filter(None, remarks))


def _width(text: str) -> int:
    """The width in terminal cells: two for CJK and emoji, none for accents and joiners."""
    visible = (letter for letter in text if unicodedata.category(letter) not in ("Mn", "Cf"))
    return sum(2 if unicodedata.east_asian_width(letter) in "WF" else 1 for letter in visible)
