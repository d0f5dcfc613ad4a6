"""Find the headers in a grid, and the rows that belong under each."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from enum import Enum, auto
from typing import NamedTuple

from ...hearts.cards import FEWEST_SEATS
from ...hearts.names import folded
from .cells import is_entry, score
from .dates import YEAR, hints_at_a_date
from .grid import Cells, Grid, Origin, Row, at, most
from .headings import Role, caption, hand_number, is_name, pass_named, role_of
from .titles import Section, is_vaguely_dated, title_of

_LOOK_AHEAD = 8
"""Rows below a header in which its scores must begin."""
_LONGEST_TEXT = 5000
"""Rows without a header or a score, after which the rest is no score sheet."""
_WORDS_IN_A_ROW = 10
"""So many cells of text count as a row more."""


class Layout(Enum):
    WIDE = auto()
    """A column for each player."""
    LONG = auto()
    """A row for each player in each hand."""
    TURNED = auto()
    """A row for each player, and a column for each hand."""
    STANDINGS = auto()
    """A row for each player, with one number."""
    BARE = auto()
    """Columns of numbers, of which only the user can say which are players."""
    UNKNOWN = auto()


class BodyRow(NamedTuple):
    number: int
    cells: Cells
    section: Section
    after_gap: bool = False
    after_header: bool = False


@dataclass(slots=True)
class Block:
    layout: Layout
    header: Cells
    origin: Origin
    rows: list[BodyRow] = field(default_factory=list)
    headed_at: list[int] = field(default_factory=list)
    """The rows that hold its header."""
    titled_at: list[int] = field(default_factory=list)
    """The rows that hold a caption or a date."""
    tally: range = range(0)
    """The columns of a list of the players that lies beside the scores."""


def find_blocks(grid: Grid) -> list[Block]:
    """A header that repeats the one before continues its block, since a game may run on over a page."""
    blocks = [block := Block(Layout.TURNED, (), grid.origin)]  # players' rows need no header
    section = Section(days=((0, day),) if (day := caption(grid.title)[1]) else ())
    rows = list(_joined_headers(grid.rows))
    above = last_scores = wordy = 0
    after_header = False
    for index, (number, cells) in enumerate(rows):
        entries = sum(map(is_entry, cells))
        texts = len(cells) - cells.count("") - entries
        wordy = 0 if entries and block.header else wordy + 1 + texts // _WORDS_IN_A_ROW
        if wordy > _LONGEST_TEXT:
            return [*blocks[1:], Block(Layout.UNKNOWN, cells, grid.origin, [BodyRow(number, cells, section)])]
        layout, title = None, Cells()
        if _may_be_heading(cells, entries, block):
            below = [row for _, row in rows[index + 1 : index + _LOOK_AHEAD]]
            layout, title = _heading(cells, entries, below, block)
        if title:
            if is_vaguely_dated(title) and last_scores > section.dated_at:
                section = replace(section, days=())
            section = section.after(title, number)
            block.titled_at.append(number)
        if layout:
            header = tuple("" if cell == at(title, column) else cell for column, cell in enumerate(cells))
            if layout is Layout.TURNED or not _same_header(block.header, header):
                tally = _tally(header, below) if layout is Layout.WIDE else range(0)
                blocks.append(block := Block(layout, header, grid.origin, tally=tally))
        elif title:
            continue
        if layout or (entries < 2 and _same_header(block.header, cells)):
            block.headed_at.append(number)
            after_header = True
        elif block.header or entries:
            block.rows.append(BodyRow(number, cells, section, number > above + 1, after_header))
            after_header, last_scores = False, number if entries > 1 or block.header else last_scores
        above = number
    if len(blocks) > 1:
        # Above a header, `Target, 100` is a title's detail. Only a likely table is worth a remark.
        blocks[0].layout = Layout.UNKNOWN
        blocks[0].rows = [row for row in blocks[0].rows if sum(map(is_entry, row.cells)) > 1]
    return [replace(block, layout=Layout.STANDINGS) if _is_standings(block) else block for block in blocks]


def bare_block(grid: Grid) -> Block:
    """For a grid in which no table was recognised: its rows of numbers, under whatever row is above them."""
    scored = (index for index, (_, cells) in enumerate(grid.rows) if sum(map(is_entry, cells)) > 1)
    first = next(scored, len(grid.rows))
    number, header = grid.rows[first - 1] if first else (0, ())
    rows = [BodyRow(*row, Section()) for row in grid.rows[first:]]
    return Block(Layout.BARE, header, grid.origin, rows, [number])


def _heading(cells: Cells, entries: int, below: list[Cells], block: Block) -> tuple[Layout | None, Cells]:
    """The layout that a row is the header of, and its cells that are a title. It may have both, or neither."""
    is_title = (
        entries < 2
        and (any(title_of(cells)) or is_vaguely_dated(cells))
        and not _is_blank_score(cells, block)
        and not _same_header(block.header, cells)
    )
    # Two names may be partners' columns under a caption, or else a place: `Cabin, Lake Tahoe, 14 June 2025`.
    may_be_partners = any(caption(cells[0])) or any(map(role_of, cells)) or not cells[0]
    fewest_names = 2 if may_be_partners else FEWEST_SEATS
    names = sum(is_name(cell) and not hints_at_a_date(cell) for cell in cells) if is_title else 0
    if is_title and names < fewest_names and not _names_games(cells, below):
        return None, cells
    if not (layout := _layout_under(cells, below)):
        return None, cells if is_title else ()
    # In a header, a title stands in the corner, or beside the names with nothing below it.
    title = tuple(
        cell
        if (column == 0 or (layout is Layout.WIDE and not any(at(row, column) for row in below)))
        and (any(caption(cell)) or (column == 0 and YEAR.search(cell)))
        else ""
        for column, cell in enumerate(cells)
    )
    return layout, title if any(title) else ()


def _is_blank_score(cells: Cells, block: Block) -> bool:
    """`2026-03-14, Ann` is no title where each row names a player."""
    if block.layout is not Layout.LONG:
        return False
    roles = list(map(role_of, block.header))
    player = roles.index(Role.PLAYER)
    is_dated = Role.DATE in roles and at(cells, roles.index(Role.DATE))
    return is_name(at(cells, player)) and bool(player or is_dated)


def _may_be_heading(cells: Cells, entries: int, block: Block) -> bool:
    if block.layout is not Layout.TURNED or not block.header:
        return entries < 2 or block.layout not in (Layout.WIDE, Layout.LONG)
    # Among players' rows, `Dealer, Ann, Bob` and `Ann, 1, 2, 3` only look like headers.
    is_player = entries > 1 and is_name(cells[0]) and cells[0] != block.header[0]
    return not is_player and role_of(cells[0]) not in (Role.PASS, Role.DEALER)


def _same_header(header: Cells, cells: Cells) -> bool:
    return len(header) == len(cells) and all(
        a.lower() == b.lower() for a, b in zip(header, cells, strict=True)
    )


def _layout_under(cells: Cells, below: list[Cells]) -> Layout | None:
    """None if this row is no header."""
    if sum(map(bool, cells)) < 2:
        return None
    roles = list(map(role_of, cells))
    names_below = Role.PLAYER in roles and any(
        is_name(at(row, roles.index(Role.PLAYER))) for row in below[:2]
    )
    if (_numbers_hands(cells) and _has_named_rows(cells, below)) or _names_games(cells, below):
        return Layout.TURNED
    is_wide = (not names_below or bool(_tally(cells, below))) and _names_players(cells, below)
    if Role.PLAYER in roles and {Role.POINTS, Role.TOTAL} & set(roles) and not is_wide:
        return Layout.LONG
    if names_below and not is_wide and not any(map(is_entry, cells)):
        return Layout.UNKNOWN
    return Layout.WIDE if is_wide else None


def _tally(header: Cells, below: list[Cells]) -> range:
    """The columns from a `Player` that lists those whom the header names, up to the next gap or table."""
    start = next((column for column, cell in enumerate(header) if role_of(cell) is Role.PLAYER), None)
    if start is None:
        return range(0)
    listed = {folded(name) for row in below if is_name(name := at(row, start))}
    if len(listed.intersection(map(folded, header))) < 2:
        return range(0)
    for end, cell in enumerate(header[start:], start):
        if not cell or folded(cell) in listed or role_of(cell) is Role.HAND:
            return range(start, end)
    return range(start, len(header))


def _names_games(cells: Cells, below: list[Cells]) -> bool:
    """As in `Player, Game 1, Game 2` or a row of dates, above a name and a score for each."""
    games = [column for column, cell in enumerate(cells) if column and any(caption(cell))]
    if not games or any(map(is_name, cells)) or any(map(is_entry, cells)):
        return False
    return any(is_name(row[0]) and is_entry(at(row, games[0])) for row in below[:2])


def _numbers_hands(cells: Cells) -> bool:
    """As in `Player, 1, 2, 3, Total`. A player's own row may begin `Ann, 1, 2`, but has a name."""
    numbers = [number for cell in cells if (number := hand_number(cell)) is not None]
    if not numbers:
        return (
            Role.PLAYER in map(role_of, cells)
            and sum(len(cell) > 3 and bool(pass_named(cell)) for cell in cells) > 1
        )
    first = next(column for column, cell in enumerate(cells) if hand_number(cell) is not None)
    if Role.PLAYER in map(role_of, cells[:first]):
        return True
    if score(cells[first]) is not None and any(map(is_name, cells[:first])):
        return numbers == list(range(1, max(len(numbers), 3) + 1))
    counts_up = sorted(numbers) == list(range(1, len(numbers) + 1))
    return (
        counts_up
        and sum(map(is_name, cells)) < 2
        and not any(role_of(cell) is Role.TOTAL for cell in cells[:first])
    )


