"""Each house rule that a table can choose, declared once.

The checks, the files, the form, the summary line, the rules page, the statistics and the phone all read this.
To add one, follow “Adding a house rule” in CONTRIBUTING.md.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field, fields
from typing import Any, Literal

from .cards import BONUS_CARDS, PACK, VARIANTS, is_heart

GROUPS = {
    "scoring": "What scores",
    "moon": "The moon",
    "end": "The end",
    "pass": "The pass",
    "table": "The table",
}
MOST_HANDS = 500
MOST_CARDS = 20
CARD_POINTS = range(-200, 201)

_Group = Literal["scoring", "moon", "end", "pass", "table"]


@dataclass(frozen=True)
class Option:
    default: object
    group: _Group
    """Where the form and the rules page put it."""
    label: str
    says: Mapping[str, str]
    """The rule in a few words, by its value as JSON would write it. `*` is for any other, as `{value}`."""
    words: tuple[str, ...] = ()
    span: range | None = None
    longest: int | None = None
    """The most characters, for an option that is free text."""
    hint: str = ""
    blank: str = "None"
    """What the form shows for None."""
    explains: str = ""
    """What the rules page says when the option isn't at its default.

    It may use `{value}`, and text between stars is bold.
    """
    unless: Mapping[str, object] = field(default_factory=dict)
    """The option doesn't apply while any of these holds, so the form hides it and the summary line omits it.
    """
    term: str = ""
    """Its wording in a hand's sums, with `{points}` and `{value}`.

    One that starts with a comma is shown without a plus or minus.
    """
    adds_up: bool = True
    """False if it makes the sum of an ordinary hand's points vary."""
    always_written: bool = False
    """True for the options in version 1 of the game file.

    Any other is left out of files at its default, so that default must never change.
    """

    @property
    def is_switch(self) -> bool:
        return isinstance(self.default, bool)


def _rule(default: object, group: _Group, label: str, says: Mapping[str, str], **more: Any) -> Any:
    """Declares a field of `Choices`. The arguments are those of `Option`."""
    return field(metadata={"option": Option(default, group, label, says, **more)})


def _version_1_rule(default: object, group: _Group, label: str, says: Mapping[str, str], **more: Any) -> Any:
    return _rule(default, group, label, says, **more, always_written=True)


def _one_of(default: str, group: _Group, label: str, says: Mapping[str, str]) -> Any:
    return _version_1_rule(default, group, label, says, words=tuple(says))


_NO_MOONS = {"moon": "off"}


