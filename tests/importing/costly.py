"""Files that are small, or pack small, and would cost far more to read than any real history."""

import io
import zipfile
from itertools import islice, product
from string import ascii_letters

from tests.importing.helpers import FOUR, HEADER, game_file, workbook

SHEET, STYLES, BOOK = "xl/worksheets/sheet1.xml", "xl/styles.xml", "xl/workbook.xml"
STRINGS, TYPES = "xl/sharedStrings.xml", "[Content_Types].xml"
TEN_MB = 10 * 1024**2 - 1000

_STRINGS_TYPE = "application/vnd.openxmlformats-officedocument.spreadsheetml.sharedStrings+xml"
_NO_STRINGS = '<sst xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"></sst>'


def parts_of(book):
    with zipfile.ZipFile(io.BytesIO(book)) as archive:
        return {name: archive.read(name).decode() for name in archive.namelist()}


def packed(parts):
    book = io.BytesIO()
    with zipfile.ZipFile(book, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, part in parts.items():
            archive.writestr(name, part)
    return book.getvalue()


def stuffed(*stuffings, **more_parts):
    """A workbook of one hand, with each `(part, mark, xml)` put in before the part's mark."""
    parts = parts_of(workbook(Games=[FOUR, [4, 16, 6, 0]]))
    if STRINGS not in parts:
        parts[STRINGS] = _NO_STRINGS
        stuffings += (
            (TYPES, "</Types>", f'<Override PartName="/{STRINGS}" ContentType="{_STRINGS_TYPE}"/>'),
        )
    for part, mark, xml in stuffings:
        assert mark in parts[part]
        parts[part] = parts[part].replace(mark, xml + mark, 1)
    return packed(parts | more_parts)


def rows(xml):
    return SHEET, "</sheetData>", xml


def after_rows(xml):
    return SHEET, "<pageMargins", xml


def strings(xml):
    return STRINGS, "</sst>", xml


def each(pattern, count):
    """All different, so that they neither pack nor share memory."""
    return "".join(map(pattern.format, range(1, count + 1)))


def words(count):
    return map("".join, islice(product(ascii_letters, repeat=4), count))


def filled(unit, start="", end=""):
    return start + unit * ((TEN_MB - len(start.encode())) // len(unit.encode())) + end


def games_of(hand, count):
    game = '{"players":["A","B","C","D"],"hands":[' + ",".join([hand] * 500) + "]}"
    return game_file().replace("[]", "[" + ",".join([game] * count) + "]")


def extra(value):
    return game_file()[:-1] + f', "extra": {value}}}'


def sheet_of(cells, games, hands):
    return "Game,Ann,Bob,Cat,Dan\n" + "".join(f"{game},{cells}\n" * hands for game in range(1, games + 1))


_NAMESPACE = 'xmlns:r="http://schemas.openxmlformats.org/officeDocument/2006/relationships"'
_ACCENTS = "\u0301\u0316"

WORKBOOKS = {
    "two million empty cells in a row": lambda: stuffed(rows(f"<row>{'<c/>' * 2_000_000}</row>")),
    "a million numbered cells in a row": lambda: stuffed(
        rows(f"<row>{each('<c><v>{}</v></c>', 10**6)}</row>")
    ),
    "ten million empty cells": lambda: stuffed(rows(f"<row>{'<c/>' * 1000}</row>" * 10_000)),
    "a million empty rows": lambda: stuffed(rows('<row ht="9"/>' * 10**6)),
    "cells far to the right": lambda: stuffed(
        rows('<row><c r="XFD1"/></row>' * 50_000), rows('<row><c r="XFD1"><v>1</v></c></row>')
    ),
    "millions of styles": lambda: stuffed((STYLES, "</cellXfs>", "<xf/>" * 3_000_000)),
    "a million different styles": lambda: stuffed((STYLES, "</cellXfs>", each('<xf numFmtId="{}"/>', 10**6))),
    "millions of shared strings": lambda: stuffed(strings(each("<si><t>{}</t></si>", 2_000_000))),
    "millions of merged cells": lambda: stuffed(
        after_rows("<mergeCells>" + each('<mergeCell ref="A{}"/>', 2_000_000) + "</mergeCells>")
    ),
    "a million defined names": lambda: stuffed(
        (BOOK, "<calcPr", "<definedNames>" + each('<definedName name="n{}"/>', 10**6) + "</definedNames>")
    ),
    "millions of validated ranges": lambda: stuffed(
        after_rows(
            "<dataValidations>" + f'<dataValidation sqref="{"A1 " * 10**5}"/>' * 30 + "</dataValidations>"
        )
    ),
    "millions of attributes": lambda: stuffed(rows("<row " + each('a{}="" ', 3_000_000) + "/>")),
    "tags nested a million deep": lambda: stuffed(rows("<row>" * 10**6 + "</row>" * 10**6)),
    "one worksheet listed many times": lambda: stuffed(
        (BOOK, "</sheets>", each(f'<sheet {_NAMESPACE} name="{{0}}" sheetId="{{0}}" r:id="rId1"/>', 4000)),
        rows("<row><c><v>1</v></c></row>" * 5000),
    ),
    "80,000 parts": lambda: stuffed(**dict.fromkeys(map(str, range(80_000)), "")),
    "a string of 90 MB": lambda: stuffed(strings(f"<si><t>🌙{'x' * 90_000_000}</t></si>")),
    "a long string in many cells": lambda: stuffed(
        (STRINGS, "</sst>", f"<si><t>{'x' * 30_000}</t></si>" * 5),
        rows('<row><c t="s"><v>4</v></c></row>' * 50_000),
    ),
}
GAME_FILES = {
    "10 MB of {} hands": lambda: games_of("{}", 6700),
    "half a million {} hands": lambda: games_of("{}", 1000),
    "10 MB of numbers as hands": lambda: games_of("0", 9900),
    "10 MB of lists": lambda: extra("[" + "[[]]," * 2_000_000 + "0]"),
    "10 MB of small objects": lambda: extra("[" + '{"":0},' * 1_450_000 + "0]"),
    "a million keys": lambda: game_file(dict.fromkeys(words(900_000), 0)),
    "a name of stacked accents": lambda: game_file(
        {"players": ["a" + _ACCENTS * 800_000, *FOUR], "hands": []}
    ),
}
TEXTS = {
    "10 MB of blank lines": lambda: filled("\n", HEADER, "1"),
    "10 MB of commas in a row": lambda: filled(",", HEADER, "1"),
    "two million cells in a row": lambda: HEADER + ",".join(words(2_000_000)),
    "two million words in a line": lambda: " ".join(words(2_000_000)),
    "a million lines of one word": lambda: "\n".join(words(10**6)),
    "a million lines of two words": lambda: ",x\n".join(words(10**6)),
    "two million words in rows": lambda: (
        HEADER + ",".join(w + "\n" * (w[-1] == "Z") for w in words(2_000_000))
    ),
    "10 MB of one game": lambda: filled("4,16,6,10\n", "Ann,Bob,Cat,Dan\n"),
    "10 MB of one-hand games": lambda: filled("1,4,16,6,0\n", HEADER),
    "10 MB of headers": lambda: filled("A,B,C\n1,2,3\nD,E,F\n1,2,3\n"),
    "10 MB of unreadable scores": lambda: sheet_of("4,16,.5,.5", 19_000, 32),
    "a thousand players": lambda: filled("1," * 999 + "1\n", each("Ann {},", 1000) + "\n"),
    "300 games side by side": lambda: "Ann,Bob,Cat," * 300 + ("\n" + "13,13,0," * 300) * 100,
    "a thousand players, and short rows": lambda: ",".join(words(1000)) + "\n" + "1,1\n" * 59_000,
    "players as rows, and one long row": lambda: (
        "Ann" + ",1" * 999 + "\n" + "".join(f"{w},1\n" for w in words(4900))
    ),
    "names of stacked accents": lambda: ",".join(f"{n}{_ACCENTS * 60_000}" for n in FOUR) + "\n4,16,6,0",
}
