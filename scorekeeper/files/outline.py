"""How a score sheet was read, for a person to check and overrule.

A `key` names a place in the sheet, and stays the same whatever `Options` says. It is made of ASCII letters,
digits and dots, so it can be part of a form field's name. `Options` ignores a key that names nothing.
"""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import date
from typing import NamedTuple, Protocol


class Column(NamedTuple):
    """A column that could be a player's. Where each player has a row, it is that row."""

    key: str
    """For `Options.players`. Tables that have the same heading in the same column share it."""
    place: str
    """Such as `column B`."""
    heading: str
    """May be empty. Made a player, such a column is named after its place."""
    is_player: bool
    sample: tuple[str, ...]
    """Its first few cells."""


class SheetRow(Protocol):
    """A hand as the sheet has it, or a game's final scores."""

    @property
    def key(self) -> str:
        """For `Options.starts`, `corrected` and `moons_taken`."""

    @property
    def place(self) -> str:
        """Such as `row 7`."""

    @property
    def cells(self) -> tuple[str, ...]:
        """As written, one for each of its game's `names`."""


@dataclass(slots=True)
class SheetGame:
    key: str
    """That of its first row. For `Options.played_on`, `sat_out` and `targets`; in `starts`, False joins it
    to the game before. A row that was joined so is then among that game's `rows`."""
    place: str
    """Of its first row."""
    rows: Sequence[SheetRow]
    """One for each hand, or the one that holds its final scores."""
    names: tuple[str, ...]
    """Everyone who has a column in it, including those who sat out."""
    sat_out: tuple[str, ...]
    played_on: date | None
    index: int | None = None
    """Into `Reading.games`. None for a game that was refused."""
    better_target: int | None = None
    """If it runs past its target: the lowest that counts every row, for `Options.targets`."""


class Unused(NamedTuple):
    """Cells of one row that hold a number or a date, and went into no game."""

    place: str
    """Such as `row 7`."""
    cells: tuple[tuple[str, str], ...]
    """Each one's column, such as `H`, and its text."""

    def __str__(self) -> str:
        return f"{self.place}: not used: " + ", ".join(f"{text} (column {at})" for at, text in self.cells)


@dataclass(slots=True)
class Outline:
    """Empty for a game file and for the scorekeeper's own CSV, which leave nothing to overrule."""

    columns: list[Column] = field(default_factory=list)
    """In the sheet's order. None are listed where a column holds the players' names."""
    games: list[SheetGame] = field(default_factory=list)
    unused: list[Unused] = field(default_factory=list)
    """At most `MOST_LISTED` rows."""
    unused_count: int = 0
    """Of cells, including any beyond those listed."""

    def unused_in_brief(self, most: int) -> list[str]:
        """A line for that many rows, and one that counts the rest. A long column can't crowd out a lone cell."""
        times: Counter[tuple[str, ...]] = Counter()
        turns = []
        for row in self.unused:
            times[columns := tuple(column for column, _ in row.cells)] += 1
            turns.append(times[columns])
        shown = [
            self.unused[index] for index in sorted(sorted(range(len(turns)), key=turns.__getitem__)[:most])
        ]
        rest = self.unused_count - sum(len(row.cells) for row in shown)
        return [*map(str, shown), *([f"cells not used, beyond those: {rest:,}"] if rest else [])]
