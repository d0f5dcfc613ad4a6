"""A quick test of whether numbers look like a hand, for choosing between readings of a sheet.

It doesn't depend on how many play, which isn't known until a reading is chosen. The replay has the last word.
"""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from ...hearts.points import Points, resembles_a_hand
from ...hearts.rules import Rules, defaults
from ...hearts.scoring import Holding, Moon, terms_of, total


class Fit:
    def __init__(self, chosen: Mapping[str, Any]) -> None:
        self.rules = Rules.from_settings(defaults(chosen.get("variant", "classic"), 4) | dict(chosen), 4)
        # Any way of scoring a moon counts, so that a table's house rule shows as a doubt about that one hand.
        self._lenient = replace(self.rules, moon="choice")

    def is_hand(self, points: Points) -> bool:
        return resembles_a_hand(points, self._lenient) or (
            self.is_mirrored(points) and self.is_hand(points[:2])
        )

    def as_moon(self, points: Points) -> Points | None:
        """What a hand scores if it is a moon written as the cards taken, such as 0, 0, 26, 0."""
        rules, shooter = self.rules, points.index(max(points))
        if rules.moon == "off" or points[shooter] != rules.worth or sum(map(bool, points)) > 1:
            return None
        moon = Moon(shooter, rules.moon == "subtract", False)
        return tuple(total(terms_of(Holding(), rules, moon, side)) for side in range(len(points)))

    def is_mirrored(self, points: Points) -> bool:
        """Whether partners each have their side's score written down."""
        return self.rules.partners and len(points) == 4 and points[:2] == points[2:]


def difference(now: Points, before: Points) -> Points:
    return tuple(map(int.__sub__, now, before))
