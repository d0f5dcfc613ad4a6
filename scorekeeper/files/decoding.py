"""From a file's bytes to its text."""

import codecs
import re

from ..hearts.refusal import Refused

# UTF-32's little-endian mark begins with UTF-16's, so it comes first.
_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
    codecs.BOM_UTF8: "utf-8",
}
# What Excel's plain, Macintosh and MS-DOS CSV formats use. The first wins a tie.
_LEGACY = {"cp1252": "Western (Windows)", "mac_roman": "Western (Mac)", "cp850": "Western (DOS)"}
_LIKELY = re.compile(
    r"(?<=[A-Za-z])[ß-öø-ÿšžœ]|\b[À-ÖØ-ÞŠŽ](?=[a-z])|(?<=[A-Z]{2})[À-ÖØ-Þ]|(?<=\w)’(?=\w)|\B[–—]|[–—]\B|\xa0"
)
_SAMPLE = 64 * 1024
_NOT_TEXT = "this is not a game file or a score sheet; use JSON, CSV, TSV or xlsx"


def decode(data: bytes) -> tuple[str, list[str]]:
    """The text, and a note if its encoding had to be inferred."""
    notes = []
    if encoding := _unicode_encoding(data):
        try:
            text = data.decode(encoding)
        except UnicodeDecodeError:
            raise Refused(f"the file begins as {encoding.upper()} text, but is damaged or cut off") from None
    else:
        try:
            text = data.decode()
        except UnicodeDecodeError:
            encoding, name = _legacy_encoding(data)
            text = data.decode(encoding, "replace")
            notes.append(f"the file is not UTF-8, so it was read as {name} text; check the names")
    text = text.lstrip("\ufeff").rstrip("\x00\x1a")
    if "\x00" in text or text.startswith("%PDF"):
        raise Refused(_NOT_TEXT)
    return text, notes


def _unicode_encoding(data: bytes) -> str | None:
    for mark, encoding in _MARKS.items():
        if data.startswith(mark):
            return encoding
    # Without a mark, UTF-16 shows in the zero half of each digit and separator.
    head = data[:_SAMPLE]
    for zeros, others, encoding in ((1, 0, "utf-16-le"), (0, 1, "utf-16-be")):
        if head[zeros::2].count(0) > len(head) / 4 > 10 * head[others::2].count(0):
            return encoding
    return None


def _legacy_encoding(data: bytes) -> tuple[str, str]:
    sample = b" ".join(re.findall(rb"[A-Za-z\x80-\xff]+", data[:_SAMPLE]))
    if 2 * sum(map(len, re.findall(rb"[\xc0-\xff]{3,}", sample))) > len(re.findall(rb"[\x80-\xff]", sample)):
        return "cp1251", "Cyrillic (Windows)"
    encoding = max(_LEGACY, key=lambda legacy: len(_LIKELY.findall(sample.decode(legacy, "replace"))))
    return encoding, _LEGACY[encoding]