def _has_named_rows(header: Cells, below: list[Cells]) -> bool:
    first = next((column for column, cell in enumerate(header) if hand_number(cell) is not None), len(header))
    return any(is_name(cell) for row in below[:3] for cell in row[: max(first, 1)])


def _names_players(cells: Cells, below: list[Cells]) -> bool:
    names = {column for column, cell in enumerate(cells) if is_name(cell)}
    if len(names) < 2 or sum(score(cell) is not None for cell in cells) > 1:
        return False
    if 0 in names and most(is_name(row[0]) and len(row) > len(cells) for row in below):
        return False  # a title with commas in it, above a row for each player
    scored = set()
    for row in below:
        if sum(map(is_name, row)) > 1 and sum(map(is_entry, row)) < 2:
            break  # another header, so this was a title
        scored |= {column for column in names if is_entry(at(row, column))}
    return len(scored) >= 2


def _joined_headers(rows: list[Row]) -> Iterator[Row]:
    """Makes one header of `Ann, , Bob,` above `Hand, Total, Hand, Total`."""
    held: Row | None = None
    for number, cells in rows:
        if (
            held
            and len(cells) > 1
            and role_of(cells[-1]) is Role.TOTAL
            and (joined := _joined(held[1], cells))
        ):
            held = number, joined
            continue
        if held:
            yield held
        held = number, cells
    if held:
        yield held


def _joined(upper: Cells, lower: Cells) -> Cells | None:
    roles = list(map(role_of, lower))
    starts = [column for column, cell in enumerate(upper) if is_name(cell)]
    if len(starts) < 2 or roles.count(Role.TOTAL) < len(starts) or any(map(is_entry, lower)):
        return None
    joined, name = [], ""
    for column, role in enumerate(roles):
        name = upper[column] if column in starts else name
        if name and role in (Role.HAND, Role.POINTS, Role.TOTAL):
            joined.append(f"{name} {'total' if role is Role.TOTAL else 'points'}")
        else:
            joined.append(lower[column] or at(upper, column))
    return tuple(joined)


def _is_standings(block: Block) -> bool:
    """`Player, Total` looks like a long sheet that has no hands."""
    roles = list(map(role_of, block.header))
    if block.layout is not Layout.LONG or {Role.HAND, Role.GAME, Role.DATE} & set(roles):
        return False
    names = [at(row.cells, roles.index(Role.PLAYER)) for row in block.rows]
    return len(set(names)) == len(names)
