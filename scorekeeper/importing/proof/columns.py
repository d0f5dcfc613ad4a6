"""Let arithmetic choose among the roles that a table's columns could have."""

from collections.abc import Collection, Sequence
from itertools import combinations

from ...hearts.cards import MOST_SEATS
from ...hearts.points import Points
from ..cells.grid import Cells, at, most
from ..cells.scores import is_score, pair, points_in
from ..roles.headings import Role
from ..roles.layout import Table
from ..roles.lines import Line, lines_of
from ..roles.proposals import Roles, counts_up
from .arithmetic import Arithmetic

_ENOUGH_ROWS = 3
"""One row of final scores adds up by chance once in 26 times, so a heading is overruled only by several."""
_MOST_CHANGES = 2


def proven_roles(
    table: Table, sample: Sequence[Cells], roles: Roles, chosen: Collection[int], arithmetic: Arithmetic
) -> Roles:
    """`chosen` are the columns whose role a person has set."""
    if roles.count(Role.NAME) == 1:
        return _with_best_score(table, roles, chosen, arithmetic)
    if Role.PLAYER in roles:
        return _with_best_players(table.header, sample, roles, chosen, arithmetic)
    return roles


def _proven(rows: Sequence[Points], arithmetic: Arithmetic) -> int:
    """How many of these rows are a hand, or a sum of hands."""
    return sum(any(row) and (arithmetic.is_hand(row) or arithmetic.is_game(row)) for row in rows)


def _with_best_players(
    header: Cells, sample: Sequence[Cells], roles: Roles, chosen: Collection[int], arithmetic: Arithmetic
) -> Roles:
    """An odd cell counts as 0 here, so that it never makes a case for dropping its column."""
    rows = [points_in(tuple(at(cells, index) for index in range(len(roles)))) for cells in sample]
    players = {index for index, role in enumerate(roles) if role is Role.PLAYER}

    def proven(columns: set[int]) -> int:
        return _proven([tuple(row[index] for index in sorted(columns)) for row in rows], arithmetic)

    scored = sum(any(row[index] for index in players) for row in rows)
    if 2 * (as_proposed := proven(players)) >= scored:
        return roles
    if any(row[index] for row in rows for index in range(len(header), len(roles))):
        return roles  # Scores without a heading may mean that the names stand over the wrong columns.
    open_to_doubt = [
        index
        for index in range(len(roles))
        if index not in chosen and at(header, index) and any(row[index] for row in rows)
    ]
    if len(open_to_doubt) > MOST_SEATS + _MOST_CHANGES:
        return roles
    counting = {index for index in open_to_doubt if counts_up([at(cells, index) for cells in sample])}
    for size in range(1, _MOST_CHANGES + 1):
        results = {each: proven(players ^ {*each}) for each in combinations(open_to_doubt, size)}
        best = [each for each, count in results.items() if count == max(results.values())]
        if len(best) != 1:
            continue
        changed, count = {*best[0]}, results[best[0]]
        enough = 2 if changed <= counting & players else _ENOUGH_ROWS
        if count - as_proposed >= enough and 2 * count > scored:
            dropped = {index: Role.HAND if index in counting else Role.IGNORE for index in changed & players}
            added = dict.fromkeys(changed - players, Role.PLAYER)
            return tuple((dropped | added).get(index, role) for index, role in enumerate(roles))
    return roles


def _with_best_score(table: Table, roles: Roles, chosen: Collection[int], arithmetic: Arithmetic) -> Roles:
    """Of `taken`, `scored` and `total`, the score is the column that gives the most hands."""
    candidates = [index for index, role in enumerate(roles) if role in (Role.SCORE, Role.TOTAL)]
    candidates = [index for index in candidates if index in chosen and roles[index] is Role.SCORE] or [
        index for index in candidates if index not in chosen
    ]
    if len(candidates) < 2:
        return _scored_by(candidates[0], roles) if candidates else roles
    lines = lines_of(table, _scored_by(candidates[0], roles)).kept
    rows = {(part.origin, number): cells for part in table.parts for number, cells in part.rows}
    groups = [[rows[line.origin, number] for number in line.rows] for line in lines]

    def merit(column: int) -> tuple[int, bool]:
        found = [points_in(tuple([at(cells, column) for cells in group])) for group in groups]
        hands = sum(arithmetic.is_hand(row) and not arithmetic.as_moon(row, range(len(row))) for row in found)
        is_totals = _proven(found, arithmetic) > len(found) / 2 > hands
        return (0, True) if is_totals else (hands if 2 * hands >= len(found) else 0, False)

    return _scored_by(max(candidates, key=merit), roles)


def _scored_by(column: int, roles: Roles) -> Roles:
    others = (Role.IGNORE if role is Role.SCORE else role for role in roles)
    return tuple(Role.SCORE if index == column else role for index, role in enumerate(others))


def split_points_from_totals(lines: Sequence[Line], arithmetic: Arithmetic) -> None:
    """Where most cells hold both, as `4/30` does, the points are the halves that give more hands."""
    if not most(pair(cell) for line in lines[:50] for cell in line.cells if is_score(cell)):
        return
    halves = [[pair(cell) or (cell, cell) for cell in line.cells] for line in lines]
    readings = [[tuple(both[half] for both in row) for row in halves] for half in (0, 1)]
    points, totals = sorted(
        readings, key=lambda rows: -sum(arithmetic.is_hand(points_in(row)) for row in rows)
    )
    for line, own, so_far in zip(lines, points, totals, strict=True):
        line.totals = tuple(
            total if pair(cell) else "" for cell, total in zip(line.cells, so_far, strict=True)
        )
        line.cells = own
