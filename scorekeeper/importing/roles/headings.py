"""The roles that a column can have, and the role that a heading suggests."""

import re
from enum import StrEnum
from functools import lru_cache

from ...hearts.names import tidy
from ..cells.dates import date_within
from ..cells.labels import GAME_WORDS, HAND_WORDS, game_number, hand_number, words
from ..cells.scores import is_entry


class Role(StrEnum):
    PLAYER = "player"
    """The scores of the player whom the heading names."""
    NAME = "name"
    SCORE = "score"
    """The score of whoever the row names."""
    TOTAL = "total"
    """A player's total so far, which checks the hands."""
    SEAT = "seat"
    DATE = "date"
    """Or a part of it, such as the year."""
    GAME = "game"
    HAND = "hand"
    PASS = "pass"
    DEALER = "dealer"
    TARGET = "target"
    TITLE = "title"
    """Which game was played, in a log that has others besides Hearts."""
    WINNER = "winner"
    """Who the sheet says won, which checks the scores."""
    NOTE = "note"
    IGNORE = "ignore"


# In `hand score`, `total score` or `game date`, the word that decides is the one earlier here.
_WORDS = {
    Role.DATE: "date day month year season night played when timestamp datetime datum fecha data jahr année año rok",
    Role.DEALER: "dealer dealt geber",
    Role.PASS: "pass passing passed direction dir",
    Role.TARGET: "target limit goal ziel",
    Role.NOTE: "note comment remark occasion event location venue where",
    Role.IGNORE: (
        "check checksum winner won win loser leader place rank position average avg mean moon shooter queen "
        "heart trick time rule variant index unnamed difference diff minute min hour length duration pot "
        "stake bet prize money cost count username colour color"
    ),
    Role.TOTAL: "total tot sum final subtotal running cumulative summe gesamt somme suma totaal totale razem",
    Role.SCORE: "points point score scored pts penalty result punkte puntos punti punten punkty",
    Role.SEAT: "seat",
    Role.NAME: "player name who person team side playername spieler joueur nom jugador nombre speler naam gracz",
    Role.HAND: f"{HAND_WORDS} number num nr no",
    Role.GAME: f"{GAME_WORDS} table week",
}
_ROLES = {word: role for role, spellings in _WORDS.items() for word in spellings.split()}
_FILLER = re.compile(r"\d+|id|no|nr|num|number|n|idx|of|the|on|by|per|this|to|so|far|taken|shot|after|s")
ALSO_NAMES = {"ronda", "mano", "data", "rok"}
"""Headings that are people's names too. What stands under them decides."""
RARE_NAMES = {"tot", "min", "queen", "win", "day"}
"""These words usually mean something else as headings, but they are people where a name is expected."""

_HEARTS = {
    *("hearts", "heart", "black maria", "black lady", "rickety kate", "hooligan", "omnibus", "dame de pique"),
    *("corazones", "copas", "peppa", "cuori", "hartenjagen", "kierki", "herz", "红心大战", "ハーツ"),
}
_AROUND_HEARTS = {"classic", "omnibus", "spot", "cancellation", "partnership", "card", "game", "la", "the"}


def _role_of_word(word: str) -> Role | None:
    if role := _ROLES.get(word) or (len(word) > 3 and _ROLES.get(word.removesuffix("s"))):
        return role
    joined = re.fullmatch(r"(game|hand|round|player|total)(id|no|num|number|score|points)", word)
    return joined and role_of(f"{joined[1]} {joined[2]}")


@lru_cache(maxsize=4096)
def role_of(heading: str) -> Role | None:
    """None for a heading that may be someone's name."""
    # A unit or a format in brackets says nothing more: `Date (dd/mm/yy)`.
    found = words(re.sub(r"(?<=.)[(\[].*", "", heading[:100]))
    if heading == "#":
        return Role.HAND
    if found in (["game", "name"], ["game", "title"]):
        return Role.TITLE
    if found in (["play", "to"], ["played", "to"], ["up", "to"]):
        return Role.TARGET
    roles = {_role_of_word(word) for word in [word for word in found if not _FILLER.fullmatch(word)] or found}
    if None in roles:
        is_a_detail = found == ["id"] or (len(found) > 2 and found[0] == "player" and found[1].isdigit())
        return Role.IGNORE if is_a_detail else None
    return next((role for role in _WORDS if role in roles), None)


@lru_cache(maxsize=4096)
def is_name(cell: str) -> bool:
    """Whether it could be a player's, such as `Ann`, `Ann total` or `Player 1`."""
    if not cell or (is_entry(cell) and not cell.isalpha()) or hand_number(cell) is not None:
        return False
    if game_number(cell) or date_within(cell) or cell.lower() in ("left", "right", "across", "hold"):
        return False
    role = role_of(cell)
    return role is None or cell.lower() in ALSO_NAMES or (role is Role.NAME and cell[-1].isdigit())


@lru_cache(maxsize=4096)
def name_and_role(heading: str) -> tuple[str, Role | None]:
    """Splits `Ann total`, `Ann (pts)` or `score_Ann`."""
    for pattern in (
        r"(?P<name>.+?)(?:['’]s)?[ _(]+(?P<word>(?:running )?[a-z]+)\)?",
        r"(?P<word>[a-z]+)[ _:]+(?P<name>.+)",
    ):
        match = re.fullmatch(pattern, heading[:100], re.IGNORECASE)
        if match and (role := role_of(match["word"])) in (Role.SCORE, Role.TOTAL) and is_name(match["name"]):
            return name_in(match["name"]), role
    return name_in(heading), None


@lru_cache(maxsize=4096)
def name_in(cell: str) -> str:
    """Without the bullet or the colon that a list puts around it."""
    return re.sub(r"^[-–—*•·] |(?<=\w) ?:$", "", tidy(cell))


@lru_cache(maxsize=4096)
def summary_role(label: str) -> Role | None:
    """For the label of a row that is no hand: TOTAL for `Game 2 total:`, IGNORE for `Average`."""
    if label in ("=", "Σ", "∑"):
        return Role.TOTAL
    role = role_of(re.sub(r"(?i)\b(?:grand|overall|season)\b", "average", label))
    if role in (Role.TOTAL, Role.SCORE):
        return Role.TOTAL
    return Role.IGNORE if role is Role.IGNORE and not label[0].isdigit() else None


@lru_cache(maxsize=1024)
def is_hearts(title: str) -> bool:
    found = [word for word in words(title) if not word.isdigit()]
    return bool({" ".join(found), " ".join(w for w in found if w not in _AROUND_HEARTS)} & _HEARTS)
