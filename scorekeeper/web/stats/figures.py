"""Averages and rates as they are printed. Floats would round some halves up and others down."""

from fractions import Fraction

from ...season.standings import Rate

NOTHING = "–"


def _rounded(value: Fraction) -> int:
    """The absolute value, with a half rounded away from zero."""
    return int(abs(value) + Fraction(1, 2))


def tenths(value: Fraction) -> str:
    whole, tenth = divmod(_rounded(10 * value), 10)
    return f"{'−' if value < 0 and (whole or tenth) else ''}{whole}.{tenth}"


def exact(rate: Rate) -> Fraction:
    return Fraction(rate.total, rate.of or 1)


def mean(rate: Rate) -> str:
    return tenths(exact(rate)) if rate.of else NOTHING


def percent(rate: Rate) -> str:
    return f"{_rounded(100 * exact(rate))}%" if rate.of else NOTHING


def out_of(rate: Rate) -> str:
    """What goes under a count. A feat too rare for a percentage has none."""
    return f"{percent(rate)} of {rate.of:,}" if 100 * rate.total >= rate.of else f"in {rate.of:,}"
