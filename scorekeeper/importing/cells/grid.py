"""A sheet as rows of tidy text, whichever format it came in."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from itertools import islice

from ...formats.reading import TooLarge
from ...formats.review import check_accents
from ...hearts.refusal import quoted

MOST_ROWS = 1_200_000
MOST_COLUMNS = 1_000
MOST_CELLS = 12_000_000
MOST_LETTERS = 30_000_000

Cells = tuple[str, ...]
Row = tuple[int, Cells]
"""A row's number as the user sees it, and its cells. Blank rows are left out, so the numbers may jump."""


@dataclass(frozen=True, slots=True)
class Origin:
    """Names a place in a grid for the user."""

    worksheet: str = ""
    index: int = 0
    """The worksheet's index."""
    first_column: int = 0
    """Where the table starts, if it lies beside another."""
    turned: tuple[int, ...] = ()
    """Where the players are down the side: the sheet's row for each column. A row here is then its column."""
    is_loose: bool = False
    """Its cells were cut from loose text, where the user sees no columns."""

    def place(self, number: int) -> str:
        worksheet = f"worksheet {quoted(self.worksheet)}, " if self.worksheet else ""
        if self.turned and self.is_loose:
            return f"{worksheet}score {number} in the list from row {self.turned[0]}"
        if self.turned:
            return f"{worksheet}column {column_letters(number)} from row {self.turned[0]}"
        beside = f" from column {column_letters(self.first_column)}" if self.first_column else ""
        return f"{worksheet}row {number}{beside}"

    def column_place(self, column: int) -> str:
        return (
            f"row {self.turned[column]}"
            if self.turned
            else f"column {column_letters(self.first_column + column)}"
        )

    def position(self, number: int, column: int = 0) -> tuple[int, int, int]:
        """The worksheet, row and column of a cell."""
        if self.turned:
            return self.index, self.turned[column], number
        return self.index, number, self.first_column + column

    def key(self, number: int, column: int = 0) -> str:
        """Names a cell, or a row by its first cell, however the sheet is read."""
        return ".".join(map(str, self.position(number, column)))


@dataclass(frozen=True, slots=True)
class Grid:
    rows: list[Row]
    origin: Origin = Origin()
    title: str = ""
    is_hidden: bool = False
    hidden_rows: tuple[int, ...] = ()

    def mended(self, cells: Mapping[str, str]) -> "Grid":
        """The grid with a person's corrections, each given under its cell's key."""
        rows = {number: list(row) for number, row in self.rows}
        for key, text in cells.items():
            found = re.fullmatch(rf"{self.origin.index}\.([0-9]{{1,7}})\.([0-9]{{1,3}})", key)
            if found and (row := rows.get(int(found[1]))):
                row += [""] * (int(found[2]) + 1 - len(row))
                row[int(found[2])] = text
        return replace(self, rows=RowCollector().collect(rows.items()))


class RowCollector:
    """Holds one file to the limits, counting the blank rows and cells that it spells out too."""

    def __init__(self) -> None:
        self._rows = self._cells = self._letters = 0
        self._tidied = _Tidied()

    def collect(self, rows: Iterable[tuple[int, list[str]]]) -> list[Row]:
        kept = []
        for number, cells in rows:
            self._rows += 1
            self._cells += len(cells)
            if max(self._rows, number) > MOST_ROWS or self._cells > MOST_CELLS:
                raise TooLarge(f"a file can have at most {MOST_ROWS:,} rows and {MOST_CELLS:,} cells")
            if not any(cells):
                continue
            if len(cells) > MOST_COLUMNS and any(map(_tidy, filter(None, islice(cells, MOST_COLUMNS, None)))):
                raise TooLarge(f"row {number}: a sheet can have at most {MOST_COLUMNS:,} columns")
            self._letters += sum(map(len, cells))  # a workbook can show one long text in every cell
            if self._letters > MOST_LETTERS:
                raise TooLarge(f"a file's cells can hold at most {MOST_LETTERS:,} characters")
            cells = list(map(self._tidied.__getitem__, cells[:MOST_COLUMNS]))
            while cells and not cells[-1]:
                cells.pop()
            if cells:
                kept.append((number, tuple(cells)))
        return kept


class _Tidied(dict[str, str]):
    """Equal cells share one string, which cuts a large sheet's memory to a third."""

    def __missing__(self, cell: str) -> str:
        check_accents(cell)
        if len(self) > 100_000:
            self.clear()  # where no two are equal, remembering them only costs
        self[cell] = tidy = _tidy(cell)
        return tidy


def _tidy(cell: str) -> str:
    return cell.strip().strip("\ufeff\u200b").strip()


def at(cells: Cells, column: int | None) -> str:
    return cells[column] if column is not None and column < len(cells) else ""


def most(verdicts: Iterable[object]) -> bool:
    """Whether more than half are true."""
    return sum(1 if verdict else -1 for verdict in verdicts) > 0


def column_letters(column: int) -> str:
    """A column's letters as a spreadsheet shows them, so 0 is A."""
    more, last = divmod(column, 26)
    return (column_letters(more - 1) if more else "") + chr(ord("A") + last)
