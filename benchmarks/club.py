"""Many tables at once. Each phone follows its game as the page's script does, and they take turns to save."""

import random
import statistics
import threading
import time
import uuid

from benchmarks.measuring import Connection, Figure, poll_path, snapshot_of
from tests.support.phone import Phone
from tests.support.postgres import Postgres
from tests.support.servers import TUNED, Server


class Table:
    def __init__(self, server, game, hands, errors):
        self.server, self.game, self.hands, self.errors = server, game, hands, errors
        self.first_snapshot = snapshot_of(self.game)
        self.saved_at, self.heard_at = {}, []

    def guarded(self, work, *arguments):
        try:
            work(*arguments)
        except Exception as error:
            self.errors.append(repr(error))

    def follow(self, phone, deadline):
        connection, snapshot = Connection(self.server, Live="1"), self.first_snapshot
        while snapshot["version"] < self.hands:
            if time.monotonic() > deadline:
                raise TimeoutError("a phone never heard of the last hand")
            answer = connection.request_json(poll_path(self.game, snapshot))
            before, snapshot = snapshot, answer.get("word", snapshot)
            others = [hand for hand in range(before["version"], snapshot["version"]) if hand % 4 != phone]
            self.heard_at += [(hand, time.monotonic()) for hand in others]
            time.sleep(answer.get("pause", 0) / 1000)

    def score(self, start, every):
        snapshot = self.first_snapshot
        for hand in range(self.hands):
            time.sleep(max(0, start + hand * every - time.monotonic()))
            facts = {"hearts": [4, 3, 6, 0], "taken": {"QS": [hand % 4]}}
            changes = [{"kind": "hand", "token": uuid.uuid4().hex, "hand": facts}]
            sent = {"format": 1, "game": snapshot["uid"], "seen": snapshot["seen"], "changes": changes}
            self.saved_at[hand] = time.monotonic()
            connection = Connection(self.server, Live="1")
            answer = connection.request_json(f"{self.game.group}/sync", sent)
            connection.close()
            if answer["outcome"] != "accepted":
                raise RuntimeError(f"a save's outcome was {answer['outcome']}")
            snapshot = answer["word"]

    def is_right(self):
        return [hand["taken"]["QS"] for hand in self.game.exported()["hands"]] == [
            [n % 4] for n in range(self.hands)
        ]


def play(server, tables, hands, every):
    """Returns the delays in milliseconds, the errors, and how many games came out wrong."""
    chance, errors = random.Random(1), []
    room = [Table(server, Phone(server.wsgi).start(target=9999), hands, errors) for _ in range(tables)]
    start = time.monotonic() + tables / 20
    jobs = [
        (table, table.follow, phone, start + (hands + 1) * every + 30) for table in room for phone in range(4)
    ]
    jobs += [(table, table.score, start + chance.uniform(0, every), every) for table in room]
    run_together(jobs)
    delays = [1000 * (at - table.saved_at[hand]) for table in room for hand, at in table.heard_at]
    return delays, errors, sum(not table.is_right() for table in room)


def run_together(jobs):
    threads = [threading.Thread(target=table.guarded, args=job, daemon=True) for table, *job in jobs]
    for thread in threads:
        thread.start()
        time.sleep(0.005)
    for thread in threads:
        thread.join()


def evening(folder):
    with Postgres(durable=True) as cluster, Server(folder / "data", cluster.new_database(), TUNED) as server:
        delays, errors, wrong = play(server, tables=100, hands=12, every=10.0)
    yield Figure("100 tables: errors", len(errors), "", 0, "; ".join(set(errors)))
    yield Figure("100 tables: games with a hand lost or doubled", wrong, "", 0)
    detail = f"median {statistics.median(delays):.0f} ms over {len(delays):,} deliveries"
    yield Figure(
        "100 tables: save to other phones, p95", statistics.quantiles(delays, n=20)[-1], "ms", 500, detail
    )
