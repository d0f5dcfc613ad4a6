"""A group's standings and records, from its sheets in the order played."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from datetime import date
from functools import lru_cache
from typing import NamedTuple

from .evidence import evidence
from .rules import Rules, defaults
from .sheet import Sheet


class Played(NamedTuple):
    id: int
    people: tuple[int, ...]
    sheet: Sheet


class Rate(NamedTuple):
    """A sum, and the number of games or hands behind it."""

    total: int = 0
    of: int = 0

    def plus(self, total: int, of: int = 1) -> "Rate":
        return Rate(self.total + total, self.of + of)

    @property
    def mean(self) -> float:
        return self.total / self.of if self.of else 0.0


@dataclass(frozen=True)
class Career:
    wins: Rate = field(default_factory=Rate)
    places: Rate = field(default_factory=Rate)
    streak: int = 0
    best_streak: int = 0
    queens: Rate = field(default_factory=Rate)
    moons: Rate = field(default_factory=Rate)
    clean: Rate = field(default_factory=Rate)


@dataclass(frozen=True)
class Record:
    value: int
    game: int
    people: tuple[int, ...]
    played_on: date | None


@dataclass(frozen=True)
class Standings:
    careers: Mapping[int, Career]
    """By person, best first."""
    points: Mapping[Rules, Mapping[int, Rate]]
    """Points per hand, by scale and then person."""
    records: Mapping[Rules, Mapping[str, Record]]
    """By the rules under which they can be compared, and then name."""
    contests: Mapping[Rules, int]
    """The number of games behind each set of records."""
    results: list[tuple[date | None, tuple[int, ...]]]
    """The date and winners of each finished game."""


@lru_cache(maxsize=256)
def scale(rules: Rules) -> Rules:
    """The same for all rules that value a hand alike."""
    usual = Rules.from_settings(defaults(rules.variant, rules.seats), rules.seats)
    return replace(
        rules, target=usual.target, hand_limit=None, reset_to=None, tie=usual.tie, passing=usual.passing
    )


@lru_cache(maxsize=256)
def contest(rules: Rules) -> Rules:
    """The same for all rules under which final totals compare."""
    return replace(scale(rules), target=rules.target, hand_limit=rules.hand_limit, reset_to=rules.reset_to)


def standings(games: Iterable[Played]) -> Standings:
    careers: dict[int, Career] = defaultdict(Career)
    points: dict[Rules, dict[int, Rate]] = defaultdict(lambda: defaultdict(Rate))
    records: dict[Rules, dict[str, Record]] = defaultdict(dict)
    contests: Counter[Rules] = Counter()
    results = []
    for played in games:
        sheet, rules, rows = played.sheet, played.sheet.game.rules, played.sheet.counted
        if sheet.status == "abandoned" or not rows:
            continue
        by_person = points[scale(rules)]
        by_seat = zip(*(evidence(row, rules) for row in rows), strict=True)
        for (seat, person), hands in zip(enumerate(played.people), by_seat, strict=True):
            careers[person] = _after(careers[person], sheet, seat, *map(_decided, zip(*hands, strict=True)))
            side = rules.side_of(seat)
            by_person[person] = by_person[person].plus(sum(row.points[side] for row in rows), len(rows))
        if sheet.status == "finished":
            results.append((sheet.game.played_on, tuple(played.people[seat] for seat in sheet.winners)))
        if sheet.status == "finished" and sheet.ending:  # A game called early would set cheap records.
            contests[contest(rules)] += 1
            _keep_best(records[contest(rules)], played)
    ranked = sorted(careers.items(), key=lambda item: _rank(item[1]))
    return Standings(
        dict(ranked),
        {
            rules: dict(sorted(rates.items(), key=lambda item: item[1].mean))
            for rules, rates in points.items()
        },
        dict(records),
        dict(contests.most_common()),
        results,
    )


def _rank(career: Career) -> tuple[float, ...]:
    return -career.wins.total, -career.wins.mean, not career.places.of, career.places.mean


def _decided(values: Iterable[int | None]) -> Rate:
    known = [value for value in values if value is not None]
    return Rate(sum(known), len(known))


def _after(career: Career, sheet: Sheet, seat: int, queens: Rate, moons: Rate, clean: Rate) -> Career:
    wins, places, streak = career.wins, career.places, career.streak
    if sheet.status == "finished":
        place = sheet.place(sheet.game.rules.side_of(seat))
        wins, places, streak = wins.plus(place == 1), places.plus(place), streak + 1 if place == 1 else 0
    hands = career.queens.plus(*queens), career.moons.plus(*moons), career.clean.plus(*clean)
    return Career(wins, places, streak, max(streak, career.best_streak), *hands)


def _keep_best(records: dict[str, Record], played: Played) -> None:
    """The first to set a record keeps it."""
    game = played.sheet.game
    for name, better, value, sides in _feats(played.sheet):
        if name not in records or (value - records[name].value) * better > 0:
            people = tuple(played.people[seat] for side in sides for seat in game.rules.sides[side])
            records[name] = Record(value, played.id, people, game.played_on)


def _feats(sheet: Sheet) -> Iterator[tuple[str, int, int, list[int]]]:
    """Each record's name, whether higher (1) or lower (−1) beats it, this game's value and its holders."""
    totals = sorted(sheet.totals)
    yield "Lowest winning total", -1, totals[0], sheet.leaders
    if totals[1] > totals[0]:
        yield "Widest winning margin", 1, totals[1] - totals[0], sheet.leaders
    yield (
        "Highest total",
        1,
        totals[-1],
        [side for side, total in enumerate(sheet.totals) if total == totals[-1]],
    )
    yield "Most hands in a game", 1, len(sheet.counted), []
    if moons := Counter(row.moon.side for row in sheet.counted if row.moon):
        most = max(moons.values())
        yield "Most moons in a game", 1, most, [side for side in moons if moons[side] == most]
