"""Read a game's numbers as points per hand or as running totals, and decide which a file holds."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from ...hearts.options import MOST_HANDS
from ...hearts.points import Points
from ..reading import FINAL, PER_HAND, RUNNING, Ambiguous
from .cells import score
from .finals import may_be_final
from .fit import Fit, difference
from .grid import most
from .lines import Line
from .totals import Check, agreement

_ENOUGH_LINES = 2000
# How much a row supports a reading.
_FITS, _SAME_SUM, _NEAR_MISS = 4, 2, 1
_CLEARLY = 2
"""How many times more support one reading needs than the other."""


@dataclass(slots=True)
class Play:
    """One game under one reading, with a number for every column, whether or not its player sat in."""

    totals: Points
    lines: list[Line] = field(default_factory=list)
    points: list[Points] = field(default_factory=list)
    checks: list[Check] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)


def choose_numbers(games: Sequence[list[Line]], fit: Fit) -> str:
    """The reading that the rules clearly favour, or else the sheet's totals. A first line reads the same either way."""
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
    # Rows of whole games look like running totals that keep starting again.
    if most(may_be_final(lines[0].points, fit) for lines in sample) and not any(
        most(fit.is_hand(points) for play in plays for points in play.points) for plays in readings.values()
    ):
        support = dict.fromkeys(support, 0)
    for numbers, other in ((PER_HAND, RUNNING), (RUNNING, PER_HAND)):
        margin = 1 / _CLEARLY if flawless[numbers] and not flawless[other] else _CLEARLY
        if support[numbers] > 0 and support[numbers] >= margin * support[other]:
            return numbers
    agreeing = {
        numbers: sum(agreement(play.checks, play.points, fit) for play in plays)
        for numbers, plays in readings.items()
    }
    for numbers, other in ((PER_HAND, RUNNING), (RUNNING, PER_HAND)):
        if agreeing[numbers] > agreeing[other]:
            return numbers
    answers = {numbers: _described(numbers, plays) for numbers, plays in readings.items()}
    kinds = "points per hand or running totals"
    if any(may_be_final(line.points, fit) for lines in sample for line in lines if not line.is_total):
        answers[FINAL] = "final scores, so each row is a game"
        kinds = "points per hand, running totals or final scores"
    if support[PER_HAND] > 0:
        cause = "the rules allow more than one" if FINAL in answers else "the rules allow both"
    else:
        cause = f"{'none' if FINAL in answers else 'neither'} fits the rules, which may be other ones"
    raise Ambiguous(f"the numbers may be {kinds}, and {cause}", "numbers", answers)


def _support(plays: list[Play], games: int, fit: Fit) -> int:
    support = _FITS * (len(plays) - games)  # a game found to start again has a first hand that fits
    for play in plays:
        for points in play.points[1:]:
            if fit.is_hand(points):
                support += _FITS
            elif sum(points) == sum(play.points[0]):
                support += _SAME_SUM
            elif abs(sum(points) - fit.rules.usual_sum) <= fit.rules.worth // 2:
                support += _NEAR_MISS
    return support


def _described(numbers: str, plays: list[Play]) -> str:
    meaning = "points per hand" if numbers == PER_HAND else "running totals"
    return f"{meaning}, so a game ends {', '.join(map(str, plays[0].totals[:10]))}" if plays else meaning


def read_plays(lines: list[Line], numbers: str, fit: Fit) -> Iterator[Play]:
    """Usually one. More where only the scores show that a new game began."""
    nothing = (0,) * len(lines[0].names)
    numbered = any(line.hand is not None for line in lines)
    play = Play(nothing)
    for line in lines:
        written = line.points
        if line.is_total:
            play.checks.append(Check(line, len(play.points) or None))
            continue
        if not any(written):
            continue  # a row ruled in advance
        points = _gained(line, play.totals, fit) if numbers == RUNNING else written
        if line.hand is None and _is_total(written, points, play, fit, line is lines[-1], numbered):
            play.checks.append(Check(line, len(play.points)))
            continue
        may_start = line.after_gap or (numbers == RUNNING and not numbered and not line.game)
        if play.points and may_start and not line.joined:
            if _starts_again(line, written, points, play, fit):
                yield play
                play, points = Play(nothing), written
            elif line.after_gap and not numbered and not play.notes:
                play.notes.append(f"{line.place}: the blank row above was not read as the end of a game")
        if any(points):
            play.lines.append(line)
            play.points.append(points)
            play.totals = fit.after(play.totals, points)
            if line.total_above:
                play.checks.append(Check(line.total_above, None))
            if any(line.totals):
                play.checks.append(Check(line, len(play.points), is_beside=True))
            if len(play.points) > MOST_HANDS:
                break  # enough for the refusal
    if play.points:
        yield play


def _gained(line: Line, totals: Points, fit: Fit) -> Points:
    """An empty cell or a dash leaves a total as it was."""
    cells = map(score, line.cells)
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
    return points is written and most(
        cell == total != 0 for cell, total in zip(written, play.totals, strict=True)
    )


def _starts_again(line: Line, written: Points, points: Points, play: Play, fit: Fit) -> bool:
    over = fit.is_over(play.totals) or len(play.points) == fit.rules.hand_limit
    if points is written:
        return over
    return (over or line.after_gap) and not fit.is_hand(points) and sum(written) < sum(play.totals)
