"""Reading files as the command line and the import page do."""

import io
import json
from pathlib import Path

import openpyxl
import pytest

from scorekeeper.files.reader import read
from scorekeeper.files.reading import Options
from scorekeeper.hearts.refusal import Refused
from scorekeeper.hearts.sheet import replay

SHEETS = Path(__file__).parents[1] / "sheets"
FOUR = ("Ann", "Bob", "Cat", "Dan")
HEADER = "Hand,Ann,Bob,Cat,Dan\n"


def reading(content, **options):
    return read(content if isinstance(content, bytes) else content.encode(), Options(**options))


def scores(content, **options):
    """Each game's players and totals, from a file that leaves no doubt."""
    found = reading(content, **options)
    assert found.doubts == ()
    return [(game.players, replay(game).totals) for game in found.games]


def refusal(content, kind=Refused, **options):
    with pytest.raises(kind) as caught:
        reading(content, **options)
    return caught.value


def game_file(*games, **top):
    return json.dumps({"format": "hearts-scorekeeper", "version": 1, "games": games} | top)


def workbook(**worksheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for title, rows in worksheets.items():
        worksheet = book.create_sheet(title)
        for row in rows:
            worksheet.append(row)
    saved = io.BytesIO()
    book.save(saved)
    return saved.getvalue()
