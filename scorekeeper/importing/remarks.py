"""What a person should know about a whole sheet, although it stops nothing."""

import re
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from datetime import date

from ..formats.review import Review
from ..hearts.cards import FEWEST_SEATS
from ..hearts.presets import PRESETS
from ..hearts.refusal import quoted
from ..text.words import plural
from .cells.dates import date_within
from .cells.grid import Grid, most
from .options import FINAL, Options
from .outline import SheetGame
from .proof.arithmetic import Arithmetic
from .proof.grouping import Run
from .proof.numbers import hands_of

_MOST_NAMED = 5
_SAMPLE = 20  # games


def some(places: Sequence[str]) -> str:
    more = f" and {len(places) - _MOST_NAMED:,} more" if len(places) > _MOST_NAMED else ""
    return "; ".join(places[:_MOST_NAMED]) + more


def on_hidden_parts(grid: Grid, review: Review) -> None:
    if grid.is_hidden and grid.rows:
        review.warn(f"worksheet {quoted(grid.title)} is hidden, and was read like the others")
    if places := list(map(grid.origin.place, grid.hidden_rows)):
        review.warn(f"hidden rows were read like the others: {some(places)}")


def on_unused_rows(rows: Sequence[tuple[str, str]], review: Review) -> None:
    """A row with a number for each player may be scores that were not understood."""
    for place, text in rows:
        numbers = re.findall(r"\d+", text[:200].replace(date_within(text), ""))
        tell = review.warn if len(numbers) >= FEWEST_SEATS else review.note
        tell(f"{place} was not used: {quoted(text)}")


def on_other_games(rows: Counter[str], review: Review) -> None:
    if rows:
        titles = some([f"{quoted(title)} ({count})" for title, count in rows.most_common()])
        review.warn(
            f"only Hearts comes in, which leaves out {plural(rows.total(), 'row')} of other games: {titles}"
        )


def on_sitting_out(games: Sequence[SheetGame], options: Options, review: Review) -> None:
    places = defaultdict(list)
    for game in games:
        for name in () if game.key in options.sat_out else game.sat_out:
            places[name].append(game.place)
    for name, own in places.items():
        review.note(f"{quoted(name)} sat out where the sheet has no scores for them: {some(own)}")


def on_games(
    games: Sequence[Run], dates: Mapping[str, date], options: Options, arithmetic: Arithmetic, review: Review
) -> None:
    if review.doubts and (names := _likelier_rules(games[:_SAMPLE], arithmetic)):
        review.warn(f"most hands add up under the rules of {' or '.join(names)}; check the rules assumed")
    firsts = [game[0] for game in games if game[0].day and game[0].key not in options.played_on]
    if undated := [f"{quoted(line.day)} ({line.place})" for line in firsts if line.day not in dates]:
        review.warn(f"these lack a day, a month or a year, so their games are undated: {some(undated)}")
    if inherited := [line.place for line in firsts if line.day in dates and not line.has_own_day]:
        review.note(f"with no date of its own, a game took that of the game before: {some(inherited)}")
    if not options.numbers and (finals := [game[0].place for game in games if game[0].numbers == FINAL]):
        review.note(f"read as a whole game's final scores: {some(finals)}")


def _likelier_rules(games: Sequence[Run], assumed: Arithmetic) -> list[str]:
    """The presets under which most hands add up, if under the rules assumed they don't."""
    played = [game for game in games if game[0].numbers != FINAL]
    hands = [points for game in played for points in hands_of(game, game[0].numbers, assumed)]
    if len(hands) < 2 or most(map(assumed.is_hand, hands)):
        return []
    return [each.name for each in PRESETS.values() if most(map(Arithmetic(each.settings).is_hand, hands))]
