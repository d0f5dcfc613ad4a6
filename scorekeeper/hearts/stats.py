"""A group's standings and records, from its sheets in the order played."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from fractions import Fraction
from functools import cached_property, lru_cache
from itertools import groupby
from typing import NamedTuple

from .evidence import Evidence, evidence
from .options import OPTIONS
from .rules import Rules, defaults
from .sheet import Row, Sheet
from .table import Table

AVERAGE_GAMES = 5
"""Every rating starts with this many games at 50, so that one lucky evening doesn't top the table."""
CHAMPIONS_SHARE = Fraction(1, 4)
"""Of the busiest player's games, which a champion needs."""


class Played(NamedTuple):
    id: int
    people: Mapping[str, int]
    """By their names in the game."""
    sheet: Sheet

    def sides_of(self, table: Table, seats: Iterable[int]) -> dict[int, int]:
        """By person, for whoever has these seats at that table."""
        return {self.people[table.players[seat]]: table.rules.side_of(seat) for seat in seats}

    def places(self) -> dict[int, int]:
        """By person, for those who were at the table for the finish."""
        sheet = self.sheet
        seats = sheet.table.filled if sheet.status == "finished" else ()
        return {person: sheet.place(side) for person, side in self.sides_of(sheet.table, seats).items()}

    def share(self, place: int) -> Fraction:
        """Of the other sides, those that this place finished ahead of. A tie is half."""
        places = [self.sheet.place(side) for side in self.sheet.table.sides]
        halves = sum(2 * (other > place) + (other == place) for other in places) - 1
        return Fraction(halves, 2 * (len(places) - 1))


class Rate(NamedTuple):
    """A sum, and the number of games or hands behind it."""

    total: int = 0
    of: int = 0

    def plus(self, total: int, of: int = 1) -> "Rate":
        return Rate(self.total + total, self.of + of)

    @property
    def mean(self) -> float:
        return self.total / self.of if self.of else 0.0


class Career(NamedTuple):
    wins: Rate = Rate()
    places: Rate = Rate()
    streak: int = 0
    best_streak: int = 0
    queens: Rate = Rate()
    moons: Rate = Rate()
    clean: Rate = Rate()
    shares: Fraction = Fraction(0)
    """The sum of `Played.share` over the finished games."""

    @property
    def games(self) -> int:
        """Finished."""
        return self.wins.of

    @property
    def rating(self) -> Fraction:
        """From 0 to 100."""
        return (100 * self.shares + 50 * AVERAGE_GAMES) / (self.games + AVERAGE_GAMES)


@dataclass(frozen=True)
class Record:
    value: int
    game: int
    people: tuple[int, ...]
    played_on: date | None


@dataclass(frozen=True)
class Standings:
    careers: Mapping[int, Career]
    """By person, the best rated first. Those who have yet to finish a game come last."""
    points: Mapping[Rules, Mapping[int, Rate]]
    """Points per hand, by scale and then person."""
    records: Mapping[Rules, Mapping[str, Record]]
    """By the rules under which they can be compared, and then name."""
    contests: Mapping[Rules, int]
    """The number of games behind each set of records."""
    results: list[tuple[date | None, tuple[int, ...]]]
    """The date and winners of each finished game."""

    @cached_property
    def ranks(self) -> dict[int, int]:
        """By person, for those who have finished a game. Equal ratings share the better rank."""
        first: dict[Fraction, int] = {}
        return {
            person: first.setdefault(career.rating, rank)
            for rank, (person, career) in enumerate(self.careers.items(), 1)
            if career.games
        }

    @cached_property
    def games_needed(self) -> int:
        """To be the champion of these games."""
        busiest = max((career.games for career in self.careers.values()), default=0)
        return max(1, math.ceil(busiest * CHAMPIONS_SHARE))

    def qualifies(self, person: int) -> bool:
        return self.careers[person].games >= self.games_needed

    @cached_property
    def champions(self) -> dict[int, Career]:
        """By person: the best rated of those who qualify."""
        ranks = {person: rank for person, rank in self.ranks.items() if self.qualifies(person)}
        best = min(ranks.values(), default=0)
        return {person: self.careers[person] for person, rank in ranks.items() if rank == best}


_SCALE = ("partners", *(key for key, option in OPTIONS.items() if option.group in ("scoring", "moon")))
# Any game can be played on from a tie, so that sets none apart.
_CONTEST = tuple(
    key for key, option in OPTIONS.items() if option.group != "pass" and not option.longest and key != "tie"
)


def scale(table: Table) -> Rules:
    """The same for all tables that value a hand alike."""
    return _only(_SCALE, table.rules, table.size, table.size)


