"""Cells that number a hand or a game, or name a pass."""

import re
import unicodedata
from functools import lru_cache

from .scores import score

GAME_WORDS = "game match play spiel partie partida partita partia spel gra"
HAND_WORDS = "hand round deal rnd rd hd runde manche donne ronde ronda mano smazzata rozdanie"

_PASSES = {
    "left": ("l", "left", "←", "<"),
    "right": ("r", "right", "→", ">"),
    "across": ("a", "across", "cross", "over", "opposite", "↑", "↕"),
    "hold": ("h", "n", "k", "hold", "keep", "keeper", "none", "no", "nopass", "stay", "-"),
    "scatter": ("scatter",),
    "second_left": ("secondleft", "2left", "2l"),
    "second_right": ("secondright", "2right", "2r"),
}
_PASS_WORDS = {word: passing for passing, spellings in _PASSES.items() for word in spellings}
_HAND_WORD = "|".join([*HAND_WORDS.split(), "h", "r", "no"])
_HAND = re.compile(rf"(?:(?:{_HAND_WORD}) )?(?:no )?([0-9]{{1,7}})(?: (?:st|nd|rd|th))?(?: ([a-z ]+))?")
_GAME = re.compile(
    rf"\b(?:{GAME_WORDS.replace(' ', '|')})\W*(?:no\W*)?([0-9]{{1,3}})\b(?![/.-]\d)", re.IGNORECASE
)


def words(text: str) -> list[str]:
    """`handNo`, `hand_no` and `Hand No.` give the same."""
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", unicodedata.normalize("NFKC", text[:100]))
    return re.findall(r"[^\W\d_]+|\d+", spaced.casefold())


@lru_cache(maxsize=4096)
def hand_number(label: str) -> int | None:
    """From `3`, `3.0`, `3rd`, `Hand 3`, `R3` or `3 (across)`."""
    if (number := score(label)) is not None:
        return abs(number)
    match = _HAND.fullmatch(" ".join(words(label)))
    if match and (not match[2] or pass_named(match[2]) or match[2] in HAND_WORDS.split()):
        return int(match[1])
    return None


@lru_cache(maxsize=4096)
def game_number(text: str) -> str:
    """From `Game 2` anywhere in a title. Empty if it has none."""
    match = _GAME.search(text[:100])
    return match[1] if match else ""


@lru_cache(maxsize=256)
def pass_named(cell: str) -> str | None:
    return _PASS_WORDS.get("".join(words(cell)) or cell)
