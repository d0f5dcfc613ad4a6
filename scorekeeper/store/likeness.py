"""How a newcomer stands to the stored copy of the same game."""

from dataclasses import replace
from enum import StrEnum

from ..hearts.checks import faulty_hands
from ..hearts.game import Game
from ..hearts.points import Points
from ..hearts.sheet import replay


class Verdict(StrEnum):
    NEW = "new"
    SAME = "same"
    LONGER = "longer"
    """It only adds hands, or has since been called or abandoned."""
    OLDER = "older"
    DIFFERENT = "different"
    DELETED = "deleted"


def rows(game: Game) -> tuple[Points, ...]:
    written = tuple(hand.points for hand in game.hands if hand.points)
    return written if len(written) == len(game.hands) else tuple(row.points for row in replay(game).rows)


def agreeing(ours: Game, theirs: Game) -> list[bool]:
    """For each hand that both have. One known only by its points agrees with any cards that give them."""
    pairs = list(zip(ours.hands, theirs.hands, strict=False))
    if all(bool(our.points) == bool(their.points) for our, their in pairs):
        return [our == their or our.same_play(their) for our, their in pairs]
    return [
        our_row == their_row if our.points or their.points else our.same_play(their)
        for (our, their), our_row, their_row in zip(pairs, rows(ours), rows(theirs), strict=False)
    ]


def compared(ours: Game, theirs: Game) -> Verdict:
    """For two games of the same people in the same seats."""
    if ours.rules != theirs.rules or not all(agreeing(ours, theirs)):
        return Verdict.DIFFERENT
    if len(ours.hands) != len(theirs.hands):
        return Verdict.LONGER if len(theirs.hands) > len(ours.hands) else Verdict.OLDER
    if ours.stopped == theirs.stopped:
        return Verdict.SAME
    if ours.stopped and theirs.stopped:
        return Verdict.DIFFERENT
    return Verdict.LONGER if theirs.stopped else Verdict.OLDER


def on_our_terms(ours: Game, sheet: Game) -> Game:
    """A score sheet's rules and ending were only assumed, so ours stand, if its further hands fit them."""
    shared = min(len(ours.hands), len(sheet.hands))
    game = replace(ours, hands=(*ours.hands[:shared], *sheet.hands[shared:]), id=sheet.id)
    if len(sheet.hands) == shared:
        return game
    if faulty_hands(game):
        return sheet
    game = replace(game, stopped=None, next_pass=None, next_dealer=None)
    played = replay(game)
    if rows(game) != rows(sheet) or any(
        row.misfit and not row.hand.as_written for row in played.rows[shared:]
    ):
        return sheet
    return replace(game, stopped=ours.stopped if played.next else None)
