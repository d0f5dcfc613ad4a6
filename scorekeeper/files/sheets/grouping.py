"""Gather a block's lines into hands and games, in the order of play."""

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterator
from dataclasses import replace
from itertools import pairwise

from ...hearts.cards import MOST_PLAYING
from ...hearts.names import folded
from ...hearts.refusal import Refused, quoted
from ..review import Review
from .grid import Cells, most
from .lines import Line
from .totals import with_totals_placed

MOST_NAMES = 4 * MOST_PLAYING  # leaves room to list everyone, including those who sat out


def gather_hands(parts: list[Line], review: Review) -> list[Line]:
    """From one line for each player in each hand, sorted in any order."""
    keys = [(part.section, part.game, part.day, part.hand, part.is_total) for part in parts]
    names = [folded(part.names[0]) for part in parts]
    hands: dict[Hashable, dict[str, Line]] = {}
    times: Counter[Hashable] = Counter()
    in_runs, run, previous = _is_in_runs(parts, keys, names), 0, None
    for part, key, name in zip(parts, keys, names, strict=True):
        if in_runs:
            run += key != previous or name in hands[key, run]
            previous = key
        else:
            run = times[key, name]
            times[key, name] += 1
        if run and not in_runs and part.game and part.hand is not None:
            review.refuse(part.place, f"{quoted(part.names[0])} already has a score for hand {part.hand}")
        else:
            hands.setdefault((key, run), {})[name] = part
    lines = [_joined(list(hand.values())) for hand in hands.values()]
    if all(line.day and not line.game for line in lines):
        lines.sort(key=lambda line: line.day)
    return lines


def _is_in_runs(
    parts: list[Line], keys: list[tuple[int, str, str, int | None, bool]], names: list[str]
) -> bool:
    """Whether only their being next to each other shows which rows make a hand."""
    is_sorted_by_name = 2 * sum(one == other for one, other in pairwise(names)) >= len(names)
    if any(part.game for part in parts) or is_sorted_by_name:
        return False
    repeats = len(set(zip(keys, names, strict=True))) < len(names)
    return repeats and most([True, *(one == other for one, other in pairwise(keys))])


def _joined(parts: list[Line]) -> Line:
    first = parts[0]
    if all(part.seat is not None for part in parts):
        parts = sorted(parts, key=lambda part: part.seat or 0)
    dealers = {part.dealer for part in parts if part.dealer in part.names} or {first.dealer}
    first.names, first.cells = tuple(part.names[0] for part in parts), tuple(part.cells[0] for part in parts)
    first.totals = tuple(total for part in parts for total in part.totals)
    first.parts = tuple((part.row, part.read) for part in parts if part is not first)
    first.dealer = dealers.pop() if len(dealers) == 1 else ""
    return first


def group_games(lines: list[Line], review: Review) -> list[list[Line]]:
    """Each game's lines all have the same names."""
    lines = with_totals_placed(lines)
    for above, line in pairwise(lines):
        line.opens |= line.game != above.game or above.is_final
    games = [
        game
        for group in _grouped(lines, lambda line: id(line) if line.is_final else (line.section, line.game))
        for game in (_numbered(group, review) if _is_numbered(group) else _unnumbered(group))
        if not all(line.is_total for line in game)
    ]
    if len({line.section for line in lines}) == 1 and all(game[0].game.isdecimal() for game in games):
        # The sheet may be sorted by anything. Game numbers may also start again on each date.
        restart = len({game[0].game for game in games}) < len(games)
        if not restart or len({(game[0].game, game[0].day) for game in games}) == len(games):
            games.sort(key=lambda game: (game[0].day if restart else "", len(game[0].game), game[0].game))
    return [aligned(game, review) for game in games]


def overruled(games: list[list[Line]], review: Review) -> list[list[Line]]:
    """Split and joined where the user says."""
    starts, parts = review.options.starts, list[list[Line]]()
    if not starts:
        return games
    for game in games:
        first = next((line for line in game if not line.is_total and any(line.points)), game[0])
        if not parts or starts.get(first.key, True) or first.is_final or parts[-1][0].is_final:
            parts.append([])
        for line in game:
            line.joined = not starts.get(line.key, not line.joined)
            if line is not first and starts.get(line.key):
                parts.append([])
            parts[-1].append(line)
    return [aligned(part, review) for part in parts if part]


def _grouped(lines: list[Line], key: Callable[[Line], Hashable]) -> list[list[Line]]:
    groups = defaultdict(list)
    for line in lines:
        groups[key(line)].append(line)
    return list(groups.values())


def _numbers(lines: list[Line]) -> list[int]:
    return [line.hand for line in lines if line.hand is not None]


def _is_numbered(lines: list[Line]) -> bool:
    return any(line.hand is not None for line in lines)


def _numbered(lines: list[Line], review: Review) -> Iterator[list[Line]]:
    numbers = _numbers(lines)
    repeats = len(set(numbers)) < len(numbers)
    for evening in _evenings(lines) if repeats else [lines]:
        for game in _between_restarts(evening):
            game = _in_order(game, review)
            for above, line in pairwise([game[0], *game]):
                line.after_gap = not line.game and (line.day != above.day or line.opens)
            yield game


