"""A quick test of whether numbers look like a hand, for choosing between readings of a sheet.

It doesn't depend on how many play, which isn't known until a reading is chosen. The replay has the last word.
"""

from collections.abc import Mapping
from typing import Any

from ...hearts.cards import BONUS_POINTS
from ...hearts.points import Points, has_right_sum
from ...hearts.rules import Rules, defaults


class Fit:
    def __init__(self, chosen: Mapping[str, Any]) -> None:
        self.rules = rules = Rules.from_settings(
            defaults(chosen.get("variant", "classic"), 4) | dict(chosen), 4
        )
        self._bonuses = [BONUS_POINTS * count for count in range(rules.copies + 1 if rules.bonus_card else 1)]
        self.usual_sum = rules.worth + self._bonuses[-1]
        self._lowest = self._bonuses[-1] + 2 * rules.no_tricks_points * rules.no_tricks_bonus

    def is_hand(self, points: Points) -> bool:
        if min(points) >= self._lowest and (
            sum(points) == self.usual_sum or has_right_sum(points, self.rules)
        ):
            return True
        return self._is_moon(points) or (self.is_mirrored(points) and self.is_hand(points[:2]))

    def is_mirrored(self, points: Points) -> bool:
        """Whether partners each have their side's score written down."""
        return self.rules.partners and len(points) == 4 and points[:2] == points[2:]

    def _is_moon(self, points: Points) -> bool:
        # Any way of scoring a moon counts, so that a table's house rule shows as a doubt about that one hand.
        for worth in (self.rules.worth, -self.rules.worth, 2 * self.rules.worth, -2 * self.rules.worth):
            charged = sum(score - worth in self._bonuses for score in points)
            clear = sum(score in self._bonuses for score in points)
            if charged and clear and charged + clear == len(points):
                return charged == 1 if worth < 0 else worth == self.rules.worth or self.rules.sun
        return False


def difference(now: Points, before: Points) -> Points:
    return tuple(map(int.__sub__, now, before))
