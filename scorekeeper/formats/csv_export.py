"""The CSV export: one row for each player in each hand, safe to open in a spreadsheet.

An opening, moves and penalties get rows of their own, with no points, so every export has the same columns and sums.
"""

import csv
import io
import re
import unicodedata
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import lru_cache

from ..hearts.game import Game
from ..hearts.hand import Hand
from ..hearts.moves import Move
from ..hearts.sheet import Row, replay
from ..hearts.table import Table, moves_made
from .rule_text import rules_text

HAND_COLUMNS = ("game", "date", "hand", "seat", "player", "points", "total", "pass", "dealer", "as_written")
GAME_COLUMNS = ("game_id", "stopped", "rules", "note")
FRIENDLY = "counts=false"
"""Comes before a friendly's rules."""
START, OPENING = "start", "opening"
MOVE = re.compile(
    r"move ([0-9]{1,3}): (takes over|joins|leaves|dealer sits out|dealer plays) after hand ([0-9]{1,3})", re.I
)
"""A move as written in the hand column. Its number keeps the moves in order however rows are sorted."""
PENALTY = re.compile(r"penalty in hand ([0-9]{1,3})", re.I)
"""Its total says how much of the player's points in that hand was a penalty."""

# Text that begins with a letter, and that a spreadsheet still turns into a value.
_CONVERTED = re.compile(r"(true|false)$|(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\W*\d", re.I)


def write_csv(games: Iterable[Game], damaged: Callable[[], list[str]] = list) -> Iterator[str]:
    """Yield the export one game at a time, after the byte-order mark that Excel needs to read UTF-8.

    `damaged` is called last. It gives a sentence about each game that was left out, which becomes a row's
    note.
    """
    yield "\ufeff" + _lines([HAND_COLUMNS + GAME_COLUMNS])
    for number, game in enumerate(games, start=1):
        rules = rules_text(game.rules) if game.counts else f"{FRIENDLY} {rules_text(game.rules)}"
        facts = [guarded(game.id or ""), game.stopped, rules, guarded(game.note)]
        yield _lines(
            [number, game.played_on, *row, *([None] * len(facts) if index else facts)]
            for index, row in enumerate(_rows(game))
        )
    blanks = [None] * (len(HAND_COLUMNS + GAME_COLUMNS) - 2)
    if left_out := damaged():
        yield _lines(["damaged", *blanks, guarded(sentence)] for sentence in left_out)


@lru_cache(maxsize=256)
def guarded(text: str) -> str:
    """An apostrophe keeps a spreadsheet from running `=1+1`, or from turning `007` into 7."""
    if not text or (unicodedata.category(text[0]).startswith(("L", "So")) and not _CONVERTED.match(text)):
        return text
    return "'" + text


def unguarded(cell: str) -> str:
    return cell.removeprefix("'")


def _rows(game: Game) -> Iterator[Sequence[object]]:
    if game.moves or game.opening or not game.hands:
        yield from _start_rows(game)
    moves = list(enumerate(moves_made(game), start=1))
    for index, row in enumerate([*_as_points(game), None]):
        yield from (_move_row(number, move, table) for number, (move, table) in moves if move.after == index)
        if row:
            yield from _hand_rows(row)
            yield from _penalty_rows(row)


def _start_rows(game: Game) -> Iterator[Sequence[object]]:
    """A game that is to go on from paper also says how its first hand begins."""
    label = OPENING if game.opening else START if game.moves else None
    passing, dealer = (game.next_pass, game.next_dealer) if game.opening and not game.hands else (None, None)
    for seat, name in enumerate(game.players):
        total = game.opening and game.opening[game.rules.side_of(seat)]
        yield [label, seat + 1, guarded(name), None, total, passing, _yes_if(seat == dealer), None]


def _move_row(number: int, move: Move, table: Table) -> Sequence[object]:
    label = f"move {number}: {'takes over' if move.substitute else move.kind} after hand {move.after}"
    if move.seat is None:
        return [label, *[None] * 7]
    name = guarded(table.after(move).players[move.seat])
    return [label, move.seat + 1, name, None, move.joins, None, None, None]


def _as_points(game: Game) -> Sequence[Row]:
    # Points can hide a moon that the cards showed, and so shift the cap on moons. What needs marking
    # as written is therefore decided on the points alone, as the reader will see them.
    hands = tuple(
        Hand(
            points=row.hand.less_extra(row.points),
            extra=row.hand.extra,
            as_written=row.hand.as_written,
            passing=row.turn.passing,
            dealer=row.turn.dealer,
        )
        for row in replay(game).rows
    )
    return replay(replace(game, hands=hands)).rows


def _hand_rows(row: Row) -> Iterator[Sequence[object]]:
    """A dealer who sat out has a row, but no points."""
    table, playing = row.table, row.playing
    for seat in table.filled:
        side = table.rules.side_of(seat)
        yield [
            row.number,
            seat + 1,
            guarded(table.players[seat]),
            row.points[side] if seat in playing else None,
            row.totals[side] if row.counted else None,
            row.turn.passing,
            _yes_if(seat == row.turn.dealer),
            _yes_if(bool(row.why_impossible) or row.hand.as_written),
        ]


def _penalty_rows(row: Row) -> Iterator[Sequence[object]]:
    for seat, name in enumerate(row.table.players):
        if extra := row.hand.extra and row.hand.extra[row.table.rules.side_of(seat)]:
            yield [f"penalty in hand {row.number}", seat + 1, guarded(name), None, extra, None, None, None]


def _yes_if(is_so: bool) -> str | None:
    return "yes" if is_so else None


def _lines(rows: Iterable[Iterable[object]]) -> str:
    text = io.StringIO()
    csv.writer(text).writerows(rows)
    return text.getvalue()
