"""How the cost of one request from a phone grows with the hands that waited on it."""

import json
import statistics
import uuid
from functools import partial

from benchmarks.measuring import Figure, cpu_seconds, snapshot_of
from scorekeeper.app import create_app
from scorekeeper.settings import Settings
from tests.support.phone import Phone

FEW, MANY = 50, 499


def cost_of_sending(phone, count):
    game = phone.start(target=9999)
    snapshot = snapshot_of(game)
    hands = ({"hearts": [4, 3, 6, 0], "taken": {"QS": [number % 4]}} for number in range(count))
    changes = [{"kind": "hand", "token": uuid.uuid4().hex[:16], "hand": hand} for hand in hands]
    body = json.dumps({"format": 1, "game": snapshot["uid"], "seen": snapshot["seen"], "changes": changes})
    cost = cpu_seconds(partial(phone.post, f"{game.group}/sync", body, content_type="application/json"))
    assert len(game.exported()["hands"]) == count
    return cost


def waiting_hands(folder):
    phone = Phone(create_app(Settings(folder)))
    costs = [[cost_of_sending(phone, count) for count in (FEW, MANY)] for _ in range(5)]
    few, many = map(statistics.median, zip(*costs, strict=True))
    detail = f"{many * 1000:.0f} ms against {few * 1000:.0f} ms"
    yield Figure(f"Syncing {MANY} hands against {FEW}: CPU time", many / few, "×", 12, detail)
