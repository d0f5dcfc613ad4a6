"""Many tables at once. Each phone follows its game as the page's script does, and they take turns to save."""

import gzip
import random
import re
import statistics
import threading
import time
import uuid
from urllib.parse import urlencode

from benchmarks.measuring import Figure, Line
from tests.support.phone import Phone, cards
from tests.support.postgres import Postgres
from tests.support.servers import TUNED, Server


class Table:
    def __init__(self, server, hands, errors):
        self.server, self.hands, self.errors = server, hands, errors
        self.game = Phone(server.wsgi).start(target=9999)
        self.first_stamp = self.game.soup.main["data-stamp"]
        self.saved_at, self.heard_at = {}, []

    def guarded(self, work, *arguments):
        try:
            work(*arguments)
        except Exception as error:
            self.errors.append(repr(error))

    def follow(self, phone, deadline):
        line, stamp, version = Line(self.server, Live="1"), self.first_stamp, 0
        while version < self.hands:
            if time.monotonic() > deadline:
                raise TimeoutError("a phone never heard of the last hand")
            response, body = line.ask(f"{self.game.path}/live?seen={stamp}")
            if body:
                stamp = re.search(r'data-stamp="(.*?)"', gzip.decompress(body).decode())[1]
                before, version = version, int(stamp.rpartition(".")[2])
                others = [hand for hand in range(before, version) if hand % 4 != phone]
                self.heard_at += [(hand, time.monotonic()) for hand in others]
            time.sleep(int(response.headers["Pause"]) / 1000)

    def score(self, start, every):
        for hand in range(self.hands):
            time.sleep(max(0, start + hand * every - time.monotonic()))
            body = urlencode(cards(queen=hand % 4) | {"version": hand, "token": uuid.uuid4().hex})
            self.saved_at[hand] = time.monotonic()
            line = Line(self.server, Live="1")
            line.ask(f"{self.game.path}/hands", body)
            line.connection.close()

    def is_right(self):
        return [hand["taken"]["QS"] for hand in self.game.exported()["hands"]] == [
            [n % 4] for n in range(self.hands)
        ]


def play(server, tables, hands, every):
    """Returns the delays in milliseconds, the errors, and how many games came out wrong."""
    chance, errors = random.Random(1), []
    room = [Table(server, hands, errors) for _ in range(tables)]
    start = time.monotonic() + tables / 20
    jobs = [
        (table, table.follow, phone, start + (hands + 1) * every + 30) for table in room for phone in range(4)
    ]
    jobs += [(table, table.score, start + chance.uniform(0, every), every) for table in room]
    threads = [threading.Thread(target=table.guarded, args=job, daemon=True) for table, *job in jobs]
    for thread in threads:
        thread.start()
        time.sleep(0.005)
    for thread in threads:
        thread.join()
    delays = [1000 * (at - table.saved_at[hand]) for table in room for hand, at in table.heard_at]
    return delays, errors, sum(not table.is_right() for table in room)


def evening(folder):
    with Postgres(durable=True) as cluster, Server(folder / "data", cluster.new_database(), TUNED) as server:
        delays, errors, wrong = play(server, tables=100, hands=12, every=10.0)
    yield Figure("100 tables: errors", len(errors), "", 0, "; ".join(set(errors)))
    yield Figure("100 tables: games with a hand lost or doubled", wrong, "", 0)
    detail = f"median {statistics.median(delays):.0f} ms over {len(delays):,} deliveries"
    yield Figure(
        "100 tables: save to other phones, p95", statistics.quantiles(delays, n=20)[-1], "ms", 500, detail
    )
