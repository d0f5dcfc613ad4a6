"""Read a block's rows as lines of scores, setting aside totals and remarks."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise

from ...hearts.names import folded, tidy
from ..review import Review
from .blocks import Block, BodyRow
from .cells import UNCALCULATED, is_dash, is_entry, score
from .columns import Columns
from .fit import Fit
from .grid import Cells, Origin, at
from .headings import Role, caption, hand_number, pass_named, role_of, summary_role, words

_COMPASS = {"n": 1, "north": 1, "e": 2, "east": 2, "s": 3, "south": 3, "w": 4, "west": 4}

name_key = lru_cache(maxsize=4096)(folded)
_tidy = lru_cache(maxsize=4096)(tidy)


@dataclass(slots=True)
class Line:
    """One hand's scores as written. Until a long sheet is gathered, one player's part of them."""

    origin: Origin
    row: int
    names: tuple[str, ...]
    cells: Cells
    section: int = 0
    game: str = ""
    day: str = ""
    hand: int | None = None
    passing: str | None = None
    dealer: str = ""
    seat: int | None = None
    is_total: bool = False
    opens: bool = False
    """A header or a total lies above. That starts a game, unless the hand numbers say otherwise."""
    after_gap: bool = False
    """A hint that a game may start here, to be taken if the one before is over."""
    table: int = 0
    """Of those that lie side by side."""
    joined: bool = False
    """The user says that no game starts here."""

    @property
    def key(self) -> str:
        return self.origin.key(self.row) + (f".{self.table}" if self.table else "")

    @property
    def place(self) -> str:
        return self.origin.place(self.row)


def wide_lines(block: Block, columns: Columns, fit: Fit, review: Review) -> list[Line]:
    names = tuple(map(tidy, columns.players.values()))
    players = list(columns.players)
    others = {*range(len(block.header) + 1)} - {*players, *columns.name_columns}
    lines: list[Line] = []
    opens = after_gap = announced = False
    for row, line in _labelled(block, columns):
        opens, after_gap = opens or row.after_header, after_gap or row.after_gap
        line.cells = tuple([at(row.cells, column) for column in players])
        line.names = names = _named_in_row(row, line, columns, names) if columns.name_columns else names
        if not any(map(is_entry, line.cells)) and (line.hand is None or not any(line.cells)):
            announced = len(row.cells) == 1 and role_of(row.cells[0]) is Role.TOTAL  # on a row of its own
            continue
        kind = None
        if line.hand is None:
            kind = Role.TOTAL if announced else _unnumbered_kind(row, line, columns, others, fit)
        elif _says_total(row.cells[0]):
            kind, line.hand = Role.TOTAL, None  # the hand numbers were added up too
        announced = False
        if kind is Role.OTHER:
            review.note(f"{line.place} is not a hand, and was left out")
            continue
        if kind is None:
            line.opens, line.after_gap = opens, after_gap
            opens = after_gap = False
        else:
            _mark_total(line, lines)
        lines.append(line)
    return lines


def _named_in_row(row: BodyRow, line: Line, columns: Columns, above: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(
        _tidy(at(row.cells, column)) or (above[seat] if line.cells[seat] else "")
        for seat, column in enumerate(columns.name_columns)
    )


def _unnumbered_kind(row: BodyRow, line: Line, columns: Columns, others: set[int], fit: Fit) -> Role | None:
    """TOTAL, OTHER for such rows as `Average` or `Ann, 30`, or None for a hand."""
    if role_of(line.cells[0]) in (Role.TOTAL, Role.OTHER) and not is_dash(line.cells[0]):
        return Role.OTHER  # the label took the first player's column, so the numbers are out of line
    labels = {column: row.cells[column] for column in others if at(row.cells, column)}
    if any(role_of(label) is Role.TOTAL for label in labels.values()):
        return Role.TOTAL
    # A note or a dealer's name may be any word, so looser labels count only to the left of the scores.
    worded = (columns.roles.get(Role.OTHER), columns.roles.get(Role.DEALER))
    first = min(columns.players)
    left = [label for column, label in labels.items() if column < first and column not in worded]
    kind = next(filter(None, map(summary_role, left)), None)
    if left and sum(map(is_entry, line.cells)) == 1 and name_key(left[-1]) in map(name_key, line.names):
        kind = Role.OTHER
    if kind is Role.OTHER and fit.is_hand(tuple(score(cell) or 0 for cell in line.cells)):
        return None
    return kind


def long_lines(block: Block, columns: Columns, review: Review) -> list[Line]:
    [points] = columns.players
    player, seat_column = columns.roles[Role.PLAYER], columns.roles.get(Role.SEAT)
    hand_column = columns.roles.get(Role.HAND)
    labels = [columns.roles[role] for role in (Role.HAND, Role.GAME, Role.DATE) if role in columns.roles]
    lines: list[Line] = []
    for row, line in _labelled(block, columns):
        name, cell = _tidy(at(row.cells, player)), at(row.cells, points)
        summary = None
        if line.hand is None or not name:
            summary = next(filter(None, (summary_role(at(row.cells, column)) for column in labels)), None)
        if (summary and not name) or _says_total(name):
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
        if summary is Role.TOTAL:
            _mark_total(line, lines)
        elif lines and not at(row.cells, hand_column):
            line.hand = lines[-1].hand  # written once for the hand's rows
        if seat := at(row.cells, seat_column):
            line.seat = _COMPASS.get(seat.lower(), score(seat))
        if line.dealer.lower() in ("yes", "y", "x", "true", "1", "*"):
            line.dealer = name
        lines.append(line)
    return lines


def _labelled(block: Block, columns: Columns) -> Iterator[tuple[BodyRow, Line]]:
    """A game or a date that is written once holds for the rows below."""
    game_column, date_column, hand_column, pass_column, dealer_column = map(
        columns.roles.get, (Role.GAME, Role.DATE, Role.HAND, Role.PASS, Role.DEALER)
    )
    # Where the date is repeated on every row, a game without one has none.
    repeated = date_column is not None and any(
        at(one.cells, date_column) == at(other.cells, date_column) != ""
        for one, other in pairwise(block.rows)
    )
    game = day = ""
    for row in block.rows:
        cells, section = row.cells, row.section
        line = Line(block.origin, row.number, (), (), section.number, table=columns.table)
        if hand_column is not None:
            line.hand = hand_number(at(cells, hand_column))
        if game_column is not None and (label := _game_label(at(cells, game_column))) not in ("", game):
            game, day = label, "" if repeated else day
        if date_column is not None:
            day = _day(at(cells, date_column), day)
        if pass_column is not None:
            line.passing = pass_named(at(cells, pass_column))
        line.game, line.day, line.dealer = game or section.game, day or section.day, at(cells, dealer_column)
        yield row, line


@lru_cache(maxsize=4096)
def _game_label(cell: str) -> str:
    if (number := score(cell)) is not None:
        return str(number)
    if _is_ditto(cell) or (summary_role(cell) and len(words(cell)) == 1):
        return ""
    return caption(cell)[0] or cell.casefold()


@lru_cache(maxsize=4096)
def _day(cell: str, above: str) -> str:
    return above if _is_ditto(cell) or summary_role(cell) else cell


def _is_ditto(cell: str) -> bool:
    return cell.lower() in ("", '"', "''", "”", "〃", "ditto", UNCALCULATED) or is_dash(cell)


@lru_cache(maxsize=4096)
def _says_total(cell: str) -> bool:
    return role_of(cell) is Role.TOTAL and bool({"total", "totals", "sum"} & set(words(cell)))


@lru_cache(maxsize=4096)
def _alone(cell: str) -> Cells:
    """Shared, since a long sheet would otherwise hold a million equal tuples."""
    return (cell,)


def _mark_total(total: Line, above: list[Line]) -> None:
    total.is_total = True
    if above and total.game in ("", above[-1].game):
        total.game, total.section, total.day = above[-1].game, above[-1].section, above[-1].day
