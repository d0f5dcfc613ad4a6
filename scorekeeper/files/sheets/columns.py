"""Which of a block's columns are players, and what the others hold."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from zlib import crc32

from ...hearts.names import folded
from ...hearts.refusal import quoted
from ..outline import Column
from ..review import Review
from .blocks import Block, Layout
from .cells import is_entry, pair, points_in
from .dates import is_date
from .fit import Fit
from .fitting import Players, is_running_total, refitted, side_by_side
from .grid import Cells, at, column_letters, most
from .headings import Role, caption, hand_number, name_and_role, role_of, summary_role, words

_SAMPLE = 200  # rows, or filled cells of a column
_NOTES = {"note", "notes", "comment", "comments", "remark", "remarks"}
_SHOWN = 3  # cells of a column, in the outline


@dataclass(slots=True)
class Columns:
    """Of one table."""

    roles: dict[Role, int]
    players: Players = field(default_factory=dict)
    name_columns: list[int] = field(default_factory=list)
    """Where each row names its own players, as in `Player 1, Score 1, Player 2, Score 2`."""
    totals: dict[int, int] = field(default_factory=dict)
    """For a player's column, the one that holds their running total."""
    labels: list[int] = field(default_factory=list)
    """Where a word such as `Total` is about this table's row."""
    table: int = 0
    """Of those that lie side by side."""
    start: int = 0
    notes: int | None = None


def roles_in(header: Cells) -> dict[Role, int]:
    found: dict[Role, list[int]] = {}
    for column, heading in enumerate(header):
        if role := role_of(heading):
            found.setdefault(role, []).append(column)
    roles = {role: columns[0] for role, columns in found.items()}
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


def wide_columns(block: Block, fit: Fit, review: Review) -> list[Columns]:
    """More than one where games lie side by side."""
    rows = [row.cells for row in block.rows if not summary_role(row.cells[0])]
    header = _with_corner(block.header, rows[:_SAMPLE])
    filled = [_filled(rows, column) for column in range(max(len(header), max(map(len, rows), default=0)))]
    header = _without(header, block.tally) + ("",) * (len(filled) - len(header))
    tables = [Columns({})] if block.layout is Layout.BARE else _by_heading(header, filled, rows, fit)
    for index, (before, table) in enumerate(pairwise(tables), start=1):
        between = range(max(before.players) + 1, min(table.players))
        gaps = (column + 1 for column in between if not header[column] and not filled[column])
        table.table, table.start = index, max(gaps, default=between.start)
    left: list[int] = []
    for table, end in zip(tables, [*(table.start for table in tables[1:]), len(header)], strict=True):
        own = [column for column in range(table.start, end) if column not in block.tally]
        if not table.name_columns:
            _overrule(table, own, header, filled, block, review)
        others = [column for column in own if column not in {*table.players, *table.name_columns}]
        first, last = min(table.players, default=0), max(table.players, default=0)
        # A table without labels of its own shares those of the one before.
        left = [column for column in others if column < first] or left
        gap = next(
            (column for column in others if column > last and not (header[column] or filled[column])), end
        )
        table.labels = left + [column for column in others if first < column < gap]
        table.notes = next((column for column in others if _NOTES & set(words(header[column]))), None)
        table.roles = _roles_of(table, tables, others, header, filled)
        for column in others if table.players else ():
            is_read = column in {*table.roles.values(), *table.totals.values()}
            if header[column] and filled[column] and not role_of(header[column]) and not is_read:
                review.note(f"{quoted(header[column])} was not read as a player")
    return tables


def _by_heading(header: Cells, filled: list[list[str]], rows: list[Cells], fit: Fit) -> list[Columns]:
    scored = [column for column, cells in enumerate(filled) if not most(not is_entry(cell) for cell in cells)]
    paired = [column for column in scored if most(map(pair, filled[column]))]
    if not most(column in paired for column in scored if filled[column] and not role_of(header[column])):
        scored = [column for column in scored if column not in paired]  # days, such as `3/14`
    players, totals = _with_totals({c: header[c] for c in scored if header[c] and not role_of(header[c])})
    numbered = [
        column
        for column, heading in enumerate(header)
        if column not in scored
        and not role_of(heading)
        and role_of("".join(words(heading)[:-1])) is Role.PLAYER
    ]
    if len(numbered) == len(players):
        return [Columns({}, players, numbered)]
    first, *others = side_by_side(players, rows, fit)
    if others:
        tables = [Columns({}, first, totals=totals)]
        for left, right in pairwise([first, *others]):
            if is_running_total(left, right, rows):
                tables[-1].totals = dict(zip(left, right, strict=True))
            else:
                tables.append(Columns({}, right, totals=totals))
        return tables
    spare = [column for column in scored if filled[column] and role_of(header[column])]
    remarks = [column for column in spare if role_of(header[column]) is Role.OTHER]
    named = [column for column in spare if column not in remarks and not _counts(filled[column])]
    columns = refitted(list(first), named, remarks, rows[:_SAMPLE], fit)
    return [Columns({}, {column: players.get(column, header[column]) for column in columns}, totals=totals)]


