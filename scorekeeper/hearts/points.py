"""What cards could lie behind a row of points.

Deals are never enumerated. A side's score allows only a few shares of the named cards, each of which fixes its
hearts, so one pass round the table finds the shares that together use up the pack.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import combinations_with_replacement, product

from .cards import NO_TRICKS_POINTS, QUEEN, SPOT_HEARTS
from .rules import Rules
from .scoring import Moon, moon_points

Points = tuple[int, ...]
_Share = tuple[int, ...]  # the heart points, then how many of each named card


@dataclass(frozen=True, slots=True)
class Holding:
    """What a side's points prove about its cards. None where they leave it open."""

    queens: int | None
    clean: bool | None


@lru_cache(maxsize=8192)
def ordinary_holdings(points: Points, rules: Rules, moon_counts: bool) -> tuple[Holding, ...] | None:
    """Each side's holding if a hand that is no moon gives these points."""
    named = {card: worth for card, worth in rules.cards.items() if card not in SPOT_HEARTS}
    pack = (rules.hearts or sum(SPOT_HEARTS.values()), *[rules.copies] * len(named))
    penalties = 1 + sum(worth > 0 for worth in named.values())
    shares = [
        [
            share
            for share in _shares(score, list(named.values()), pack[0], rules)
            if not (moon_counts and share[:penalties] == pack[:penalties])
        ]
        for score in points
    ]
    usable = _usable(shares, pack)
    if not usable[0]:
        return None
    holdings = []
    for side in usable:
        queens = {share[1] if QUEEN in named else 0 for share in side}
        clean = {not any(share[:penalties]) for share in side}
        holdings.append(
            Holding(queens.pop() if len(queens) == 1 else None, clean.pop() if len(clean) == 1 else None)
        )
    return tuple(holdings)


def _shares(score: int, worths: Sequence[int], all_hearts: int, rules: Rules) -> Iterator[_Share]:
    members = len(rules.sides[0])
    for counts in product(range(rules.copies + 1), repeat=len(worths)):
        for idle in range(members + 1 if rules.no_tricks_bonus else 1):
            hearts = score - idle * NO_TRICKS_POINTS - sum(map(int.__mul__, counts, worths))
            lone_pip = not rules.hearts and hearts in (1, all_hearts - 1)  # Spot's lowest heart is the 2
            if (
                0 <= hearts <= all_hearts
                and not lone_pip
                and not (idle == members and (hearts or any(counts)))
            ):
                yield (hearts, *counts)


def _usable(shares: list[list[_Share]], pack: _Share) -> list[set[_Share]]:
    """For each side, the shares that belong to some complete deal."""

    def less(left: _Share, share: _Share) -> _Share:
        return tuple(map(int.__sub__, left, share))

    remaining = [{pack}]
    for side in shares:
        after = (less(left, share) for left in remaining[-1] for share in side)
        remaining.append({left for left in after if min(left) >= 0})
    usable: list[set[_Share]] = []
    wanted = {(0,) * len(pack)}
    for side, lefts in zip(reversed(shares), reversed(remaining[:-1]), strict=True):
        steps = [(left, share) for left in lefts for share in side if less(left, share) in wanted]
        usable.insert(0, {share for _, share in steps})
        wanted = {left for left, _ in steps}
    return usable


@lru_cache(maxsize=32)
def moon_rows(rules: Rules) -> dict[Points, list[tuple[Moon, tuple[int, ...]]]]:
    """Every row that a moon can give, with the moons and bonus takers that give it."""
    ways = {"add": [False], "subtract": [True]}.get(rules.moon, [False, True])
    sides = range(len(rules.sides))
    takers = list(combinations_with_replacement(sides, rules.copies if rules.bonus_card else 0))
    rows: dict[Points, list[tuple[Moon, tuple[int, ...]]]] = {}
    for sun, subtracts, side, bonus in product([False, True] if rules.sun else [False], ways, sides, takers):
        if not sun or set(bonus) <= {side}:
            moon = Moon(side, subtracts, sun)
            rows.setdefault(moon_points(moon, bonus, rules), []).append((moon, bonus))
    return rows


def has_right_sum(points: Points, rules: Rules) -> bool:
    most_idle = len(rules.sides) if rules.partners else points.count(NO_TRICKS_POINTS)
    idle = range(most_idle + 1 if rules.no_tricks_bonus else 1)
    return sum(points) - rules.usual_sum in [count * NO_TRICKS_POINTS for count in idle]


def misfit_cause(points: Points, rules: Rules, moon_counts: bool) -> str:
    """Why no cards give these points."""
    if points in moon_rows(replace(rules, moon="choice")):
        if rules.moon == "off":
            return "it is scored as a moon, but this game has no moons"
        if not moon_counts:
            return "it is scored as a moon, but the game's cap on moons was already reached"
        return "it is scored as a moon, but this game's rules score that moon the other way"
    if not has_right_sum(points, rules):
        return f"it holds {sum(points)} points, not {rules.usual_sum}"
    if moon_counts and ordinary_holdings(points, rules, False):
        return f"one side has all {rules.worth} points, which is a moon and isn't scored that way"
    if min(points) < 0 and not (rules.bonus_card or rules.no_tricks_bonus):
        return "it has a negative score, which these rules can't give"
    if max(points) < rules.queen_points or (len(rules.cards) == 1 and QUEEN in rules.cards):
        return f"the points add up, but nobody can hold the {'queen' if rules.copies == 1 else 'two queens'}"
    return "the points add up, but no way of sharing the scoring cards gives them"
