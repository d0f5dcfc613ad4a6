"""List the cells that hold a number or a date and went into no game.

A cell counts as used only once a game has claimed it. So whatever step drops one, it is listed.
"""

import re
from collections import defaultdict
from collections.abc import Collection, Iterable

from ...hearts.names import tidy
from ..outline import Outline, Unused
from ..reading import MOST_LISTED
from .blocks import Block, Layout
from .cells import is_entry
from .dates import YEAR
from .grid import Grid, bits, column_letters
from .headings import Role, caption, role_of
from .lines import Line
from .titles import title_of

_NUMBER = re.compile(r"\d+")
_EVERY_COLUMN = ~0
_LONGEST_SHOWN = 40  # characters of a cell
_MOST_SHOWN = 30  # cells of a row


class Ledger:
    def __init__(self) -> None:
        self._claimed: dict[int, dict[int, int]] = defaultdict(dict)
        """By worksheet and row, the columns as bits."""
        self._headers: set[tuple[int, int]] = set()
        self._titles: set[tuple[int, int]] = set()

    def claim_cells(self, worksheet: int, rows: Iterable[int], columns: int) -> None:
        claimed = self._claimed[worksheet]
        for row in rows:
            claimed[row] = claimed.get(row, 0) | columns

    def claim(self, line: Line, with_totals: bool = False) -> None:
        worksheet, turned = line.origin.index, line.origin.turned
        totals, claimed = line.totals_read if with_totals else 0, self._claimed[worksheet]
        if turned:
            rows = (row for index, row in enumerate(turned) if (line.read | totals) >> index & 1)
            self.claim_cells(worksheet, rows, 1 << line.row)
            self.claim_cells(worksheet, turned, bits(line.blank_rows))
            return
        for row, columns in ((line.row, line.read), *line.parts):
            claimed[row] = claimed.get(row, 0) | columns | totals
        for row in line.blank_rows:
            claimed[row] = _EVERY_COLUMN

    def claim_headings(self, block: Block) -> None:
        worksheet = block.origin.index
        self._headers.update((worksheet, row) for row in block.headed_at)
        self._titles.update((worksheet, row) for row in block.titled_at)
        if block.layout is Layout.TURNED:
            labels = bits(
                column for column, heading in enumerate(block.header) if role_of(heading) is Role.GAME
            )
            self.claim_cells(worksheet, (row.number for row in block.rows), labels)

    def list_unused(self, grids: list[Grid], days: Collection[str], outline: Outline) -> None:
        """The `days` are the spellings that date a game."""
        names = {name for game in outline.games for name in game.names}
        for grid in grids:
            claimed = self._claimed[grid.origin.index]
            for number, cells in grid.rows:
                columns = claimed.get(number, 0)
                if not ~columns & ((1 << len(cells)) - 1):
                    continue
                is_header = (grid.origin.index, number) in self._headers
                title = title_of(cells) if (grid.origin.index, number) in self._titles else ("", "")
                unused = [
                    (column_letters(column), _shown(cell))
                    for column, cell in enumerate(cells)
                    if not columns >> column & 1
                    and _NUMBER.search(cell)
                    and not _is_label(cell, is_header, title, names, days)
                ]
                outline.unused_count += len(unused)
                if unused and len(outline.unused) < MOST_LISTED:
                    outline.unused.append(Unused(grid.origin.place(number), tuple(unused[:_MOST_SHOWN])))


def _is_label(
    cell: str, is_header: bool, title: tuple[str, str], names: set[str], days: Collection[str]
) -> bool:
    """Whether its digits are only those of a name, a heading, a game's caption or a date that a game took."""
    if cell in days:
        return True
    if is_entry(cell) and not is_header and not any(title):
        return False
    if tidy(cell) in names or (is_header and not (is_entry(cell) or caption(cell)[1] or YEAR.search(cell))):
        return True
    captions = (caption(cell), title)
    known = [game for game, _ in captions if is_header or any(title)] + [
        day for _, day in captions if day in days
    ]
    return set(_NUMBER.findall(cell)) <= set(_NUMBER.findall(" ".join(known)))


def _shown(cell: str) -> str:
    text = "".join(letter if letter.isprintable() else " " for letter in cell[:_LONGEST_SHOWN])
    return text + "…" * (len(cell) > _LONGEST_SHOWN)
