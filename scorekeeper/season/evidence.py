"""What a row of the sheet proves about each player's cards."""

from typing import NamedTuple

from ..hearts.cards import QUEEN
from ..hearts.points import Points, moons_in, ordinary_proofs
from ..hearts.rules import Rules
from ..hearts.sheet import Row


class Evidence(NamedTuple):
    """What one player is known to have taken. A field is None if the row or the rules don't settle it."""

    queens: int | None = None
    moon: bool | None = None
    clean: bool | None = None


def evidence(row: Row) -> dict[int, Evidence]:
    """The evidence for each seat that played."""
    rules = row.table.rules
    found = _of_cards(row, rules) if row.hand.points is None else _of_points(row, row.hand.points, rules)
    if QUEEN not in rules.penalties:
        found = {seat: each._replace(queens=None) for seat, each in found.items()}
    if not row.moon_allowed:
        found = {seat: each._replace(moon=None) for seat, each in found.items()}
    return found


def _of_cards(row: Row, rules: Rules) -> dict[int, Evidence]:
    hand = row.hand
    takers = {seat for card in rules.penalties for seat in hand.taken[card]}
    return {
        seat: Evidence(
            hand.taken.get(QUEEN, ()).count(seat),
            row.moon is not None and row.moon.side == rules.side_of(seat),
            row.moon is None and seat not in takers and not hand.hearts_of(seat),
        )
        for seat in row.playing
    }


def _of_points(row: Row, points: Points, rules: Rules) -> dict[int, Evidence]:
    playing = row.table.sides_playing(row.turn)
    played = tuple(points[side] for side in playing)
    shooters = {moon.side for moon, _ in moons_in(played, rules)} if row.moon_allowed else set()
    proofs = ordinary_proofs(played, rules, row.moon_allowed)
    if proofs and not shooters:
        sides = [Evidence(proof.queens, False, proof.clean) for proof in proofs]
    elif row.moon and len(shooters) == 1:
        sides = [
            Evidence(rules.copies * (side in shooters), side in shooters, False)
            for side in range(len(played))
        ]
    else:
        return dict.fromkeys(row.playing, Evidence())
    if rules.partners:  # A side's points can't say which partner took a card.
        pooled = [
            Evidence(None if queens else queens, moon, clean if clean or row.moon else None)
            for queens, moon, clean in sides
        ]
        return {seat: pooled[rules.side_of(seat)] for seat in row.playing}
    return dict(zip(playing, sides, strict=True))
