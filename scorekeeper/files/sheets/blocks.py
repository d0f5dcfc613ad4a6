"""Find the headers in a grid, and the rows that belong under each."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from enum import Enum, auto
from typing import NamedTuple

from .cells import is_entry, score
from .grid import Cells, Grid, Origin, Row, at
from .headings import Role, caption, hand_number, is_name, pass_named, role_of

_LOOK_AHEAD = 8
# Rows without a header or a score, after which the rest is no score sheet. Ten words count as a row more.
_LONGEST_TEXT = 5000


class Layout(Enum):
    WIDE = auto()
    """A column for each player."""
    LONG = auto()
    """A row for each player in each hand."""
    TURNED = auto()
    """A row for each player, and a column for each hand."""
    UNKNOWN = auto()


@dataclass(frozen=True, slots=True)
class Section:
    """What the captions above a row say about it."""

    number: int = 0
    game: str = ""
    day: str = ""

    def after(self, game: str, day: str) -> "Section":
        return Section(self.number + bool(game), game or self.game, day or self.day)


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


def find_blocks(grid: Grid) -> list[Block]:
    """A header that repeats the one before continues its block, since a game may run on over a page."""
    blocks = [block := Block(Layout.TURNED, (), grid.origin)]  # players' rows need no header
    section, previous, after_header = Section(day=caption(grid.title)[1]), 0, False
    rows, wordy = list(_joined_headers(grid.rows)), 0
    for index, (number, cells) in enumerate(rows):
        entries = sum(map(is_entry, cells))
        wordy = 0 if entries and block.header else wordy + 1 + (len(cells) - cells.count("") - entries) // 10
        if wordy > _LONGEST_TEXT:
            return [*blocks[1:], Block(Layout.UNKNOWN, cells, grid.origin, [BodyRow(number, cells, section)])]
        layout = None
        if _may_be_heading(cells, entries, block):
            if entries < 2 and any(named := _caption_of(cells)):
                section = section.after(*named)
                continue
            layout = _layout_under(cells, rows[index + 1 : index + _LOOK_AHEAD])
        if layout:
            if any(named := caption(cells[0])):
                section, cells = section.after(*named), ("", *cells[1:])
            if layout is Layout.TURNED or not _same_header(block.header, cells):
                blocks.append(block := Block(layout, cells, grid.origin))
            after_header = True
        elif entries < 2 and _same_header(block.header, cells):
            after_header = True
        elif block.header or entries:
            block.rows.append(BodyRow(number, cells, section, number > previous + 1, after_header))
            after_header = False
        previous = number
    if len(blocks) > 1:
        # Above a header, `Target, 100` is a title's detail. Only a likely table is worth a remark.
        blocks[0].layout = Layout.UNKNOWN
        blocks[0].rows = [row for row in blocks[0].rows if sum(map(is_entry, row.cells)) > 1]
    return [replace(block, layout=Layout.UNKNOWN) if _is_summary(block) else block for block in blocks]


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


def _caption_of(cells: Cells) -> tuple[str, str]:
    filled = [cell for cell in cells if cell]
    if len(filled) > 4 or sum(map(is_name, filled)) > 1 or (len(filled) > 2 and any(map(is_entry, filled))):
        return "", ""
    return caption(" ".join(filled))


def _layout_under(cells: Cells, following: list[Row]) -> Layout | None:
    """None if this row is no header."""
    if sum(map(bool, cells)) < 2:
        return None
    below = [row for _, row in following]
    roles = list(map(role_of, cells))
    names_below = Role.PLAYER in roles and any(
        is_name(at(row, roles.index(Role.PLAYER))) for row in below[:2]
    )
    if _numbers_hands(cells) and _has_named_rows(cells, below):
        return Layout.TURNED
    is_wide = not names_below and _names_players(cells, below)
    if Role.PLAYER in roles and {Role.POINTS, Role.TOTAL} & set(roles) and not is_wide:
        return Layout.LONG
    if names_below and not any(map(is_entry, cells)):
        return Layout.UNKNOWN
    return Layout.WIDE if is_wide else None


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


def _is_summary(block: Block) -> bool:
    """Standings, such as `Player, Total`, look like a long sheet that has no hands."""
    roles = list(map(role_of, block.header))
    if block.layout is not Layout.LONG or {Role.HAND, Role.GAME, Role.DATE} & set(roles):
        return False
    names = [at(row.cells, roles.index(Role.PLAYER)) for row in block.rows]
    return len(set(names)) == len(names)
