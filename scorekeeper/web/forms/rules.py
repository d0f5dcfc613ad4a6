"""Choosing a game's rules: a preset, and house rules that are blank when they follow it."""

from typing import Any

from wtforms import BooleanField, FieldList, Form, HiddenField, RadioField, SelectField

from ...hearts.options import OPTIONS
from ...hearts.passing import PASSES
from ...hearts.presets import PRESETS, house_rules, preset_of, usual_settings
from ...hearts.rules import Rules, resolve
from ...hearts.words import PASS_NAMES, sentence, setting
from .fields import WholeNumber, offered


def _field(key: str, usual: str = "The usual") -> Any:
    option = OPTIONS[key]
    if option.span:
        return WholeNumber(option.label, option.span, description=option.hint)
    if option.is_switch:
        return BooleanField(option.label)
    labels = {word: sentence(setting(key, word))[:-1] for word in option.words}
    return SelectField(option.label, choices=offered({"": usual} | labels), default="")


class RulesForm(Form):
    """Each house rule is a field named after its option."""

    preset = RadioField("Variant", choices=offered(list(PRESETS)), default="classic")
    target = _field("target")
    hand_limit = _field("hand_limit")
    reset_to = _field("reset_to")
    tie = _field("tie")
    moon = _field("moon")
    moon_cap = _field("moon_cap")
    sun = _field("sun")
    queen_points = _field("queen_points")
    bonus_card = _field("bonus_card", "None, unless the variant has one")
    no_tricks_bonus = _field("no_tricks_bonus")
    partners = _field("partners")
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
        values = {key: self[key].data for key in OPTIONS if key in self}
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
        outdated = {key for key in OPTIONS if was[key] != now[key]}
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
