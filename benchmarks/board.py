"""The last round of the largest night under plain `serve`: how long a hand takes to reach the board."""

import gzip
import random
import re
import statistics
import time
from urllib.parse import urlencode

from benchmarks.club import Table, run_together
from benchmarks.measuring import Connection, Figure
from scorekeeper.hearts.hand import Hand
from scorekeeper.store.games import changes, hands
from scorekeeper.store.games.loading import load
from scorekeeper.store.submissions import Submission
from scorekeeper.store.transactions import writing
from tests.support.apps import app_for
from tests.support.nights import ClubNight
from tests.support.phone import Phone
from tests.support.servers import Server

TABLES, ROUNDS, HANDS, SECONDS_A_HAND = 50, 12, 4, 10.0

STAMP = re.compile(r'data-stamp="([^"]+)"')
PROGRESS = re.compile(r"<h3>Table (\d+) <small>(?:Hand (\d+)|Finished)")


def last_round(app):
    """A night of 200 whose last round has just begun. Each earlier game was called after one hand."""
    night = ClubNight(app, [f"Player {number}" for number in range(4 * TABLES)], ROUNDS, HANDS).begin()
    for _ in range(ROUNDS - 1):
        tables = night.load().playing
        with night.opened() as group, writing(group):
            for table in tables:
                stored = load(group, table.stored.id)
                changes.commit(stored, Submission(), hands.record(stored, Hand(points=(1, 3, 6, 16))))
        night.begin()
    return night


def follow_board(server, path, shown_at, deadline):
    """Polls as the board's script does, and notes when each table's each hand first shows."""
    connection, seen = Connection(server, Live="1"), ""
    while len(shown_at) < TABLES * HANDS:
        if time.monotonic() > deadline:
            raise TimeoutError("the board never showed the last hand")
        response, data = connection.request(f"{path}/live?{urlencode({'seen': seen})}")
        if data:
            page = gzip.decompress(data).decode()
            seen, now = STAMP.search(page)[1], time.monotonic()
            scored = {int(table): int(hand or HANDS + 1) - 1 for table, hand in PROGRESS.findall(page)}
            if "The final ranking" in page:
                scored = dict.fromkeys(range(1, TABLES + 1), HANDS)
            for table, count in scored.items():
                for hand in range(count):
                    shown_at.setdefault((table, hand), now)
        time.sleep(int(response.headers["Pause"]) / 1000)


def hand_to_board(folder):
    chance, errors, shown_at = random.Random(1), [], {}
    with Server(folder / "data") as server, app_for(server.settings, None) as app:
        night = last_round(app)
        pages = [Phone(server.wsgi).get(night.table_path(number)) for number in range(1, TABLES + 1)]
        room = [Table(server, page, HANDS, errors) for page in pages]
        Phone(server.wsgi).get(board := night.board_path())
        start = time.monotonic() + 3
        deadline = start + (HANDS + 1) * SECONDS_A_HAND + 30
        # The phones come first, and take every place that the host has for a waiting phone.
        jobs = [(table, table.follow, None, deadline) for table in room]
        jobs += [
            (table, table.score, start + chance.uniform(0, SECONDS_A_HAND), SECONDS_A_HAND) for table in room
        ]
        run_together([*jobs, (room[0], follow_board, server, board, shown_at, deadline)])
    yield Figure(f"{TABLES} tables and a board: errors", len(errors), "", 0, "; ".join(set(errors)))
    delays = [1000 * (at - room[table - 1].saved_at[hand]) for (table, hand), at in shown_at.items()]
    detail = f"median {statistics.median(delays):.0f} ms over {len(delays)} hands"
    slow = statistics.quantiles(delays, n=20)[-1]
    yield Figure(f"{TABLES} tables: save to the board, p95", slow, "ms", 1000, detail)
