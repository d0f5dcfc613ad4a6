"""The named games that tables ask for, and a game's rules as one of them plus house rules."""

from dataclasses import dataclass
from typing import Any

from .rules import Rules, defaults


@dataclass(frozen=True)
class Preset:
    name: str
    line: str
    settings: dict[str, Any]


# `preset_of` takes the last that fits, so the more particular ones come later.
PRESETS = {
    "classic": Preset("Classic", "Each heart is 1 and the Q♠ is 13.", {}),
    "omnibus": Preset("Omnibus", "The 10♦ takes 10 off your score.", {"bonus_card": "TD"}),
    "jack": Preset("Jack of Diamonds", "The J♦ takes 10 off your score.", {"bonus_card": "JD"}),
    "hooligan": Preset(
        "Hooligan", "The 7♣ is 7, and the 10♦ takes 10 off.", {"cards": {"7C": 7}, "bonus_card": "TD"}
    ),
    "rickety_kate": Preset(
        "Rickety Kate",
        "The K♠ and A♠ are 10 each. Pass two cards left.",
        {"cards": {"KS": 10, "AS": 10}, "passing": ["left"], "pass_cards": 2},
    ),
    "partners": Preset("Partnership", "Four players; those opposite share a score.", {"partners": True}),
    "spot": Preset("Spot", "Each heart costs its rank. Play to 500.", {"variant": "spot"}),
    "cancellation": Preset("Cancellation", "Two packs, for 5 to 10 players.", {"variant": "cancellation"}),
    "black_maria": Preset(
        "Black Maria", "The K♠ is 10 and the A♠ is 7. No moons.", {"variant": "black_maria"}
    ),
}


def preset_of(rules: Rules) -> str:
    settings = rules.values().items()
    return [key for key, preset in PRESETS.items() if preset.settings.items() <= settings][-1]


def usual_settings(preset: str, seats: int) -> dict[str, Any]:
    settings = PRESETS[preset].settings
    return defaults(settings.get("variant", "classic"), seats) | settings


def house_rules(rules: Rules) -> dict[str, Any]:
    """Only what departs from the preset, so that the rest can follow another variant or table."""
    usual = usual_settings(preset_of(rules), rules.starters)
    return {key: value for key, value in rules.values().items() if value != usual[key]}
