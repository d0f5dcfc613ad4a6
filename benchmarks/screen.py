"""One table on the default server: the game screen's speed, saves, live updates, and memory."""

import re
import statistics
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import sync_playwright

from benchmarks.club import play
from benchmarks.measuring import Connection, Figure, bare_server, medians, poll_path, snapshot_of
from benchmarks.slow_link import slow_link
from tests.support.browser import HOST, PHONE, Thumb, launch
from tests.support.phone import Phone, cards
from tests.support.servers import Server, until

ROUND_TRIP = 0.4
# All different, as real hands are, so that they compress no better.
HEARTS = (
    *((4, 3, 6, 0), (1, 8, 2, 2), (5, 0, 7, 1), (3, 4, 4, 2), (0, 6, 4, 3)),
    *((9, 1, 3, 0), (2, 5, 1, 5), (4, 4, 5, 0), (7, 2, 0, 4), (1, 3, 8, 1)),
)

TIME_A_REQUEST = """async () => {
  const start = performance.now();
  await fetch("/healthz", { cache: "no-store" });
  return performance.now() - start;
}"""
# From the thumb leaving Save until the frame with a new total has been drawn.
TIME_THE_SAVE = """() => {
  const total = () => document.querySelector('[data-total="0"]').textContent, before = total();
  window.saving = new Promise((resolve) => addEventListener("pointerup", ({ timeStamp }) => {
    const look = () => total() == before
      ? requestAnimationFrame(look)
      : setTimeout(() => resolve(performance.now() - timeStamp));
    requestAnimationFrame(look);
  }, { once: true, capture: true }));
}"""


def ten_hands(server):
    return Phone(server.wsgi).start().play(*[cards(hearts, hand % 4) for hand, hearts in enumerate(HEARTS)])


def speed(folder):
    with Server(folder / "data") as server, bare_server(folder) as bare:
        path, ours, theirs = ten_hands(server).path, Connection(server), Connection(bare)
        screen, bare_time = medians(
            lambda: ours.request(path), lambda: theirs.request("/healthz"), rounds=1500
        )
    detail = f"{screen * 1000:.2f} ms against {bare_time * 1000:.2f} ms"
    yield Figure("Game screen at ten hands, against a bare route", screen / bare_time, "×", 15, detail)


@contextmanager
def phones(port, path, count):
    with sync_playwright() as playwright:
        browser = launch(playwright)
        pages = [browser.new_context(**PHONE).new_page() for _ in range(count)]
        for page in pages:
            page.goto(f"http://{HOST}:{port}{path}")
        yield pages


def update(folder):
    with Server(folder / "data") as server:
        game = ten_hands(server)
        connection = Connection(server, Live="1")
        path = poll_path(game, snapshot_of(game) | {"seen": "older"})
        size = len(connection.request(path)[1])
        hands = len(connection.request_json(path)["word"]["game"]["hands"])
    yield Figure(f"A live update at {hands} hands, gzipped", size / 1000, "KB", 1.5)


def save(folder):
    trips = []
    with Server(folder / "data") as server, slow_link(server.port, ROUND_TRIP) as port:
        game = Phone(server.wsgi).start(target=9999)
        with phones(port, game.path, 1) as [page]:
            thumb = Thumb(page).shows("[data-moon]")
            link = min(page.evaluate(TIME_A_REQUEST) for _ in range(3))
            for hand in range(1, 21):
                thumb.card(hand % 4).keys(4, 3, 6).evaluate(TIME_THE_SAVE)
                trips.append(thumb.save().evaluate("saving") / 1000 / ROUND_TRIP)
            until(lambda: len(game.exported()["hands"]) == len(trips))
            thumb.sees_totals(*game.again().totals)
    median, slowest = statistics.median(trips), max(trips)
    detail = f"{median * ROUND_TRIP * 1000:.0f} ms; the slowest {slowest:.2f}; a request took {link:.0f} ms"
    yield Figure("Save to new totals, in round trips of 400 ms, median", median, "", 0.25, detail)


def live(folder):
    note_save = "addEventListener('submit', () => (window.moment = Date.now()), true)"
    note_update = """new MutationObserver(() => (window.moment = Date.now()))
      .observe(document.getElementById("say"), { childList: true })"""
    delays = []
    with Server(folder / "data") as server:
        game = Phone(server.wsgi).start(target=9999)
        with phones(server.port, game.path, 4) as [scorer, *others]:
            scorer.evaluate(note_save)
            for page in others:
                page.evaluate(note_update)
            for hand in range(1, 31):
                Thumb(scorer).hand(hand % 4)
                scorer.wait_for_timeout(500)
                for page in others:
                    Thumb(page).sees("#pass", f"Hand {hand + 1} ")
                    delays.append(page.evaluate("moment") - scorer.evaluate("moment"))
    yield Figure("From Save to three other browsers' screens, median", statistics.median(delays), "ms", 250)


def _resident(server):
    status = Path(f"/proc/{server.process.pid}/status").read_text()
    return int(re.search(r"VmRSS:\s*(\d+)", status)[1]) / 1024


def _load_the_pages(server):
    """The scripted phones fetch no scripts, and the host keeps each one that it has served."""
    connection = Connection(server)
    folder = Phone(server.wsgi).get("/").soup.select_one("script[type=module]")["src"].rpartition("/")[0]
    for name in ("app.js", "page.css", "game.css"):
        connection.request(f"{folder}/{name}")


def memory(folder):
    for start in ("the first start, which migrates", "a later start"):
        with Server(folder / "data") as server, bare_server(folder) as bare:
            connection = Connection(bare)
            for _ in range(500):
                connection.request("/healthz")
            _load_the_pages(server)
            play(server, tables=10, hands=10, every=1.0)
            ours, theirs = _resident(server), _resident(bare)
        detail = f"{ours:.0f} MB against {theirs:.0f} MB"
        yield Figure(f"Memory, ten tables, {start}", ours / theirs, "×", 3, detail)
