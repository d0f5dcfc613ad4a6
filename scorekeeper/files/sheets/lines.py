"""Read a block's rows as lines of scores, setting aside totals and remarks."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise

from ...hearts.names import folded
from ...hearts.options import MOST_HANDS
from ...hearts.points import Points
from .blocks import Block, BodyRow
from .cells import UNCALCULATED, is_dash, is_entry, pair, points_in, score
from .columns import Columns
from .dates import readings
from .fit import Fit
from .grid import Cells, Origin, at, bits
from .headings import Role, caption, hand_number, name_in, pass_named, role_of, summary_role, words
from .titles import Section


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
    dated_at: tuple[int, int] = (0, 0)
    """The row and column where its day is written."""
    hand: int | None = None
    passing: str | None = None
    dealer: str = ""
    note: str = ""
    seat: int | None = None
    is_total: bool = False
    is_final: bool = False
    """It is a whole game's scores."""
    totals: Cells = ()
    """The running totals that are written beside its points."""
    total_above: "Line | None" = None
    """Its game's total, where that comes first."""
    opens: bool = False
    """A header or a total lies above. That starts a game, unless the hand numbers say otherwise."""
    after_gap: bool = False
    """A hint that a game may start here, to be taken if the one before is over."""
    joined: bool = False
    """No game starts here, whatever the hints."""
    table: int = 0
    """Of those that lie side by side."""
    read: int = 0
    """The columns that it was read from, as bits."""
    totals_read: int = 0
    """Likewise for its `totals`."""
    parts: tuple[tuple[int, int], ...] = ()
    """The other rows that it was gathered from, each with its `read`."""
    blank_rows: tuple[int, ...] = ()
    """Next to it, which hold only labels and zeros."""

    @property
    def points(self) -> Points:
        return points_in(self.cells)

    @property
    def key(self) -> str:
        return self.origin.key(self.row) + (f".{self.table}" if self.table else "")

    @property
    def place(self) -> str:
        return self.origin.place(self.row)


def wide_lines(block: Block, columns: Columns, fit: Fit) -> list[Line]:
    names, players = tuple(map(name_in, columns.players.values())), list(columns.players)
    totals = [columns.totals.get(column) for column in players] if columns.totals else []
    scores_read, totals_read = bits([*players, *columns.name_columns]), bits(totals)
    sums = [column for column in columns.labels if column > players[-1] and column not in totals]
    lines: list[Line] = []
    opens = after_gap = announced = False
    blank_rows: tuple[int, ...] = ()
    for row, line in labelled(block, columns):
        opens, after_gap = opens or row.after_header, after_gap or row.after_gap
        line.cells = tuple([at(row.cells, column) for column in players])
        line.names = names = _named_in_row(row, line, columns, names) if columns.name_columns else names
        if not _has_scores(line.cells) and (line.hand is None or not any(line.cells)):
            announced = len(row.cells) == 1 and role_of(row.cells[0]) is Role.TOTAL  # on a row of its own
            if not any(line.cells) and _only_labels(row, line, columns) and len(blank_rows) < MOST_HANDS:
                blank_rows += (row.number,)
            continue
        kind = None
        if line.hand is None:
            kind = Role.TOTAL if announced else _unnumbered_kind(row, line, columns, fit)
        elif columns.labels and says_total(at(row.cells, columns.labels[0])):
            kind, line.hand = Role.TOTAL, None  # the hand numbers were added up too
        announced = False
        if kind is Role.OTHER:
            continue
        line.note = at(row.cells, columns.notes)
        line.read |= scores_read
        for column in sums:
            line.read |= (score(at(row.cells, column)) == sum(line.points)) << column
        if totals:
            line.totals, line.totals_read = tuple(at(row.cells, column) for column in totals), totals_read
        line.opens, line.after_gap, line.blank_rows, blank_rows = opens, after_gap, blank_rows, ()
        if kind is Role.TOTAL:
            line.is_total = True
            line.read |= bits(column for column in columns.labels if summary_role(at(row.cells, column)))
        else:
            opens = after_gap = False
        lines.append(line)
    if lines:
        lines[-1].blank_rows += blank_rows
    return lines


def _has_scores(cells: Cells) -> bool:
    """A lone `3/14` is a remark."""
    return any(points_in(cells)) or sum(map(is_entry, cells)) > any(map(pair, cells))


