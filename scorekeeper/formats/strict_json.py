"""JSON without the liberties that Python's parser allows."""

import json
import re
from collections import Counter
from typing import Any, NoReturn

from ..hearts.refusal import Refused, quoted
from .reading import TooLarge

DEEPEST = 20
MOST_KEYS = 1000
# More than the shortest hands can fit in the largest file.
MOST_OBJECTS = 700_000
MOST_OBJECTS_AND_LISTS = 1_400_000

_TOO_DEEP = f"the file's JSON is nested more than {DEEPEST} deep"
_STRING = re.compile(r'"(?:[^"\\]++|\\.)*+"?')


def parse_json(text: str) -> Any:
    # Brackets in a note don't count, but only a crowded file is worth the search for them.
    if _is_crowded(text) and _is_crowded(_STRING.sub("", text)):
        raise TooLarge(
            f"the file's JSON can hold at most {MOST_OBJECTS:,} objects, "
            f"and {MOST_OBJECTS_AND_LISTS:,} objects and lists together"
        )
    try:
        value = json.loads(text, object_pairs_hook=_object, parse_float=_number, parse_constant=_constant)
    except json.JSONDecodeError as error:
        place = f"line {error.lineno}, column {error.colno}"
        raise Refused(f"{place}: this is not valid JSON ({error.msg.removesuffix(' at').lower()})") from None
    except RecursionError:
        raise TooLarge(_TOO_DEEP) from None
    except ValueError:
        raise Refused("the file holds a number with thousands of digits") from None
    _check_depth(value)
    return value


def _is_crowded(text: str) -> bool:
    """Whether the text has too many values to parse: the two bytes of `{}` take some seventy in memory."""
    objects = text.count("{")
    return objects > MOST_OBJECTS or objects + text.count("[") > MOST_OBJECTS_AND_LISTS


def _object(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    if len(pairs) > MOST_KEYS:
        raise TooLarge(f"a JSON object can have at most {MOST_KEYS:,} keys")
    members = dict(pairs)
    if len(members) < len(pairs):
        [(key, _)] = Counter(key for key, _ in pairs).most_common(1)
        raise Refused(f"the key {quoted(key)} appears twice in one JSON object")
    return members


def _number(text: str) -> int | float:
    """JSON has one kind of number, and some programs write every 4 as 4.0."""
    number = float(text)
    return int(number) if number.is_integer() and abs(number) < 2**53 else number


def _constant(word: str) -> NoReturn:
    raise Refused(f"{word} is not a number that JSON allows")


def _check_depth(value: Any) -> None:
    level = [value] if isinstance(value, dict | list) else []
    for _ in range(DEEPEST):
        level = [
            child
            for parent in level
            for child in (parent.values() if isinstance(parent, dict) else parent)
            if type(child) in (dict, list)
        ]
    if level:
        raise TooLarge(_TOO_DEEP)
