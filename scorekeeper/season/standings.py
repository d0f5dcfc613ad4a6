"""A group's standings and ratings.

The standings of two blocks of games can be joined, so no game is read twice.
"""

import math
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, replace
from datetime import date
from fractions import Fraction
from functools import cached_property
from itertools import groupby
from typing import NamedTuple

from ..hearts.rules import Rules
from ..hearts.sheet import Row
from .evidence import Evidence, evidence
from .played import Played, record_rules, scoring_rules
from .records import Record, beats, records_of
from .rivalry import Pair, Tally, pair_tallies

AVERAGE_GAMES = 5
"""Every rating starts with this many games at 50, so that one lucky evening doesn't top the table."""
CHAMPIONS_SHARE = Fraction(1, 4)
"""A champion must have played this fraction of the busiest player's number of games."""
YEARS_AWAY = 2
"""Whoever has stayed away for longer than this is a former player."""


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
    beaten_sum: Fraction = Fraction(0)
    """The fraction of opponents beaten (`Played.share`), summed over the finished games."""
    first_streak: int = 0
    """The wins before the first loss, which prolong the streak of an earlier block."""
    last_played: date | None = None

    @property
    def games(self) -> int:
        """The number of finished games."""
        return self.wins.of

    @property
    def rating(self) -> Fraction:
        """The average percentage of opponents beaten in a game, with `AVERAGE_GAMES` extra games at 50."""
        return (100 * self.beaten_sum + 50 * AVERAGE_GAMES) / (self.games + AVERAGE_GAMES)

    def followed_by(self, later: "Career") -> "Career":
        bridge = self.streak + later.first_streak
        return Career(
            wins=self.wins.plus(*later.wins),
            places=self.places.plus(*later.places),
            streak=bridge if later.streak == later.games else later.streak,
            best_streak=max(self.best_streak, bridge, later.best_streak),
            queens=self.queens.plus(*later.queens),
            moons=self.moons.plus(*later.moons),
            clean=self.clean.plus(*later.clean),
            beaten_sum=self.beaten_sum + later.beaten_sum,
            first_streak=bridge if self.streak == self.games else self.first_streak,
            last_played=later.last_played or self.last_played,
        )


@dataclass(frozen=True)
class Standings:
    careers: Mapping[int, Career]
    """Each person's career, the best rated first. Those who have yet to finish a game come last."""
    points: Mapping[Rules, Mapping[int, Rate]]
    """Points per hand, by scale and then person."""
    records: Mapping[Rules, Mapping[str, Record]]
    """The records, by the rules under which they can be compared and then by name."""
    game_counts: Mapping[Rules, int]
    """The number of games behind each set of records."""
    results: list[tuple[date | None, tuple[int, ...]]]
    """The date and winners of each finished game."""
    pairs: Mapping[tuple[Pair, Pair], Tally]
    """The tally of each two fixed pairs that have met."""
    former: Collection[int] = ()
    """The people who have their figures, but no rank."""

    def with_former(self, former: Collection[int]) -> "Standings":
        """The same standings, with these people below the others."""
        careers = dict(sorted(self.careers.items(), key=lambda item: item[0] in former))
        return replace(self, careers=careers, former=former)

    @cached_property
    def ranks(self) -> dict[int, int]:
        """The rank of each person who has finished a game. Equal ratings share the better rank."""
        first: dict[Fraction, int] = {}
        return {
            person: first.setdefault(career.rating, rank)
            for rank, (person, career) in enumerate(self.careers.items(), 1)
            if career.games and person not in self.former
        }

    @cached_property
    def games_needed(self) -> int:
        """How many games a player needs in order to be the champion."""
        busiest = max((career.games for career in self.careers.values()), default=0)
        return max(1, math.ceil(busiest * CHAMPIONS_SHARE))

    def qualifies(self, person: int) -> bool:
        career = self.careers[person]
        return career.games >= self.games_needed and career.wins.total > 0

    @cached_property
    def champions(self) -> dict[int, Career]:
        """The best rated of the people who have played enough games, and won one."""
        ranks = {person: rank for person, rank in self.ranks.items() if self.qualifies(person)}
        best = min(ranks.values(), default=0)
        return {person: self.careers[person] for person, rank in ranks.items() if rank == best}


