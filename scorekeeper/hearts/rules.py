"""A game's rules: every option, its default, and what can't be played."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, fields
from functools import cached_property
from typing import Any

from .cards import BONUS_CARDS, BONUS_POINTS, QUEEN, VARIANTS
from .passing import pass_problem, usual_cycle
from .refusal import Refused, quoted

MOST_HANDS = 500
MOONS = ("add", "subtract", "choice", "safe", "off")


@dataclass(frozen=True)
class Rules:
    """Resolved for one size of table. Build it with `resolve`."""

    seats: int
    variant: str = "classic"
    queen_points: int = 13
    bonus_card: str | None = None
    partners: bool = False
    target: int = 100
    hand_limit: int | None = None
    moon: str = "add"
    moon_cap: int | None = None
    sun: bool = False
    no_tricks_bonus: bool = False
    reset_to: int | None = None
    tie: str = "share"
    passing: tuple[str, ...] = ()

    @classmethod
    def from_settings(cls, settings: Mapping[str, Any], seats: int) -> "Rules":
        """For settings that `resolve` has already checked."""
        values: dict[str, Any] = {**settings, "passing": tuple(settings["passing"])}
        return cls(seats, **values)

    def settings(self) -> dict[str, Any]:
        return {key: getattr(self, key) for key in KEYS} | {"passing": list(self.passing)}

    @cached_property
    def hearts(self) -> int:
        """How many hearts are recorded as counts. None are in Spot, which names each one."""
        return VARIANTS[self.variant].counted_hearts

    @cached_property
    def copies(self) -> int:
        return VARIANTS[self.variant].packs

    @cached_property
    def penalties(self) -> Mapping[str, int]:
        """The named cards that a moon needs, with their points."""
        queen = {QUEEN: self.queen_points} if self.queen_points else {}
        return queen | dict(VARIANTS[self.variant].penalties)

    @cached_property
    def cards(self) -> Mapping[str, int]:
        """Every named card that needs a taker, with its points."""
        return dict(self.penalties) | ({self.bonus_card: BONUS_POINTS} if self.bonus_card else {})

    @cached_property
    def worth(self) -> int:
        """The penalty points that a hand holds."""
        return self.hearts + self.copies * sum(self.penalties.values())

    @cached_property
    def usual_sum(self) -> int:
        """What an ordinary hand's points add up to, bonus cards included."""
        return self.hearts + self.copies * sum(self.cards.values())

    @cached_property
    def sides(self) -> tuple[tuple[int, ...], ...]:
        return ((0, 2), (1, 3)) if self.partners else tuple((seat,) for seat in range(self.seats))

    def side_of(self, seat: int) -> int:
        return seat % 2 if self.partners else seat


KEYS = tuple(field.name for field in fields(Rules) if field.name != "seats")

_WORDS: dict[str, tuple[str | None, ...]] = {
    "variant": tuple(VARIANTS),
    "bonus_card": (None, *BONUS_CARDS),
    "moon": MOONS,
    "tie": ("share", "play_on"),
}
NUMBERS = {
    "queen_points": range(100),
    "target": range(1, 10_000),
    "hand_limit": range(1, MOST_HANDS + 1),
    "moon_cap": range(MOST_HANDS + 1),
    "reset_to": range(-9999, 10_000),
}
SWITCHES = ("partners", "sun", "no_tricks_bonus")


def defaults(variant: str, seats: int) -> dict[str, Any]:
    return Rules(seats, variant, passing=usual_cycle(seats)).settings() | dict(VARIANTS[variant].defaults)


def resolve(chosen: Mapping[str, Any], seats: int) -> Rules:
    """Fill in the defaults for this variant and table, or refuse with every reason."""
    if problems := [problem for key, value in chosen.items() if (problem := value_problem(key, value))]:
        raise Refused(*problems)
    rules = Rules.from_settings(defaults(chosen.get("variant", "classic"), seats) | dict(chosen), seats)
    if problems := list(_clashes(rules)):
        raise Refused(*problems)
    return rules


def value_problem(key: str, value: object) -> str | None:
    """What is wrong with one setting, whatever the table."""
    if key not in KEYS:
        return f"{quoted(key)} is not a rule; the rules are {', '.join(KEYS)}"
    if key in _WORDS and value not in _WORDS[key]:
        return f"{key} can't be {quoted(value)}; use {', '.join(word or 'null' for word in _WORDS[key])}"
    if key in SWITCHES and not isinstance(value, bool):
        return f"{key} must be true or false, not {quoted(value)}"
    if key in NUMBERS and not (value is None and getattr(Rules, key) is None):
        span = NUMBERS[key]
        if type(value) is not int or value not in span:
            return f"{key} must be a whole number from {span[0]} to {span[-1]}, not {quoted(value)}"
    if key == "passing" and not (
        isinstance(value, list | tuple) and value and all(isinstance(entry, str) for entry in value)
    ):
        return "passing must list at least one pass"
    return None


def _clashes(rules: Rules) -> Iterator[str]:
    variant = VARIANTS[rules.variant]
    if rules.seats not in variant.seats:
        yield f"{variant.name} Hearts needs {variant.seats[0]} to {variant.seats[-1]} players, not {rules.seats}"
    if rules.partners and rules.seats != 4:
        yield f"partners need four players, not {rules.seats}"
    if rules.reset_to is not None and rules.reset_to >= rules.target:
        yield f"the total to drop back to ({rules.reset_to}) must be below the target ({rules.target})"
    if len(set(rules.passing)) < len(rules.passing):
        yield "the passing cycle can't hold the same pass twice"
    yield from filter(None, (pass_problem(passing, rules.seats) for passing in dict.fromkeys(rules.passing)))
