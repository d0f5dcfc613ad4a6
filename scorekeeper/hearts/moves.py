"""People who come and go during a game, and a dealer who starts or stops sitting out."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple


@dataclass(frozen=True, slots=True)
class Move:
    """A change at the table. Exactly one of the last four fields is set."""

    after: int
    """How many hands came before it."""
    seat: int | None = None
    """Every move but `dealer_sits_out` has one."""
    substitute: str | None = None
    joins: int | None = None
    """The total that the seat starts on, or comes back on."""
    leaves: bool = False
    dealer_sits_out: bool | None = None

    @classmethod
    def from_facts(cls, facts: Mapping[str, Any]) -> "Move":
        """Build a move from its form in the game file. The caller has checked the shape."""
        return cls(
            facts["after"],
            facts.get("seat"),
            facts.get("substitute"),
            facts.get("joins"),
            facts.get("leaves", False),
            facts.get("dealer_sits_out"),
        )

    @property
    def kind(self) -> str:
        if self.seat is None:
            return "dealer sits out" if self.dealer_sits_out else "dealer plays"
        return "substitute" if self.substitute is not None else "leaves" if self.leaves else "joins"

    def facts(self) -> dict[str, Any]:
        facts = {
            "after": self.after,
            "seat": self.seat,
            "substitute": self.substitute,
            "joins": self.joins,
            "leaves": self.leaves or None,
            "dealer_sits_out": self.dealer_sits_out,
        }
        return {key: value for key, value in facts.items() if value is not None}


class Seating(NamedTuple):
    size: int
    """How many play each hand."""
    dealer_sits_out: bool


def first_joins(moves: Sequence[Move]) -> dict[int, int]:
    """For each seat that is empty at the start, the index of the move that first fills it."""
    firsts: dict[int, int] = {}
    for index, move in enumerate(moves):
        if move.seat is not None and move.substitute is None:
            firsts.setdefault(move.seat, index)
    return {seat: index for seat, index in firsts.items() if moves[index].joins is not None}


def seatings(seats: int, moves: Sequence[Move], dealer_sits_out: bool) -> list[Seating]:
    """How many play the first hand, and after each later round of moves."""
    filled = seats - len(first_joins(moves))
    found = {0: Seating(filled - dealer_sits_out, dealer_sits_out)}
    for move in moves:
        filled += (move.joins is not None) - move.leaves
        if move.dealer_sits_out is not None:
            dealer_sits_out = move.dealer_sits_out
        found[move.after] = Seating(filled - dealer_sits_out, dealer_sits_out)
    return list(found.values())
