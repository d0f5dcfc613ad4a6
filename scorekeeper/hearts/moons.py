"""Whether a hand is a moon.

`scoring.py` says what one is worth, and `sheet.py` whether it adds or subtracts.
"""

from dataclasses import dataclass

from .hand import Hand
from .rules import Rules


@dataclass(frozen=True, slots=True)
class Moon:
    side: int
    subtracts: bool = False
    sun: bool = False


def find_shooter(hand: Hand, rules: Rules) -> int | None:
    """The side that took all that a moon needs, if one did."""
    sides = {rules.side_of(seat) for seat, count in enumerate(hand.hearts or ()) if count}
    if len(sides) > 1:
        return None
    sides.update(rules.side_of(seat) for card in rules.moon_cards for seat in hand.taken.get(card, ()))
    return sides.pop() if len(sides) == 1 else None


def is_moon_allowed(rules: Rules, moons: int) -> bool:
    return rules.moon != "off" and (rules.moon_cap is None or moons < rules.moon_cap)
