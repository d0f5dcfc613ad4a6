"""A club night's draw: its repeats, its CPU time, and what it costs a save in the same process."""

import json
import statistics
import threading
import uuid
from functools import partial

from benchmarks.measuring import Figure, cpu_seconds, seconds, snapshot_of
from scorekeeper.app import create_app
from scorekeeper.nights.draw import draw
from scorekeeper.nights.tables import repeat_count
from scorekeeper.settings import Settings
from tests.support.phone import Phone

PERFECT = [(9, 4), (13, 4), (14, 4), (15, 4), (16, 5), (20, 5), (24, 5), (28, 6), (32, 7), (41, 8), (200, 10)]
"""Players and rounds for which a draw without a repeat exists."""
HARDEST = 40, 12
"""The search finds no draw of this size without repeats, so it takes every step that it may."""
SEEDS, SAVES = range(10), 40


def median_save(phone):
    game = phone.start(target=9999)
    snapshot = snapshot_of(game)

    def save():
        hand = {"hearts": [4, 3, 6, 0], "taken": {"QS": [1]}}
        changes = [{"kind": "hand", "token": uuid.uuid4().hex, "hand": hand}]
        sent = {"format": 1, "game": snapshot["uid"], "seen": snapshot["seen"], "changes": changes}
        snapshot.update(json.loads(phone.post(f"{game.group}/sync", json=sent).data)["word"])

    times = [seconds(save) for _ in range(SAVES)]
    assert len(game.exported()["hands"]) == SAVES
    return statistics.median(times)


def median_save_during_draws(phone, players, rounds):
    done = threading.Event()

    def keep_drawing():
        while not done.is_set():
            draw(range(players), rounds)

    drawing = threading.Thread(target=keep_drawing)
    drawing.start()
    try:
        return median_save(phone)
    finally:
        done.set()
        drawing.join()


def draws(folder):
    found = [repeat_count(draw(range(size), rounds, seed=seed)) for size, rounds in PERFECT for seed in SEEDS]
    yield Figure(f"Repeats in {len(found)} draws of {len(PERFECT)} sizes", sum(found), "", 0)
    for players, rounds, seeds, limit in (40, 8, SEEDS, 1), (200, 12, SEEDS, 5), (*HARDEST, [0], 5):
        slowest = max(cpu_seconds(partial(draw, range(players), rounds, seed=seed)) for seed in seeds)
        yield Figure(f"Drawing {players} players for {rounds} rounds: CPU time", slowest, "s", limit)
    phone = Phone(create_app(Settings(folder)))
    alone = median_save(phone)
    for players, rounds in (200, 12), HARDEST:
        during = median_save_during_draws(phone, players, rounds)
        detail = f"{during * 1000:.0f} ms against {alone * 1000:.0f} ms"
        yield Figure(
            f"A save during draws of {players}×{rounds}, against none", during / alone, "×", 5, detail
        )
