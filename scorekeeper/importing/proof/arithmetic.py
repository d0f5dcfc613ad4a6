"""Whether a row of numbers can be a hand, or a whole game.

These tests are quick, and don't depend on who played, which isn't known until a reading is chosen. They choose
between readings. The replay of each game has the last word on its hands.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import lru_cache
from math import gcd
from typing import Any

from ...hearts.moons import Moon
from ...hearts.points import Points, resembles_a_hand
from ...hearts.rules import Rules, defaults
from ...hearts.scoring import Holding, terms_of, total

_FEWEST_HANDS = 3
"""A row needs this many hands' points to look like a game. Two hands' worth may be one hand of two packs."""


class Arithmetic:
    def __init__(self, chosen: Mapping[str, Any]) -> None:
        self.rules = Rules.from_settings(defaults(chosen.get("variant", "classic"), 4) | dict(chosen), 4)
        # Any way of scoring a moon counts, since a sheet may state its own.
        self._lenient = replace(self.rules, moon="choice")
        self.is_hand: Callable[[Points], bool] = lru_cache(maxsize=8192)(self._is_hand)

    def _is_hand(self, points: Points) -> bool:
        return resembles_a_hand(points, self._lenient) or (
            self.is_mirrored(points) and self.is_hand(points[:2])
        )

    def is_game(self, totals: Points) -> bool:
        """Whether these can be the totals of several hands."""
        sides = self.by_side(totals)
        is_large = (
            sum(sides) >= _FEWEST_HANDS * self.rules.usual_sum or max(sides, default=0) > self.rules.worth * 2
        )
        return is_large and not self.is_hand(totals) and adds_up(sides, self.rules, sum(map(bool, sides)))

    def is_over(self, totals: Points, target: int | None = None) -> bool:
        return max(self.by_side(totals), default=0) >= (target or self.rules.target)

    def as_moon(self, points: Points, playing: Sequence[int], subtracts: bool = False) -> Points | None:
        """What a hand scores if it is a moon written as the cards taken, such as 0, 0, 26, 0."""
        rules, shooter = self.rules, points.index(max(points))
        bonuses = [score - rules.worth * (side == shooter) for side, score in enumerate(points)]
        if rules.moon == "off" or max(bonuses) > 0 or sum(points) != rules.usual_sum:
            return None
        moon = Moon(shooter, subtracts or rules.moon == "subtract")
        scored = tuple(
            bonus + total(terms_of(Holding(), rules, moon, side)) * (side in playing)
            for side, bonus in enumerate(bonuses)
        )
        return scored if self.is_hand(scored) else None

    def after(self, totals: Points, points: Points) -> Points:
        rules, totals = self.rules, tuple(map(int.__add__, totals, points))
        if rules.reset_to is None or (rules.partners and len(totals) > 2 and not self.is_mirrored(totals)):
            return totals
        return tuple(rules.reset_to if each == rules.target else each for each in totals)

    def step(self, before: Points, now: Points) -> Points:
        """The hand between two rows of running totals. One that dropped back may show either total."""
        reset, target = self.rules.reset_to, self.rules.target
        if reset is not None:
            before = self.after(before, (0,) * len(before))
            landed = tuple(
                target if each == reset != was else each for each, was in zip(now, before, strict=True)
            )
            if not self.is_hand(tuple(map(int.__sub__, now, before))):
                now = landed
        return tuple(map(int.__sub__, now, before))

    def by_side(self, totals: Points) -> Points:
        if not self.rules.partners or len(totals) != 4:
            return totals
        return totals[:2] if self.is_mirrored(totals) else (totals[0] + totals[2], totals[1] + totals[3])

    def is_mirrored(self, points: Points) -> bool:
        """Whether partners each have their side's score written down."""
        return self.rules.partners and len(points) == 4 and points[:2] == points[2:]


def adds_up(totals: Points, rules: Rules, sides: int) -> bool:
    """Whether some number of hands has this sum. In Classic, every hand holds a multiple of 26."""
    return sum(totals) % _common_divisor(rules, sides) == 0


def nearest_sum(written: int, rules: Rules, sides: int) -> int:
    """The nearest sum that some number of hands can have."""
    divisor = _common_divisor(rules, sides)
    return round(written / divisor) * divisor


@lru_cache(maxsize=256)
def _common_divisor(rules: Rules, sides: int) -> int:
    """The greatest common divisor of everything that one hand can add to the sum of the totals."""
    if not rules.adds_up:
        return 1
    moon, bonus = rules.moon_points or rules.worth, rules.usual_sum - rules.worth
    playing = sides - rules.dealer_sits_out
    changes = [rules.usual_sum, rules.no_tricks_points * rules.no_tricks_bonus]
    if rules.moon != "off":
        changes += [moon * (playing - 1) + bonus, moon * (playing - 1) * rules.sun]
    if rules.moon not in ("off", "add"):
        changes += [bonus - moon, moon * rules.sun]
    if rules.reset_to is not None:
        changes.append(rules.target - rules.reset_to)
    return gcd(*changes) or 1
