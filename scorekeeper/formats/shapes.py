"""Check that the objects in a game file have the right keys, with values of the right types."""

import json
import re
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from datetime import date
from typing import Any, TypeVar

from ..hearts.refusal import Refused, quoted
from .review import Review

Shapes = Mapping[str, tuple[Callable[[Any], bool], str]]
"""For each key, a test of its value and the words for what passes."""
_Entry = TypeVar("_Entry")


# `type(...) is`, because to isinstance a JSON `true` is an int.
def is_a(*kinds: type) -> Callable[[Any], bool]:
    return lambda value: type(value) in kinds


def list_of(kind: type) -> Callable[[Any], bool]:
    return lambda value: type(value) is list and all(type(entry) is kind for entry in value)


def from_one_to(most: int) -> tuple[Callable[[Any], bool], str]:
    return (lambda value: type(value) is int and 1 <= value <= most), f"a whole number from 1 to {most}"


def read_day(text: str) -> date:
    if re.fullmatch(r"\d{4}-\d\d-\d\d", text):
        with suppress(ValueError):
            return date.fromisoformat(text)
    raise Refused(f"played_on must be a real date written YYYY-MM-DD, not {quoted(text)}")


def present(facts: Mapping[str, Any]) -> dict[str, Any]:
    return {key: value for key, value in facts.items() if value is not None}


def shown(value: Any) -> str:
    return quoted(json.dumps(value, ensure_ascii=False))


def unknown_keys(facts: dict[str, Any], shapes: Shapes) -> list[str]:
    return [
        f"{quoted(key)} is not one of its keys: {', '.join(shapes)}" for key in facts if key not in shapes
    ]


def shape_problems(facts: dict[str, Any], shapes: Shapes) -> list[str]:
    return [
        f"{key} must be {shapes[key][1]}, not {shown(value)}"
        for key, value in facts.items()
        if key in shapes and value is not None and not shapes[key][0](value)
    ]


def shaped(entry: Any, shapes: Shapes, what: str, needs: Iterable[str] = ()) -> dict[str, Any]:
    """The object without its nulls. Raises `Refused` with all that is wrong in it."""
    if not isinstance(entry, dict):
        raise Refused(f"{what} must be an object, not {shown(entry)}")
    missing = [f"it has no {key}" for key in needs if entry.get(key) is None]
    if problems := unknown_keys(entry, shapes) + shape_problems(entry, shapes) + missing:
        raise Refused(*problems)
    return present(entry)


def read_each(
    read: Callable[[Any], _Entry], entries: list[Any], place: str, review: Review
) -> list[_Entry | None]:
    """Read each item, giving None for one of the wrong shape."""
    found: list[_Entry | None] = []
    for number, entry in enumerate(entries, start=1):
        try:
            found.append(read(entry))
        except Refused as refusal:
            found.append(None)
            review.refuse(f"{place} {number}", *refusal.problems)
    return found
