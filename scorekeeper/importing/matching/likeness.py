"""How an imported game compares with the stored copy of the same game."""

from collections.abc import Callable
from dataclasses import replace
from enum import StrEnum

from ...hearts.amend import rearranged
from ...hearts.checks import faulty_hands
from ...hearts.game import Game
from ...hearts.moves import first_joins
from ...hearts.passing import cycle_at
from ...hearts.points import Points
from ...hearts.rules import Rules
from ...hearts.sheet import replay
from ...hearts.table import schedule

Who = Callable[[Game], tuple[object, ...]]
"""Gives a game's players and then its substitutes, however they are spelt."""


class Verdict(StrEnum):
    NEW = "new"
    SAME = "same"
    LONGER = "longer"
    """It only adds hands and later moves, or has since been called or abandoned."""
    OLDER = "older"
    DIFFERENT = "different"
    DELETED = "deleted"


def rows(game: Game) -> tuple[Points, ...]:
    written = tuple(hand.plus_extra(hand.points) for hand in game.hands if hand.points)
    return written if len(written) == len(game.hands) else tuple(row.points for row in replay(game).rows)


def seats_after(game: Game, moves: int) -> list[int]:
    """The seats that a game had after that many moves, since a seat is made when someone joins."""
    late = {seat for seat, index in first_joins(game.moves).items() if index >= moves}
    return [seat for seat in range(game.rules.seats) if seat not in late]


def up_to_move(game: Game, moves: int) -> Game:
    """The game as it stood after that many of its moves, just before the next."""
    if moves >= len(game.moves):
        return game
    seats, hands = seats_after(game, moves), game.hands[: game.moves[moves].after]
    then = replace(
        game, hands=hands, moves=game.moves[:moves], stopped=None, next_pass=None, next_dealer=None
    )
    then = rearranged(then, seats)
    rules = Rules.from_settings(game.rules.settings(), len(seats), then.moves)
    if rules.starters != game.rules.starters:
        rules = replace(rules, passing=cycle_at(rules.passing, game.rules.starters, rules.starters))
    return replace(then, players=tuple(game.players[seat] for seat in seats), rules=rules)


def up_to_hand(game: Game, hands: int) -> Game:
    """The game with only that many of its hands, and the moves that came before the next."""
    then = up_to_move(game, sum(move.after <= hands for move in game.moves))
    return replace(then, hands=then.hands[:hands])


def in_step(ours: Game, theirs: Game) -> tuple[Game, Game]:
    """Both games, cut back to the number of moves that they both have."""
    moves = min(len(ours.moves), len(theirs.moves))
    return up_to_move(ours, moves), up_to_move(theirs, moves)


def scoring_setup(game: Game) -> object:
    """What a game's hands depend on, apart from who its people are."""
    return game.rules, game.opening, [replace(move, substitute=None) for move in game.moves]


def agreeing(ours: Game, theirs: Game) -> list[bool]:
    """Whether each hand that both games have agrees.

    One known only by its points agrees with any cards that give them.
    """
    pairs = list(zip(ours.hands, theirs.hands, strict=False))
    if all(bool(our.points) == bool(their.points) and our.extra == their.extra for our, their in pairs):
        agreed = [our == their or our.same_play(their) for our, their in pairs]
    else:
        agreed = [
            our_row == their_row if our.points or their.points else our.same_play(their)
            for (our, their), our_row, their_row in zip(pairs, rows(ours), rows(theirs), strict=False)
        ]
    if not ours.has_dealer_out:
        return agreed
    turns = zip(agreed, schedule(ours), schedule(theirs), strict=False)
    return [
        agrees and (our.dealer == their.dealer or not table.dealer_sits_out)
        for agrees, (table, our), (_, their) in turns
    ]


def compared(ours: Game, theirs: Game, who: Who) -> Verdict:
    """Compare two copies by their play, ignoring the date, the note, and turns that change no score."""
    our, their = in_step(ours, theirs)
    if (who(our), scoring_setup(our)) != (who(their), scoring_setup(their)) or not all(agreeing(our, their)):
        return Verdict.DIFFERENT
    further = len(their.hands) - len(our.hands), len(theirs.moves) - len(ours.moves)
    if min(further) < 0 < max(further):  # One played on where the other had a move.
        return Verdict.DIFFERENT
    if any(further):
        return Verdict.LONGER if max(further) > 0 else Verdict.OLDER
    if ours.stopped == theirs.stopped:
        return Verdict.SAME
    if ours.stopped and theirs.stopped:
        return Verdict.DIFFERENT
    return Verdict.LONGER if theirs.stopped else Verdict.OLDER


def share_hands(ours: Game, theirs: Game, who: Who) -> bool:
    """Whether half of the shorter one's hands are in the other, as after corrections but not by chance."""
    if not (ours.hands and theirs.hands):
        return {who(ours)[seat] for seat in seats_after(ours, 0)} == {
            who(theirs)[seat] for seat in seats_after(theirs, 0)
        }
    if ours.hands == theirs.hands:
        return True

    def by_person(game: Game) -> list[set[object]]:
        people = who(game)
        return [{each for each in zip(people, row, strict=False) if each[1]} for row in rows(game)]

    our_points = by_person(ours)
    shared = sum(
        hand in ours.hands or points in our_points
        for hand, points in zip(theirs.hands, by_person(theirs), strict=True)
    )
    return 2 * shared >= min(len(ours.hands), len(theirs.hands))


def on_our_terms(ours: Game, sheet: Game) -> Game:
    """A score sheet's rules and ending were only assumed, so ours stand, if its further hands fit them."""
    shared = min(len(ours.hands), len(sheet.hands))
    begun = up_to_hand(ours, shared)
    game = replace(begun, hands=(*begun.hands, *sheet.hands[shared:]), id=sheet.id)
    if len(sheet.hands) == shared:
        return game
    if faulty_hands(game):
        return sheet
    game = replace(game, stopped=None, next_pass=None, next_dealer=None)
    played = replay(game)
    if rows(game) != rows(sheet) or any(
        row.why_impossible and not row.hand.as_written for row in played.rows[shared:]
    ):
        return sheet
    return replace(game, stopped=ours.stopped if played.next else None)
