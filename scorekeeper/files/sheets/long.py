"""Read a block that has a row for each player in each hand."""

from collections import defaultdict
from functools import lru_cache

from ...hearts.refusal import quoted
from ..review import Review
from .blocks import Block
from .cells import is_entry, points_in, score
from .columns import Columns, roles_in
from .fit import Fit
from .grid import Cells, at, bits
from .headings import Role, name_in, role_of, summary_role
from .lines import Line, labelled, says_total

_COMPASS = {"n": 1, "north": 1, "e": 2, "east": 2, "s": 3, "south": 3, "w": 4, "west": 4}
_MOST_CHOICES = 4  # columns of points that are compared


def long_lines(block: Block, fit: Fit, review: Review) -> list[Line]:
    columns = Columns(roles_in(block.header))
    points = _points_column(block, columns, fit, review)
    twins = [column for column in _points_columns(block) if column != points]
    total = columns.roles.get(Role.TOTAL) if Role.POINTS in columns.roles else None
    player, seat_column = columns.roles[Role.PLAYER], columns.roles.get(Role.SEAT)
    hand_column = columns.roles.get(Role.HAND)
    labels = [columns.roles[role] for role in (Role.HAND, Role.GAME, Role.DATE) if role in columns.roles]
    read, totals_read = bits([player, points, seat_column, columns.roles.get(Role.DEALER)]), bits([total])
    lines: list[Line] = []
    for row, line in labelled(block, columns):
        name, cell = name_in(at(row.cells, player)), at(row.cells, points)
        summary = None
        if line.hand is None or not name:
            summary = next(filter(None, (summary_role(at(row.cells, column)) for column in labels)), None)
        if (summary and not name) or says_total(name):
            continue
        if summary is Role.OTHER and at(row.cells, hand_column):
            continue  # such as each player's average
        if not name:
            if is_entry(cell) and (line.hand is not None or hand_column is None):
                review.refuse(line.place, "a score has no player's name beside it")
            continue
        if not cell and len(row.cells) == player + 1 == 1 and len(name.split()) > 2:
            continue  # a remark under the table
        line.names, line.cells = _alone(name), _alone(cell)
        line.read |= read
        for column in twins:
            line.read |= (at(row.cells, column) == cell) << column
        if total is not None:
            line.totals, line.totals_read = _alone(at(row.cells, total)), totals_read
        if summary is Role.TOTAL:
            line.is_total = True
        elif lines and not at(row.cells, hand_column):
            line.hand = lines[-1].hand  # written once for the hand's rows
        if seat := at(row.cells, seat_column):
            line.seat = _COMPASS.get(seat.lower(), score(seat))
        if line.dealer.lower() in ("yes", "y", "x", "true", "1", "*"):
            line.dealer = name
        lines.append(line)
    return lines


def _points_columns(block: Block) -> list[int]:
    return [column for column, cell in enumerate(block.header) if role_of(cell) is Role.POINTS][
        :_MOST_CHOICES
    ]


def _points_column(block: Block, columns: Columns, fit: Fit, review: Review) -> int:
    """Of `taken` and `scored`, the one that the sheet's totals agree with, or else the rules."""
    roles = columns.roles
    choices = _points_columns(block)
    if len(choices) < 2:
        return choices[0] if choices else roles[Role.TOTAL]
    rows = [(row.cells, line) for row, line in labelled(block, columns)]

    def support(column: int) -> tuple[int, int]:
        agreeing, totals, hands = 0, dict[object, int](), defaultdict(list)
        for cells, line in rows:
            points, total = points_in((at(cells, column), at(cells, roles.get(Role.TOTAL))))
            who = line.game, at(cells, roles[Role.PLAYER])
            agreeing += Role.TOTAL in roles and total - totals.get(who, 0) == points
            totals[who] = total
            hands[line.section, line.game, line.day, line.hand].append(points)
        tried = map(tuple, hands.values())
        return agreeing, sum(fit.is_hand(each) and not fit.as_moon(each, range(len(each))) for each in tried)

    best = max(choices, key=support)
    review.note(f"of the columns that could hold the points, {quoted(block.header[best])} was read")
    return best


@lru_cache(maxsize=4096)
def _alone(cell: str) -> Cells:
    """Shared, since a long sheet would otherwise hold a million equal tuples."""
    return (cell,)
