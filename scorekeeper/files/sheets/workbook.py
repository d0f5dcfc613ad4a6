"""An xlsx workbook, as a grid for each worksheet."""

import io
import warnings
import zipfile
from collections.abc import Iterator
from contextlib import closing, nullcontext
from datetime import date
from itertools import repeat
from typing import Any

from ...hearts.refusal import Refused
from ..reading import TooLarge
from .cells import UNCALCULATED
from .delimited import unpacked
from .grid import Grid, Origin, RowCollector

LARGEST_UNPACKED = 100 * 1024 * 1024

_ZIP = b"PK\x03\x04"
_OLD_OFFICE = b"\xd0\xcf\x11\xe0"


def is_workbook(data: bytes) -> bool:
    return data.startswith((_ZIP, _OLD_OFFICE))


def read_workbook(data: bytes) -> list[Grid]:
    if data.startswith(_OLD_OFFICE):
        raise Refused("this is an old .xls workbook or one with a password; save it as plain xlsx or CSV")
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # about styles and extensions, which hold no scores
            return _grids(data, _inspect(data))
    except Refused:
        raise
    except Exception as error:  # a damaged part surfaces as almost any error, from zlib, XML or openpyxl
        raise Refused(
            "the workbook is damaged; open it in a spreadsheet program and save it again"
        ) from error


def _inspect(data: bytes) -> bool:
    """Whether it may hold formulas. `zipfile` never unpacks more than a part declares, so the sizes hold."""
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        parts = archive.infolist()
        if sum(part.file_size for part in parts) > LARGEST_UNPACKED:
            raise TooLarge(f"a workbook can be at most {LARGEST_UNPACKED // 1024**2} MB unpacked")
        if not any(part.filename.endswith("workbook.xml") for part in parts):
            raise Refused("this is not an xlsx workbook; save the sheet as xlsx or CSV")
        if any(part.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED) for part in parts):
            raise Refused("the workbook is packed in a way that no spreadsheet program uses")
        return any(_has_formula(archive, part) for part in parts if part.filename.endswith((".xml", ".rels")))


def _has_formula(archive: zipfile.ZipFile, part: zipfile.ZipInfo) -> bool:
    with archive.open(part) as stream:
        tail = b""
        while chunk := stream.read(1024 * 1024):
            if b"</f>" in (joined := tail + chunk) or b":f>" in joined:
                return True
            tail = chunk[-3:]
    return False


def _grids(data: bytes, has_formulas: bool) -> list[Grid]:
    from openpyxl import load_workbook  # slow to import, and most runs never need it

    def opened(data_only: bool) -> Any:
        return closing(load_workbook(io.BytesIO(data), read_only=True, data_only=data_only, keep_links=False))

    collector, grids = RowCollector(), []
    # openpyxl gives a formula or its saved result. Telling a missing result from a blank takes both.
    with opened(True) as results, opened(False) if has_formulas else nullcontext(results) as formulas:
        for index, worksheet in enumerate(results.worksheets):
            rows = collector.collect(_rows(worksheet, formulas.worksheets[index] if has_formulas else None))
            origin = Origin(worksheet.title if len(results.worksheets) > 1 else "")
            grids.append(unpacked(Grid(rows, origin, worksheet.title)))
    return grids


def _rows(results: Any, formulas: Any) -> Iterator[tuple[int, list[str]]]:
    # The size that a worksheet declares is often wrong, in either direction.
    for worksheet in filter(None, (results, formulas)):
        worksheet.reset_dimensions()
    sources = formulas.iter_rows() if formulas else repeat(())
    for number, (cells, source) in enumerate(zip(results.iter_rows(), sources, strict=False), start=1):
        texts = ["" if cell.value is None else _text(cell.value) for cell in cells]
        for column, cell in enumerate(source):
            # A formula whose result is empty text has the type `str`.
            if cell.data_type == "f" and not texts[column] and cells[column].data_type == "n":
                texts[column] = UNCALCULATED
        yield number, texts


def _text(value: object) -> str:
    if isinstance(value, date):
        return value.isoformat()[:10]
    if isinstance(value, float):
        return f"{value:.12g}"
    return str(value)
