"""The CSV export: one row for each player in each hand, safe to open in a spreadsheet."""

import csv
import io
import re
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from ..hearts.game import Game
from ..hearts.hand import Hand
from ..hearts.sheet import replay
from .rule_text import rules_text

HAND_COLUMNS = ("game", "date", "hand", "seat", "player", "points", "total", "pass", "dealer", "as_written")
GAME_COLUMNS = ("game_id", "stopped", "rules", "note")

# Text that begins with a letter, and that a spreadsheet still turns into a value.
_CONVERTED = re.compile(r"(true|false)$|(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\W*\d", re.I)


def write_csv(games: Iterable[Game]) -> Iterator[str]:
    """In chunks of one game. Without the byte-order mark, Excel would not read it as UTF-8."""
    yield "\ufeff" + _lines([HAND_COLUMNS + GAME_COLUMNS])
    for number, game in enumerate(games, start=1):
        facts = [guarded(game.id or ""), game.stopped, rules_text(game.rules), guarded(game.note)]
        yield _lines(
            [number, game.played_on, *row, *([None] * len(facts) if index else facts)]
            for index, row in enumerate(_rows(game))
        )


def guarded(text: str) -> str:
    """An apostrophe keeps a spreadsheet from running `=1+1`, or from turning `007` into 7."""
    if not text or (unicodedata.category(text[0]).startswith(("L", "So")) and not _CONVERTED.match(text)):
        return text
    return "'" + text


def unguarded(cell: str) -> str:
    return cell.removeprefix("'")


def _rows(game: Game) -> Iterator[Sequence[object]]:
    names = [guarded(name) for name in game.players]
    if not game.hands:
        yield from ([None, seat, name, *[None] * 5] for seat, name in enumerate(names, start=1))
    # Points can hide a moon that the cards showed, and so shift the cap on moons. What needs marking
    # as written is therefore decided on the points alone, as the reader will see them.
    hands = tuple(
        Hand(
            points=row.points,
            as_written=row.hand.as_written,
            passing=row.turn.passing,
            dealer=row.turn.dealer,
        )
        for row in replay(game).rows
    )
    for row in replay(replace(game, hands=hands)).rows:
        for seat, name in enumerate(names):
            side = game.rules.side_of(seat)
            yield [
                row.number,
                seat + 1,
                name,
                row.points[side],
                row.totals[side] if row.counted else None,
                row.turn.passing,
                "yes" if seat == row.turn.dealer else None,
                "yes" if row.misfit or row.hand.as_written else None,
            ]


def _lines(rows: Iterable[Iterable[object]]) -> str:
    text = io.StringIO()
    csv.writer(text).writerows(rows)
    return text.getvalue()
