"""What goes into reading a file, and what comes out."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from ..hearts.game import Game
from ..hearts.refusal import Refused

LARGEST_FILE = 10 * 1024 * 1024
MOST_GAMES = 20_000
MOST_LISTED = 5000
MOST_COUNTED = 20_000
"""Problems. A file with more is not read to its end."""
IN_PIECES = (
    "bring the games in a year at a time: use “Export by year” on a group’s More page, "
    "or add ?year=2026 to an export’s address"
)
FILE_TOO_LARGE = f"a file can be at most {LARGEST_FILE // 1024**2} MB; {IN_PIECES}"


@dataclass(frozen=True)
class Options:
    """What the user says about a file that the file doesn't say itself."""

    rules: Mapping[str, object] = field(default_factory=dict)
    """For the games of a sheet that state no rules. Resolved for each game's own table."""
    dates: str | None = None
    """`dmy` or `mdy`."""
    numbers: str | None = None
    """`per-hand` or `running`."""
    fixes: Mapping[tuple[int, int], tuple[int, ...]] = field(default_factory=dict)
    """Corrected points for doubtful hands, by the indexes of the game and the hand."""


@dataclass(frozen=True)
class Doubt:
    """A hand of points that no cards could give."""

    game: int
    hand: int
    place: str
    """Where the user finds it, such as `row 7` or `game 2, hand 5`."""
    cause: str


@dataclass(frozen=True)
class Reading:
    games: tuple[Game, ...]
    """Doubtful hands are in here, marked as written. Storing them needs the user's consent."""
    doubts: tuple[Doubt, ...] = ()
    notes: tuple[str, ...] = ()
    """What the user should know although it stops nothing, such as a total row that disagrees."""
    states_rules: bool = True
    """False when some game's rules came from `Options.rules` and the defaults."""
    numbers: str | None = None
    """How a sheet's numbers were read."""
    better_target: int | None = None
    """Where games run past the target: the lowest target that counts every row."""


class Ambiguous(Refused):
    """The file has two readings, and the user must pick one."""

    def __init__(self, question: str, option: str, answers: Mapping[str, str]) -> None:
        super().__init__(question)
        self.option = option
        """The field of `Options` that settles it."""
        self.answers = answers
        """Each value for that field, with what it would mean for this file."""


class Faulty(Refused):
    """What is wrong in the file, place by place."""

    def __init__(self, found: Sequence[str], read_to_end: bool) -> None:
        self._found, self.read_to_end = found, read_to_end
        super().__init__(*self.listed(MOST_LISTED))

    def listed(self, most: int) -> list[str]:
        """At most that many lines, of which the last says how many problems are left out."""
        if len(self._found) <= most:
            return list(self._found)
        more = f"{len(self._found) - most + 1:,} more problems"
        rest = (
            f"and {more}" if self.read_to_end else f"and at least {more}; the rest of the file was not read"
        )
        return [*self._found[: most - 1], rest]


class TooLarge(Refused):
    """The file is past one of the limits."""
