"""The scoring cards, and the variants as tables of them."""

from collections.abc import Mapping
from dataclasses import dataclass, field

QUEEN = "QS"
BONUS_CARDS = ("TD", "JD")
BONUS_POINTS = -10
SPOT_HEARTS = {f"{rank}H": points for points, rank in enumerate("23456789TJQKA", start=2)}

_SUITS = {"S": "♠", "H": "♥", "D": "♦", "C": "♣"}
PACK = tuple(rank + suit for suit in _SUITS for rank in "23456789TJQKA")


@dataclass(frozen=True)
class Variant:
    name: str
    seats: range
    packs: int = 1
    counted_hearts: int = 13
    """Hearts that are all worth the same, which a hand records as a count per seat."""
    penalties: Mapping[str, int] = field(default_factory=dict)
    """Cards recorded by name, besides the queen."""
    defaults: Mapping[str, object] = field(default_factory=dict)


VARIANTS = {
    "classic": Variant("Classic", range(3, 7)),
    "spot": Variant("Spot", range(3, 7), counted_hearts=0, penalties=SPOT_HEARTS, defaults={"target": 500}),
    "cancellation": Variant("Cancellation", range(5, 11), packs=2, counted_hearts=26),
    "black_maria": Variant(
        "Black Maria",
        range(3, 7),
        penalties={"KS": 10, "AS": 7},
        defaults={"moon": "off", "passing": ["right"]},
    ),
}
FEWEST_SEATS = min(variant.seats[0] for variant in VARIANTS.values())
MOST_PLAYING = max(variant.seats[-1] for variant in VARIANTS.values())
MOST_SEATS = 12
"""This counts the seats that are empty for part of the game."""


def is_heart(card: str) -> bool:
    return card[1] == "H"


def face(card: str) -> str:
    """`TD` as people write it: 10♦."""
    return card[0].replace("T", "10") + _SUITS[card[1]]
