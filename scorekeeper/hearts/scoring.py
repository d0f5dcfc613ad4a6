"""The points of one hand of cards."""

from collections.abc import Sequence
from dataclasses import dataclass

from .cards import BONUS_POINTS, NO_TRICKS_POINTS
from .hand import Hand
from .rules import Rules


@dataclass(frozen=True, slots=True)
class Moon:
    side: int
    subtracts: bool = False
    sun: bool = False

    def worth(self, rules: Rules) -> int:
        return rules.worth * (2 if self.sun else 1)


def ordinary_points(hand: Hand, rules: Rules) -> tuple[int, ...]:
    points = list(hand.hearts or [0] * rules.seats)
    for card, worth in rules.cards.items():
        for seat in hand.taken.get(card, ()):
            points[seat] += worth
    for seat in hand.no_tricks:
        points[seat] += NO_TRICKS_POINTS
    if rules.partners:
        return tuple(sum(points[seat] for seat in side) for side in rules.sides)
    return tuple(points)


def moon_points(moon: Moon, bonus_sides: Sequence[int], rules: Rules) -> tuple[int, ...]:
    shooter, others = (-moon.worth(rules), 0) if moon.subtracts else (0, moon.worth(rules))
    return tuple(
        (shooter if side == moon.side else others) + BONUS_POINTS * bonus_sides.count(side)
        for side in range(len(rules.sides))
    )


def bonus_sides(hand: Hand, rules: Rules) -> tuple[int, ...]:
    return tuple(map(rules.side_of, hand.taken.get(rules.bonus_card or "", ())))
