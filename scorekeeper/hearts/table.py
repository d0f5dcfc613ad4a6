"""Who is at the table for each hand, and how each hand begins."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache

from .game import Game
from .moves import Move, first_joins
from .passing import Turn, cycle_at, pass_problem
from .rules import Rules


@dataclass(frozen=True)
class Table:
    rules: Rules
    players: tuple[str, ...]
    """For each seat, the player who has it now, had it last, or is yet to join."""
    filled: tuple[int, ...]
    dealer_sits_out: bool
    """At this point in the game. The rule of that name says only how the game began."""
    left: tuple[int, ...] = ()
    """The seats whose players have left and not come back."""

    @classmethod
    def before(cls, game: Game) -> "Table":
        """The table before any move."""
        late = first_joins(game.moves)
        filled = tuple(seat for seat in range(game.rules.seats) if seat not in late)
        return cls(game.rules, game.players, filled, game.rules.dealer_sits_out)

    def after(self, move: Move) -> "Table":
        if move.seat is None:
            return replace(self, dealer_sits_out=bool(move.dealer_sits_out))
        if move.substitute is not None:
            return replace(
                self, players=(*self.players[: move.seat], move.substitute, *self.players[move.seat + 1 :])
            )
        filled = {*self.filled} - {move.seat} if move.leaves else {*self.filled, move.seat}
        left = tuple(seat for seat in (*self.left, move.seat) if seat not in filled)
        return replace(self, filled=tuple(sorted(filled)), left=left)

    @property
    def size(self) -> int:
        """How many play each hand."""
        return len(self.filled) - self.dealer_sits_out

    @property
    def present(self) -> list[str]:
        return [self.players[seat] for seat in self.filled]

    @cached_property
    def sides(self) -> tuple[int, ...]:
        """The sides that can lead, win or end the game."""
        return (0, 1) if self.rules.partners else self.filled

    @cached_property
    def cycle(self) -> tuple[str, ...]:
        return cycle_at(self.rules.passing, self.rules.starters, self.size)

    def playing(self, turn: Turn) -> tuple[int, ...]:
        """The seats that play a hand with this turn."""
        if not self.dealer_sits_out:
            return self.filled
        return tuple(seat for seat in self.filled if seat != turn.dealer)

    def sides_playing(self, turn: Turn) -> tuple[int, ...]:
        return self.sides if self.rules.partners else self.playing(turn)

    def following(self, last: Turn | None) -> Turn:
        return _following(last, self.cycle, self.filled)

    def departing(self, usual: Turn, passing: str | None, dealer: int | None) -> Turn:
        """The turn with the pass and dealer that the players chose, as far as this table allows them."""
        if passing is None and dealer is None:
            return usual
        return Turn(
            usual.passing if passing is None or pass_problem(passing, self.size) else passing,
            dealer if dealer is not None and dealer in self.filled else usual.dealer,
        )

    def receivers(self, turn: Turn) -> tuple[int | None, ...] | None:
        """The seat that each seat passes to, or None on a hold or a scatter."""
        if turn.passing in ("hold", "scatter"):
            return None
        seats = self.playing(turn)
        step = {"left": 1, "right": -1, "across": self.size // 2, "second_left": 2, "second_right": -2}[
            turn.passing
        ]
        return tuple(
            seats[(seats.index(seat) + step) % self.size] if seat in seats else None
            for seat in range(self.rules.seats)
        )

    def side_names(self) -> list[str]:
        return [" & ".join(self.players[seat] for seat in side) for side in self.rules.sides]


@lru_cache(maxsize=1024)
def _following(last: Turn | None, cycle: tuple[str, ...], filled: tuple[int, ...]) -> Turn:
    if last is None:
        return Turn(cycle[0], filled[0])
    place = cycle.index(last.passing) + 1 if last.passing in cycle else 0
    return Turn(cycle[place % len(cycle)], next((seat for seat in filled if seat > last.dealer), filled[0]))


def schedule(game: Game) -> list[tuple[Table, Turn]]:
    """The table and turn for each hand, and then for the next one.

    It ignores the scores, so it runs on past the finish.
    """
    table, turn, found = Table.before(game), None, []
    said = [*((hand.passing, hand.dealer) for hand in game.hands), (game.next_pass, game.next_dealer)]
    for index, departure in enumerate(said):
        for move in game.moves_after(index) if game.moves else ():
            table = table.after(move)
        turn = table.departing(table.following(turn), *departure)
        found.append((table, turn))
    return found


def moves_made(game: Game) -> Iterator[tuple[Move, Table]]:
    """Each move, with the table as it was just before."""
    table = Table.before(game)
    for move in game.moves:
        yield move, table
        table = table.after(move)
