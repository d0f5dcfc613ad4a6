"""Which of a block's columns are players, and what the others hold."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from zlib import crc32

from ...hearts.cards import FEWEST_SEATS
from ...hearts.names import folded
from ...hearts.refusal import quoted
from ..outline import Column
from ..review import Review
from .blocks import Block
from .cells import is_entry, score
from .dates import is_date
from .fit import Fit, difference
from .grid import Cells, at, column_letters
from .headings import Role, caption, hand_number, name_and_role, role_of, summary_role, words

_SAMPLE = 200


@dataclass(slots=True)
class Columns:
    roles: dict[Role, int]
    players: dict[int, str] = field(default_factory=dict)
    name_columns: list[int] = field(default_factory=list)
    """Where each row names its own players, as in `Player 1, Score 1, Player 2, Score 2`."""
    table: int = 0
    """Of those that lie side by side."""


def long_columns(block: Block) -> Columns:
    roles = _roles(block.header)
    return Columns(roles, {roles.get(Role.POINTS, roles.get(Role.TOTAL, 0)): ""})


def wide_columns(block: Block, fit: Fit, review: Review) -> list[Columns]:
    """More than one where games lie side by side."""
    rows = [row.cells for row in block.rows if not summary_role(row.cells[0])]
    header = _with_corner(block.header, rows[:_SAMPLE])
    tables = _tables(block, header, rows, fit, review)
    listed = {column.key for column in review.outline.columns}
    for column in range(max(len(header), max(map(len, rows), default=0))):
        heading, filled = at(header, column), _filled(rows, column)
        table = next((table for table in tables if column <= max(table.players, default=0)), tables[-1])
        if table.name_columns or not (column in table.players or any(map(is_entry, filled))):
            continue
        key, place = f"{column}.{crc32(folded(heading).encode()):x}", f"column {column_letters(column)}"
        is_player = review.options.players.get(key, column in table.players)
        if not is_player:
            table.players.pop(column, None)
        elif column not in table.players:
            table.players = dict(sorted({**table.players, column: heading or place.title()}.items()))
            table.roles = {role: each for role, each in table.roles.items() if each != column}
        if key not in listed:
            review.outline.columns.append(Column(key, place, heading, is_player, tuple(filled[:3])))
    return tables


def _tables(block: Block, header: Cells, rows: list[Cells], fit: Fit, review: Review) -> list[Columns]:
    columns, unread, spare = _by_heading(header, rows)
    named = [column for column in unread if role_of("".join(words(at(header, column))[:-1])) is Role.PLAYER]
    if len(named) == len(columns.players):
        return [Columns(columns.roles, columns.players, named)]
    if len(tables := _side_by_side(columns.players)) > 1:
        return [
            Columns(columns.roles | _roles(header[: min(table)], last=True), table, table=index)
            for index, table in enumerate(_distinct(tables, rows))
        ]
    odd = _odd_column(list(columns.players), spare, rows[:_SAMPLE], fit)
    if odd in columns.players:
        if role := _evident_role(_filled(rows, odd), odd == min(columns.players)):
            columns.roles.setdefault(role, odd)
        del columns.players[odd]
        unread.append(odd)
    elif odd is not None:
        columns.players = dict(sorted({**columns.players, odd: header[odd]}.items()))
        columns.roles = {role: column for role, column in columns.roles.items() if column != odd}
    for column in unread:
        if heading := at(header, column):
            review.note(f"{quoted(heading)} was not read as a player")
        elif block.origin.turned_from is None and any(map(is_entry, _filled(rows, column))):
            review.note(f"column {column_letters(column)} has no heading, and was left out")
    return [columns]


def _by_heading(header: Cells, rows: Sequence[Cells]) -> tuple[Columns, list[int], list[int]]:
    """Also the columns left unread, and those that have a role but could be a player of that name."""
    roles, players = _roles(header), dict[int, str]()
    unread, spare = [], []
    for column in range(max(len(header), max(map(len, rows), default=0))):
        heading, filled = at(header, column), _filled(rows, column)
        scored = 2 * sum(map(is_entry, filled)) >= len(filled)
        if role := role_of(heading):
            if filled and scored and (role is Role.OTHER or players):
                spare.append(column)
        elif heading and scored:
            players[column] = heading
        elif filled and (role := _evident_role(filled, not players)) and role not in roles:
            roles[role] = column
        elif filled:
            unread.append(column)
    return Columns(roles, _without_running_totals(players)), unread, spare


def _filled(rows: Sequence[Cells], column: int) -> list[str]:
    filled = []
    for cells in rows:
        if column < len(cells) and cells[column]:
            filled.append(cells[column])
            if len(filled) == _SAMPLE:
                break
    return filled


def _roles(header: Cells, last: bool = False) -> dict[Role, int]:
    found: dict[Role, list[int]] = {}
    for column, heading in enumerate(header):
        if role := role_of(heading):
            found.setdefault(role, []).append(column)
    roles = {role: columns[-1 if last else 0] for role, columns in found.items()}
    if Role.PLAYER in found:  # `player_name` says more than `player_id`
        roles[Role.PLAYER] = min(found[Role.PLAYER], key=lambda column: "name" not in header[column].lower())
    hands = found.get(Role.HAND, [])
    if len(hands) > 1 and len({words(header[column])[0] for column in hands}) > 1:
        # In `Round, Hand`, a round is a game.
        roles[Role.HAND] = max(hands, key=lambda column: ("hand" in header[column].lower(), column))
        roles.setdefault(Role.GAME, min(set(hands) - {roles[Role.HAND]}))
    if Role.COUNTER in roles and Role.PLAYER not in roles:
        roles.setdefault(Role.HAND, roles[Role.COUNTER])
    return roles


def _with_corner(header: Cells, rows: Sequence[Cells]) -> Cells:
    """Pasting drops the empty cell above the hand numbers, which would put each name a column too early."""
    counts_up = [hand_number(cells[0]) for cells in rows[:3]] == [1, 2, 3][: len(rows)]
    longer = 2 * sum(len(cells) == len(header) + 1 and is_entry(cells[-1]) for cells in rows) > len(rows)
    if not (counts_up and longer and header[0]) or role_of(header[0]):
        return header
    *scores, last = (score(cell) or 0 for cell in rows[0])
    return header if sum(scores) == last else ("", *header)


def _evident_role(filled: list[str], before_players: bool) -> Role | None:
    """For a column whose heading doesn't say."""
    if 2 * sum(map(is_date, filled)) > len(filled):
        return Role.DATE
    if not before_players:
        return None
    if 2 * sum(bool(caption(cell)[0]) for cell in filled) > len(filled):
        return Role.GAME
    numbers = [number for cell in filled if (number := hand_number(cell)) is not None]
    if 2 * len(numbers) < len(filled):
        return None
    steps = [abs(after - before) for before, after in pairwise(numbers)]
    return Role.GAME if steps.count(0) > steps.count(1) else Role.HAND


