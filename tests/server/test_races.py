import contextlib
import random
import threading
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from http.client import HTTPException

import pytest

from tests.support.phone import NAMES, Phone, cards
from tests.support.servers import TUNED, Server


@pytest.fixture
def host(data_dir, database_url):
    """SQLite under `serve`; PostgreSQL under two workers."""
    with Server(data_dir, database_url, gunicorn=TUNED if database_url else None) as running:
        yield running


def together(*tasks):
    start = threading.Barrier(len(tasks))
    with ThreadPoolExecutor(len(tasks)) as pool:
        return list(pool.map(lambda task: (start.wait(), task())[1], tasks))


def test_of_eight_phones_saving_at_once_one_hand_lands_and_every_loser_is_told(host):
    game = Phone(host.wsgi).start(target=9999)
    for played in range(10):
        pages = [Phone(host.wsgi).get(game.path) for _ in range(8)]
        saves = [partial(page.save, cards(queen=n % 2)) for n, page in enumerate(pages)]
        replies = together(*saves)
        hands = game.exported()["hands"]
        assert len(hands) == played + 1
        [queen] = hands[-1]["taken"]["QS"]
        assert [reply.status for reply in replies] == [303 if n % 2 == queen else 409 for n in range(8)]
        assert sum("already recorded" in reply.follow().text() for reply in replies[queen::2]) == 3


def test_simultaneous_copies_of_one_form_start_one_game(host):
    fields = {f"players-{seat}": name for seat, name in enumerate(NAMES)} | {"token": "one-and-the-same"}
    replies = together(*[lambda: Phone(host.wsgi).post("/", fields)] * 6)
    assert len({reply.headers["Location"] for reply in replies}) == 1


def test_a_killed_server_keeps_every_acknowledged_hand(server):
    game = Phone(server.wsgi).start()
    assert game.play(cards(), cards()).save().status == 303
    server.kill()
    server.start()
    assert game.again().totals == [12, 48, 18, 0]


def test_every_acknowledged_change_survives_faults_exactly_once(data_dir, database_url):
    chance, expected = random.Random(8026), []

    def through_faults(server, send):
        """Send until acknowledged, as a phone does."""
        fault = chance.choices(["none", "retry", "dropped reply", "kill"], [4, 2, 2, 1])[0]
        if fault == "kill":
            killer = threading.Timer(chance.uniform(0, 0.02), server.kill)
            killer.start()
            with contextlib.suppress(OSError, HTTPException):
                send()
            killer.join()
            server.start()
        elif fault == "dropped reply":
            send()
        replies = together(*[send] * (3 if fault == "retry" else 1))
        assert {reply.status for reply in replies} == {303}

    with Server(data_dir, database_url) as server:
        game = Phone(server.wsgi).start(target=9999)
        for changes in range(1, 46):
            page, hearts = game.again(), [changes % 14, 13 - changes % 14, 0, 0]
            hand = {"hearts": hearts, "taken": {"QS": [changes % 4]}}
            index = chance.randrange(len(expected)) if expected and chance.random() < 0.3 else len(expected)
            if index < len(expected):
                page = page.phone.get(page.soup.select("#sheet a")[index]["href"])
            expected[index : index + 1] = [hand]
            through_faults(server, partial(page.save, cards(hearts, changes % 4)))
        assert game.exported()["hands"] == expected
        assert len(game.below("/changes").all(".trail li")) == changes + 1
