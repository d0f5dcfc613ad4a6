"""CSV, TSV and pasted text, as a grid."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterator
from functools import lru_cache
from itertools import islice

from ...hearts.refusal import Refused
from .cells import is_entry
from .grid import Grid, RowCollector
from .headings import role_of

_SEPARATORS = ",;\t|"
_SAMPLE = 32 * 1024
_SPACINGS = (r"\s{2,}|\t", r"\s+")


def read_text(text: str) -> Grid:
    if stated := re.match(r'"?sep=(.)"?[,;\t ]*(?=[\r\n])', text, re.IGNORECASE):
        separator: str | None = stated[1] if stated[1] not in '"\r ' else None
        text = text[stated.end() :]
    else:
        separator = _separator(text[:_SAMPLE])
    rows = RowCollector().collect(_split(text, separator) if separator else _spaced(text))
    return unpacked(Grid(rows))


def unpacked(grid: Grid) -> Grid:
    """A spreadsheet that expects another separator puts each whole line in the first column."""
    if any(len(cells) > 1 for _, cells in grid.rows):
        return grid
    if not any(mark in line for _, (line,) in grid.rows[:_SAMPLE] for mark in _SEPARATORS):
        return grid
    lines: list[str] = []
    for number, (line,) in grid.rows:
        lines += [""] * (number - 1 - len(lines)) + [" ".join(line.splitlines())]
    text = "\n".join(lines)
    separator = _separator(text.lstrip()[:_SAMPLE])
    if not separator:
        return grid
    return Grid(RowCollector().collect(_split(text, separator)), grid.origin, grid.title)


def rows_with_stray_quotes(grid: Grid) -> Iterator[int]:
    """Two quotation marks meant as dittos make one cell of the scores between them."""
    for number, cells in grid.rows:
        if max(map(len, cells)) > 4 and any(map(_holds_a_row, cells)):
            yield number


@lru_cache(maxsize=1024)
def _holds_a_row(cell: str) -> bool:
    scores = re.search(r"\d([,;\t|])-?\d{1,4}\1-?\d", cell)
    return bool(scores and (scores[1] == "\t" or cell[0] == scores[1] or "\n" in cell[scores.end() :]))


def _separator(sample: str) -> str | None:
    """The one that uncovers the most scores and headings. Counting separators would fall for `4,0;16,0`."""

    def found(rows: Iterator[list[str]]) -> int:
        # Only a row's start counts, so that one long note can't outvote the table.
        cells = (cell.strip() for row in islice(rows, 200) if len(row) > 1 for cell in row[:20])
        return sum(1 if is_entry(cell) else 3 * bool(role_of(cell)) for cell in cells)

    counts = {
        separator: found(
            csv.reader(io.StringIO(sample, newline=""), delimiter=separator, skipinitialspace=True)
        )
        for separator in _SEPARATORS
    }
    best = max(counts, key=counts.__getitem__)
    unquoted = (line.split() for line in sample.splitlines() if not line.startswith('"'))
    spaced = counts[best] < 12 and found(unquoted) > 3 * counts[best]
    return None if spaced else best


def _split(text: str, separator: str) -> Iterator[tuple[int, list[str]]]:
    # The parser takes an unclosed quote to run to the end of the file. A last line of our own shows that up.
    reader = csv.reader(io.StringIO(text + "\n\x00", newline=""), delimiter=separator, skipinitialspace=True)
    number = 0
    try:
        for number, cells in enumerate(reader, start=1):
            if not (cells and cells[-1].endswith("\x00")):
                yield number, cells
            elif cells != ["\x00"]:
                raise Refused(f"row {number}: a quotation mark is never closed")
    except csv.Error:
        raise Refused(
            f"row {number + 1}: a cell is far too long, or a quotation mark is never closed"
        ) from None


def _spaced(text: str) -> Iterator[tuple[int, list[str]]]:
    """Columns lined up with spaces. Wide gaps are tried first, since a name may hold a single space."""
    sample = text[:_SAMPLE].splitlines()
    tables = {
        spacing: [re.split(spacing, line.strip()) for line in sample if _is_scores(line.split())]
        for spacing in _SPACINGS
    }
    spacing = max(tables, key=lambda key: sum(is_entry(cell) for row in tables[key] for cell in row))
    widths = Counter(map(len, tables[spacing]))
    width = max(widths, key=lambda key: (widths[key], key), default=0)
    for number, line in enumerate(io.StringIO(text, newline=None), start=1):
        cells = re.split(spacing, line.strip())
        if len(cells) < width and _is_scores(cells):
            raise Refused(
                f"row {number}: with only spaces between columns, write a 0 or a dash in each empty cell"
            )
        yield number, cells


def _is_scores(cells: list[str]) -> bool:
    return sum(map(is_entry, cells)) >= 2 and any(map(str.isdigit, cells))
