"""How the pack is dealt at a table of this size."""

from typing import NamedTuple

from .cards import VARIANTS
from .rules import Rules

_REMOVED = {3: ("2D",), 5: ("2D", "2C"), 6: ("2C", "3C", "2D", "2S")}
_LOW_FIRST = [rank + suit for rank in "23456789TJQKA" for suit in "DCS"]


class Deal(NamedTuple):
    each: int
    removed: tuple[str, ...]
    spare: int
    """Cards left over, which go to the winner of the first trick."""
    first_lead: str


def usually_removed(variant: str, size: int) -> tuple[str, ...]:
    if variant == "black_maria" and size == 3:
        return ("2C",)
    return _REMOVED.get(size, ()) if VARIANTS[variant].packs == 1 else ()


def deal_of(rules: Rules, size: int) -> Deal:
    """A card that scores stays in the pack. The lowest that doesn't goes instead, from the same suit if possible."""
    usual = usually_removed(rules.variant, size)
    removed = list(usual)
    for place, card in enumerate(usual):
        if card in rules.named:
            free = [other for other in _LOW_FIRST if other not in rules.named and other not in removed]
            removed[place] = next((other for other in free if other[1] == card[1]), free[0])
    each, spare = divmod(52 * rules.copies - len(removed), size)
    lowest_club = next(card for card in _LOW_FIRST if card[1] == "C" and card not in removed)
    return Deal(each, tuple(removed), spare, lowest_club)
