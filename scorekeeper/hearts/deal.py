"""How the pack is dealt at a table of this size."""

from typing import NamedTuple

from .cards import VARIANTS

_REMOVED = {3: ("2D",), 5: ("2D", "2C"), 6: ("2C", "3C", "2D", "2S")}


class Deal(NamedTuple):
    each: int
    removed: tuple[str, ...]
    spare: int
    """Cards left over, which go to the winner of the first trick."""
    first_lead: str


def deal_of(variant: str, seats: int) -> Deal:
    packs = VARIANTS[variant].packs
    removed = _REMOVED.get(seats, ()) if packs == 1 else ()
    if variant == "black_maria" and seats == 3:
        removed = ("2C",)
    each, spare = divmod(52 * packs - len(removed), seats)
    return Deal(each, removed, spare, next(club for club in ("2C", "3C", "4C") if club not in removed))