def contest(table: Table) -> Rules:
    """The same for all tables whose final totals compare."""
    return _only(_CONTEST, table.rules, len(table.filled), table.size)


@lru_cache(maxsize=512)
def _only(keys: tuple[str, ...], rules: Rules, seats: int, playing: int) -> Rules:
    """With every other option at its default."""
    kept = {key: value for key, value in rules.values().items() if key in keys}
    return Rules.from_settings(defaults(rules.variant, playing) | kept, seats)


def standings(games: Iterable[Played]) -> Standings:
    careers: dict[int, Career] = defaultdict(Career)
    points: dict[Rules, dict[int, Rate]] = defaultdict(lambda: defaultdict(Rate))
    records: dict[Rules, dict[str, Record]] = defaultdict(dict)
    contests: Counter[Rules] = Counter()
    results = []
    for played in games:
        sheet = played.sheet
        if sheet.status == "abandoned":
            continue
        for table, rows in groupby(sheet.counted, lambda row: row.table):
            rates = points[scale(table)]
            for seat, hands in _by_seat(rows).items():
                person, (scores, proofs) = played.people[table.players[seat]], zip(*hands, strict=True)
                rates[person] = rates[person].plus(sum(scores), len(scores))
                careers[person] = _after_hands(careers[person], proofs)
        if places := played.places():
            for person, place in places.items():
                careers[person] = _after_game(careers[person], place, played.share(place))
            results.append((sheet.game.played_on, tuple(person for person in places if places[person] == 1)))
        if _sets_records(sheet):
            contests[contest(sheet.table)] += 1
            _keep_best(records[contest(sheet.table)], played)
    ranked = sorted(careers.items(), key=lambda item: (*_rank(item[1]), item[0]))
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


def _by_seat(rows: Iterable[Row]) -> dict[int, list[tuple[int, Evidence]]]:
    """The points and the evidence of each hand that a seat played."""
    hands = defaultdict(list)
    for row in rows:
        for seat, proof in evidence(row).items():
            hands[seat].append((row.points[row.table.rules.side_of(seat)], proof))
    return hands


def _rank(career: Career) -> tuple[bool, Fraction, int]:
    return not career.games, -career.rating, -career.wins.total


def _decided(values: Iterable[int | None]) -> Rate:
    known = [value for value in values if value is not None]
    return Rate(sum(known), len(known))


def _after_hands(career: Career, proofs: Sequence[Evidence]) -> Career:
    queens, moons, clean = map(_decided, zip(*proofs, strict=True))
    return career._replace(
        queens=career.queens.plus(*queens), moons=career.moons.plus(*moons), clean=career.clean.plus(*clean)
    )


def _after_game(career: Career, place: int, share: Fraction) -> Career:
    streak = career.streak + 1 if place == 1 else 0
    return career._replace(
        wins=career.wins.plus(place == 1),
        places=career.places.plus(place),
        shares=career.shares + share,
        streak=streak,
        best_streak=max(streak, career.best_streak),
    )


def _sets_records(sheet: Sheet) -> bool:
    """Records would come cheap in a game called early, to a joiner, or once a rival has left."""
    return sheet.status == "finished" and sheet.ending and all(move.substitute for move in sheet.moves)


def _keep_best(records: dict[str, Record], played: Played) -> None:
    """The first to set a record keeps it."""
    for name, better, value, people in _feats(played):
        if name not in records or (value - records[name].value) * better > 0:
            records[name] = Record(value, played.id, tuple(people), played.sheet.game.played_on)


def _feats(played: Played) -> Iterator[tuple[str, int, int, list[int]]]:
    """Each record's name, whether higher (1) or lower (−1) beats it, this game's value and its holders."""
    sheet = played.sheet
    sides = played.sides_of(sheet.table, sheet.table.filled)
    winners = [person for person, side in sides.items() if side in sheet.leaders]
    best, second, *_ = (sheet.totals[side] for side in sheet.ranked)
    yield "Lowest winning total", -1, best, winners
    if second > best and not sheet.exact:
        yield "Widest winning margin", 1, second - best, winners
    highest = max(sheet.totals[side] for side in sheet.table.sides)
    yield (
        "Highest total",
        1,
        highest,
        [person for person, side in sides.items() if sheet.totals[side] == highest],
    )
    if not sheet.game.opening:
        yield "Most hands in a game", 1, len(sheet.counted), []
    moons = Counter(
        person
        for row in sheet.counted
        if row.moon
        for person in played.sides_of(row.table, row.table.rules.sides[row.moon.side])
    )
    if most := max(moons.values(), default=0):
        yield "Most moons in a game", 1, most, [person for person in moons if moons[person] == most]