def _only_labels(row: BodyRow, line: Line, columns: Columns) -> bool:
    """Whether a row without scores is one ruled in advance, or names the game below, and no more."""
    numbered = (column for column, cell in enumerate(row.cells) if re.search("[1-9]", cell))
    return all(line.read >> column & 1 and column != columns.roles.get(Role.DATE) for column in numbered)


def _named_in_row(row: BodyRow, line: Line, columns: Columns, above: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(
        name_in(at(row.cells, column)) or (above[seat] if line.cells[seat] else "")
        for seat, column in enumerate(columns.name_columns)
    )


def _unnumbered_kind(row: BodyRow, line: Line, columns: Columns, fit: Fit) -> Role | None:
    """TOTAL, OTHER for such rows as `Average` or `Ann, 30`, or None for a hand."""
    if role_of(line.cells[0]) in (Role.TOTAL, Role.OTHER) and not is_dash(line.cells[0]):
        return Role.OTHER  # the label took the first player's column, so the numbers are out of line
    labels = {column: row.cells[column] for column in columns.labels if at(row.cells, column)}
    if any(role_of(label) is Role.TOTAL for label in labels.values()):
        return Role.TOTAL
    # A note or a dealer's name may be any word, so looser labels count only to the left of the scores.
    worded = (columns.roles.get(Role.OTHER), columns.roles.get(Role.DEALER))
    first = min(columns.players)
    left = [label for column, label in labels.items() if column < first and column not in worded]
    kind = next(filter(None, map(summary_role, left)), None)
    if left and sum(map(is_entry, line.cells)) == 1 and folded(left[-1]) in map(folded, line.names):
        kind = Role.OTHER
    if kind is Role.OTHER and fit.is_hand(line.points):
        return None
    return kind


def labelled(block: Block, columns: Columns) -> Iterator[tuple[BodyRow, Line]]:
    """A game or a date that is written once holds for the rows below."""
    game_column, date_column, hand_column, pass_column, dealer_column = map(
        columns.roles.get, (Role.GAME, Role.DATE, Role.HAND, Role.PASS, Role.DEALER)
    )
    # Where the date is repeated on every row, a game without one has none.
    repeated = date_column is not None and any(
        at(one.cells, date_column) == at(other.cells, date_column) != ""
        for one, other in pairwise(block.rows)
    )
    labels, hand_above = bits([game_column, date_column]), 0
    game, day, dated_at, section = "", "", (0, 0), Section()
    for row in block.rows:
        cells = row.cells
        if row.section is not section:
            if (row.section.days, row.section.dated_at) != (section.days, section.dated_at):
                day = ""
            section = row.section
        line = Line(block.origin, row.number, (), (), section.number, table=columns.table, read=labels)
        if hand_column is not None and (hand := hand_number(at(cells, hand_column))) is not None:
            # A number that no hand could have is likelier a stray score, and is listed as well.
            line.read |= (hand <= MOST_HANDS or abs(hand - hand_above) <= 1) << hand_column
            line.hand = hand_above = hand
        if pass_column is not None and (passing := pass_named(at(cells, pass_column))):
            line.passing, line.read = passing, line.read | 1 << pass_column
        if game_column is not None and (label := _game_label(at(cells, game_column))) not in ("", game):
            game, day = label, "" if repeated else day
        if date_column is not None and (written := _day(at(cells, date_column))):
            day, dated_at = written, (row.number, date_column)
        if day:
            line.day, line.dated_at = day, dated_at
        elif section.days:
            column, line.day = section.day_above(columns.start)
            line.dated_at = section.dated_at, column
        line.game, line.dealer = game or section.game, at(cells, dealer_column)
        yield row, line


@lru_cache(maxsize=4096)
def _game_label(cell: str) -> str:
    if (number := score(cell)) is not None:
        return str(number)
    if _is_ditto(cell) or (summary_role(cell) and len(words(cell)) == 1):
        return ""
    return caption(cell)[0] or cell.casefold()


@lru_cache(maxsize=4096)
def _day(cell: str) -> str:
    """Empty where the day above holds."""
    if _is_ditto(cell) or summary_role(cell):
        return ""
    return cell if readings(cell) else caption(cell)[1] or cell


def _is_ditto(cell: str) -> bool:
    return cell.lower() in ("", '"', "''", "”", "〃", "ditto", UNCALCULATED) or is_dash(cell)


@lru_cache(maxsize=4096)
def says_total(cell: str) -> bool:
    return role_of(cell) is Role.TOTAL and bool({"total", "totals", "sum"} & set(words(cell)))
