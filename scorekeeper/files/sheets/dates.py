"""Dates as sheets spell them, and whether a file puts the day or the month first."""

import re
import unicodedata
from collections.abc import Mapping
from datetime import date, timedelta
from functools import lru_cache

from ...hearts.refusal import quoted
from ..reading import Ambiguous
from ..review import Review

_MONTHS = (
    "january januar janvier enero januari gennaio",
    "february februar fevrier febrero februari febbraio",
    "march marz mrz mars marzo maart mrt",
    "april avril abril aprile",
    "may mai mayo mei maggio",
    "june juni juin junio giugno",
    "july juli juillet julio luglio",
    "august aout agosto augustus",
    "september septembre septiembre settembre",
    "october oktober octobre octubre ottobre",
    "november novembre noviembre",
    "december dezember decembre diciembre dicembre",
)
_TIME = re.compile(
    r"(?:t|[ ,]+(?:at )?)\d{1,2}:\d\d(?::\d\d(?:[.,]\d+)?)?"
    r" ?(?:[ap]\.?m\.?)? ?(?:z|utc|gmt)?(?:[+-]\d\d:?\d*)?"
)
_PADDING = re.compile(
    r"\b(?:(?:mon|tues?|wed(?:nes)?|thu(?:rs?)?|fri|sat(?:ur)?|sun)(?:day)?|the|of|de)\b|(?<=\d)(?:st|nd|rd|th|er)\b"
)
_DAY, _WORD = r"\d\d?(?:st|nd|rd|th|er|\.)?", r"[^\W\d_]{3,10}\.?"
_SHAPES = (
    r"\d{1,4}[-/.]\d\d?[-/.]\d{1,4}",
    rf"{_DAY} ?(?:of |de )?{_WORD},? (?:de )?\d{{4}}",
    rf"{_WORD} (?:the )?{_DAY},? \d{{4}}",
    rf"\d\d?-{_WORD}-\d{{2,4}}",
)
# Only looks ahead, so that a shape that is no date doesn't hide one that overlaps it.
_AMONG_WORDS = re.compile(rf"(?<![\w/])(?<!\d[-–.])(?=({'|'.join(_SHAPES)})(?![\w/]))", re.IGNORECASE)
_ABOUT_THE_FILE = re.compile(
    r"\b(?:export|print|creat|generat|updat|modifi|download|sav|report|as of|since)(?:ed)?\b", re.IGNORECASE
)
YEAR = re.compile(r"\b(?:19|20)\d\d\b")
_SPREADSHEET_EPOCH = date(1899, 12, 30)

Readings = tuple[date | None, date | None]
"""With the day first, and with the month first. A spelling that settles it gives the same date twice."""


def is_date(text: str) -> bool:
    return not text.isdigit() and any(readings(text) or ())


def date_within(text: str) -> str:
    """The first whole date in a title such as `Cabin, 14 June 2025`, if any."""
    if _ABOUT_THE_FILE.search(text := " ".join(text.split())):
        return ""
    return next((match[1] for match in _AMONG_WORDS.finditer(text) if is_date(match[1])), "")


def hints_at_a_date(text: str) -> bool:
    """As `Summer 2025`, `14/6`, `14 Jun` and `Last June` do."""
    if YEAR.search(text) or re.search(r"\d/\d", text):
        return True
    parts = re.findall(r"[^\W\d_]+|\d+", text.lower())
    if any(map(str.isdigit, parts)):
        return any(map(_month, parts))
    return len(parts) > 1 and any(
        part != "may" and part in names.split() for part in parts for names in _MONTHS
    )


def is_next_day(before: str, day: str) -> bool:
    """For two spellings that were settled."""
    (one, _), (other, _) = readings(before) or (None, None), readings(day) or (None, None)
    return bool(one and other and (other - one).days == 1)


@lru_cache(maxsize=16_384)
def readings(text: str) -> Readings | None:
    """None for text that isn't shaped like a whole date."""
    plain = "".join(
        c for c in unicodedata.normalize("NFKD", text[:80].lower()) if not unicodedata.combining(c)
    )
    if serial := re.fullmatch(r"([2-6][0-9]{4})(?:[.,][0-9]+)?", plain):
        day = _SPREADSHEET_EPOCH + timedelta(int(serial[1]))
        return day, day
    plain = _PADDING.sub(" ", _TIME.sub(" ", plain))
    plain = re.sub(r"^((?:19|20)\d\d)(\d\d)(\d\d)\b", r"\1-\2-\3", plain)
    parts = re.findall(r"[a-z]+|[0-9]+", plain)
    numbers = [part for part in parts if part.isdigit()]
    if len(parts) != 3 or len(numbers) < 2 or any(len(number) not in (1, 2, 4) for number in numbers):
        return None
    if len(numbers) == 2:
        month = _month(next(part for part in parts if part not in numbers))
        day_number, year = reversed(numbers) if len(numbers[0]) == 4 else numbers
        return (_date(year, month, day_number),) * 2 if month and len(year) > 1 else None
    first, second, last = numbers
    if len(first) == 4:
        return (_date(first, int(second), last),) * 2
    if len(last) == 1 or (len(last) == 2 and not re.search(r"\d[/.-] ?\d+[/.-]", plain)):
        return None  # three scores in a row
    return _date(last, int(second), first), _date(last, int(first), second)


def _month(word: str) -> int | None:
    months = [
        number
        for number, names in enumerate(_MONTHS, start=1)
        if len(word) >= 3 and any(name.startswith(word) for name in names.split())
    ]
    return months[0] if len(months) == 1 else None


def _date(year: str, month: int, day: str) -> date | None:
    # Two-digit years turn over where `strptime` turns them.
    full_year = int(year) if len(year) == 4 else int(year) + (1900 if int(year) >= 69 else 2000)
    try:
        return date(full_year, month, int(day))
    except ValueError:
        return None


def settle_dates(places: Mapping[str, str], review: Review) -> dict[str, date]:
    """Each spelling's date, given where each first appears. One order holds for the whole file."""
    found = {}
    for text, place in places.items():
        pair = readings(text)
        if pair is None:
            review.note(f"{place}: {quoted(text)} is not a full date, so its game has none")
        elif not any(pair):
            review.refuse(place, f"there is no such date as {quoted(text)}")
        else:
            found[text] = pair
    shown = {"dmy" if dmy else "mdy" for dmy, mdy in found.values() if not (dmy and mdy)}
    order = review.options.dates or (min(shown) if len(shown) == 1 else None)
    dates = {}
    for text, (dmy, mdy) in found.items():
        if dmy and mdy and dmy != mdy and not order:
            question = f"{quoted(text)} may be in {dmy:%B} or {mdy:%B}, so say which order the dates use"
            raise Ambiguous(f"{places[text]}: {question}", "dates", {"dmy": _spelt(dmy), "mdy": _spelt(mdy)})
        wanted, other = (mdy, dmy) if order == "mdy" else (dmy, mdy)
        if day := wanted or other:
            dates[text] = day
            if order and not wanted:
                review.note(f"{places[text]}: {quoted(text)} can only be {_spelt(day)}, and was read so")
    return dates


def _spelt(day: date) -> str:
    return f"{day.day} {day:%B %Y}"
