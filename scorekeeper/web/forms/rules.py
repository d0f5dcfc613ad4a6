"""Choosing a game's rules: a preset, and house rules that are blank when they follow it."""

from typing import Any

from wtforms import BooleanField, FieldList, Form, HiddenField, RadioField, SelectField

from ...hearts.cards import BONUS_CARDS
from ...hearts.passing import PASSES
from ...hearts.presets import PRESETS, house_rules, preset_of, usual_settings
from ...hearts.rules import KEYS, NUMBERS, Rules, resolve
from ...hearts.words import MOON_NAMES, PASS_NAMES, sentence, setting
from .fields import WholeNumber, offered


def _number(key: str, label: str, hint: str) -> WholeNumber:
    return WholeNumber(label, NUMBERS[key], description=hint)


def _select(label: str, names: dict[str, str], usual: str = "The usual") -> SelectField:
    labels = {value: sentence(name)[:-1] for value, name in names.items()}
    return SelectField(label, choices=offered({"": usual} | labels), default="")


class RulesForm(Form):
    """Each house rule is a field named after its key in `Rules`."""

    preset = RadioField("Variant", choices=offered(list(PRESETS)), default="classic")
    target = _number("target", "Play to", "Usually 100, or 500 in Spot. For “more than 100”, use 101.")
    hand_limit = _number("hand_limit", "Stop after this many hands", "Even if nobody has reached the target.")
    reset_to = _number(
        "reset_to", "Landing exactly on the target drops you to", "Often 50 or 0. Blank: no drop."
    )
    tie = _select("A tie for the win", {"play_on": "play on until it breaks"}, "Share the win")
    moon = _select("Shooting the moon", MOON_NAMES)
    moon_cap = _number("moon_cap", "Most moons in one game", "After that, the cards score as they are.")
    sun = BooleanField("Taking every trick (the sun) doubles a moon")
    queen_points = _number(
        "queen_points", "The Q♠ is worth", "Usually 13; many Spot tables use 25. At 0 she is out."
    )
    bonus_card = _select(
        "A bonus card",
        {card: setting("bonus_card", card) for card in BONUS_CARDS},
        "None, unless the variant has one",
    )
    no_tricks_bonus = BooleanField("Taking no tricks is −5")
    partners = BooleanField("Those opposite are partners")
    passing = FieldList(
        SelectField(choices=offered({"": "–"} | PASS_NAMES), default=""),
        "The passes, in turn",
        min_entries=len(PASSES),
        max_entries=len(PASSES),
    )
    carried = HiddenField()
    """The house rules that came from an earlier game and haven't been touched since."""

    @staticmethod
    def data_of(rules: Rules | None) -> dict[str, Any]:
        if rules is None:
            return {}
        return house_rules(rules) | {"preset": preset_of(rules), "carried": " ".join(house_rules(rules))}

    def chosen(self) -> dict[str, Any]:
        values = {key: self[key].data for key in KEYS if key in self}
        values["passing"] = [passing for passing in values["passing"] if passing] or None
        house = {
            key: value
            for key, value in values.items()
            if value is not None and value is not False and value != ""
        }
        return house | PRESETS[self.preset.data].settings

    def stale(self, earlier: Rules | None, seats: int) -> list[str]:
        """House rules carried over from a game whose variant or table they belonged to."""
        if earlier is None:
            return []
        was, now = usual_settings(preset_of(earlier), earlier.seats), usual_settings(self.preset.data, seats)
        outdated = {key for key in KEYS if was[key] != now[key]}
        if "target" in outdated:
            outdated |= {"reset_to", "queen_points"}
        if self.preset.data != preset_of(earlier):
            outdated |= {"bonus_card", "partners"}  # These are offered as variants too.
        if seats != earlier.seats:
            outdated.add("passing")
        chosen, carried = self.chosen(), (self.carried.data or "").split()
        return [
            key
            for key, value in house_rules(earlier).items()
            if key in outdated and key in carried and chosen.get(key) == value
        ]

    def rules(self, seats: int, earlier: Rules | None) -> Rules:
        stale = self.stale(earlier, seats)
        house = {key: value for key, value in self.chosen().items() if key not in stale}
        return resolve(house | PRESETS[self.preset.data].settings, seats)
