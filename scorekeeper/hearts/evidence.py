"""What a row of the sheet proves about each player's cards."""

from typing import NamedTuple

from .cards import QUEEN
from .points import Points, moon_rows, ordinary_holdings
from .rules import Rules
from .sheet import Row


class Evidence(NamedTuple):
    """None where the row leaves it open, or the rules don't have it."""

    queens: int | None = None
    moon: bool | None = None
    clean: bool | None = None


def evidence(row: Row, rules: Rules) -> list[Evidence]:
    """By seat."""
    found = _of_cards(row, rules) if row.hand.points is None else _of_points(row, row.hand.points, rules)
    if QUEEN not in rules.cards:
        found = [seat._replace(queens=None) for seat in found]
    return found if row.moon_allowed else [seat._replace(moon=None) for seat in found]


def _of_cards(row: Row, rules: Rules) -> list[Evidence]:
    hand = row.hand
    takers = {seat for card in rules.penalties for seat in hand.taken[card]}
    return [
        Evidence(
            hand.taken.get(QUEEN, ()).count(seat),
            row.moon is not None and row.moon.side == rules.side_of(seat),
            row.moon is None and seat not in takers and not hand.hearts_of(seat),
        )
        for seat in range(rules.seats)
    ]


def _of_points(row: Row, points: Points, rules: Rules) -> list[Evidence]:
    shooters = {moon.side for moon, _ in moon_rows(rules).get(points, [])} if row.moon_allowed else set()
    holdings = ordinary_holdings(points, rules, row.moon_allowed)
    if holdings and not shooters:
        sides = [Evidence(holding.queens, False, holding.clean) for holding in holdings]
    elif row.moon and len(shooters) == 1:
        sides = [
            Evidence(rules.copies * (side in shooters), side in shooters, False)
            for side in range(len(points))
        ]
    else:
        return [Evidence()] * rules.seats
    if rules.partners:  # A side's points can't say which partner took a card.
        pooled = [
            Evidence(None if queens else queens, moon, clean if clean or row.moon else None)
            for queens, moon, clean in sides
        ]
        return [pooled[rules.side_of(seat)] for seat in range(rules.seats)]
    return sides
