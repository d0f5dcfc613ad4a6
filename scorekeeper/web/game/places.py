"""Where in a game a hand stands, and so who plays it."""

from dataclasses import replace
from typing import NamedTuple

from ...hearts import amend
from ...hearts.game import Game
from ...hearts.hand import Hand
from ...hearts.passing import Turn
from ...hearts.refusal import Refused
from ...hearts.sheet import Row, replay
from ...hearts.table import Table, schedule


class Place(NamedTuple):
    hands_before: int
    table: Table
    turn: Turn


def of_hand(game: Game, index: int | None = None) -> Place:
    """By default, of the hand to come."""
    index = len(game.hands) if index is None else index
    return Place(index, *schedule(game)[index])


def score_at(game: Game, hand: Hand, place: Place) -> Row | None:
    """How a hand would score there. None if it isn't a whole hand for those people."""
    dealt = replace(hand, dealer=place.turn.dealer)
    try:
        return replay(amend.with_hand(game, dealt, place.hands_before)).rows[place.hands_before]
    except Refused:
        return None
