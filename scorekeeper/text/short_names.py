"""Shorten the names at a table to fit a narrow column, and keep them apart."""

import unicodedata
from collections.abc import Sequence
from itertools import accumulate

from ..hearts.table import Table


def short_side_names(table: Table, room: int) -> list[str]:
    names = shortened(table.players, room)
    return [" & ".join(names[seat] for seat in side) for side in table.rules.sides]


def shortened(names: Sequence[str], room: int) -> list[str]:
    """Each name in about `room` letters' width, cut only to something that fits nobody else at the table.

    A name that can't be told apart in that room gets as much more as it needs.
    """
    spelt = [_letters(name) for name in names]
    cuts: list[str] = []
    for seat, letters in enumerate(spelt):
        others = spelt[:seat] + spelt[seat + 1 :]
        # Saving one letter isn't worth a cut.
        widths = range(room, sum(map(_width, letters)) - 1)
        tried = (_cut(letters, others, width) for width in widths)
        cuts.append(next((cut for cut in tried if cut and cut not in cuts), names[seat]))
    return cuts


def _cut(letters: list[str], others: list[list[str]], room: int) -> str | None:
    """Keep a name's beginning. If another begins alike, add its last word's start, a letter, or its ending."""
    ways = [
        (room - 1, "…", 0),
        *((room - 1 - length, " ", length) for length in range(1, room - 1)),
        (room, "…", 0),
        *((room - 1 - length, "…", length) for length in range(2, room - 1)),
    ]
    for head_room, gap, length in ways:
        head, tail = "".join(_within(letters, head_room)).rstrip(), _tail(letters, gap, length)
        alike = (other for other in others if "".join(other).startswith(head))
        if len(tail) == length and all(_tail(other, gap, length) != tail for other in alike):
            return head + gap + "".join(tail)
    return None


def _tail(letters: list[str], gap: str, length: int) -> list[str]:
    if gap == "…":
        return letters[-length:] if length else []
    spaces = [index for index, letter in enumerate(letters) if letter == " "]
    return letters[spaces[-1] + 1 :][:length] if spaces else []


def _letters(name: str) -> list[str]:
    """Accents and the parts of a joined emoji stay with their letter."""
    letters = [""]
    for sign in name:
        joins = unicodedata.category(sign) in ("Mn", "Mc", "Me", "Cf", "Sk") or letters[-1].endswith("\u200d")
        if joins or not letters[-1]:
            letters[-1] += sign
        else:
            letters.append(sign)
    return letters


def _width(letter: str) -> int:
    """East Asian letters and emoji, from U+2E80 up, take two places."""
    return 2 if letter >= "\u2e80" else 1


def _within(letters: list[str], room: int) -> list[str]:
    """Keep as many letters as fit, and at least one."""
    return letters[: max(1, sum(used <= room for used in accumulate(map(_width, letters))))]
