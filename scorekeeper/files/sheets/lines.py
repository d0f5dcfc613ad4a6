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

    @property
    def place(self) -> str:
        return self.origin.place(self.row)


def wide_lines(block: Block, columns: Columns, review: Review) -> list[Line]:
    names = tuple(map(tidy, columns.players.values()))
    players = list(columns.players)
    labels = _label_columns(columns, range(min(players, default=0)))
    lines: list[Line] = []
    opens = after_gap = False
    for row, line in _labelled(block, columns):
        opens, after_gap = opens or row.after_header, after_gap or row.after_gap
        line.cells = tuple([at(row.cells, column) for column in players])
        if columns.name_columns:
            names = tuple(
                _tidy(at(row.cells, column)) or (at(names, seat) if line.cells[seat] else "")
                for seat, column in enumerate(columns.name_columns)
            )
        line.names = names
        entries = sum(map(is_entry, line.cells))
        if not entries and (line.hand is None or not any(line.cells)):
            continue
        if line.hand is None:
            summary = _summary(row, labels) or _summary_among(line.cells)
            standing = entries == 1 and any(
                name_key(at(row.cells, column)) in map(name_key, names) for column in labels
            )
            if summary is Role.OTHER or standing:
                review.note(f"{line.place} is not a hand, and was left out")
                continue
            line.is_total = summary is Role.TOTAL
        if not line.is_total:
            line.opens, line.after_gap = opens, after_gap
            opens = after_gap = False
        elif lines:
            line.game, line.section, line.day = _game_of_total(line, lines[-1])
        lines.append(line)
    return lines


def long_lines(block: Block, columns: Columns, review: Review) -> list[Line]:
    [points] = columns.players
    player, seat_column = columns.roles[Role.PLAYER], columns.roles.get(Role.SEAT)
    labels, hand_column = _label_columns(columns, range(0)), columns.roles.get(Role.HAND)
    lines: list[Line] = []
    for row, line in _labelled(block, columns):
        name, cell = _tidy(at(row.cells, player)), at(row.cells, points)
        summary = _summary(row, labels) if line.hand is None else None
        if summary is Role.OTHER or role_of(name) is Role.TOTAL or (summary and not name):
            continue
        if not name:
            if is_entry(cell) and (line.hand is not None or hand_column is None):
                review.refuse(line.place, "a score has no player's name beside it")
            continue
        if not cell and len(row.cells) == player + 1 == 1 and len(name.split()) > 2:
            continue  # a remark under the table
        line.names, line.cells, line.is_total = (name,), (cell,), summary is Role.TOTAL
        if lines and line.is_total:
            line.game, line.section, line.day = _game_of_total(line, lines[-1])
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
        line = Line(block.origin, row.number, (), (), section.number)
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


def _label_columns(columns: Columns, others: range) -> list[int]:
    """Where a word such as Total may stand. A note or a dealer's name may be any word."""
    labels = [
        column
        for role in (Role.HAND, Role.GAME, Role.DATE)
        if (column := columns.roles.get(role)) is not None
    ]
    worded = {columns.roles.get(Role.OTHER), *columns.name_columns}
    return sorted({*labels, *others} - worded)


def _summary(row: BodyRow, labels: list[int]) -> Role | None:
    for column in labels:
        if role := summary_role(at(row.cells, column)):
            return role
    return None


def _summary_among(cells: Cells) -> Role | None:
    """With no column for labels, `Total` takes the first player's, and the numbers are out of line."""
    return Role.OTHER if role_of(cells[0]) in (Role.TOTAL, Role.OTHER) and not is_dash(cells[0]) else None


def _game_of_total(total: Line, above: Line) -> tuple[str, int, str]:
    own = total.game not in ("", above.game)
    return (total.game, total.section, total.day) if own else (above.game, above.section, above.day)