def _without_running_totals(players: dict[int, str]) -> dict[int, str]:
    """Of `Ann, Ann total, Bob, Bob total`, the first of each pair."""
    split = {column: name_and_role(heading) for column, heading in players.items()}
    kept = {column: pair for column, pair in split.items() if pair[1] is not Role.TOTAL}
    if len(kept) < 2:
        kept = split
    suffixed = all(role for _, role in kept.values())
    return {column: name if suffixed else players[column] for column, (name, _) in kept.items()}


def _side_by_side(players: dict[int, str]) -> list[dict[int, str]]:
    tables: list[dict[int, str]] = [{}]
    seen: set[str] = set()
    for column, name in players.items():
        if folded(name) in seen:
            tables.append({})
            seen = set()
        tables[-1][column] = name
        seen.add(folded(name))
    return tables if min(map(len, tables)) >= FEWEST_SEATS else [players]


def _distinct(tables: list[dict[int, str]], rows: Sequence[Cells]) -> list[dict[int, str]]:
    """A table that begins as the one on its left does is that game's running totals."""
    opening = next((cells for cells in rows if any(score(at(cells, column)) for column in tables[0])), ())

    def begins(table: dict[int, str]) -> list[tuple[str, int]]:
        return [(folded(name), score(at(opening, column)) or 0) for column, name in table.items()]

    def repeats(left: dict[int, str], right: dict[int, str]) -> bool:
        if begins(left) != begins(right):
            return False
        later = [cells for cells in rows[:_SAMPLE] if cells is not opening][:1]
        sums = [
            [sum(score(at(cells, column)) or 0 for column in table) for table in (left, right)]
            for cells in later
        ]
        return all(abs(one - other) == sum(points for _, points in begins(left)) for one, other in sums)

    return tables[:1] + [right for left, right in pairwise(tables) if not repeats(left, right)]


def _odd_column(players: list[int], spare: list[int], rows: Sequence[Cells], fit: Fit) -> int | None:
    """The column to drop (`Board`) or to take in (a player called Moon) for the hands to add up."""

    def share(columns: Sequence[int]) -> float:
        lines = [tuple(score(at(cells, column)) or 0 for column in columns) for cells in rows]
        fitting = sum(
            fit.is_hand(now) or fit.is_hand(difference(now, before))
            for before, now in pairwise([(0,) * len(columns), *filter(any, lines)])
        )
        return fitting / played

    played = sum(any(score(at(cells, column)) for column in players) for cells in rows)
    if not played or not 2 <= len(players) <= 12 or (fitting_now := share(players)) > 0.5:
        return None
    # A miscount or two can happen to equal a player's score, and must not unseat that player.
    candidates = spare[:4] if played > 1 else []
    if fitting_now < 0.25 and played > 2:
        candidates += players
    elif not fitting_now and len(players) > 4:
        opening = next(cells for cells in rows if any(score(at(cells, column)) for column in players))
        first, *middle, last = (score(at(opening, column)) or 0 for column in players)
        candidates += players[:1] * (first == 1) + players[-1:] * (last == first + sum(middle))
    trials = {column: sorted({*players} ^ {column}) for column in candidates}
    found = [
        column for column, trial in trials.items() if len(trial) >= FEWEST_SEATS and share(trial) >= 0.75
    ]
    return found[0] if len(found) == 1 else None
