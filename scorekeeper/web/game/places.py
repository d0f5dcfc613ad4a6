"""Where in a game a hand belongs, and so who plays it."""

from dataclasses import replace
from typing import NamedTuple

from ...hearts import amend
from ...hearts.game import Game
from ...hearts.hand import Hand
from ...hearts.passing import Turn
from ...hearts.refusal import Refused
from ...hearts.sheet import Row, replay
from ...hearts.table import Table, moves_made, schedule
from ...store.games.stored_game import StoredGame
from ...text.words import move_line

_AHEAD = "ahead-"


class Place(NamedTuple):
    hands: int
    """How many come before it."""
    table: Table
    turn: Turn
    ahead: bool = False
    """Of the moves that follow those hands."""


def of_hand(game: Game, index: int | None = None) -> Place:
    """By default, of the hand to come."""
    index = len(game.hands) if index is None else index
    return Place(index, *schedule(game)[index])


def named(stored: StoredGame, name: str) -> Place:
    """For a forgotten hand. The name is the next hand's id, perhaps after “ahead-”. Any other means last."""
    ids, wanted = [*map(str, stored.hand_ids)], name.removeprefix(_AHEAD)
    index, turns = ids.index(wanted) if wanted in ids else len(ids), schedule(stored.game)
    earlier, last = turns[index - 1] if index else (Table.before(stored.game), None)
    ahead = wanted != name and bool(stored.game.moves_after(index))
    table = earlier if ahead else turns[index][0]
    return Place(index, table, table.following(last), ahead)


def next_hand_id(stored: StoredGame, hands: int) -> int | None:
    return stored.hand_ids[hands] if hands < len(stored.hand_ids) else None


def name_of(stored: StoredGame, hands: int, ahead: bool = False) -> str:
    return f"{_AHEAD * ahead}{next_hand_id(stored, hands) or ''}"


def before_moves(stored: StoredGame) -> dict[int, tuple[str, str]]:
    """For each number of hands that a move follows: the name of the place ahead of it, and words for that."""
    found: dict[int, tuple[str, str]] = {}
    for move, table in moves_made(stored.game):
        found.setdefault(move.after, (name_of(stored, move.after, True), f"before {move_line(move, table)}"))
    return found


def choices(stored: StoredGame, place: Place) -> tuple[dict[str, str], dict[str, str]]:
    """Words by name: for the places that have the same people as this one, and for one with each other table."""
    count, moves = len(stored.hand_ids), before_moves(stored)
    stretches: list[dict[str, str]] = [{}]
    for hands in range(count + 1):
        if hands in moves:
            stretches[-1] |= [moves[hands]]
            stretches.append({})
        last = "after everything else" if count in moves else "after the last hand"
        stretches[-1][name_of(stored, hands)] = f"before hand {hands + 1}" if hands < count else last
    own = next(each for each in stretches if name_of(stored, place.hands, place.ahead) in each)
    return own, dict([*each.items()][-1] for each in stretches if each is not own)


def tried(game: Game, hand: Hand, place: Place) -> Row | None:
    """How a hand would score there. None if it isn't a whole hand for those people."""
    dealt = hand if hand.dealer is not None else replace(hand, dealer=place.turn.dealer)
    try:
        return replay(amend.with_hand(game, dealt, place.hands, place.ahead)).rows[place.hands]
    except Refused:
        return None
