"""A quick test of whether numbers look like a hand, for choosing between readings of a sheet.

It doesn't depend on how many play, which isn't known until a reading is chosen. The replay has the last word.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import lru_cache
from typing import Any

from ...hearts.points import Points, resembles_a_hand
from ...hearts.rules import Rules, defaults
from ...hearts.scoring import Holding, Moon, terms_of, total

_MOST_OVERSHOOT = 3
"""Hands' worth of points by which a final score may pass the target."""
_FEWEST_HANDS = 3
"""That a row must hold to look like a whole game. Two hands' worth may be one hand of two packs."""


class Fit:
    def __init__(self, chosen: Mapping[str, Any]) -> None:
        self.rules = Rules.from_settings(defaults(chosen.get("variant", "classic"), 4) | dict(chosen), 4)
        # Any way of scoring a moon counts, so that a table's house rule shows as a doubt about that one hand.
        self._lenient = replace(self.rules, moon="choice")
        self.is_hand: Callable[[Points], bool] = lru_cache(maxsize=8192)(self._is_hand)

    def _is_hand(self, points: Points) -> bool:
        return resembles_a_hand(points, self._lenient) or (
            self.is_mirrored(points) and self.is_hand(points[:2])
        )

    def is_over(self, totals: Points) -> bool:
        return max(self.by_side(totals), default=0) >= self.rules.target

    def is_ending(self, totals: Points) -> bool:
        """Whether a game could end on these totals, having just reached its target."""
        overshoot = max(self.by_side(totals), default=0) - self.rules.target
        return 0 <= overshoot < _MOST_OVERSHOOT * self.rules.worth and not self.is_hand(totals)

    def is_several_hands(self, totals: Points) -> bool:
        hands, left = divmod(sum(totals), self.rules.usual_sum or 1)
        return hands >= _FEWEST_HANDS and not left and not self.is_hand(totals)

    def may_add_up(self, totals: Points) -> bool:
        """False only under rules by which every hand, moons included, holds a multiple of the same points."""
        rules = self.rules
        is_plain = rules.adds_up and not (rules.bonuses or rules.no_tricks_bonus or rules.moon_points)
        return not is_plain or rules.reset_to is not None or sum(totals) % (rules.worth or 1) == 0

    def as_moon(self, points: Points, playing: Sequence[int]) -> Points | None:
        """What a hand scores if it is a moon written as the cards taken, such as 0, 0, 26, 0."""
        rules, shooter = self.rules, points.index(max(points))
        bonuses = [score - rules.worth * (side == shooter) for side, score in enumerate(points)]
        if rules.moon == "off" or max(bonuses) > 0 or sum(points) != rules.usual_sum:
            return None
        moon = Moon(shooter, rules.moon == "subtract")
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

    def by_side(self, totals: Points) -> Points:
        if not self.rules.partners or len(totals) != 4:
            return totals
        return totals[:2] if self.is_mirrored(totals) else (totals[0] + totals[2], totals[1] + totals[3])

    def is_mirrored(self, points: Points) -> bool:
        """Whether partners each have their side's score written down."""
        return self.rules.partners and len(points) == 4 and points[:2] == points[2:]


def difference(now: Points, before: Points) -> Points:
    return tuple(map(int.__sub__, now, before))
