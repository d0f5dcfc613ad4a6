"""How the cost of a group's pages grows from 200 games to 2,000."""

import random
import statistics
import tracemalloc
from dataclasses import replace
from datetime import date, timedelta
from functools import partial

from benchmarks.measuring import Connection, Figure, medians, seconds
from scorekeeper.app import create_app
from scorekeeper.formats.game_file import write_game_file
from scorekeeper.hearts.game import Game
from scorekeeper.hearts.hand import Hand
from scorekeeper.hearts.rules import resolve
from scorekeeper.hearts.sheet import replay
from scorekeeper.importing.options import Options
from scorekeeper.importing.reader import read
from scorekeeper.importing.storing import imports
from scorekeeper.settings import Settings
from scorekeeper.store.submissions import Submission
from tests.support.phone import TEN, Phone, moon
from tests.support.servers import Server

SIZES = (200, 2000)


def games(count):
    """Classic games played to 100 by four of eight players, one a day until a fortnight ago."""
    chance, rules = random.Random(count), resolve({}, 4)
    for number in range(count):
        game = Game(
            tuple(chance.sample(TEN[:8], 4)), rules, played_on=date.today() - timedelta(14 + count - number)
        )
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
        self.key, self.started = self.import_games(), 0

    def import_games(self):
        with self.app.app_context():
            *_, last = imports.store(None, Submission(), read(self.file, Options()).games)
            return last.group.key

    def get(self, suffix):
        with self.client.get(f"/g/{self.key}{suffix}") as response:
            assert response.status_code == 200
            for _ in response.iter_encoded():
                pass

    def next_game(self):
        """Four to an evening, since a result reads its whole evening and a long one would flatter the ratio."""
        day, self.started = date.today() - timedelta(14 - self.started // 4), self.started + 1
        game = Phone(self.app).start(at=f"/g/{self.key}")
        game.change("details", played_on=str(day))
        return game.again()

    def standings_after_a_hand(self, measure):
        """Mid-game, and then the game is played out."""
        game = self.next_game().play(moon(0))
        cost = measure(partial(self.get, "/stats"))
        game.play(*[moon(0)] * 3)
        return cost

    def result_screen(self, measure):
        """The page and the story of a game whose last hand was just saved."""
        game = self.next_game().play(*[moon(0)] * 3)
        assert game.save(moon(0)).status == 303
        page = game.path.removeprefix(game.group)
        return measure(lambda: (self.get(page), self.get(f"{page}/story")))


def peak(work):
    tracemalloc.start()
    work()
    size = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return size / 2**20


def compared(name, times, peaks, limit):
    small, large = times
    detail = f"{large * 1000:.0f} ms against {small * 1000:.0f} ms"
    yield Figure(f"{name}, 2,000 games against 200: time", large / small, "×", limit, detail)
    small, large = peaks
    yield Figure("  and peak memory", large / small, "×", limit, f"{large:.1f} MB against {small:.1f} MB")


def first_standings(folder):
    def after_a_start(size, key):
        with Server(folder / str(size)) as server:
            return seconds(partial(Connection(server).request, f"/g/{key}/stats"))

    keys = {size: History(folder, size).key for size in SIZES}
    times = [[after_a_start(size, key) for size, key in keys.items()] for _ in range(5)]
    small, large = map(statistics.median, zip(*times, strict=True))
    detail = f"{large:.2f} s against {small:.2f} s"
    yield Figure("First standings after a start, 2,000 against 200", large / small, "×", 8, detail)


def growth(folder):
    both = [History(folder, size) for size in SIZES]
    for history in both:
        history.get("/stats")  # This fills the standings cache.
    for name, work, limit in (
        ("Result screen", History.result_screen, 1.5),
        ("Standings after a hand", History.standings_after_a_hand, 3),
    ):
        # Sixteen games, so that each history meets every length of its last cached block equally often.
        times = [[work(history, seconds) for history in both] for _ in range(16)]
        peaks = [[work(history, peak) for history in both] for _ in range(8)]
        yield from compared(
            name, *(map(statistics.median, zip(*each, strict=True)) for each in (times, peaks)), limit
        )
    for name, work, rounds, limit in (
        ("Group page", lambda history: history.get(""), 30, 1.5),
        ("Standings again", lambda history: history.get("/stats"), 20, 3),
        ("Export as JSON", lambda history: history.get("/export.json"), 7, 12),
        ("Export as CSV", lambda history: history.get("/export.csv"), 7, 12),
        ("Import", History.import_games, 7, 12),
    ):
        works = [partial(work, history) for history in both]
        # Ten small runs to each large one, so that both meet the same pauses and garbage collections.
        ten_small, large = medians(lambda once=works[0]: [once() for _ in range(10)], works[1], rounds=rounds)
        yield from compared(name, (ten_small / 10, large), map(peak, works), limit)
