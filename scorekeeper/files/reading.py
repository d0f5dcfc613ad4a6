"""What goes into reading a file, and what comes out."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date

from ..hearts.game import Game
from ..hearts.refusal import Refused
from .outline import Outline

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
NUMBERS = PER_HAND, RUNNING, FINAL = "per-hand", "running", "final"
EVERY_ROW = "*"


@dataclass(frozen=True)
class Options:
    """What the user says about a file that the file doesn't say itself."""

    rules: Mapping[str, object] = field(default_factory=dict)
    """For the games of a sheet that state no rules. Resolved for each game's own table."""
    dates: str | None = None
    """`dmy` or `mdy`."""
    numbers: str | None = None
    """`per-hand`, `running`, or `final` for a row of final scores for each game."""
    fixes: Mapping[tuple[int, int], tuple[int, ...]] = field(default_factory=dict)
    """Corrected points for doubtful hands, by the indexes of the game and the hand."""

    # The rest overrule the reading of a sheet. Their keys come from its `Outline`.
    players: Mapping[str, bool] = field(default_factory=dict)
    """By `Column.key`: whether that column is a player's."""
    starts: Mapping[str, bool] = field(default_factory=dict)
    """By a row's key: True starts a game there, and False joins the game that starts there to the one before."""
    played_on: Mapping[str, date | None] = field(default_factory=dict)
    """By `SheetGame.key`. None leaves the game undated."""
    sat_out: Mapping[str, Collection[str]] = field(default_factory=dict)
    """By `SheetGame.key`: all of its `names` who sat out. With none, everyone played."""
    targets: Mapping[str, int] = field(default_factory=dict)
    """By `SheetGame.key`: the target of that game alone."""
    moons_taken: Collection[str] = ()
    """The keys of rows such as 0, 0, 26, 0 that are moons written as the cards taken, or `EVERY_ROW`."""
    corrected: Mapping[str, tuple[int, ...]] = field(default_factory=dict)
    """As `fixes`, but by a row's key, so that it stays with its hand when games are split or joined.
    Ignored unless it has a score for each side of that game."""


@dataclass(frozen=True)
class Doubt:
    """A hand of points that no cards could give."""

    game: int
    hand: int
    place: str
    """Where the user finds it, such as `row 7` or `game 2, hand 5`."""
    cause: str
    key: str | None = None
    """In a score sheet: its row's, for `Options.corrected` and `moons_taken`."""
    as_moon: tuple[int, ...] | None = None
    """If it may be a moon written as the cards taken: what each side would then score."""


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
    """Where games run past the target: the lowest target that counts every row. Each game's own is in
    the outline."""
    outline: Outline = field(default_factory=Outline)


class Unread(Refused):
    """A refusal that other `Options` may lift."""

    outline = Outline()
    """As much as was made out. It may have columns but no games, or nothing."""


class Ambiguous(Unread):
    """The file has two readings, and the user must pick one."""

    def __init__(self, question: str, option: str, answers: Mapping[str, str]) -> None:
        super().__init__(question)
        self.option = option
        """The field of `Options` that settles it."""
        self.answers = answers
        """Each value for that field, with what it would mean for this file."""


class Faulty(Unread):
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
