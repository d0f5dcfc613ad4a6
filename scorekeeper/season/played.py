"""A game as the statistics see it: by person, and under rules that can be compared."""

from collections.abc import Iterable, Mapping
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from ..hearts.rule_options import OPTIONS
from ..hearts.rules import Rules, defaults
from ..hearts.sheet import Sheet
from ..hearts.table import Table


class Played(NamedTuple):
    id: int
    people: Mapping[str, int]
    """Each person's id, by their name in the game."""
    sheet: Sheet

    def sides_of(self, table: Table, seats: Iterable[int]) -> dict[int, int]:
        """The side of each person who has one of these seats at that table."""
        return {self.people[table.players[seat]]: table.rules.side_of(seat) for seat in seats}

    def places(self) -> dict[int, int]:
        """The place of each person who was at the table for the finish."""
        sheet = self.sheet
        seats = sheet.table.filled if sheet.status == "finished" else ()
        return {person: sheet.place(side) for person, side in self.sides_of(sheet.table, seats).items()}

    def share(self, place: int) -> Fraction:
        """The fraction of the other sides that this place finished ahead of. A tie counts as half."""
        places = [self.sheet.place(side) for side in self.sheet.table.sides]
        halves = sum(2 * (other > place) + (other == place) for other in places) - 1
        return Fraction(halves, 2 * (len(places) - 1))


_SCORING_OPTIONS = (
    "partners",
    *(key for key, option in OPTIONS.items() if option.group in ("scoring", "moon")),
)
# Any game can be played on from a tie, so the rule for ties doesn't make games incomparable.
_RECORD_OPTIONS = tuple(
    key for key, option in OPTIONS.items() if option.group != "pass" and not option.longest and key != "tie"
)


def scoring_rules(table: Table) -> Rules:
    """The rules that affect a hand's score, so that tables which score alike can be compared."""
    return _only(_SCORING_OPTIONS, table.rules, table.size, table.size)


def record_rules(table: Table) -> Rules:
    """The rules that affect the final totals, so that records are compared only among like games."""
    return _only(_RECORD_OPTIONS, table.rules, len(table.filled), table.size)


@lru_cache(maxsize=512)
def _only(keys: tuple[str, ...], rules: Rules, seats: int, playing: int) -> Rules:
    """Keep these options, and put every other at its default."""
    kept = {key: value for key, value in rules.values().items() if key in keys}
    kept["dealer_sits_out"] = seats > playing
    return Rules.from_settings(defaults(rules.variant, playing) | kept, seats)
