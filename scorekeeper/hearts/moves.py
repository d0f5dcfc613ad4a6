"""People who come and go during a game."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any


@dataclass(frozen=True, slots=True)
class Move:
    """A player takes over a seat, joins or leaves, so exactly one of the last three fields is set."""

    after: int
    """How many hands came before it."""
    seat: int
    substitute: str | None = None
    joins: int | None = None
    """The total that the seat starts on."""
    leaves: bool = False

    @classmethod
    def from_facts(cls, facts: Mapping[str, Any]) -> "Move":
        """Build a move from its form in the game file. The caller has checked the shape."""
        return cls(
            facts["after"],
            facts["seat"],
            facts.get("substitute"),
            facts.get("joins"),
            facts.get("leaves", False),
        )

    def facts(self) -> dict[str, Any]:
        what = {"substitute": self.substitute, "joins": self.joins, "leaves": self.leaves or None}
        return {"after": self.after, "seat": self.seat} | {
            key: value for key, value in what.items() if value is not None
        }


def head_counts(seats: int, moves: Sequence[Move]) -> list[int]:
    """How many seats are filled for the first hand, and after each later round of moves."""
    filled = seats - sum(move.joins is not None for move in moves)
    counts = {0: filled}
    for move in moves:
        counts[move.after] = filled = filled + (move.joins is not None) - move.leaves
    return list(counts.values())
