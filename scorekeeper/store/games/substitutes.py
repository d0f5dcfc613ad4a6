"""A stored move holds no name: its substitute is one of the group's players, listed after the seats."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from ...hearts.checks import move_problems
from ...hearts.game import Game
from ...hearts.moves import Move


def nameless(moves: Sequence[Move]) -> list[dict[str, Any]]:
    return [move.facts() | ({} if move.substitute is None else {"substitute": True}) for move in moves]


def named(names: Sequence[str], moves: Sequence[dict[str, Any]]) -> tuple[tuple[str, ...], tuple[Move, ...]]:
    """A game's players and moves, from its stored moves and a name for each of `StoredGame.seats`."""
    seats = len(names) - sum("substitute" in move for move in moves)
    substitutes = iter(names[seats:])
    return tuple(names[:seats]), tuple(
        Move.from_facts(move | {"substitute": next(substitutes)} if "substitute" in move else move)
        for move in moves
    )


def seats_twice(game: Game, people: Sequence[int]) -> bool:
    """Whether, with these as its `StoredGame.people`, someone would begin two columns or fill two seats at once."""
    players, moves = named(list(map(str, people)), nameless(game.moves))
    return len(set(players)) < len(players) or any(move_problems(replace(game, players=players, moves=moves)))