def _overrule(
    table: Columns, own: list[int], header: Cells, filled: list[list[str]], block: Block, review: Review
) -> None:
    """Lists the columns that could be players, and takes the user's word for which are."""
    turned = block.origin.turned
    for column in own[1:] if turned else own:
        if column not in table.players and not any(map(is_entry, filled[column])):
            continue
        heading = header[column]
        place = f"row {turned[column]}" if turned else f"column {column_letters(column)}"
        key = f"{0 if turned else column}.{crc32(folded(heading).encode(errors='replace')):x}"
        is_player = review.options.players.get(key, column in table.players)
        if not is_player:
            table.players.pop(column, None)
        elif column not in table.players:
            table.players = dict(sorted({**table.players, column: heading or place.title()}.items()))
        review.list_column(Column(key, place, heading, is_player, tuple(filled[column][:_SHOWN])))


def _roles_of(
    table: Columns, tables: list[Columns], others: list[int], header: Cells, filled: list[list[str]]
) -> dict[Role, int]:
    """Its own columns' by their headings, or else their cells. The rest it shares with the table before."""
    roles = roles_in(_without(header, {*range(len(header))} - {*others}))
    for column in others:
        is_before = column < min(table.players, default=0)
        if (
            filled[column]
            and not role_of(header[column])
            and (role := _evident_role(filled[column], is_before))
        ):
            roles.setdefault(role, column)
    return (tables[table.table - 1].roles if table.table else {}) | roles


def _without(header: Cells, columns: Collection[int]) -> Cells:
    return tuple("" if column in columns else heading for column, heading in enumerate(header))


def _filled(rows: Sequence[Cells], column: int) -> list[str]:
    filled = []
    for cells in rows:
        if column < len(cells) and cells[column]:
            filled.append(cells[column])
            if len(filled) == _SAMPLE:
                break
    return filled


def _with_corner(header: Cells, rows: Sequence[Cells]) -> Cells:
    """Pasting drops the empty cell above the hand numbers, which would put each name a column too early."""
    counts_up = [hand_number(cells[0]) for cells in rows[:3]] == [1, 2, 3][: len(rows)]
    is_longer = most(len(cells) == len(header) + 1 and is_entry(cells[-1]) for cells in rows)
    if not (counts_up and is_longer and at(header, 0)) or role_of(header[0]):
        return header
    *scores, last = points_in(rows[0])
    return header if sum(scores) == last else ("", *header)


def _counts(filled: list[str]) -> bool:
    """As hand numbers do."""
    return most(after == before + 1 for before, after in pairwise(points_in(tuple(filled))))


def _evident_role(filled: list[str], before_players: bool) -> Role | None:
    """For a column whose heading doesn't say."""
    if most(map(is_date, filled)):
        return Role.DATE
    if not before_players:
        return None
    if most(caption(cell)[0] for cell in filled):
        return Role.GAME
    numbers = [number for cell in filled if (number := hand_number(cell)) is not None]
    steps = [abs(after - before) for before, after in pairwise(numbers)]
    # Hands and games are numbered in steps of one. Scores aren't.
    if 2 * len(numbers) < len(filled) or most(
        step > 1 and after > 1 for step, after in zip(steps, numbers[1:], strict=True)
    ):
        return None
    return Role.GAME if steps.count(0) > steps.count(1) else Role.HAND


def _with_totals(headings: Players) -> tuple[Players, dict[int, int]]:
    """Of `Ann, Ann total, Bob, Bob total`, the first of each pair, and where their totals are."""
    split = {column: name_and_role(heading) for column, heading in headings.items()}
    totals = {folded(name): column for column, (name, role) in split.items() if role is Role.TOTAL}
    kept = {column: name for column, (name, role) in split.items() if role is not Role.TOTAL}
    if len(kept) < 2:
        kept, totals = {column: name for column, (name, _) in split.items()}, {}
    players = (
        kept if all(split[column][1] for column in kept) else {column: headings[column] for column in kept}
    )
    return players, {column: totals[folded(name)] for column, name in kept.items() if folded(name) in totals}
