"""Let the rules choose which columns are players, where the headings leave room for doubt."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations, islice, pairwise

from ...hearts.cards import FEWEST_SEATS, MOST_PLAYING, MOST_SEATS
from ...hearts.names import folded
from ...hearts.points import Points
from .cells import points_in, score
from .fit import Fit, difference
from .grid import Cells, at

Players = dict[int, str]
"""Names by column."""

# Shares of a table's rows that fit the rules.
_GOOD = 0.75
"""What other columns must reach to be preferred to those that the headings give."""
_FAIR = 0.5
"""Above this, a column such as `Check` that makes up the difference is no player."""
_POOR = 0.25
"""Only below this may a player be dropped, since a miscount or two can happen to equal their score."""
_FEWEST_TO_UNSEAT = 3  # rows
_MOST_SPARE = 4  # columns that are tried as players
_SAMPLE = 20  # rows, for each of the many ways to cut a wide table


def _points(cells: Cells, columns: Iterable[int]) -> Points:
    return points_in(tuple([at(cells, column) for column in columns]))


def _fitting(columns: Sequence[int], rows: Sequence[Cells], fit: Fit) -> list[bool]:
    """For each row with a score: whether it is a hand, a running total or a game's end."""
    lines = filter(any, (_points(cells, columns) for cells in rows))
    return [
        fit.is_hand(now)
        or fit.is_hand(difference(now, before))
        or (fit.is_ending(now) and fit.is_several_hands(now))
        for before, now in pairwise([(0,) * len(columns), *lines])
    ]


def side_by_side(players: Players, rows: Sequence[Cells], fit: Fit) -> list[Players]:
    """The tables that the columns make. One or two that lie apart and spoil the sums are in none."""

    def share(tables: list[Players]) -> float:
        verdicts = [each for table in tables for each in _fitting(list(table), rows[:_SAMPLE], fit)]
        return sum(verdicts) / max(len(verdicts), 1)

    cuts = [cut for cut in _cuts(players) if cut and cut != [players] and not any(map(_repeats_a_name, cut))]
    if not cuts:
        return [players]
    best = max(cuts, key=share)
    is_better = share(best) >= _GOOD and share(best) > share([players])
    return best if is_better or (_repeats_a_name(players) and len(best) > 1) else [players]


def _cuts(players: Players) -> Iterator[list[Players]]:
    """At the gaps, where a name comes again, and into equal parts."""
    at_gaps: list[Players] = []
    at_repeats: list[Players] = [{}]
    seen: set[str] = set()
    for column, name in players.items():
        if column - 1 not in players:
            at_gaps.append({})
        if folded(name) in seen:
            at_repeats.append({})
            seen = set()
        at_gaps[-1][column] = at_repeats[-1][column] = name
        seen.add(folded(name))
    yield [table for table in at_gaps if len(table) >= FEWEST_SEATS]
    if min(map(len, at_repeats)) >= FEWEST_SEATS:
        yield at_repeats
    each = list(players.items())
    for size in range(FEWEST_SEATS, MOST_PLAYING + 1):
        if len(each) % size == 0:
            yield [dict(each[start : start + size]) for start in range(0, len(each), size)]


def _repeats_a_name(players: Players) -> bool:
    return len(set(map(folded, players.values()))) < len(players)


def is_running_total(left: Players, right: Players, rows: Sequence[Cells]) -> bool:
    """Whether the table on the right begins as the one on the left does, and then adds to it."""
    if list(map(folded, left.values())) != list(map(folded, right.values())):
        return False
    both = ([_points(cells, table) for table in (left, right)] for cells in rows)
    scored = (pair for pair in both if any(pair[0]))
    first, same = next(scored, ((), ()))
    return first == same and all(abs(sum(one) - sum(other)) == sum(first) for one, other in islice(scored, 1))


def refitted(
    players: list[int], named: list[int], remarks: list[int], rows: Sequence[Cells], fit: Fit
) -> list[int]:
    """With columns taken in, or one dropped (`Board`), if that alone makes the hands add up.

    The `named` have a role's word for a heading (a player called Ronda), and the `remarks` one such as `Moon`.
    """
    if not 2 <= len(players) <= MOST_SEATS or all(verdicts := _fitting(players, rows, fit)):
        return players
    played, share = len(verdicts), sum(verdicts) / len(verdicts)
    spare = (named + (remarks if share <= _FAIR else []))[:_MOST_SPARE] if played > 1 else []
    trials = [
        sorted([*players, *more]) for size in range(len(spare)) for more in combinations(spare, size + 1)
    ]
    if share < _POOR and played >= _FEWEST_TO_UNSEAT:
        dropped = players
    else:
        dropped = _number_and_sum(players, rows) if not share and len(players) > 4 else []
    trials += [[column for column in players if column != odd] for odd in dropped]
    shares = [sum(_fitting(trial, rows, fit)) / played * (len(trial) >= FEWEST_SEATS) for trial in trials]
    if (best := max(shares, default=0)) < _GOOD or best <= share:
        return players
    found = [trial for trial, each in zip(trials, shares, strict=True) if each == best]
    # A column of zeros fits with any others, so the smallest change comes first and wins.
    return found[0] if all(set(found[0]) <= set(other) for other in found) else players


def _number_and_sum(players: list[int], rows: Sequence[Cells]) -> list[int]:
    """The first column if it begins with 1, and the last if it begins with the sum of the others."""
    opening = next(cells for cells in rows if any(score(at(cells, column)) for column in players))
    *others, last = _points(opening, players)
    return [
        column
        for column, is_odd in ((players[0], others[0] == 1), (players[-1], last == sum(others)))
        if is_odd
    ]
