"""One player's form, rivalries and results by pass."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from datetime import date

from .passing import PASSES
from .rules import Rules
from .stats import Played, Rate, scale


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
    for game_id, people, sheet in games:
        if sheet.status == "abandoned" or person not in people or not sheet.rows:
            continue
        rules = sheet.game.rules
        side, rates = rules.side_of(people.index(person)), by_pass[scale(rules)]
        for row in sheet.counted:
            rates[row.turn.passing] = rates[row.turn.passing].plus(row.points[side])
        if sheet.status == "finished":
            form.append(Finish(game_id, sheet.game.played_on, sheet.place(side), len(rules.sides)))
            for seat, other in enumerate(people):
                lead = sheet.totals[rules.side_of(seat)] - sheet.totals[side]
                outcome = "ahead" if lead > 0 else "behind" if lead < 0 else "level"
                if other != person:
                    rivals[other]["partners" if rules.side_of(seat) == side else outcome] += 1
    return Profile(
        form,
        dict(sorted(rivals.items(), key=lambda item: -item[1].total())),
        {rules: {name: rates[name] for name in PASSES if name in rates} for rules, rates in by_pass.items()},
    )
