"""A game's rules: what follows from its options, and what can't be played."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from .cards import BONUS_POINTS, QUEEN, VARIANTS
from .options import OPTIONS
from .passing import pass_problem, usual_cycle
from .refusal import Refused, quoted
from .sayings import say


@dataclass(frozen=True)
class Rules:
    """Resolved for one size of table. Build it with `resolve`."""

    seats: int
    variant: str
    queen_points: int
    bonus_card: str | None
    partners: bool
    target: int
    hand_limit: int | None
    moon: str
    moon_cap: int | None
    sun: bool
    no_tricks_bonus: bool
    reset_to: int | None
    tie: str
    passing: tuple[str, ...]

    @classmethod
    def from_settings(cls, settings: Mapping[str, Any], seats: int) -> "Rules":
        """For settings that `resolve` has already checked."""
        values: dict[str, Any] = {**settings, "passing": tuple(settings["passing"])}
        return cls(seats, **values)

    def settings(self) -> dict[str, Any]:
        return {key: getattr(self, key) for key in OPTIONS} | {"passing": list(self.passing)}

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


def defaults(variant: str, seats: int) -> dict[str, Any]:
    usual = {key: option.default for key, option in OPTIONS.items()}
    return usual | {"variant": variant, "passing": list(usual_cycle(seats)), **VARIANTS[variant].defaults}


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
    if (option := OPTIONS.get(key)) is None:
        return say("not a rule", key=quoted(key), keys=", ".join(OPTIONS))
    facts = {"key": key, "value": quoted(value)}
    if value is None and option.default is None:
        return None
    if option.words:
        words = ["null"] * (option.default is None) + list(option.words)
        return None if value in option.words else say("not a word", words=", ".join(words), **facts)
    if span := option.span:
        fits = type(value) is int and value in span
        return None if fits else say("not a number", least=span[0], most=span[-1], **facts)
    if option.is_switch:
        return None if isinstance(value, bool) else say("not a switch", **facts)
    is_cycle = isinstance(value, list | tuple) and value and all(isinstance(entry, str) for entry in value)
    return None if is_cycle else say("no passes")


def _clashes(rules: Rules) -> Iterator[str]:
    variant = VARIANTS[rules.variant]
    if rules.seats not in variant.seats:
        yield say(
            "table size",
            name=variant.name,
            fewest=variant.seats[0],
            most=variant.seats[-1],
            seats=rules.seats,
        )
    if rules.partners and rules.seats != 4:
        yield say("partners", seats=rules.seats)
    if rules.reset_to is not None and rules.reset_to >= rules.target:
        yield say("drop too high", reset_to=rules.reset_to, target=rules.target)
    if len(set(rules.passing)) < len(rules.passing):
        yield say("pass twice")
    yield from filter(None, (pass_problem(passing, rules.seats) for passing in dict.fromkeys(rules.passing)))
