"""The tabu search behind the draw. Players are numbered from 0.

Each step takes a player who is badly seated in some round, and swaps them with whoever at another table helps
most, or harms least. A swap can't be taken back for a few steps, which gets the search out of dead ends.
"""

import time
from itertools import permutations
from random import Random

from .tables import table_sizes

Tables = list[list[int]]

MOST_SWAPS_WEIGHED = 100_000
"""The search ends by this count and not by the clock, so a seed gives the same draw on any machine."""
REPEAT_WEIGHT = 10_000
"""One repeat outweighs any unevenness in the threes."""
TABU_STEPS = (2, 8)


class Search:
    def __init__(self, players: int, kept_at: Tables, chance: Random) -> None:
        self.sizes, self.kept_at, self.chance = table_sizes(players), kept_at, chance
        self.kept = {player for table in kept_at for player in table}
        self.free = [player for player in range(players) if player not in self.kept]
        self.meetings = [[0] * players for _ in range(players)]
        self.threes = [0] * players
        """How many rounds each player has at a table of three."""
        self.rounds: list[Tables] = []
        self.tabu_until: dict[tuple[int, int], int] = {}
        """For a round and a player, the step at which they can move again."""

    def count_table(self, table: list[int], size: int, times: int = 1) -> None:
        for player, other in permutations(table, 2):
            self.meetings[player][other] += times
        if size == 3:
            for player in table:
                self.threes[player] += times

    def run(self, rounds: int) -> list[Tables]:
        self.rounds = [self._deal_round() for _ in range(rounds)]
        best, cost, lowest = self._copy(), 0, 0
        for step in range(MOST_SWAPS_WEIGHED // len(self.threes) if len(self.sizes) > 1 else 0):
            seats = self._repeated_seats() or self._uneven_seats()
            if not seats:
                break
            cost += self._swap_best(*self.chance.choice(seats), step)
            if cost < lowest:
                best, lowest = self._copy(), cost
            # This lets other threads run at once, so that a save doesn't wait for the draw.
            time.sleep(0)
        return best

    def _copy(self) -> list[Tables]:
        return [[list(table) for table in tables] for tables in self.rounds]

    def _deal_round(self) -> Tables:
        """A first try: the threes go to those who have had fewest, and each seat to whoever has met the table least."""
        waiting = self.chance.sample(self.free, len(self.free))
        tables = [list(table) for table in self.kept_at]
        for table, size in reversed(list(zip(tables, self.sizes, strict=True))):
            while len(table) < size:
                _, place = min(
                    (self._cost_at(player, table, size), place) for place, player in enumerate(waiting)
                )
                table.append(waiting.pop(place))
            self.count_table(table, size)
        return tables

    def _cost_at(self, player: int, others: list[int], size: int, counted: int = 0) -> int:
        """What seating the player with these others adds. `counted` is 1 if they already sit there."""
        cost = 2 * (self.threes[player] - counted) + 1 if size == 3 else 0
        meetings = self.meetings[player]
        for other in others:
            if (before := meetings[other] - counted) > 0:
                cost += REPEAT_WEIGHT * (2 * before - 1)
        return cost

    def _repeated_seats(self) -> list[tuple[Tables, list[int], int]]:
        return [
            (number, table, player)
            for number, tables in enumerate(self.rounds)
            for table in tables
            for player, other in permutations(table, 2)
            if self.meetings[player][other] > 1 and player not in self.kept
        ]

    def _uneven_seats(self):
        fewest = min((self.threes[player] for player in self.free), default=0)
        return [
            (number, table, player)
            for number, tables in enumerate(self.rounds)
            for table in tables
            if len(table) == 3
            for player in table
            if self.threes[player] > fewest + 1 and player not in self.kept
        ]

    def _swap_best(self, number, home, player, step) -> int:
        mates = [each for each in home if each != player]
        saved = self._cost_at(player, mates, len(home), 1)
        swaps = []
        for away in self.rounds[number]:
            if away is home:
                continue
            for other in away:
                if other in self.kept or self.tabu_until.get((number, other), 0) > step:
                    continue
                theirs = [each for each in away if each != other]
                change = (
                    self._cost_at(player, theirs, len(away))
                    + self._cost_at(other, mates, len(home))
                    - self._cost_at(other, theirs, len(away), 1)
                    - saved
                )
                if len(home) == len(away) == 3:
                    change -= 4
                swaps.append((change, self.chance.random(), other, away))
        if not swaps:
            return 0
        change, _, other, away = min(swaps)
        for table, leaves, comes in ((home, player, other), (away, other, player)):
            self.count_table(table, len(table), -1)
            table[table.index(leaves)] = comes
            self.count_table(table, len(table))
            self.tabu_until[number, leaves] = step + self.chance.randint(*TABU_STEPS)
        return change
