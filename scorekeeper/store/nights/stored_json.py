"""Check the JSON and the date in a night's row, which a failing disk can garble as it can a game's."""

from collections.abc import Collection
from datetime import date
from itertools import chain
from typing import Any

from ...hearts.presets import seated
from ..games.stored_json import GARBLED


def is_readable(rules: Any, present: Any, kept: Any, plan: Any, players: Collection[int]) -> bool:
    """Whether these columns can seat the rounds to come. `players` has the id of each of the group's."""
    try:
        seated(rules, 4)
        named = chain(present, map(int, kept), chain.from_iterable(chain.from_iterable(plan)))
        has_shape = type(present) is list and all(type(table) is int for table in kept.values())
        return has_shape and all(id in players for id in named)
    except GARBLED:
        return False


def readable_day(played_on: str) -> date | None:
    """None for a night without a date, and for one whose date is garbled."""
    try:
        return date.fromisoformat(played_on)
    except GARBLED:
        return None


def is_damaged_day(played_on: str) -> bool:
    return played_on != "" and readable_day(played_on) is None
