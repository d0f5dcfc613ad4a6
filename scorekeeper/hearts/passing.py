"""Who passes to whom, and who deals."""

from dataclasses import dataclass

from .refusal import quoted
from .sayings import say

PASSES = ("left", "right", "across", "second_left", "second_right", "hold")


@dataclass(frozen=True, slots=True)
class Turn:
    """How a hand begins."""

    passing: str
    dealer: int


def usual_cycle(seats: int) -> tuple[str, ...]:
    return ("left", "right", "hold") if seats % 2 else ("left", "right", "across", "hold")


def pass_problem(passing: object, seats: int) -> str | None:
    if passing not in PASSES:
        return say("not a pass", way=quoted(passing), passes=", ".join(PASSES))
    if passing == "across" and seats % 2:
        return say("nobody across", seats=seats)
    if passing in ("second_left", "second_right") and seats < 5:
        return say("too few to skip")
    return None


def possible_passes(seats: int) -> list[str]:
    return [passing for passing in PASSES if not pass_problem(passing, seats)]


def receivers(passing: str, seats: int) -> tuple[int, ...] | None:
    """The seat that each seat passes to, or None on a hold."""
    if passing == "hold":
        return None
    step = {"left": 1, "right": -1, "across": seats // 2, "second_left": 2, "second_right": -2}[passing]
    return tuple((seat + step) % seats for seat in range(seats))


def following(turn: Turn, cycle: tuple[str, ...], seats: int) -> Turn:
    place = cycle.index(turn.passing) + 1 if turn.passing in cycle else 0
    return Turn(cycle[place % len(cycle)], (turn.dealer + 1) % seats)
