"""Rules as `KEY=VALUE` text, for the command line and the CSV export."""

import re

from ..hearts.options import OPTIONS
from ..hearts.refusal import Refused, quoted
from ..hearts.rules import Rules, value_problem
from .strict_json import parse_json

_SWITCH_WORDS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}


def parse_rule(text: str) -> tuple[str, object]:
    key, equals, written = text.partition("=")
    if not equals:
        raise Refused(f"write a rule as KEY=VALUE, such as target=50, not {quoted(text)}")
    key = _word(key)
    value = _value(key, written.strip())
    if problem := value_problem(key, value):
        raise Refused(problem)
    return key, value


def rules_text(rules: Rules) -> str:
    """Every rule, with spaces between. `parse_rule` reads each one back."""
    return " ".join(f"{key}={_written(value)}" for key, value in rules.settings().items())


def _word(text: str) -> str:
    return re.sub(r"[\s-]+", "_", text.strip().strip("\"'").lower())


def _value(key: str, written: str) -> object:
    if key == "passing":
        try:
            return parse_json(written)
        except Refused:
            # Not JSON, or JSON whose quotes a shell has eaten.
            return [_word(entry) for entry in written.strip("[]").split(",") if entry.strip()]
    if re.fullmatch(r"[+-]?[0-9]{1,9}", written):
        return int(written)
    word = _word(written)
    if word in ("null", "none"):
        return None
    if key in OPTIONS and OPTIONS[key].is_switch:
        return _SWITCH_WORDS.get(word, written)
    if key == "bonus_card":
        return word.upper().replace("10", "T")
    return written if re.search(r"\d", word) else word


def _written(value: object) -> str:
    if isinstance(value, list):
        return ",".join(value)
    if value is None:
        return "null"
    return str(value).lower() if isinstance(value, bool) else str(value)
