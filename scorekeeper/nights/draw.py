"""Seat the rounds to come. It may take a second or two, so call it outside any transaction."""

from collections.abc import Iterable, Mapping, Sequence
from random import Random

from .search import Search
from .tables import Person, Seating, seat_kept, table_sizes


def draw(
    players: Sequence[Person],
    rounds: int,
    *,
    earlier: Iterable[Iterable[Sequence[Person]]] = (),
    kept: Mapping[Person, int] | None = None,
    seed: int | str = 0,
) -> list[Seating[Person]]:
    """Seat these players for that many more rounds, with the fewest repeats found, and then the threes most even.

    `earlier` has the tables of the rounds already begun, with anyone who has since left. `kept` gives the number
    of the table where someone must stay. The same arguments always give the same draw.
    """
    numbers = {person: number for number, person in enumerate(players)}
    kept_at = [[numbers[person] for person in table] for table in seat_kept(players, kept or {})]
    search = Search(len(players), kept_at, Random(seed))
    for tables in earlier:
        for table in tables:
            search.count_table([numbers[person] for person in table if person in numbers], len(table))
    return [
        tuple(tuple(players[number] for number in table) for table in tables) for tables in search.run(rounds)
    ]


def final_round(ranked: Sequence[Person], kept: Mapping[Person, int] | None = None) -> Seating[Person]:
    """Seat those present, given best first: the first four at table 1, and so on, around anyone who is kept."""
    tables = seat_kept(ranked, kept or {})
    others = (person for person in ranked if person not in (kept or {}))
    for table, size in zip(tables, table_sizes(len(ranked)), strict=True):
        table += [next(others) for _ in range(size - len(table))]
    return tuple(tuple(sorted(table, key=ranked.index)) for table in tables)
