"""One player's form, rivalries and results by pass."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from datetime import date

from ..hearts.passing import PASSES
from ..hearts.rules import Rules
from .played import Played, scoring_rules
from .standings import Rate


@dataclass(frozen=True, slots=True)
class Finish:
    game: int
    played_on: date | None
    place: int
    sides: int


@dataclass(frozen=True)
class Profile:
    form: list[Finish]
    rivals: Mapping[int, Counter[str]]
    """For each other person, the finished games spent `ahead`, `behind`, `level` or as `partners`."""
    by_pass: Mapping[Rules, Mapping[str, Rate]]
    """Points per hand, by scale and then pass."""


def profile(person: int, games: Iterable[Played]) -> Profile:
    form = []
    rivals: dict[int, Counter[str]] = defaultdict(Counter)
    by_pass: dict[Rules, dict[str, Rate]] = defaultdict(lambda: defaultdict(Rate))
    for played in games:
        sheet, places = played.sheet, played.places()
        for row in sheet.counted if sheet.status != "abandoned" else ():
            if (side := played.sides_of(row.table, row.playing).get(person)) is not None:
                rates = by_pass[scoring_rules(row.table)]
                rates[row.turn.passing] = rates[row.turn.passing].plus(row.points[side])
        if place := places.pop(person, None):
            form.append(Finish(played.id, sheet.game.played_on, place, len(sheet.table.sides)))
            sides = played.sides_of(sheet.table, sheet.table.filled)
            for other, theirs in places.items():
                outcome = "ahead" if place < theirs else "behind" if place > theirs else "level"
                rivals[other]["partners" if sides[other] == sides[person] else outcome] += 1
    return Profile(
        form,
        dict(sorted(rivals.items(), key=lambda item: -item[1].total())),
        {rules: {name: rates[name] for name in PASSES if name in rates} for rules, rates in by_pass.items()},
    )
