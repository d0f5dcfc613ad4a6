"""How many sit at each table, and who meets whom there."""

from collections import Counter
from collections.abc import Hashable, Iterable, Mapping, Sequence
from itertools import combinations
from typing import TypeVar

FEWEST_PLAYERS, MOST_PLAYERS = 3, 200
MOST_ROUNDS = 12
MOST_TABLES = MOST_PLAYERS // 4

Person = TypeVar("Person", bound=Hashable)
"""Whatever tells players apart, such as a name or an id."""
Seating = tuple[tuple[Person, ...], ...]
"""One round: the players at each table, from table 1 on."""


def table_sizes(players: int) -> tuple[int, ...]:
    """As many fours as can be, and then threes. Five share one table, and fewer than three fill none."""
    if players < FEWEST_PLAYERS:
        return ()
    if players == 5:
        return (5,)
    threes = -players % 4
    return (4,) * ((players - 3 * threes) // 4) + (3,) * threes


def seat_kept(players: Sequence[Person], kept: Mapping[Person, int]) -> list[list[Person]]:
    """The tables with only those who are kept at one, by its number.

    Someone whose table is full, or is no longer in use, is kept at the nearest with room.
    """
    sizes = table_sizes(len(players))
    tables: list[list[Person]] = [[] for _ in sizes]
    displaced = []
    for person in (each for each in players if each in kept and sizes):
        index = kept[person] - 1
        if index < len(sizes) and len(tables[index]) < sizes[index]:
            tables[index].append(person)
        else:
            displaced.append(person)
    for person in displaced:
        with_room = [index for index, size in enumerate(sizes) if len(tables[index]) < size]
        _, nearest = min((abs(index + 1 - kept[person]), index) for index in with_room)
        tables[nearest].append(person)
    return tables


def repeats(rounds: Iterable[Iterable[Sequence[Person]]]) -> dict[frozenset[Person], int]:
    """Each pair who meet more than once, with how often they meet."""
    meetings = Counter(
        frozenset(pair) for tables in rounds for table in tables for pair in combinations(table, 2)
    )
    return {pair: times for pair, times in meetings.items() if times > 1}


def repeat_count(rounds: Iterable[Iterable[Sequence[Person]]]) -> int:
    """What the draw keeps low: two players who meet k times make (k − 1)²."""
    return sum((times - 1) ** 2 for times in repeats(rounds).values())
