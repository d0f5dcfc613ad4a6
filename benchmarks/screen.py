"""One table on the default server: the game screen's speed and weight, live updates, and memory."""

import re
import statistics
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import sync_playwright

from benchmarks.club import play
from benchmarks.measuring import Figure, Line, bare_server, medians
from tests.support.browser import FIRST_LOAD, HOST, PHONE, Thumb, launch
from tests.support.phone import Phone, cards
from tests.support.servers import Server


def ten_hands(server):
    return Phone(server.wsgi).start().play(*[cards(queen=hand % 4) for hand in range(10)])


def speed(folder):
    with Server(folder / "data") as server, bare_server(folder) as bare:
        path, ours, theirs = ten_hands(server).path, Line(server), Line(bare)
        screen, floor = medians(lambda: ours.ask(path), lambda: theirs.ask("/healthz"), rounds=1500)
    detail = f"{screen * 1000:.2f} ms against {floor * 1000:.2f} ms"
    yield Figure("Game screen at ten hands, against a bare route", screen / floor, "×", 15, detail)


@contextmanager
def phones(server, path, count):
    with sync_playwright() as playwright:
        browser = launch(playwright)
        pages = [browser.new_context(**PHONE).new_page() for _ in range(count)]
        for page in pages:
            page.goto(f"http://{HOST}:{server.port}{path}")
        yield pages


def weight(folder):
    with Server(folder / "data") as server, phones(server, ten_hands(server).path, 1) as [page]:
        size = page.evaluate(FIRST_LOAD)
        # A headless browser doesn't fetch the icon.
        size += len(Line(server).ask(page.get_attribute("link[rel=icon]", "href"))[1])
    yield Figure("Game screen's first load, gzipped", size / 1000, "KB", 20)


def live(folder):
    note_save = "addEventListener('submit', () => (window.moment = Date.now()), true)"
    note_update = """new MutationObserver(() => (window.moment = Date.now()))
      .observe(document.getElementById("say"), { childList: true })"""
    delays = []
    with Server(folder / "data") as server:
        game = Phone(server.wsgi).start(target=9999)
        with phones(server, game.path, 4) as [scorer, *others]:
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


def memory(folder):
    for start in ("the first start, which migrates", "a later start"):
        with Server(folder / "data") as server, bare_server(folder) as bare:
            line = Line(bare)
            for _ in range(500):
                line.ask("/healthz")
            play(server, tables=10, hands=10, every=1.0)
            ours, theirs = _resident(server), _resident(bare)
        detail = f"{ours:.0f} MB against {theirs:.0f} MB"
        yield Figure(f"Memory, ten tables, {start}", ours / theirs, "×", 3, detail)
