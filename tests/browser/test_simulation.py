"""Seeded evenings of three phones on a bad network, with the real sync code and a real host.

EVENINGS sets how many are played, and FIRST_EVENING the first one's seed. `-s` shows the figures.
"""

import os
import time
from collections import Counter
from datetime import date
from pathlib import Path

import pytest

from scorekeeper.hearts.rules import resolve
from tests.support.phone import NAMES

EVENINGS = int(os.environ.get("EVENINGS", "50"))
FIRST_EVENING = int(os.environ.get("FIRST_EVENING", "0"))
RESTART_EVERY = 40
SCRIPTS = Path(__file__).with_name("simulation")


@pytest.fixture
def page(browser, server):
    def restart_host():
        server.kill()
        server.start()

    with browser.new_context() as context:
        page = context.new_page()
        page.expose_function("restartHost", restart_host)
        # Not one of the app's pages, which would set a `phone` cookie that scripts can't replace.
        page.goto(f"{server.origin}/healthz")
        page.route(
            "**/simulation/*", lambda route: route.fulfill(path=SCRIPTS / Path(route.request.url).name)
        )
        page.evaluate("async () => { window.simulation = await import('/simulation/evening.js') }")
        page.unroute_all()
        yield page


def test_every_phone_ends_with_the_hosts_sheet_and_no_hand_is_lost_or_doubled(page, phone):
    rules = resolve({}, len(NAMES)).settings()
    start = {"players": NAMES, "rules": rules, "about": "", "played_on": date.today().isoformat()}
    figures, failures, began = Counter(), {}, time.monotonic()
    for seed in range(FIRST_EVENING, FIRST_EVENING + EVENINGS):
        group = phone.post("/groups").headers["Location"].removesuffix("/import")
        plan = {"seed": seed, "group": group, "start": start, "restarts": seed % RESTART_EVERY == 0}
        evening = page.evaluate("(plan) => simulation.playEvening(plan)", plan)
        figures.update(evening["figures"], evenings=1)
        if evening["faults"]:
            failures[seed] = evening["faults"]
            print(f"\nEvening {seed}:", *evening["story"], *evening["faults"], sep="\n  ")
    print(f"\n{dict(sorted(figures.items()))} in {time.monotonic() - began:.0f} s")
    assert failures == {}
    if EVENINGS >= RESTART_EVERY:
        hardships = ("requests lost", "replies lost", "conflicts asked", "rematches", "reloads", "restarts")
        assert [each for each in hardships if not figures[each]] == []