def long_gone(last_played: date, latest: date) -> bool:
    """Whether someone's last game is too long before the group's latest for them to have a rank."""
    # Compared as tuples, because 29 February has no date two years on.
    return (last_played.year + YEARS_AWAY, last_played.month, last_played.day) < latest.timetuple()[:3]


def standings_of(games: Iterable[Played]) -> Standings:
    """The standings of these games, which must be in the order played."""
    return joined(_of_one(played) for played in games if played.sheet.status != "abandoned")


def joined(blocks: Iterable[Standings]) -> Standings:
    """Join the standings of blocks, in the order played. How the games were divided makes no difference."""
    careers: dict[int, Career] = {}
    points: dict[Rules, dict[int, Rate]] = defaultdict(lambda: defaultdict(Rate))
    records: dict[Rules, dict[str, Record]] = defaultdict(dict)
    game_counts: Counter[Rules] = Counter()
    results = []
    pairs: dict[tuple[Pair, Pair], Tally] = {}
    for block in blocks:
        for person, career in block.careers.items():
            careers[person] = careers[person].followed_by(career) if person in careers else career
        for rules, rates in block.points.items():
            sums = points[rules]
            for person, rate in rates.items():
                sums[person] = sums[person].plus(*rate)
        for rules, set_here in block.records.items():
            game_counts[rules] += block.game_counts[rules]
            held = records[rules]
            for name, record in set_here.items():
                if name not in held or beats(name, record, held[name]):
                    held[name] = record
        results += block.results
        for meeting, tally in block.pairs.items():
            pairs[meeting] = pairs.get(meeting, Tally()).plus(tally)
    return Standings(
        dict(sorted(careers.items(), key=lambda item: (*_rank(item[1]), item[0]))),
        {
            rules: dict(sorted(rates.items(), key=lambda item: (item[1].mean, item[0])))
            for rules, rates in points.items()
        },
        dict(records),
        dict(game_counts.most_common()),
        results,
        pairs,
    )


def _of_one(played: Played) -> Standings:
    """The standings of one game. They are left unsorted, because `joined` sorts them."""
    sheet, places = played.sheet, played.places()
    points: dict[Rules, dict[int, Rate]] = defaultdict(lambda: defaultdict(Rate))
    proofs: dict[int, list[Evidence]] = defaultdict(list)
    for table, rows in groupby(sheet.counted, lambda row: row.table):
        rates = points[scoring_rules(table)]
        for seat, hands in _by_seat(rows).items():
            person = played.people[table.players[seat]]
            rates[person] = rates[person].plus(sum(score for score, _ in hands), len(hands))
            proofs[person] += (proof for _, proof in hands)
    careers = {person: _finish(place, played.share(place)) for person, place in places.items()}
    for person, own in proofs.items():
        queens, moons, clean = map(_decided, zip(*own, strict=True))
        careers[person] = careers.get(person, Career())._replace(queens=queens, moons=moons, clean=clean)
    careers = {person: each._replace(last_played=sheet.game.played_on) for person, each in careers.items()}
    records = {record_rules(sheet.table): set_here} if (set_here := records_of(played)) else {}
    winners = tuple(person for person in places if places[person] == 1)
    results = [(sheet.game.played_on, winners)] if places else []
    return Standings(careers, points, records, dict.fromkeys(records, 1), results, pair_tallies(played))


def _finish(place: int, share: Fraction) -> Career:
    won = int(place == 1)
    return Career(
        Rate(won, 1), Rate(place, 1), streak=won, best_streak=won, first_streak=won, beaten_sum=share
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
