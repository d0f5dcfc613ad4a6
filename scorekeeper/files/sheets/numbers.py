"""Read a game's numbers as points per hand or as running totals, and decide which a file holds."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from ...hearts.options import MOST_HANDS
from ...hearts.points import Points
from ..reading import PER_HAND, RUNNING, Ambiguous
from .cells import score
from .fit import Fit, difference
from .lines import Line

_ENOUGH_LINES = 5000


@dataclass(slots=True)
class Play:
    """One game under one reading, with a number for every column, whether or not its player sat in."""

    totals: Points
    lines: list[Line] = field(default_factory=list)
    points: list[Points] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)


def choose_numbers(games: Sequence[list[Line]], fit: Fit) -> str:
    """The reading that the rules support much better. A game's first line reads the same either way."""
    telling = [lines for lines in games if sum(not line.is_total for line in lines) > 1]
    sample = telling[:: 1 + sum(map(len, telling)) // _ENOUGH_LINES]
    readings = {
        numbers: [play for lines in sample for play in read_plays(lines[:_ENOUGH_LINES], numbers, fit)]
        for numbers in (PER_HAND, RUNNING)
    }
    if [play.points for play in readings[PER_HAND]] == [play.points for play in readings[RUNNING]]:
        return PER_HAND
    support = {numbers: _support(plays, len(sample), fit) for numbers, plays in readings.items()}
    flawless = {
        numbers: all(fit.is_hand(points) for play in plays for points in play.points[1:])
        for numbers, plays in readings.items()
    }
    for numbers, other in ((PER_HAND, RUNNING), (RUNNING, PER_HAND)):
        needed = support[other] / 2 if flawless[numbers] and not flawless[other] else 2 * support[other]
        if support[numbers] > 0 and support[numbers] >= needed:
            return numbers
    cause = (
        "the rules allow both" if support[PER_HAND] > 0 else "neither fits the rules, which may be other ones"
    )
    raise Ambiguous(
        f"the numbers may be points per hand or running totals, and {cause}",
        "numbers",
        {numbers: _described(numbers, plays) for numbers, plays in readings.items()},
    )


def _support(plays: list[Play], games: int, fit: Fit) -> int:
    """A hand that fits counts most. A near miss, or the same sum as the first hand, counts a little."""
    support = 4 * (len(plays) - games)
    for play in plays:
        for points in play.points[1:]:
            if fit.is_hand(points):
                support += 4
            elif sum(points) == sum(play.points[0]):
                support += 2
            elif abs(sum(points) - fit.rules.usual_sum) <= fit.rules.worth // 2:
                support += 1
    return support


def _described(numbers: str, plays: list[Play]) -> str:
    meaning = "points per hand" if numbers == PER_HAND else "running totals"
    return f"{meaning}, so a game ends {', '.join(map(str, plays[0].totals[:10]))}" if plays else meaning


def read_plays(lines: list[Line], numbers: str, fit: Fit) -> Iterator[Play]:
    """Usually one. More where only the scores show that a new game began."""
    nothing = (0,) * len(lines[0].names)
    numbered = any(line.hand is not None for line in lines)
    play = Play(nothing)
    for index, line in enumerate(lines):
        cells = tuple(map(score, line.cells))
        written = tuple([cell or 0 for cell in cells])
        if line.is_total:
            play.notes += _disagreement(line, cells, play)
            continue
        if not any(written):
            continue  # a row ruled in advance
        points = written if numbers == PER_HAND else _gained(cells, play.totals, fit)
        is_last = index == len(lines) - 1
        if line.hand is None and _is_total(written, points, play, fit, is_last, numbered):
            play.notes += _disagreement(line, cells, play)
            continue
        if (
            play.points
            and not line.joined
            and (line.after_gap or (numbers == RUNNING and not numbered and not line.game))
        ):
            if _starts_again(line, written, points, play, fit):
                yield play
                play, points = Play(nothing), written
            elif line.after_gap and not numbered and not play.notes:
                play.notes.append(f"{line.place}: the blank row above was not read as the end of a game")
        if any(points):
            play.lines.append(line)
            play.points.append(points)
            play.totals = _after(play.totals, points, fit)
            if len(play.points) > MOST_HANDS:
                break  # enough for the refusal
    if play.points:
        yield play


def _gained(cells: tuple[int | None, ...], totals: Points, fit: Fit) -> Points:
    """An empty cell or a dash leaves a total as it was."""
    now = tuple([total if cell is None else cell for cell, total in zip(cells, totals, strict=True)])
    points = difference(now, totals)
    if fit.rules.reset_to in now and not fit.is_hand(points):
        # The sheet shows the total after it dropped back.
        hit = (
            fit.rules.target if new == fit.rules.reset_to != old else new
            for new, old in zip(now, totals, strict=True)
        )
        if fit.is_hand(before_reset := difference(tuple(hit), totals)):
            return before_reset
    return points


def _after(totals: Points, points: Points, fit: Fit) -> Points:
    totals = tuple(map(int.__add__, totals, points))
    if fit.rules.reset_to is None or (fit.rules.partners and len(totals) > 2 and not fit.is_mirrored(totals)):
        return totals
    return tuple(fit.rules.reset_to if total == fit.rules.target else total for total in totals)


def _is_total(written: Points, points: Points, play: Play, fit: Fit, is_last: bool, numbered: bool) -> bool:
    """For a row without a label. One that disagrees is a total only at the foot, and when it is no hand."""
    if len(play.points) < 2:
        return False
    if written == play.totals:
        return not fit.is_hand(written)
    if not is_last or fit.is_hand(points):
        return False
    if numbered:
        return abs(sum(written) - sum(play.totals)) < fit.rules.worth
    agreeing = sum(cell == total != 0 for cell, total in zip(written, play.totals, strict=True))
    return points is written and 2 * agreeing > len(written)


def _starts_again(line: Line, written: Points, points: Points, play: Play, fit: Fit) -> bool:
    totals = play.totals
    if fit.rules.partners and len(totals) == 4 and not fit.is_mirrored(totals):
        totals = (totals[0] + totals[2], totals[1] + totals[3])
    over = max(totals) >= fit.rules.target or len(play.points) == fit.rules.hand_limit
    if points is written:
        return over
    return (over or line.after_gap) and not fit.is_hand(points) and sum(written) < sum(play.totals)


def _disagreement(line: Line, cells: tuple[int | None, ...], play: Play) -> list[str]:
    wrong = [
        f"{name} {cell}, but the hands give {total}"
        for name, cell, total in zip(line.names, cells, play.totals, strict=True)
        if cell not in (None, total)
    ]
    if not wrong or not play.points:
        return []
    return [f"{line.place}: the total disagrees with the hands: it gives {'; '.join(wrong)}"]
