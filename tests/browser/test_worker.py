"""What the host's service worker handles, and what it leaves to the browser."""

from tests.support.screens import kept_for_outages, outage


def test_uploads_and_exports_pass_the_worker_by(game, pick_up, tmp_path):
    thumb = kept_for_outages(pick_up(game.path, "localhost"), game.group)
    handled = {}
    thumb.page.on(
        "response", lambda reply: handled.update({reply.url.rpartition("/")[2]: reply.from_service_worker})
    )
    with thumb.page.expect_download() as download:
        thumb.evaluate("(path) => location.assign(path)", f"{game.group}/export.json")
    download.value.save_as(tmp_path / "games.json")
    thumb.goto(f"{game.group}/import").choose_file("[name=file]", tmp_path / "games.json")
    assert handled["import"]
    with thumb.page.expect_navigation():
        thumb.evaluate("document.querySelector('form#import').submit()")
    assert (handled["import"], handled["export.json"]) == (False, False)


def test_the_front_page_opens_offline_at_both_of_its_addresses(server, game, pick_up):
    thumb = kept_for_outages(pick_up(game.path, "localhost"), game.group)
    with outage(server):
        for address in ("/", "/g/"):
            thumb.goto(address).shows(f'a[href="{game.group}"]')


def test_a_pocket_edition_that_was_never_opened_is_out_of_reach_like_any_page(server, game, pick_up):
    thumb = kept_for_outages(pick_up(game.path, "localhost"), game.group)
    with outage(server):
        thumb.goto("/").press("Use on this phone only").sees("h1", "out of reach")
