"""Propose a role for each column of a table, from its heading and from what stands under it."""

import re
from collections.abc import Mapping, Sequence
from itertools import pairwise

from ...hearts.cards import FEWEST_SEATS
from ..cells.dates import YEAR, date_within, is_date, is_day_and_month
from ..cells.grid import Cells, at, most
from ..cells.labels import game_number, hand_number, pass_named, words
from ..cells.scores import UNCALCULATED, is_entry, is_score, score
from .headings import ALSO_NAMES, RARE_NAMES, Role, is_hearts, is_name, name_and_role, role_of, summary_role

Roles = tuple[Role, ...]


def columns_of(header: Cells, rows: Sequence[Cells]) -> list[list[str]]:
    """The filled cells of each column."""
    width = max(map(len, [header, *rows]))
    return [[cell for cells in rows if (cell := at(cells, column))] for column in range(width)]


def propose(header: Cells, columns: Sequence[Sequence[str]], chosen: Mapping[int, Role]) -> Roles:
    """`chosen` holds the roles that a person has set."""
    roles = [chosen.get(index) or _role(at(header, index), cells) for index, cells in enumerate(columns)]
    has_players = sum(role is Role.PLAYER and bool(columns[index]) for index, role in enumerate(roles)) >= 2
    if {Role.NAME, Role.SCORE} <= {*roles} or (not has_players and {Role.NAME, Role.TOTAL} <= {*roles}):
        # A tally beside the players' own columns has names and scores too, but only a few of them.
        names = len(columns[roles.index(Role.NAME)])
        scored = [
            len(cells) for role, cells in zip(roles, columns, strict=True) if role is Role.PLAYER and cells
        ]
        is_by_name = len(scored) < FEWEST_SEATS or (names >= max(scored) and _repeats(columns, roles))
    else:
        is_by_name = False
    if Role.PLAYER in chosen.values():
        is_by_name = False
    elif not is_by_name and not has_players and (pairs := _names_beside_scores(columns, roles)):
        roles, is_by_name = pairs, True
    settled = _by_name(roles) if is_by_name else _by_column(header, columns, roles)
    return tuple(chosen.get(index, role) for index, role in enumerate(settled))


def _repeats(columns: Sequence[Sequence[str]], roles: Sequence[Role]) -> bool:
    names = columns[roles.index(Role.NAME)]
    return roles.count(Role.NAME) > 1 or len({*names}) < len(names)


def _role(heading: str, cells: Sequence[str]) -> Role:
    role = role_of(heading)
    if role is not Role.NOTE and any(map(is_hearts, cells)):
        return Role.TITLE
    if cells and not (cells := [cell for cell in cells if not summary_role(cell) or is_entry(cell)]):
        return role or Role.IGNORE
    if role not in (Role.NOTE, Role.NAME) and most(map(is_dated, cells)):
        return Role.DATE
    if heading.lower() in ALSO_NAMES and not counts_up(cells):
        role = None
    if role is Role.NAME and is_name(heading) and most(map(is_score, cells)):
        role = None  # `Player 1` above scores is a name.
    if role is Role.IGNORE and {"winner", "won"} & {*words(heading)} and most(map(is_name, cells)):
        return Role.WINNER
    if role:
        return role
    if is_name(heading) and (not cells or any(map(_may_be_a_score, cells))):
        return Role.TOTAL if name_and_role(heading)[1] is Role.TOTAL else Role.PLAYER
    if most(map(game_number, cells)):
        return Role.GAME
    if counts_up(cells):
        return Role.HAND
    if most(map(pass_named, cells)) and not most(map(is_entry, cells)):
        return Role.PASS
    return Role.IGNORE


def is_dated(cell: str) -> bool:
    """`4/30` may be a score and its total, so only a month's name makes a date without a year."""
    is_worded = re.search(r"[^\W\d]", cell) and is_day_and_month(cell)
    return bool(is_date(cell) or is_worded or YEAR.fullmatch(cell) or date_within(cell))


def _may_be_a_score(cell: str) -> bool:
    return is_entry(cell) or cell[0] in "0123456789?" or cell == UNCALCULATED


def counts_up(cells: Sequence[str]) -> bool:
    """Whether the cells count as hands do: up from 1, and perhaps again from 1."""
    numbers = [number for cell in cells if (number := hand_number(cell)) is not None]
    steps = (after in (before + 1, 1) for before, after in pairwise([0, *numbers]))
    return 2 * len(numbers) > len(cells) and numbers[0] == 1 and all(steps)


def _names_beside_scores(columns: Sequence[Sequence[str]], roles: Sequence[Role]) -> list[Role] | None:
    """Without telling headings, `Ann, 40, Bob, 100` is known by its shape."""
    found = list(roles)
    for index, (left, right) in enumerate(pairwise(columns)):
        has_names = most(is_name(cell) or cell.lower() in RARE_NAMES for cell in left)
        if has_names and most(map(_may_be_a_score, right)):
            found[index : index + 2] = Role.NAME, Role.SCORE
    return found if found.count(Role.SCORE) >= 2 and found.count(Role.NAME) >= 2 else None


def _by_name(roles: Sequence[Role]) -> list[Role]:
    settled: list[Role] = [Role.IGNORE if role is Role.PLAYER else role for role in roles]
    if Role.SCORE not in settled:
        settled[settled.index(Role.TOTAL)] = Role.SCORE
    if settled.count(Role.SCORE) == 1:  # A second column of names, such as a team's, is not the scorer's.
        first = settled.index(Role.NAME)
        settled = [
            Role.IGNORE if role is Role.NAME and index > first else role for index, role in enumerate(settled)
        ]
    return settled


def _by_column(header: Cells, columns: Sequence[Sequence[str]], roles: Sequence[Role]) -> list[Role]:
    settled = list(roles)
    named = {name_and_role(at(header, index))[0] for index, role in enumerate(roles) if role is Role.PLAYER}
    players = [index for index, role in enumerate(roles) if role is Role.PLAYER]
    # A tally to the right of the scores is known by its column of the players' names.
    beyond = range(players[FEWEST_SEATS - 1] if len(players) >= FEWEST_SEATS else len(roles), len(roles))
    lists = (index for index in beyond if roles[index] is Role.NAME or role_of(at(header, index)) is None)
    tally = next((index for index in lists if most(cell in named for cell in columns[index])), len(roles))
    for index, role in enumerate(roles):
        heading = at(header, index)
        name, kind = name_and_role(heading)
        if index >= tally:
            settled[index] = Role.NOTE if role is Role.NOTE else Role.IGNORE
        elif kind is Role.TOTAL:
            settled[index] = Role.TOTAL if name in named else Role.PLAYER
        elif role in (Role.NAME, Role.SCORE, Role.TOTAL, Role.SEAT):
            settled[index] = Role.IGNORE
        elif role is Role.IGNORE and players and is_name(heading) and players[0] < index < players[-1]:
            settled[index] = Role.PLAYER  # Among the players, even a column with no score in it is one.
        elif role is Role.IGNORE and not heading and players and index < players[0]:
            is_worded = not any(score(cell) is not None for cell in columns[index])
            settled[index] = Role.NOTE if is_worded else role
    return settled
