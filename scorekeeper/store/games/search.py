"""Find games by the words in their notes and their players' names.

The matching is done here, because the two databases disagree about case and know nothing of accents.
"""

import re
import unicodedata

from sqlalchemy import ColumnElement, bindparam, select

from ...hearts.names import folded
from ..models import GameRow, Group, Player, Seat, db

_ACCENTS = re.compile("[\u0300-\u036f]")
# Letters whose mark Unicode doesn't take apart, and the quotes that a phone's keyboard curls.
_TYPED_AS = str.maketrans(dict(zip("øłđı‘’“”", "oldi''\"\"", strict=True)) | {"æ": "ae", "œ": "oe"})


def _plain(text: str) -> str:
    spelt = _ACCENTS.sub("", unicodedata.normalize("NFD", " ".join(map(folded, text.split()))))
    return unicodedata.normalize("NFC", spelt).translate(_TYPED_AS)


def matching(group: Group, text: str) -> ColumnElement[bool]:
    """A condition for the games that have each of these words in their note or in a player's name.

    Merged spellings count too.
    """
    rows = db.session.execute(select(GameRow.id, GameRow.note).filter_by(group_id=group.id))
    notes = {game: note and _plain(note) for game, note in rows}
    players = db.session.scalars(select(Player).filter_by(group_id=group.id)).all()
    found = set(notes)
    for word in set(_plain(text).split()):
        people = {player.person for player in players if word in _plain(player.name)}
        spellings = [player.id for player in players if player.person in people]
        seated = set(db.session.scalars(select(Seat.game_id).where(Seat.player_id.in_(spellings))))
        found = {game for game in found if game in seated or word in notes[game]}
    # Written into the query, since there may be more ids than a database takes as parameters.
    return GameRow.id.in_(bindparam("found", sorted(found), expanding=True, literal_execute=True))
