"""Each rule that a table can choose, declared once. The checks, the form and the phone all read this."""

from collections.abc import Mapping
from dataclasses import dataclass

from .cards import BONUS_CARDS, VARIANTS

MOST_HANDS = 500


@dataclass(frozen=True)
class Option:
    default: object
    label: str
    says: Mapping[str, str]
    """The rule in a few words, by its value as JSON would write it. `*` is for any other, as `{value}`."""
    words: tuple[str, ...] = ()
    span: range | None = None
    hint: str = ""

    @property
    def is_switch(self) -> bool:
        return isinstance(self.default, bool)


def _one_of(default: str, label: str, says: Mapping[str, str]) -> Option:
    return Option(default, label, says, words=tuple(says))


OPTIONS = {
    "variant": _one_of("classic", "Variant", {key: variant.name for key, variant in VARIANTS.items()}),
    "queen_points": Option(
        13,
        "The Q♠ is worth",
        {"0": "the queen doesn't score", "*": "the queen is {value}"},
        span=range(100),
        hint="Usually 13; many Spot tables use 25. At 0 she is out.",
    ),
    "bonus_card": Option(
        None, "A bonus card", {"null": "no bonus card", "*": "the {value} is −10"}, words=BONUS_CARDS
    ),
    "partners": Option(False, "Those opposite are partners", {"true": "partners", "false": "no partners"}),
    "target": Option(
        100,
        "Play to",
        {"*": "to {value}"},
        span=range(1, 10_000),
        hint="Usually 100, or 500 in Spot. For “more than 100”, use 101.",
    ),
    "hand_limit": Option(
        None,
        "Stop after this many hands",
        {"null": "any number of hands", "1": "at most 1 hand", "*": "at most {value} hands"},
        span=range(1, MOST_HANDS + 1),
        hint="Even if nobody has reached the target.",
    ),
    "moon": _one_of(
        "add",
        "Shooting the moon",
        {
            "add": "a moon adds to the others",
            "subtract": "a moon subtracts from the shooter",
            "choice": "the shooter chooses how a moon scores",
            "safe": "a moon adds, unless that loses the game",
            "off": "no moons",
        },
    ),
    "moon_cap": Option(
        None,
        "Most moons in one game",
        {"null": "any number of moons", "1": "at most 1 moon", "*": "at most {value} moons"},
        span=range(MOST_HANDS + 1),
        hint="After that, the cards score as they are.",
    ),
    "sun": Option(
        False,
        "Taking every trick (the sun) doubles a moon",
        {"true": "the sun doubles a moon", "false": "no sun"},
    ),
    "no_tricks_bonus": Option(
        False, "Taking no tricks is −5", {"true": "no tricks is −5", "false": "no bonus for no tricks"}
    ),
    "reset_to": Option(
        None,
        "Landing exactly on the target drops you to",
        {"null": "no drop on the exact target", "*": "the exact target drops to {value}"},
        span=range(-9999, 10_000),
        hint="Often 50 or 0. Blank: no drop.",
    ),
    "tie": _one_of(
        "share", "A tie for the win", {"share": "ties are shared", "play_on": "ties are played on"}
    ),
    "passing": Option((), "The passes, in turn", {"*": "pass {value}"}),
}
