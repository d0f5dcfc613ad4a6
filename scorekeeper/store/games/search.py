"""Find games by the words in their notes, their players' names and their dates.

The matching is done here, because the two databases disagree about case and know nothing of accents.
"""

import calendar
import re
import unicodedata

from sqlalchemy import ColumnElement, bindparam, select

from ...hearts.names import folded
from ..models import GameRow, Group, Player, Seat, db

_ACCENTS = re.compile("[\u0300-\u036f]")
# Letters whose mark Unicode doesn't take apart, and the quotes that a phone's keyboard curls.
_TYPED_AS = str.maketrans(dict(zip("øłđı‘’“”", "oldi''\"\"", strict=True)) | {"æ": "ae", "œ": "oe"})
_MONTH_NUMBERS = {"sept": 9} | {
    spelt.lower(): number
    for number, name in enumerate(calendar.month_name[1:], 1)
    for spelt in (name, name[:3])
}


def _plain(text: str) -> str:
    spelt = _ACCENTS.sub("", unicodedata.normalize("NFD", " ".join(map(folded, text.split()))))
    return unicodedata.normalize("NFC", spelt).translate(_TYPED_AS)


def _dates_meant(word: str) -> re.Pattern[str] | None:
    """A pattern for the stored dates that “march”, “2025”, “14th” or “2025-03” could mean."""
    if word in _MONTH_NUMBERS:
        return re.compile(f"....-{_MONTH_NUMBERS[word]:02}")
    if day := re.fullmatch("([0-9]{1,2})(st|nd|rd|th)?", word):
        return re.compile(f"....-..-{int(day[1]):02}")
    return re.compile(word) if re.fullmatch("[0-9]{4}(-[0-9]{2}){0,2}", word) else None


def matching(group: Group, text: str) -> ColumnElement[bool]:
    """A condition for the games that have each of these words in their note, a player's name or their date.

    Merged spellings count too.
    """
    rows = db.session.execute(
        select(GameRow.id, GameRow.note, GameRow.played_on).filter_by(group_id=group.id)
    )
    games = {game: (note and _plain(note), played_on) for game, note, played_on in rows}
    players = db.session.scalars(select(Player).filter_by(group_id=group.id)).all()
    words = {word.rstrip(",") or word for word in _plain(text).split()}
    # A player called June or Jan is a month only beside a number.
    has_number = any(word[0].isdecimal() for word in words)
    names = set() if has_number else {part for player in players for part in _plain(player.name).split()}
    found = set(games)
    for word in words:
        people = {player.person for player in players if word in _plain(player.name)}
        spellings = [player.id for player in players if player.person in people]
        matches = set(db.session.scalars(select(Seat.game_id).where(Seat.player_id.in_(spellings))))
        dates = None if word in names else _dates_meant(word)
        for game, (note, played_on) in games.items():
            if word in note or (dates and dates.match(played_on)):
                matches.add(game)
        found &= matches
    # Written into the query, since there may be more ids than a database takes as parameters.
    return GameRow.id.in_(bindparam("found", sorted(found), expanding=True, literal_execute=True))
