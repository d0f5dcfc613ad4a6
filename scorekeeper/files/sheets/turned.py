"""Turn a block that has a row for each player into blocks that have a column for each."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

from ...hearts.cards import FEWEST_SEATS
from ...hearts.names import folded
from .blocks import Block, BodyRow, Layout
from .cells import is_entry
from .grid import Cells, at
from .headings import Role, caption, hand_number, is_name, role_of


def turn(block: Block) -> Iterator[Block]:
    """One block for each game. None if no column holds names."""
    header, roles = block.header, list(map(role_of, block.header))
    firsts = Counter(column for row in block.rows if (column := _first_name(row.cells)) is not None)
    if not firsts:
        return
    names = roles.index(Role.PLAYER) if Role.PLAYER in roles else firsts.most_common(1)[0][0]
    if hand_number(at(header, names)) is not None:
        header = ("", *header)  # pasting drops the empty corner
    for rows in _games(block.rows, names, roles):
        first, section = rows[0], rows[0].section
        if Role.DATE in roles and (day := at(first.cells, roles.index(Role.DATE))):
            section = replace(section, days=((0, day),), dated_at=first.number)
        places = (max(block.headed_at, default=0), *(row.number for row in rows))
        turned = Block(
            Layout.WIDE,
            ("hand", *(at(row.cells, names) for row in rows)),
            replace(block.origin, turned=places),
        )
        for column in range(names + 1, max(len(row.cells) for row in rows)):
            label = at(header, column)
            game, day = caption(label)
            if game or day:
                days = ((column, day),) if day else section.days
                section, label = replace(section, number=section.number + 1, game=game, days=days), ""
            elif role_of(label) not in (None, Role.TOTAL):
                continue
            cells = (label, *(at(row.cells, column) for row in rows))
            turned.rows.append(BodyRow(column, cells, section))
        yield turned


def _first_name(cells: Cells) -> int | None:
    """The column of a name that has scores after it."""
    column = next((column for column, cell in enumerate(cells) if is_name(cell)), None)
    return column if column is not None and any(map(is_entry, cells[column + 1 :])) else None


def _games(rows: list[BodyRow], names: int, roles: list[Role | None]) -> Iterator[list[BodyRow]]:
    keys = [column for column, role in enumerate(roles) if role in (Role.GAME, Role.DATE) and column != names]
    groups: dict[object, list[BodyRow]] = {}
    key = ("",) * len(keys)
    for row in rows:
        key = tuple(at(row.cells, column) or above for column, above in zip(keys, key, strict=True))
        name = at(row.cells, names)
        # A name alone is a player whose zeros are all blank, unless it stands apart as a remark does.
        if name and (len(row.cells) > names + 1 or not (row.after_gap or len(name.split()) > 2)):
            groups.setdefault((row.section, key), []).append(row)
    for group in groups.values():
        for table in _between_gaps(group):
            yield from _until_a_name_repeats(table, names)


def _between_gaps(rows: list[BodyRow]) -> list[list[BodyRow]]:
    """Blank rows part games only if each part could be a table."""
    parts: list[list[BodyRow]] = []
    for row in rows:
        if row.after_gap or not parts:
            parts.append([])
        parts[-1].append(row)
    return parts if min(map(len, parts)) >= FEWEST_SEATS else [rows]


def _until_a_name_repeats(rows: list[BodyRow], names: int) -> Iterator[list[BodyRow]]:
    table: dict[str, BodyRow] = {}
    for row in rows:
        name = folded(at(row.cells, names))
        if name in table:
            yield list(table.values())
            table = {}
        table[name] = row
    yield list(table.values())
