"""The pocket edition installs wherever it is served from, and says so when it hasn't."""

import pytest

from tests.support.file_host import FileHost
from tests.support.phone import NAMES
from tests.support.servers import Server
from tests.test_pocket_command import pocket

AWKWARD = {"Cache-Control": "no-store", "Vary": "*"}
CACHED_FOR_A_YEAR = {"Cache-Control": "public, max-age=31536000, immutable"}


def scores_a_hand(thumb, address):
    thumb.goto(address).sees("#readiness", "Works offline").start(NAMES).hand().sees_totals(4, 16, 6, 0)


def test_the_one_that_a_host_serves_works_once_the_host_has_stopped(pick_up_either, tmp_path):
    with Server(tmp_path / "data") as server:
        origin = f"http://localhost:{server.port}"
        thumb = pick_up_either(f"{origin}/").goto(f"{origin}/pocket/").sees("#readiness", "Works offline")
    scores_a_hand(thumb, f"{origin}/pocket/")


def test_it_installs_whatever_a_file_host_says_and_wherever_it_redirects(pick_up_either, tmp_path):
    pocket(tmp_path)
    thumb = pick_up_either("/")
    for redirects in ({"/index.html": "/"}, {"/": "/index.html"}):
        with FileHost(tmp_path, AWKWARD, redirects) as host:
            thumb.goto(host.origin).sees("#readiness", "Works offline")
        scores_a_hand(thumb.goto(f"{host.origin}/index.html").shows("#start"), host.origin)


def test_a_new_build_arrives_though_the_old_may_be_cached_for_a_year(pick_up, tmp_path):
    pocket(tmp_path)
    with FileHost(tmp_path, CACHED_FOR_A_YEAR) as host:
        thumb = pick_up(host.origin).sees("#readiness", "Works offline")
        old = thumb.evaluate("document.documentElement.dataset.pocket")
        for file in list(tmp_path.iterdir()):
            renewed = file.read_bytes().replace(old.encode(), b"feedface")
            file.with_name(file.name.replace(old, "feedface")).write_bytes(renewed)
        thumb.evaluate("void navigator.serviceWorker.ready.then((worker) => worker.update())")
        thumb.shows('html[data-pocket="feedface"]')
    scores_a_hand(thumb, host.origin)


@pytest.mark.parametrize("redirects", [{}, {"/icon-192.png": "/"}], ids=["not found", "the page instead"])
def test_it_says_when_a_file_did_not_arrive_and_tries_again(pick_up, tmp_path, redirects):
    pocket(tmp_path)
    (tmp_path / "icon-192.png").unlink()
    with FileHost(tmp_path, redirects=dict(redirects)) as host:
        thumb = pick_up(host.origin).shows("[data-slot=incomplete]").sees("#readiness", "Needs a signal")
        pocket(tmp_path)
        host.redirects.clear()
        thumb.press("Try again").sees("#readiness", "Works offline").hides("[data-slot=incomplete]")


def test_it_says_when_the_browser_cannot_keep_it(pick_up, tmp_path):
    pocket(tmp_path)
    with FileHost(tmp_path) as host:
        thumb = pick_up("/")
        thumb.page.add_init_script("delete Navigator.prototype.serviceWorker")
        thumb.goto(host.origin).shows("[data-slot=unsupported]").sees("#readiness", "Needs a signal")
