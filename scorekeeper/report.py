"""A game's sheet for the terminal."""

import unicodedata

from .hearts.game import Game
from .hearts.sheet import Row, replay
from .hearts.words import PASS_NAMES, moon_line, pass_call, rules_line, verdict


def printed(game: Game, number: int) -> str:
    sheet = replay(game)
    rows = [["Hand", "Pass", *sheet.table.side_names()]]
    rows += [[str(row.number), PASS_NAMES[row.turn.passing], *map(str, row.points)] for row in sheet.rows]
    rows += [["Total", "", *map(str, sheet.totals)]]
    remarks = ["", *(_remarks(row) for row in sheet.rows), ""]
    widths = [max(map(_width, column)) for column in zip(*rows, strict=True)]
    lines = [
        "  ".join(
            [*(" " * (width - _width(cell)) + cell for cell, width in zip(row, widths, strict=True)), remark]
        )
        for row, remark in zip(rows, remarks, strict=True)
    ]
    heading = " · ".join(filter(None, [f"Game {number}", str(game.played_on or ""), rules_line(game.rules)]))
    coming = (
        sheet.next
        and f" Next: {pass_call(sheet.next.passing, game.rules)}, {sheet.table.players[sheet.next.dealer]} deals."
    )
    called = " (called early)" if game.stopped == "called" and not sheet.ending else ""
    return "\n".join([heading, *map(str.rstrip, lines), f"{verdict(sheet)}{called}.{coming or ''}", ""])


def _remarks(row: Row) -> str:
    resets = [f"{row.table.side_names()[side]} drops to {row.totals[side]}" for side in row.resets]
    marks = [
        moon_line(row),
        "as written" * row.hand.as_written,
        "uncounted" * (not row.counted),
        *resets,
    ]
    return ", ".join(filter(None, marks))


def _width(text: str) -> int:
    """In terminal cells: two for CJK and emoji, none for accents and joiners."""
    visible = (letter for letter in text if unicodedata.category(letter) not in ("Mn", "Cf"))
    return sum(2 if unicodedata.east_asian_width(letter) in "WF" else 1 for letter in visible)
