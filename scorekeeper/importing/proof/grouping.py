"""Sort a table's lines into games: first as the sheet divides them, and then as the scores do."""

from collections.abc import Iterable, Iterator, Mapping
from datetime import date
from itertools import groupby, pairwise

from ...formats.review import check_hand_count
from ...hearts.names import folded
from ...hearts.rule_options import MOST_HANDS
from ..cells.grid import most
from ..cells.scores import points_in
from ..options import FINAL, RUNNING
from ..roles.layout import check_player_count
from ..roles.lines import Line
from .arithmetic import Arithmetic
from .numbers import hands_of, restarts

Run = list[Line]
_LONGEST_RUN = 10 * MOST_HANDS


def runs_of(lines: list[Line]) -> Iterator[Run]:
    """Group lines as the sheet divides them, by its dates, games, hand numbers, headers and totals."""
    if _is_numbered(lines):
        is_newest_first = most((above.hand or 0) - (line.hand or 0) == 1 for above, line in pairwise(lines))
        groups: dict[tuple[str, str], Run] = {}
        for line in reversed(lines) if is_newest_first else lines:
            groups.setdefault(line.division, []).append(line)
        runs = [run for group in groups.values() for run in _by_hand_number(group)]
    else:
        divided = (list(group) for _, group in groupby(lines, lambda line: line.division))
        runs = [run for group in divided for run in _between_ends(group)]
    for run in runs:
        if len(run) > _LONGEST_RUN:
            check_hand_count(len(run), run[0].place)
        yield _in_one_order(run)


def _is_numbered(lines: Run) -> bool:
    return most(line.hand is not None for line in lines)


def _split(lines: Run, starts: Iterable[object]) -> list[Run]:
    pieces: list[Run] = []
    for line, is_start in zip(lines, starts, strict=True):
        if is_start or not pieces:
            pieces.append([])
        pieces[-1].append(line)
    return pieces


def _by_hand_number(lines: Run) -> list[Run]:
    """One game's hands may be in any order. Where a number comes twice, a game begins as they start again."""
    numbers = [line.hand for line in lines]
    if None not in numbers and len({*numbers}) == len(numbers):
        return [sorted(lines, key=lambda line: line.hand or 0)]
    starts = (
        None not in (above, hand) and (hand or 0) <= (above or 0)
        for above, hand in pairwise([None, *numbers])
    )
    return _split(lines, starts)


def _between_ends(lines: Run) -> Iterator[Run]:
    """A header or a total ends a game, unless the next total shows that the game went on."""
    run, *pieces = _split(lines, (line.follows_end for line in lines))
    for piece in pieces:
        before, after = (sum(points_in(each[-1].totals)) for each in (run, piece))
        if before and after == before + sum(sum(line.points) for line in piece):
            run += piece
        else:
            yield run
            run = piece
    yield run


def _in_one_order(lines: Run) -> Run:
    """Where rows name their own players, each line gets a cell for everyone in the game."""
    line_ups = dict.fromkeys(line.names for line in lines)
    if len(line_ups) == 1:
        return lines
    names: dict[str, str] = {}
    for name in (name for each in line_ups for name in each):
        names.setdefault(folded(name), name)
    check_player_count(len(names))
    return [line.seated_as(tuple(names.values())) for line in lines]


def games_of(runs: Iterable[Run], dates: Mapping[str, date], arithmetic: Arithmetic) -> list[Run]:
    """A game ends where a total reaches the target, and may run on past midnight."""
    games: list[Run] = []
    for run in runs:
        cut = _at_targets(run, arithmetic)
        if games and _is_next_day(games[-1][-1], run[0], dates) and _end_of(games[-1], 0, arithmetic) is None:
            joined = _at_targets(_in_one_order(games[-1] + run), arithmetic)
            if _carries_on(games[-1][-1], run[0], arithmetic) or (
                not _is_numbered(run)
                and _is_whole(joined[-1], arithmetic)
                and not _is_whole(cut[-1], arithmetic)
            ):
                games.pop()
                cut = joined
        games += cut
    return games


def _is_next_day(last: Line, first: Line, dates: Mapping[str, date]) -> bool:
    if FINAL in (last.numbers, first.numbers) or last.game != first.game:
        return False
    return last.day in dates and first.day in dates and (dates[first.day] - dates[last.day]).days == 1


def _carries_on(last: Line, first: Line, arithmetic: Arithmetic) -> bool:
    """Whether a line continues the game, judging by its hand's number or by its running totals."""
    if last.hand is not None:
        return first.hand == last.hand + 1
    return last.numbers == RUNNING and not arithmetic.is_hand(first.points)


def _is_whole(game: Run, arithmetic: Arithmetic) -> bool:
    """Whether it reaches the target with its last hand."""
    return _end_of(game, 0, arithmetic) == len(game)


def _end_of(run: Run, start: int, arithmetic: Arithmetic) -> int | None:
    """Just after the hand in which a game that begins at `start` reaches its target."""
    totals, lines = (0,) * len(run[0].names), run[start : start + MOST_HANDS]
    for count, points in enumerate(hands_of(lines, run[0].numbers, arithmetic), start=1):
        totals = arithmetic.after(totals, arithmetic.as_moon(points, range(len(points))) or points)
        if arithmetic.is_over(totals, lines[0].target) or count == arithmetic.rules.hand_limit:
            return start + count
    return None


def _at_targets(run: Run, arithmetic: Arithmetic) -> list[Run]:
    """Split at each target, if the sheet numbers neither hands nor games.

    Hands left over stay with the last game.
    """
    if run[0].numbers == RUNNING:
        return _split(run, [True, *(restarts(line, above, arithmetic) for above, line in pairwise(run))])
    has_gaps = any(line.follows_gap for line in run[1:])
    if len(run) == 1 or _is_numbered(run) or (run[0].game and not has_gaps):
        return [run]
    games: list[Run] = []
    start = 0
    while start < len(run):
        end = _end_of(run, start, arithmetic)
        if end is None and games and not run[start].follows_gap:
            games[-1] += run[start:]
        else:
            games.append(run[start:end])
        start = end or len(run)
    return games


def overruled(games: list[Run], starts: Mapping[str, bool]) -> list[Run]:
    """Split and join the games as a person has said."""
    if not starts:
        return games
    result: list[Run] = []
    for game in games:
        first, *others = _split(game, (starts.get(line.key) for line in game))
        can_join = result and FINAL not in (first[0].numbers, result[-1][0].numbers)
        if can_join and starts.get(first[0].key) is False:
            first = _in_one_order(result.pop() + first)
        result += [first, *others]
    return result
