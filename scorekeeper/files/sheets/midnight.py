"""Find the games that run past midnight, where no hand numbers show it."""

from dataclasses import replace
from itertools import accumulate

from ...hearts.points import Points
from ..reading import RUNNING
from ..review import Review
from .dates import is_next_day
from .fit import Fit
from .lines import Line
from .numbers import Play, read_plays


def past_midnight(games: list[list[Line]], numbers: str, fit: Fit, review: Review) -> list[list[Line]]:
    """Joins a day's unfinished game to those of the next day's hands that finish it."""
    joined: list[list[Line]] = []
    for lines in games:
        before, first = joined[-1] if joined else [], lines[0]
        carried = 0
        if (
            before
            and _may_run_on(before[-1], first)
            and not fit.is_over(_totals(before, numbers, fit)[-1])
            and not (numbers == RUNNING and fit.is_hand(first.points))
        ):
            if carried := _lines_that_finish(before, lines, numbers, fit):
                joined[-1] = [*before, replace(first, joined=True), *lines[1:carried]]
            elif first.key not in review.options.starts and not _is_whole(lines, numbers, fit):
                review.note(
                    f"{first.place}: its new date starts a new game; check that the last didn't run past midnight"
                )
        if lines[carried:]:
            joined.append(lines[carried:])
    return joined


def _lines_that_finish(before: list[Line], lines: list[Line], numbers: str, fit: Fit) -> int:
    """All of them, or as many as leave a whole game after them. 0 if they don't finish it."""
    if numbers == RUNNING or not fit.is_over(_totals(lines, numbers, fit)[-1]):
        return len(lines) if _is_whole([*before, *lines], numbers, fit) else 0
    if _is_whole(lines, numbers, fit):
        return 0
    totals = _totals(before, numbers, fit)[-1]
    for count, line in enumerate(lines, start=1):
        if not line.is_total and fit.is_over(totals := fit.after(totals, line.points)):
            rest = lines[count:]
            return count if rest and not rest[0].is_total and _is_whole(rest, numbers, fit) else 0
    return 0


def _is_whole(lines: list[Line], numbers: str, fit: Fit) -> bool:
    """Whether the game ends with its last hand, and no sooner."""
    totals = _totals(lines, numbers, fit)
    return len(totals) > 1 and fit.is_over(totals[-1]) and not fit.is_over(totals[-2])


def _may_run_on(above: Line, line: Line) -> bool:
    if line.hand is not None or line.opens or above.is_total or line.is_final or above.is_final:
        return False
    return (line.game, line.names) == (above.game, above.names) and is_next_day(above.day, line.day)


def _totals(lines: list[Line], numbers: str, fit: Fit) -> list[Points]:
    """Before and after each hand of the first game."""
    nothing = (0,) * len(lines[0].names)
    play = next(read_plays(lines, numbers, fit), Play(nothing))
    return list(accumulate(play.points, fit.after, initial=nothing))
