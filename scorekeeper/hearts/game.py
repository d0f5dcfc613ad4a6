"""A game as facts: who played, under which rules, and what they took."""

from dataclasses import dataclass
from datetime import date

from .hand import Hand
from .names import is_plain_text, shortened
from .rules import Rules

EARLIEST_YEAR = 1900
LONGEST_NOTE = 500
STOPS = ("called", "abandoned")


@dataclass(frozen=True, slots=True)
class Game:
    players: tuple[str, ...]
    rules: Rules
    hands: tuple[Hand, ...] = ()
    stopped: str | None = None
    next_pass: str | None = None
    """With `next_dealer`: how the table says that the hand now being played departs from the cycle."""
    next_dealer: int | None = None
    id: str | None = None
    played_on: date | None = None
    note: str = ""

    def side_names(self, room: int | None = None) -> list[str]:
        """With `room`, each player's name is shortened to that."""
        names = self.players if room is None else shortened(self.players, room)
        return [" & ".join(names[seat] for seat in side) for side in self.rules.sides]


def date_problem(day: date) -> str | None:
    """Catches a mistyped year. Next year is allowed, since the table may see it in before the host does."""
    latest = date.today().year + 1
    if EARLIEST_YEAR <= day.year <= latest:
        return None
    return f"the year should be from {EARLIEST_YEAR} to {latest}, not {day.year:04}"


def note_problem(note: str) -> str | None:
    if len(note) > LONGEST_NOTE:
        return f"a note can have at most {LONGEST_NOTE} characters, and this one has {len(note)}"
    if not is_plain_text("".join(note.split())):
        return "the note holds a control character"
    return None
