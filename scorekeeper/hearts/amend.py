"""A game after its rules or seats are changed, with the hands that it already has."""

from collections.abc import Sequence
from dataclasses import replace

from .checks import hand_problems
from .game import Game
from .hand import reseated, trimmed
from .refusal import Refused
from .rules import Rules
from .sheet import replay


def with_rules(game: Game, rules: Rules) -> Game:
    """Refused when a recorded hand lacks something that the new rules need."""
    changed = replace(game, rules=rules, hands=tuple(trimmed(hand, rules) for hand in game.hands))
    for number, hand in enumerate(changed.hands, start=1):
        if problems := hand_problems(hand, rules):
            raise Refused(f"hand {number} wasn't recorded with what those rules need: {problems[0]}")
    for was, row in zip(replay(game).rows, replay(changed).rows, strict=True):
        if row.misfit and not was.misfit and not row.hand.as_written:
            raise Refused(
                f"hand {row.number} is known only by its points, and under those rules {row.misfit}"
            )
    return changed


def with_seats(game: Game, order: Sequence[int]) -> Game:
    """Scores stay with their people. `order[seat]` is where that seat's new occupant sat before."""
    if sorted(order) != list(range(game.rules.seats)):
        raise Refused("each player needs exactly one seat")
    return replace(
        game,
        players=tuple(game.players[seat] for seat in order),
        hands=tuple(reseated(hand, order, game.rules) for hand in game.hands),
        next_dealer=None if game.next_dealer is None else order.index(game.next_dealer),
    )