@dataclass(frozen=True)
class Choices:
    variant: str = _one_of(
        "classic", "scoring", "Variant", {key: variant.name for key, variant in VARIANTS.items()}
    )
    heart_points: int = _rule(
        1,
        "scoring",
        "Each heart is worth",
        {"0": "hearts don't score", "*": "each heart is {value}"},
        span=range(100),
        unless={"variant": "spot"},
    )
    queen_points: int = _version_1_rule(
        13,
        "scoring",
        "The Q♠ is worth",
        {"0": "the queen doesn't score", "*": "the queen is {value}"},
        span=range(100),
        hint="At 0 she is an ordinary card.",
        unless={"queen_listed": True},
    )
    bonus_card: str | None = _version_1_rule(
        None,
        "scoring",
        "A card that takes 10 off",
        {"null": "no bonus card", "*": "the {value} is −10"},
        words=BONUS_CARDS,
    )
    partners: bool = _version_1_rule(
        False, "table", "Play as partners, sitting opposite", {"true": "partners", "false": "no partners"}
    )
    target: int = _version_1_rule(
        100,
        "end",
        "Play to",
        {"*": "to {value}"},
        span=range(1, 10_000),
        hint="For “more than 100”, use 101.",
    )
    hand_limit: int | None = _version_1_rule(
        None,
        "end",
        "Most hands in one game",
        {"null": "any number of hands", "1": "only one hand", "*": "at most {value} hands"},
        span=range(1, MOST_HANDS + 1),
        blank="Any",
        explains="It also stops after *hand {value}*, whatever the totals.",
    )
    cards: tuple[tuple[str, int], ...] = _rule(
        {},
        "scoring",
        "Other cards",
        {"{}": "no other cards", "*": "{value}"},
        hint="Any card, at any points, in place of what it is usually worth.",
    )
    doubler: str | None = _rule(
        None,
        "scoring",
        "A card that doubles its taker’s hand",
        {"null": "no card doubles", "*": "the {value} doubles"},
        words=tuple(card for card in PACK if not is_heart(card)),
        hint="Usually the 10♣.",
        term=", doubled by the {value}",
        adds_up=False,
        explains="Taking the *{value}* doubles all that you score in that hand, up or down, in a moon too.",
    )
    moon: str = _one_of(
        "add",
        "moon",
        "Shooting the moon",
        {
            "add": "a moon adds to everyone else",
            "subtract": "a moon comes off the shooter’s score",
            "choice": "the shooter chooses how a moon scores",
            "safe": "a moon adds, unless that loses the game",
            "off": "no moons",
        },
    )
    moon_cap: int | None = _version_1_rule(
        None,
        "moon",
        "Most moons in one game",
        {
            "null": "any number of moons",
            "0": "moons don't count",
            "1": "only one moon",
            "*": "at most {value} moons",
        },
        span=range(MOST_HANDS + 1),
        blank="Any",
        hint="After that, the cards score as they are.",
        explains="The most moons that count in one game is *{value}*; after that the cards score as they are.",
        unless=_NO_MOONS,
    )
    moon_points: int | None = _rule(
        None,
        "moon",
        "A moon is worth",
        {"null": "a moon is worth the whole hand", "*": "a moon is {value}"},
        span=range(1, 10_000),
        blank="All",
        hint="Usually all the points in a hand.",
        unless=_NO_MOONS,
    )
    moon_needs_bonus: bool = _rule(
        False,
        "moon",
        "The shooter needs the bonus cards too",
        {"true": "a moon needs the bonus cards", "false": "a moon needs no bonus card"},
        explains="The shooter must also take every card that is worth minus points.",
        unless=_NO_MOONS | {"bonuses": {}},
    )
    sun: bool = _version_1_rule(
        False,
        "moon",
        "Taking every trick (the sun) doubles a moon",
        {"true": "the sun doubles a moon", "false": "no sun"},
        explains="Winning every trick is the sun, which is worth twice as much.",
        unless=_NO_MOONS,
    )
    no_tricks_bonus: bool = _version_1_rule(
        False,
        "scoring",
        "Taking no tricks earns a bonus",
        {"true": "a bonus for no tricks", "false": "no bonus for no tricks"},
        term="{points} for no tricks",
    )
    no_tricks_points: int = _rule(
        -5,
        "scoring",
        "No tricks is worth",
        {"*": "no tricks is {value}"},
        span=range(-99, 0),
        unless={"no_tricks_bonus": False},
    )
    reset_to: int | None = _version_1_rule(
        None,
        "end",
        "Landing exactly on the target drops you to",
        {"null": "no drop on the exact target", "*": "the exact target drops to {value}"},
        span=range(-9999, 10_000),
        blank="No drop",
        hint="Often 50 or 0.",
        explains="A total that lands exactly on the target doesn’t end it, but falls back to *{value}*.",
        unless={"exact_wins": True},
    )
    exact_wins: bool = _rule(
        False,
        "end",
        "Landing exactly on the target wins",
        {"true": "the exact target wins", "false": "the exact target doesn't win"},
        explains="But whoever lands *exactly* on the target wins at once.",
    )
    tie: str = _one_of(
        "share", "end", "A tie for the win", {"share": "ties are shared", "play_on": "ties are played on"}
    )
    passing: tuple[str, ...] = _version_1_rule(
        (), "pass", "Passing", {'["hold"]': "no passing", "*": "pass {value}"}
    )
    pass_cards: int = _rule(
        3,
        "pass",
        "Cards passed",
        {"1": "pass 1 card", "*": "pass {value} cards"},
        span=range(1, 6),
        unless={"passing": ["hold"]},
    )
    dealer_sits_out: bool = _rule(
        False,
        "table",
        "The dealer sits out",
        {"true": "the dealer sits out", "false": "the dealer plays"},
        explains="*The dealer sits out*, and scores nothing in that hand, even in a moon.",
        hint="So that five can play four-handed Hearts.",
        unless={"partners": True},
    )
    our_rules: str = _rule(
        "",
        "table",
        "Our rules",
        {"": "no rules of our own", "*": "our own rules"},
        longest=500,
        hint="They show on the rules page, and change no score.",
    )


OPTIONS: dict[str, Option] = {each.name: each.metadata["option"] for each in fields(Choices)}
