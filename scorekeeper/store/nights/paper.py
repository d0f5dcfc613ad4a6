"""Replace a game's hands with its totals from paper."""

from collections.abc import Sequence
from dataclasses import replace

from ...hearts.checks import move_problems
from ...hearts.presets import portable, seated
from ...hearts.refusal import Refused
from ..games.loading import with_facts
from ..games.stored_game import Facts, StoredGame
from ..games.substitutes import nameless


def with_paper_totals(stored: StoredGame, totals: Sequence[int]) -> StoredGame:
    """The game as called, with a total for each filled seat. Whoever is in the seat now gets the round."""
    if stored.game.rules.partners:  # Only an imported night can have such a game.
        raise Refused("partners share a total, so open the game and change its score there")
    table = stored.sheet.table
    rules = seated(portable(stored.game.rules), len(table.filled))
    facts: Facts = {"rules": rules.settings(), "hand_ids": [], "stopped": "called"}
    facts |= {"next_pass": None, "next_dealer": None}
    everyone = with_facts(stored, facts | _keeping_everyone(stored, totals))
    if not any(move_problems(everyone.game)) and everyone.sheet.table.present == table.present:
        return everyone
    # No move takes effect after totals that reach the target, so such a game can hold only those who finished.
    return with_facts(stored, facts | {"seats": stored.seats_of(table), "moves": [], "opening": totals})


def _keeping_everyone(stored: StoredGame, totals: Sequence[int]) -> Facts:
    """The facts under which those who gave up a seat, or left it empty, stay in the game."""
    sheet, seats = stored.sheet, stored.game.rules.seats
    substitutions = [move for move in sheet.moves if move.substitute is not None]
    departures = {move.seat: move for move in sheet.moves if move.leaves and move.seat in sheet.table.left}
    typed = dict(zip(sheet.table.filled, totals, strict=True))
    return {
        "seats": stored.seats[: seats + len(substitutions)],
        "moves": nameless([replace(move, after=0) for move in (*substitutions, *departures.values())]),
        "opening": [typed.get(seat, 0) for seat in range(seats)],
    }