def _is_newest_first(lines: list[Line]) -> bool:
    steps = [after - before for before, after in pairwise(_numbers(lines))]
    return steps.count(-1) > steps.count(1)


def _evenings(lines: list[Line]) -> list[list[Line]]:
    """By day, but a game whose hand numbers carry on past midnight stays with the day on which it began."""
    evenings: dict[int, str] = {}
    seen: set[tuple[str, int]] = set()
    evening, last = "", None
    for line in reversed(lines) if _is_newest_first(lines) else lines:
        if line.hand is not None:
            is_next = last is not None and line.hand - 1 == last.hand
            # In a sheet sorted by hand, the next number on another day has that day's hands before it.
            if not (last and is_next and (line.day == last.day or (line.day, line.hand - 1) not in seen)):
                evening = line.day
            seen.add((line.day, line.hand))
            last = line
        evenings[id(line)] = evening if last and line.day == last.day else line.day
    return _grouped(lines, lambda line: evenings[id(line)])


def _between_restarts(lines: list[Line]) -> list[list[Line]]:
    games: list[list[Line]] = [[]]
    seen: set[int] = set()
    last = 0
    for line in reversed(lines) if _is_newest_first(lines) else lines:
        if line.hand is not None:
            # Any other number written twice is a slip of the pen.
            if line.hand in seen and (line.hand <= 1 or line.hand < last - 1):
                games.append([])
                seen = set()
            seen.add(last := line.hand)
        games[-1].append(line)
    return games


def _in_order(lines: list[Line], review: Review) -> list[Line]:
    numbers = _numbers(lines)
    if not numbers:
        return lines
    if len(set(numbers)) < len(numbers):
        [(twice, _)] = Counter(numbers).most_common(1)
        place = [line.place for line in lines if line.hand == twice][1]
        review.note(f"{place}: a second hand is numbered {twice}; both were counted")
        return lines
    # Above hands that are in order, a line without a number stays first.
    positions, number = [], min(numbers) - 1 if numbers == sorted(numbers) else max(numbers)
    for line in lines:
        number = number if line.hand is None else line.hand
        positions.append(number)  # a line without a number stays under the one above
    ordered = [
        lines[index]
        for index in sorted(
            range(len(lines)), key=lambda index: (positions[index], lines[index].hand is None)
        )
    ]
    for before, after in pairwise(ordered):
        if before.hand is not None and after.hand is not None and after.hand > before.hand + 1:
            review.note(f"{after.place}: the sheet goes from hand {before.hand} to hand {after.hand}")
    return ordered


def _unnumbered(lines: list[Line]) -> Iterator[list[Line]]:
    closing = _closing_totals(lines)
    game: list[Line] = []
    for line in lines:
        if game and not line.is_total:
            above = game[-1]
            if line.opens or line.day != above.day or (not line.game and id(above) in closing):
                yield game
                game = []
        line.after_gap &= not line.game
        game.append(line)
    yield game


def _closing_totals(lines: list[Line]) -> set[int]:
    """By `id`. A total ends its game unless the next total carries it on."""
    closing, above, since = set(), None, 0
    for line in lines:
        points = sum(line.points)
        if not line.is_total:
            since += points
            continue
        if above and points == above[1] + since:
            closing.discard(above[0])
        closing.add(id(line))
        above, since = (id(line), points), 0
    return closing


def aligned(lines: list[Line], review: Review) -> list[Line]:
    """With the same names in the same order on every line."""
    if all(line.names == lines[0].names for line in lines) and all(lines[0].names):
        return lines
    names: dict[str, str] = {}
    for line in lines:
        for name in filter(None, line.names):
            names.setdefault(folded(name), name)
        if len(names) > MOST_NAMES:
            raise Refused(f"{line.place}: a game can have at most {MOST_PLAYING} players")
    table = tuple(names.values())
    hands = [line for line in lines if not line.is_total]
    if short := [line for line in hands if sum(map(bool, line.names)) < len(table)]:
        absent = quoted(next(names[key] for key in names if key not in map(folded, short[0].names)))
        if len(short) == len(hands) and len({len(line.names) for line in hands}) == 1 < len(hands):
            review.refuse(
                short[0].place, f"{absent} is in other hands of this game, but not here; check the spelling"
            )
        else:
            review.note(f"{short[0].place}: {absent} has no score in this hand, which was read as 0")

    def in_order(line: Line, cells: Cells) -> Cells:
        by_name = dict(zip(map(folded, line.names), cells, strict=False))
        return tuple(by_name.get(key, "") for key in names) if cells else ()

    def reordered(line: Line) -> Line:
        above = line.total_above and reordered(line.total_above)
        cells, totals = in_order(line, line.cells), in_order(line, line.totals)
        return replace(line, names=table, cells=cells, totals=totals, total_above=above)

    return list(map(reordered, lines))
