"""A sheet's own totals: which hands each is about, and whether it agrees with them."""

from collections.abc import Iterator, Sequence
from itertools import accumulate
from typing import NamedTuple

from ...hearts.points import Points
from ...hearts.refusal import quoted
from .cells import pair, points_in, score
from .fit import Fit
from .grid import most
from .lines import Line

_SAMPLE = 200  # lines


class Check(NamedTuple):
    line: Line
    hands: int | None
    """How many it adds up. None for all."""
    is_beside: bool = False
    """It is the line's running totals, not its cells."""


def split_pairs(lines: list[Line], fit: Fit) -> None:
    """Where cells are written as `4/30`, parts the points from the totals."""
    sample = [line for line in lines[:_SAMPLE] if not line.is_total]
    # The first hand's points are its totals too, so they are often written once.
    if not most(sum(map(bool, map(pair, line.cells))) > 1 for line in sample[1:] or sample):
        return

    def half(line: Line, side: int) -> tuple[str, ...]:
        return tuple(halves[side] if (halves := pair(cell)) else cell for cell in line.cells)

    def support(side: int) -> tuple[int, int]:
        """Under rules that weren't stated, the points are still the smaller numbers."""
        rows = [points_in(half(line, side)) for line in sample]
        return sum(map(fit.is_hand, rows)), -sum(map(sum, rows))

    points = max((0, 1), key=support)
    for line in lines:
        if line.is_total:
            line.cells = half(line, 1 - points)
        else:
            totals = tuple(halves[1 - points] if (halves := pair(cell)) else "" for cell in line.cells)
            line.cells, line.totals = half(line, points), totals if any(totals) else line.cells


def with_totals_placed(lines: list[Line]) -> list[Line]:
    """A total belongs to the hands above it, unless it heads its game. Then the hand below carries it."""
    totals_lead = bool(lines) and lines[0].is_total
    placed: list[Line] = []
    for line, below in zip(lines, [*lines[1:], None], strict=True):
        above = placed[-1] if placed else None
        if line.is_total:
            is_unlabelled = not above or line.game in ("", above.game)
            is_first = not above or line.opens or _game_of(line) != _game_of(above)
            if below and not below.is_total and (is_unlabelled or line.game == below.game):
                is_with_below = not above or _game_of(line) == _game_of(below)
                if totals_lead or (is_first and is_with_below):
                    below.total_above, below.opens = line, True
                    continue
            if above and is_unlabelled:
                line.section, line.game, line.day = _game_of(above)
        placed.append(line)
    return placed


def _game_of(line: Line) -> tuple[int, str, str]:
    return line.section, line.game, line.day


def compared(checks: Sequence[Check], points: Sequence[Points], fit: Fit) -> Iterator[tuple[Check, str]]:
    """Each that is about these hands, with what is wrong with it, if anything."""
    if not checks:
        return
    totals = list(accumulate(points, fit.after))
    # A column that doesn't begin with the first hand's points holds something else, such as final scores.
    beside = (check for check in checks if check.is_beside)
    is_running = all(points_in(check.line.totals) == totals[0] for check in beside if check.hands == 1)
    carried: dict[str, int] = {}
    for check in checks:
        if check.is_beside and not is_running:
            continue
        line, wrong = check.line, []
        cells = line.totals if check.is_beside else line.cells
        for name, cell, total in zip(line.names, cells, totals[(check.hands or 0) - 1], strict=True):
            if (written := score(cell)) is None:
                if any(map(str.isdigit, cell)):
                    wrong.append(f"{name} {quoted(cell)}, but the hands give {total}")
                continue
            # A slip in a running total is carried down the column, and is pointed out once.
            if written != total and not (check.is_beside and carried.get(name) == written - total):
                wrong.append(f"{name} {written}, but the hands give {total}")
            if check.is_beside:
                carried[name] = written - total
        yield check, "; ".join(wrong)


def agreement(checks: Sequence[Check], points: Sequence[Points], fit: Fit) -> int:
    """How many of the totals are right."""
    return sum(not wrong for _, wrong in compared(checks, points, fit))
