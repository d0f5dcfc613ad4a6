"""What a heading or a label means, however it is spelt."""

import re
import unicodedata
from enum import Enum
from functools import lru_cache

from ...hearts.names import tidy
from .cells import UNCALCULATED, is_entry, score
from .dates import date_within, is_date


class Role(Enum):
    """Each value lists the words that name the role, including the commonest in neighbouring languages."""

    GAME = "game match spiel partie partida partita spel"
    HAND = "hand round deal rnd rd hd runde manche donne ronde ronda mano"
    COUNTER = "no nr num number"
    DATE = "date day played when timestamp datetime datum fecha data"
    PLAYER = "player name who person team side playername spieler joueur nom jugador nombre speler naam"
    SEAT = "seat"
    POINTS = "points point score scored pts penalty punkte puntos punti punten"
    TOTAL = "total tot sum final subtotal running cumulative summe gesamt somme suma totaal totale"
    PASS = "pass passing passed direction dir"
    DEALER = "dealer dealt geber"
    OTHER = (
        "note comment remark check checksum winner won win loser leader place rank position average avg "
        "mean moon shooter queen heart trick time location venue table rule variant id index "
        "unnamed difference diff target"
    )


_ROLES = {word: role for role in Role for word in role.value.split()}
_FILLER = re.compile("id|no|nr|num|number|n|idx|of|the|on|by|per|this|to|so|far|taken|grand|overall|shot|s")
# In `hand score`, `total score` or `game date`, the word that decides is the one earlier here.
_PRECEDENCE = (
    *(Role.DATE, Role.DEALER, Role.PASS, Role.OTHER, Role.TOTAL, Role.POINTS),
    *(Role.SEAT, Role.PLAYER, Role.HAND, Role.GAME, Role.COUNTER),
)
_PASSES = {
    "left": ("l", "left", "←", "<"),
    "right": ("r", "right", "→", ">"),
    "across": ("a", "across", "cross", "over", "opposite", "↑", "↕"),
    "hold": ("h", "n", "k", "hold", "keep", "keeper", "none", "no", "nopass", "stay"),
    "second_left": ("secondleft", "2left", "2l"),
    "second_right": ("secondright", "2right", "2r"),
}
_PASS_WORDS = {word: passing for passing, spellings in _PASSES.items() for word in spellings}
_HAND_WORD = "|".join([*Role.HAND.value.split(), "h", "r", "no"])
_GAME_WORD = "|".join(Role.GAME.value.split())
_HAND_LABEL = re.compile(rf"(?:(?:{_HAND_WORD}) )?(?:no )?([0-9]{{1,7}})(?: (?:st|nd|rd|th))?(?: ([a-z ]+))?")
_GAME_LABEL = re.compile(rf"\b(?:{_GAME_WORD})\W*(?:no\W*)?([0-9]{{1,9}})\b(?![/.-]\d)", re.IGNORECASE)
_AROUND_DATE = re.compile(rf"\b(?:{_GAME_WORD}|hearts|date|played|on|night|scores?)\b", re.IGNORECASE)
_LONGEST_CAPTION, _LONGEST_TITLE = 100, 300  # characters that may name a game; a date


def words(text: str) -> list[str]:
    """`handNo`, `hand_no` and `Hand No.` give the same."""
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", unicodedata.normalize("NFKC", text[:100]))
    return re.findall(r"[^\W\d_]+|\d+", spaced.casefold())


def _role_of_word(word: str) -> Role | None:
    if role := _ROLES.get(word) or (len(word) > 3 and _ROLES.get(word.removesuffix("s"))):
        return role
    joined = re.fullmatch(r"(game|hand|round|player|total)(id|no|num|number|score|points)", word)
    return joined and (
        Role.POINTS if joined[2] in ("score", "points") and joined[1] != "total" else _ROLES[joined[1]]
    )


@lru_cache(maxsize=4096)
def role_of(heading: str) -> Role | None:
    if heading == "#":
        return Role.COUNTER
    if heading.lower().startswith("unnamed:"):
        return Role.OTHER
    # A unit or a format in brackets says nothing more: `Date (dd/mm/yy)`.
    found = words(re.sub(r"(?<=.)[(\[].*", "", heading[:100]))
    roles = {_role_of_word(word) for word in [word for word in found if not _FILLER.fullmatch(word)] or found}
    if None in roles:
        return None
    return next((role for role in _PRECEDENCE if role in roles), None)


@lru_cache(maxsize=4096)
def hand_number(label: str) -> int | None:
    """From `3`, `3.0`, `3rd`, `Hand 3`, `R3` or `3 (across)`."""
    if (number := score(label)) is not None:
        return abs(number)
    match = _HAND_LABEL.fullmatch(" ".join(words(label)))
    if match and (not match[2] or pass_named(match[2]) or role_of(match[2]) in (Role.HAND, Role.POINTS)):
        return int(match[1])
    return None


@lru_cache(maxsize=256)
def pass_named(cell: str) -> str | None:
    return _PASS_WORDS.get("".join(words(cell)) or cell)


@lru_cache(maxsize=4096)
def summary_role(label: str) -> Role | None:
    """For the label of a row that is no hand: TOTAL for `Game 2 total:`, OTHER for `Average`."""
    roles = {_role_of_word(word) for word in words(label)}
    if Role.OTHER in roles or {"grand", "overall"} & set(words(label)):
        return Role.OTHER if hand_number(label) is None and not re.match(r"\d", label) else None
    if Role.TOTAL in roles or roles == {Role.POINTS} or label in ("=", "Σ", "∑") or "result" in words(label):
        return Role.TOTAL
    return None


@lru_cache(maxsize=4096)
def is_name(cell: str) -> bool:
    if not cell or cell == UNCALCULATED or (is_entry(cell) and not cell.isalpha()):
        return False
    is_pass = cell.lower() in ("left", "right", "across", "hold", "keep")
    return not (role_of(cell) or is_pass or hand_number(cell) is not None or any(caption(cell)))


@lru_cache(maxsize=4096)
def caption(text: str) -> tuple[str, str]:
    """The game and the date that a line such as `Game 2, 14 March 2026` names. Either may be empty."""
    if len(text) > _LONGEST_TITLE or not re.search(r"\d", text):
        return "", ""
    if is_date(day := _bare(text)):
        return "", day
    game = _GAME_LABEL.search(text) if len(text) <= _LONGEST_CAPTION else None
    rest = _GAME_LABEL.sub("", text)
    return game[1] if game else "", day if is_date(day := _bare(rest)) else date_within(rest)


def _bare(text: str) -> str:
    return _AROUND_DATE.sub("", text).strip(" :,-–—()")


def name_and_role(heading: str) -> tuple[str, Role | None]:
    """Splits `Ann total`, `Ann (pts)` or `score_Ann`."""
    for pattern in (
        r"(?P<name>.+?)(?:['’]s)?[ _(]+(?P<word>(?:running )?[a-z]+)\)?",
        r"(?P<word>[a-z]+)[ _:]+(?P<name>.+)",
    ):
        match = re.fullmatch(pattern, heading[:100], re.IGNORECASE)
        if match and (role := role_of(match["word"])) in (Role.POINTS, Role.TOTAL):
            return match["name"], role
    return heading, None


@lru_cache(maxsize=4096)
def name_in(cell: str) -> str:
    """Without the bullet or the colon that a list puts around it."""
    return re.sub(r"^[-–—*•·] |(?<=\w) ?:$", "", tidy(cell))
