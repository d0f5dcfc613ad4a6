"""CSV, TSV and pasted text, as a grid."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache
from itertools import chain, groupby, islice, pairwise

from ...hearts.cards import FEWEST_SEATS
from ...hearts.refusal import Refused
from .cells import is_entry
from .grid import Grid, RowCollector, most
from .headings import Role, caption, is_name, role_of

_SEPARATORS = ",;\t|"
_SAMPLE = 32 * 1024  # characters
_SAMPLE_ROWS = 200
_SAMPLE_CELLS = 20  # of each row, so that one long note can't outvote the table
_HEADING_WORTH = 3  # scores, in that vote
_SMALLEST_TABLE = 12  # scores. A separator that uncovers fewer may be punctuation.
_LABELLED = re.compile(
    r"(?P<label>.{1,60}?)(?:(?P<mark> ?[:=]\s+|(?<=\D)[:=]| [-–—] |(?<=\d)[.)] )|\s+)(?P<score>\S{1,9})"
)
_WIDE_GAP = r"\s{2,}|\t"
_SPACINGS = (_WIDE_GAP, r"\s+")


def read_text(text: str) -> Grid:
    if stated := re.match(r'"?sep=(.)"?[,;\t ]*(?=[\r\n])', text, re.IGNORECASE):
        separator: str | None = stated[1] if stated[1] not in '"\r ' else None
        text = text[stated.end() :]
    else:
        separator = _separator(text[:_SAMPLE])
    rows = RowCollector().collect(_split(text, separator) if separator else _spaced(text))
    return unpacked(Grid(rows))


def with_labels_apart(grid: Grid) -> Grid:
    """In a note, `Ann: 4, 0, 26` has no separator after the name, and `Ann 4, 0, 26` not even a colon."""
    rows = list(grid.rows)
    firsts = (_label_and_score(next(filter(None, cells))) for _, cells in grid.rows)
    for _, run in groupby(enumerate(firsts), lambda each: each[1] is None):
        labelled = {index: parts for index, parts in run if parts}
        # Without a colon, `Player 1` and `Hand 1` are whole labels. Different names aren't numbered.
        are_names = len({label for label, _, _ in labelled.values() if is_name(label)}) >= FEWEST_SEATS
        for index, (label, is_marked, first_score) in labelled.items():
            number, cells = rows[index]
            start = next(column for column, cell in enumerate(cells) if cell)
            if (is_marked or are_names) and any(map(is_entry, cells[start + 1 :])):
                rows[index] = number, (*cells[:start], label, first_score, *cells[start + 1 :])
    return replace(grid, rows=rows)


@lru_cache(maxsize=4096)
def _label_and_score(cell: str) -> tuple[str, bool, str] | None:
    """The label, whether a mark such as a colon ends it, and the score."""
    match = _LABELLED.fullmatch(cell)
    if not match or not is_entry(match["score"]) or is_entry(cell) or caption(cell)[1]:
        return None
    return match["label"], bool(match["mark"]), match["score"]


def unpacked(grid: Grid) -> Grid:
    """A spreadsheet that expects another separator puts each whole line in the first column."""
    if any(len(cells) > 1 for _, cells in grid.rows):
        return grid
    if not any(mark in line for _, (line,) in grid.rows[:_SAMPLE] for mark in _SEPARATORS):
        return grid
    lines = [(number, " ".join(line.splitlines())) for number, (line,) in grid.rows]
    separator = _separator("\n".join(line for _, line in lines[:_SAMPLE_ROWS])[:_SAMPLE])
    if not separator:
        return grid
    rows = (row for number, line in lines for row in _split(line, separator, number))
    return replace(grid, rows=RowCollector().collect(rows))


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
        cells = (
            cell.strip() for row in islice(rows, _SAMPLE_ROWS) if len(row) > 1 for cell in row[:_SAMPLE_CELLS]
        )
        return sum(
            1 if is_entry(cell) else _HEADING_WORTH * (role_of(cell) not in (None, Role.OTHER))
            for cell in cells
        )

    counts = {
        separator: found(
            csv.reader(io.StringIO(sample, newline=""), delimiter=separator, skipinitialspace=True)
        )
        for separator in _SEPARATORS
    }
    best = max(counts, key=counts.__getitem__)
    unquoted = (line.split() for line in sample.splitlines() if not line.startswith('"'))
    spaced = counts[best] < _SMALLEST_TABLE and found(unquoted) > 3 * counts[best]
    return None if spaced and not most(line.startswith('"') for line in sample.splitlines() if line) else best


def _split(text: str, separator: str, first_row: int = 1) -> Iterator[tuple[int, list[str]]]:
    # The parser takes an unclosed quote to run to the end of the file. A last line of our own shows that up.
    reader = csv.reader(io.StringIO(text + "\n\x00", newline=""), delimiter=separator, skipinitialspace=True)
    number = first_row - 1
    try:
        for number, cells in enumerate(reader, start=first_row):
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
    scored = (line for line in sample if any(map(is_entry, line.split()[-1:])))
    if most(is_name(label) and scores for label, scores in map(_after_colon, scored)):
        yield from _noted(text)
        return
    tables = {
        spacing: [
            re.split(spacing, line.strip())
            for line in sample
            if _is_scores(line.split()) and not _is_title(line)
        ]
        for spacing in _SPACINGS
    }
    spacing = max(tables, key=lambda key: sum(is_entry(cell) for row in tables[key] for cell in row))
    usual = _commonest_width(tables[spacing])
    lines = pairwise(chain(io.StringIO(text, newline=None), [""]))
    rows = enumerate((_cells(line, below, spacing) for line, below in lines), start=1)
    names = usual
    # Each header may name another number of players.
    for is_header, run in groupby(
        rows, lambda row: len(row[1]) >= FEWEST_SEATS and all(map(is_name, row[1]))
    ):
        part = list(run)
        if is_header:
            names = len(part[-1][1])
        scores = [(number, cells) for number, cells in part if _is_scores(cells)]
        width = max(_commonest_width([cells for _, cells in scores]), min(names, usual))
        for number, cells in scores:
            if len(cells) < width:
                raise Refused(
                    f"row {number}: with only spaces between columns, write a 0 or a dash in each empty cell"
                )
        yield from part


def _cells(line: str, below: str, spacing: str) -> list[str]:
    """Where the scores are typed less evenly than their header, its wide gaps still keep `Grandpa Joe` whole."""
    if _is_title(line):
        return [line]
    cells = re.split(spacing, line.strip())
    if not any(map(is_entry, cells)) and _is_scores(scores := below.split()):
        names = re.split(_WIDE_GAP, line.strip())
        return names if len(names) == len(scores) else cells
    return cells


def _commonest_width(rows: list[list[str]]) -> int:
    widths = Counter(map(len, rows))
    return max(widths, key=lambda key: (widths[key], key), default=0)


def _is_title(line: str) -> bool:
    """The numbers in `Cabin, 14 June 2025` are no scores."""
    return sum(map(is_entry, line.split())) < FEWEST_SEATS and bool(caption(line.strip())[1])


def _noted(text: str) -> Iterator[tuple[int, list[str]]]:
    """Lines such as `Mary Ann: 4 0 26`. Any other is a title, and stays whole."""
    for number, line in enumerate(io.StringIO(text, newline=None), start=1):
        label, scores = _after_colon(line)
        yield number, [label, *scores] if scores else [line]


def _after_colon(line: str) -> tuple[str, list[str]]:
    """A line's label, if any, and the scores that are all the rest of it."""
    label, _, rest = line.rpartition(":")
    return label.strip(), rest.split() if all(map(is_entry, rest.split())) else []


def _is_scores(cells: list[str]) -> bool:
    return sum(map(is_entry, cells)) >= 2 and any(
        cell.isdigit() or "/" in cell for cell in filter(is_entry, cells)
    )
