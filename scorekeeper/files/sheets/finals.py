"""Find the lines that are a whole game's final scores, and not a hand."""

from collections import Counter
from collections.abc import Callable

from ...hearts.points import Points
from ..reading import FINAL
from .fit import Fit, difference
from .grid import most
from .lines import Line

_SAMPLE = 200  # lines


def mark_finals(tables: list[list[Line]], numbers: str | None, fit: Fit) -> None:
    """Beside tables of hands, only scores that just reach the target will do, since others may be a season's."""
    if numbers == FINAL or all(
        _mostly(lines, lambda points: may_be_final(points, fit), fit) for lines in tables
    ):
        if numbers in (None, FINAL):
            for lines in tables:
                _mark_table(lines, fit, numbers == FINAL)
        return
    for lines in tables:
        if _mostly(lines, fit.is_ending, fit):
            _mark_table(lines, fit, False)
        else:
            _mark_lone_lines(lines, fit)


def may_be_final(points: Points, fit: Fit) -> bool:
    return (fit.is_over(points) and not fit.is_hand(points)) or fit.is_several_hands(points)


def _mostly(lines: list[Line], is_final: Callable[[Points], bool], fit: Fit) -> bool:
    rows = [points for line in lines[:_SAMPLE] if not line.is_total and any(points := line.points)]
    # Under rules that weren't stated, a hand may be large. But hands all add up to the same, and games don't.
    sums = Counter(map(sum, rows))
    if len(rows) > 2 and max(sums.values()) > len(rows) / 2 and not most(map(fit.is_ending, rows)):
        return False
    return most(
        is_final(points) and not _carries_on(points, before, rows[0], fit)
        for before, points in zip([(), *rows], rows, strict=False)
    )


def _carries_on(points: Points, before: Points, first: Points, fit: Fit) -> bool:
    """As a running total does: by a hand, or by as much as the first row."""
    gained = difference(points, before)
    return len(points) == len(before) and (fit.is_hand(gained) or sum(gained) == sum(first))


def _mark_table(lines: list[Line], fit: Fit, is_certain: bool) -> None:
    sums: Points = ()
    hand_above: Points = ()
    games = 0
    for line in lines:
        if line.is_total or not any(points := line.points):
            continue
        if games > 1 and points == sums:
            line.is_total = True
        elif not is_certain and (fit.is_hand(points) or _carries_on(points, hand_above, (), fit)):
            hand_above = points
        else:
            line.is_final, line.hand, hand_above = True, None, ()
            sums, games = tuple(map(int.__add__, sums, points)) if sums else points, games + 1


def _mark_lone_lines(lines: list[Line], fit: Fit) -> None:
    """Among games with hands, one may have only a date or a caption, and its result."""
    sizes = Counter((line.section, line.game, line.day) for line in lines)
    for above, line in zip([None, *lines], lines, strict=False):
        if line.hand is None and sizes[line.section, line.game, line.day] == 1 and (line.game or line.day):
            before = above.points if above else ()
            if fit.is_ending(line.points) and not _carries_on(line.points, before, (), fit):
                line.is_final, line.is_total = True, False
