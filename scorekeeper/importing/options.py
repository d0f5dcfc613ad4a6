"""What a person says about a file that the file doesn't say itself."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from datetime import date

NUMBERS = PER_HAND, RUNNING, FINAL = "per-hand", "running", "final"
SHORT_GAMES = LOWEST_WINS, NO_WINNER = "lowest-wins", "no-winner"
EVERY_ROW = "*"


@dataclass(frozen=True)
class Options:
    rules: Mapping[str, object] = field(default_factory=dict)
    """The rules for games that don't state any. They are resolved for each game's own table."""
    dates: str | None = None
    """`dmy` or `mdy`."""
    numbers: str | None = None
    encoding: str | None = None
    short: str | None = None
    """How the games end that stop short of the target."""
    roles: Mapping[str, str] = field(default_factory=dict)
    """The role for a column, by its heading or by its place, such as `column F`."""
    fixes: Mapping[tuple[int, int], tuple[int, ...]] = field(default_factory=dict)
    """Corrected points for the doubtful hands of a game file, by the indexes of the game and the hand."""

    # The rest are about places in a sheet, and take their keys from its `Outline`.
    cells: Mapping[str, str] = field(default_factory=dict)
    """Corrected cells."""
    moons_taken: Collection[str] = ()
    """The rows such as 0, 0, 26, 0 that are moons written as the cards taken, or `EVERY_ROW`."""
    starts: Mapping[str, bool] = field(default_factory=dict)
    """True starts a game at that row, and False joins the game that starts there to the one before."""
    played_on: Mapping[str, date | None] = field(default_factory=dict)
    sat_out: Mapping[str, Collection[str]] = field(default_factory=dict)
    targets: Mapping[str, int] = field(default_factory=dict)
    left_out: Collection[str] = ()
    """Games whose faults are not to stop the others from being read."""
