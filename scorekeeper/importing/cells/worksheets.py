"""The text of each worksheet's rows, from openpyxl.

`load_workbook` builds every style, name and chart, and gives a formula or its result but not both. So this
takes only the steps of it that lead to cells.
"""

from collections.abc import Iterator
from datetime import date
from typing import Any, NamedTuple

from openpyxl.reader.excel import ExcelReader
from openpyxl.styles.numbers import BUILTIN_FORMATS, is_date_format
from openpyxl.worksheet._reader import FORMULA_TAG, WorkSheetParser
from openpyxl.xml.constants import ARC_STYLE
from openpyxl.xml.functions import fromstring

from .package import Package
from .scores import UNCALCULATED

_LONGEST_FORMAT = 255  # as in Excel

Rows = Iterator[tuple[int, list[str]]]


class Worksheet(NamedTuple):
    title: str
    is_hidden: bool
    rows: Rows
    hidden_rows: list[int]
    """Filled in as `rows` is read."""


def worksheets(package: Package) -> list[Worksheet]:
    """Every worksheet is opened, which checks its size, before the first is read."""
    reader: Any = ExcelReader(package.fp)  # type: ignore[arg-type]
    reader.archive = package
    reader.read_manifest()
    reader.read_workbook()
    parts = set(package.namelist())
    sources = [
        (sheet, package.open(link.target))
        for sheet, link in reader.parser.find_sheets()
        if link.target in parts and "chartsheet" not in link.Type
    ]
    dated = _date_styles(package.read(ARC_STYLE)) if ARC_STYLE in parts else set()
    reader.read_strings()
    found = []
    for sheet, source in sources:
        hidden: list[int] = []
        rows = _Parser(source, reader.shared_strings, True, reader.wb.epoch, dated).rows(hidden)
        found.append(Worksheet(sheet.name, sheet.state != "visible", rows, hidden))
    return found


def _date_styles(xml: bytes) -> set[int]:
    """A date is a number whose style shows it as one."""
    styles = fromstring(xml)
    formats = BUILTIN_FORMATS | {
        int(each.attrib["numFmtId"]): each.get("formatCode", "")[:_LONGEST_FORMAT]
        for each in styles.iterfind("{*}numFmts/{*}numFmt")
    }
    dates = {number for number, code in formats.items() if is_date_format(code)}
    used = (int(style.get("numFmtId", 0)) for style in styles.iterfind("{*}cellXfs/{*}xf"))
    return {index for index, number in enumerate(used) if number in dates}


class _Parser(WorkSheetParser):
    def rows(self, hidden: list[int]) -> Rows:
        for number, cells in self.parse():
            look = self.row_dimensions.pop(str(number), {})  # Otherwise it is kept for every row.
            filled = {cell["column"]: _text(cell["value"]) for cell in cells if cell["value"] is not None}
            if filled and look.get("hidden") in ("1", "true"):
                hidden.append(number)
            texts = [""] * max(filled, default=0)
            for column, text in filled.items():
                texts[column - 1] = text
            yield number, texts

    def parse_cell(self, element: Any) -> dict[str, Any]:
        cell = super().parse_cell(element)
        # A formula whose result is empty text has the type `str`.
        if cell["value"] is None and cell["data_type"] == "n" and element.find(FORMULA_TAG) is not None:
            cell["value"] = UNCALCULATED
        return cell


def _text(value: object) -> str:
    if isinstance(value, date):
        return value.isoformat()[:10]
    if isinstance(value, float):
        return f"{value:.12g}"
    return str(value)
