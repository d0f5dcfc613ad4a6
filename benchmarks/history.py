"""How the cost of a group's pages grows from 200 games to 2,000."""

import random
import tracemalloc
from dataclasses import replace
from datetime import date, timedelta
from functools import partial

from benchmarks.measuring import Figure, medians
from scorekeeper.app import create_app
from scorekeeper.files.game_file import write_game_file
from scorekeeper.files.reader import read
from scorekeeper.files.reading import Options
from scorekeeper.hearts.game import Game
from scorekeeper.hearts.hand import Hand
from scorekeeper.hearts.rules import resolve
from scorekeeper.hearts.sheet import replay
from scorekeeper.settings import Settings
from scorekeeper.store import groups, imports
from scorekeeper.store.tickets import Ticket
from scorekeeper.store.transactions import writing
from tests.support.phone import TEN

SIZES = (200, 2000)


def games(count):
    """Classic games played to 100 by four of eight players."""
    chance, rules = random.Random(count), resolve({}, 4)
    for number in range(count):
        game = Game(tuple(chance.sample(TEN[:8], 4)), rules, played_on=date(2020, 1, 1) + timedelta(number))
        while replay(game).next:
            takers = chance.choices(range(4), [chance.random() ** 2 for _ in range(4)], k=14)
            hand = Hand(tuple(map(takers[1:].count, range(4))), {"QS": (takers[0],)})
            game = replace(game, hands=(*game.hands, hand))
        yield game


class History:
    def __init__(self, folder, size):
        self.app = create_app(Settings(folder / str(size)))
        self.client, self.file = self.app.test_client(), "".join(write_game_file(games(size))).encode()
        self.client.get("/healthz")
        self.key = self.bring_in()

    def bring_in(self):
        with self.app.app_context():
            *_, last = imports.store(None, Ticket(), read(self.file, Options()).games)
            return last.group.key

    def get(self, suffix):
        with self.client.get(f"/g/{self.key}{suffix}") as response:
            assert response.status_code == 200
            for _ in response.iter_encoded():
                pass

    def standings_after_a_write(self):
        with self.app.app_context(), writing(groups.find(self.key)):
            pass
        self.get("/stats")


def peak(work):
    tracemalloc.start()
    work()
    size = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return size / 2**20


def growth(folder):
    both = [History(folder, size) for size in SIZES]
    for name, work, rounds, limit in (
        ("Group page", lambda history: history.get(""), 30, 1.5),
        ("Standings after a write", History.standings_after_a_write, 7, 12),
        ("Standings again", lambda history: history.get("/stats"), 20, 12),
        ("Export as JSON", lambda history: history.get("/export.json"), 7, 12),
        ("Export as CSV", lambda history: history.get("/export.csv"), 7, 12),
        ("Import", History.bring_in, 7, 12),
    ):
        works = [partial(work, history) for history in both]
        # Ten small runs to each large one, so that both meet the same pauses and garbage collections.
        ten_small, large = medians(lambda once=works[0]: [once() for _ in range(10)], works[1], rounds=rounds)
        small = ten_small / 10
        detail = f"{large * 1000:.0f} ms against {small * 1000:.0f} ms"
        yield Figure(f"{name}, 2,000 games against 200: time", large / small, "×", limit, detail)
        small, large = map(peak, works)
        yield Figure("  and peak memory", large / small, "×", limit, f"{large:.1f} MB against {small:.1f} MB")
