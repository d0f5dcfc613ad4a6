"""The standings and the result screen of a club with 200 players and a long history."""

import gc
import random
import statistics
import sys
from dataclasses import replace
from datetime import date, timedelta
from functools import partial
from types import FunctionType, ModuleType

from benchmarks.history import games
from benchmarks.measuring import Figure, cpu_seconds
from scorekeeper.app import create_app
from scorekeeper.importing.storing import imports
from scorekeeper.settings import Settings
from scorekeeper.store.stats import standings_cache
from scorekeeper.store.submissions import Submission
from tests.support.phone import Phone, moon

PLAYERS = [f"Player {number}" for number in range(200)]
HISTORIES = ((6000, 1), (20_000, 10))
"""How many games, and how many of them were played each day."""


def club_games(count, each_day):
    chance, sheets = random.Random(count), list(games(500))
    for number in range(count):
        day = date.today() - timedelta(1 + (count - number) // each_day)
        players = tuple(chance.sample(PLAYERS, 4))
        yield replace(chance.choice(sheets), id=str(number), players=players, played_on=day)


def view(app, *paths):
    for path in paths:
        with app.test_client().get(path) as response:
            assert response.status_code == 200


def after_a_game(app, group):
    """The cost of the result screen with its story, and then of the standings."""
    game = Phone(app).start(PLAYERS[:4], at=group).play(*[moon(0)] * 3)
    assert game.save(moon(0)).status == 303
    result = cpu_seconds(partial(view, app, game.path, f"{game.path}/story"))
    return result, cpu_seconds(partial(view, app, f"{group}/stats"))


def megabytes_held(*roots):
    """By all that can be reached from these objects, apart from code."""
    sizes, waiting = {}, list(roots)
    while waiting:
        each = waiting.pop()
        if id(each) not in sizes and not isinstance(each, type | FunctionType | ModuleType):
            sizes[id(each)] = sys.getsizeof(each)
            waiting += gc.get_referents(each)
    return sum(sizes.values()) / 2**20


def standings(folder):
    for count, each_day in HISTORIES:
        app = create_app(Settings(folder / str(count)))
        view(app, "/healthz")
        with app.app_context():
            *_, last = imports.store(None, Submission(), list(club_games(count, each_day)))
            group = f"/g/{last.group.key}"
        first, second = (cpu_seconds(partial(view, app, f"{group}/stats")) for _ in range(2))
        costs = [after_a_game(app, group) for _ in range(3)]
        result, later = map(statistics.median, zip(*costs, strict=True))
        for name, cost in ("Standings again", second), ("Standings after a game", later), ("Result", result):
            detail = f"{cost:.2f} s against {first:.1f} s"
            yield Figure(f"{name}, against the first, {count:,} games", cost / first, "×", 0.25, detail)
    held = megabytes_held(standings_cache._SEASONS, standings_cache._BLOCKS)
    yield Figure("The standings cache, after both", held, "MB", 40)
