"""Read any file that the scorekeeper takes, recognised by its content."""

import re

from ..hearts.refusal import Refused, quoted
from .decoding import decode
from .game_file import FORMAT, read_game_file
from .reading import FILE_TOO_LARGE, LARGEST_FILE, NUMBERS, Options, Reading, TooLarge
from .review import Review
from .sheets.score_sheet import read_sheets, read_text_sheet
from .sheets.workbook import is_workbook, read_workbook


def read(data: bytes, options: Options) -> Reading:
    """Raises `Refused`, or its kinds `Unread` and `TooLarge`, and nothing else."""
    if len(data) > LARGEST_FILE:
        raise TooLarge(FILE_TOO_LARGE)
    if options.dates not in (None, "dmy", "mdy"):
        raise Refused(f"dates are dmy or mdy, not {quoted(options.dates)}")
    if options.numbers not in (None, *NUMBERS):
        raise Refused(f"numbers are per-hand, running or final, not {quoted(options.numbers)}")
    review = Review(options)
    if is_workbook(data):
        return read_sheets(read_workbook(data), review)
    text, notes = decode(data)
    for note in notes:
        review.note(note)
    if not text.strip():
        raise Refused("the file is empty")
    # A sheet's title may begin with a bracket too, but not go on as JSON does.
    if re.match(r'\s*(\{|\[\s*([\[\]{"]|\Z))', text) or re.search(f'"format": *"{FORMAT}"', text[:1000]):
        return read_game_file(text, review)
    return read_text_sheet(text, review)
