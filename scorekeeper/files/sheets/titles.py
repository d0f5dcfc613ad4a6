"""What the titles and captions between a sheet's rows say about the games below them."""

from dataclasses import dataclass, replace

from .cells import is_entry, pair
from .dates import YEAR, hints_at_a_date
from .grid import Cells
from .headings import caption

_MOST_CELLS = 8
"""Into which commas may cut a title."""


@dataclass(frozen=True, slots=True)
class Section:
    number: int = 0
    """Goes up at each caption that names a game."""
    game: str = ""
    days: tuple[tuple[int, str], ...] = ()
    """Each with its column, since games that lie side by side may each have one."""
    dated_at: int = 0
    """The row that holds them."""

    def day_above(self, first_column: int) -> tuple[int, str]:
        """The first from that column on, or else the nearest to its left."""
        return next((each for each in self.days if each[0] >= first_column), self.days[-1])

    def after(self, cells: Cells, row: int) -> "Section":
        game, day = title_of(cells)
        section = replace(self, number=self.number + 1, game=game) if game else self
        if not day:
            return section
        days = tuple((column, found) for column, cell in enumerate(cells) if (found := caption(cell)[1]))
        return replace(section, days=days if len(days) > 1 else ((0, day),), dated_at=row)


def title_of(cells: Cells) -> tuple[str, str]:
    """The game and the date that a row names, if it holds no score."""
    filled = [cell for cell in cells if cell]
    if len(filled) > _MOST_CELLS:
        return "", ""
    named = caption(" ".join(filled))
    if not any(map(_may_be_score, filled)):
        return named
    # The number in `Game, 2` is part of the caption. The one in `2026-03-14, 26` is a score.
    is_needed = len(filled) <= 2 and named != caption(" ".join(c for c in filled if not _may_be_score(c)))
    return named if is_needed else ("", "")


def is_vaguely_dated(cells: Cells) -> bool:
    """A title such as `Summer 2025` gives no date, but shows that the one above is over."""
    filled = [cell for cell in cells if cell]
    if len(filled) > _MOST_CELLS or any(map(_may_be_score, filled)):
        return False
    return hints_at_a_date(" ".join(filled)[:300]) and not title_of(cells)[1]


def _may_be_score(cell: str) -> bool:
    """Alone in a title, `2025` is a year and `14/6` a day."""
    return is_entry(cell) and not YEAR.fullmatch(cell) and not pair(cell)
