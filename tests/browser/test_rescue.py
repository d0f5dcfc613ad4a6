"""Games that can't reach their host by waiting: a changed address, a dead link, a discarded game."""

import json

import pytest

from tests.browser.test_conflicts import offline
from tests.browser.test_without_the_host import games, ready, totals
from tests.support.browser import HOST, Thumb
from tests.support.phone import Phone, cards, moon
from tests.support.screens import kept_for_outages, outage
from tests.support.servers import Server, until
from tests.web.group.test_deleted_group import delete
from tests.web.test_after_a_restore import taken_away

CLIPPED = "(note) => note.scrollWidth > note.clientWidth || note.scrollHeight > note.clientHeight"
ON_HOME_SCREEN = """Object.assign(navigator, {
  standalone: true,
  canShare: () => true,
  share: async ({ files: [file] }) => { window.shared = await file.text(); },
})"""


def replace_links(game):
    return game.phone.get(f"{game.group}/replace-links").press("Replace").follow().group


def downloaded(thumb, words="Download the game file"):
    with thumb.page.expect_download() as download:
        thumb.press(words)
    return [game["result"]["totals"] for game in json.loads(download.value.path().read_bytes())["games"]]


def test_waiting_hands_are_downloaded_and_sent_on_when_the_hosts_address_has_changed(pick_up, data_dir):
    with Server(data_dir) as before:
        game = Phone(before.wsgi).start(target=40).play(cards())
        thumb = ready(pick_up(f"http://{HOST}:{before.port}{game.path}"))
    thumb.moon(0).tap("#rematch").hand().sees("#note", "only on this phone")
    assert downloaded(thumb.press("More")) == [[4, 16, 6, 0]]
    assert downloaded(thumb.press("Keep this game")) == [[4, 42, 32, 26], [4, 16, 6, 0]]
    thumb.fill("[name=link]", "hello").press("Send to").sees(".rescue .problems", "isn’t a group’s link")
    with Server(data_dir) as after:
        with thumb.page.context.expect_page() as opened:
            thumb.fill("[name=link]", f"Join us: http://{HOST}:{after.port}{game.path}").press("Send to")
        Thumb(opened.value).tap("#receive")
        moved = Phone(after.wsgi).get(game.path)
        until(lambda: totals(moved) == [[4, 42, 32, 26], [4, 16, 6, 0]])


def test_all_games_is_dimmed_in_an_outage_only_where_it_would_not_open(server, game, pick_up):
    kept, plain = kept_for_outages(pick_up(game.path, "localhost"), game.group), pick_up(game.path)
    weights = "[...document.querySelectorAll('nav a')].map((link) => getComputedStyle(link).fontWeight)"
    plain.shows("#view")
    with outage(server):
        kinds = [len(set(thumb.sees("#note", "No connection").evaluate(weights))) for thumb in (kept, plain)]
    assert kinds == [1, 2]


def test_a_dead_link_is_never_called_saved_and_the_new_one_takes_the_hands(game, pick_up_either):
    thumb = ready(pick_up_either(game.path))
    new = replace_links(game)
    thumb.hand().sees("#note", "no longer works").sees("#rescue", "Not sent").hides("#last [data-slot=saved]")
    assert thumb.page.eval_on_selector_all("#note", f"(all) => all.map({CLIPPED})") == [False]
    origin = thumb.evaluate("location.origin")
    thumb.tap("#rescue").fill("[name=link]", origin + game.group).press("Send to")
    thumb.sees(".rescue .problems", "no longer works").fill("[name=link]", origin + new).press("Send to")
    until(lambda: game.phone.get(game.path.replace(game.group, new)).totals == [4, 16, 6, 0])
    thumb.sees("#note", "Classic").sees_totals(4, 16, 6, 0)


def test_the_warning_fits_when_the_host_cannot_save(game, pick_up):
    thumb = ready(pick_up(game.path))
    build_id = thumb.evaluate("document.documentElement.dataset.buildId")
    thumb.page.route(
        "**/sync*", lambda route: route.fulfill(status=503, headers={"Hearts-Edition": build_id})
    )
    thumb.hand().moon(0).sees("#note", "can’t save · 2 changes waiting")
    assert thumb.page.eval_on_selector_all("#note", f"(all) => all.map({CLIPPED})") == [False]


def test_a_games_file_has_the_hands_that_the_host_has_lost(server, game, pick_up):
    with taken_away(server.log.with_name("data")):
        thumb = ready(pick_up(game.play(cards()).path))
    assert downloaded(thumb.press("Decide later").press("More")) == [[4, 16, 6, 0]]


def test_a_deleted_group_is_named_and_brought_back_with_the_waiting_hand(game, pick_up_either):
    thumb = ready(pick_up_either(game.path))
    delete(game)
    thumb.hand().sees("#note", "This group was deleted").sees("#rescue", "Not sent: group deleted")
    thumb.tap("#rescue").press("Bring the group back").sees("h1", "This group was deleted")
    thumb.press("Bring the group back")
    until(lambda: game.again().status == 200 and totals(game) == [[4, 16, 6, 0]])


def test_the_front_page_shows_each_groups_game_and_sends_its_hands_under_its_own_link(phone, pick_up):
    first, second = phone.start(), phone.start(("Eve", "Fay", "Gus", "Hal"))
    thumb = pick_up("/nowhere")
    thumb.page.route("**/sync*", lambda route: route.abort())
    ready(thumb.goto(first.path)).hand().sees("#note", "waiting")
    ready(thumb.goto(second.path)).moon(0).sees("#note", "waiting")
    thumb.goto("/").sees(f'[href="{first.path}"]', "1 change waiting").page.unroute_all()
    until(lambda: (totals(first), totals(second)) == ([[4, 16, 6, 0]], [[0, 26, 26, 26]]))
    thumb.hides(".waiting").tap(f'[href="{first.path}"]').sees_totals(4, 16, 6, 0)


def test_the_front_page_keeps_a_game_whose_link_is_dead_within_reach(game, pick_up):
    thumb = ready(pick_up(game.path))
    new = replace_links(game)
    thumb.hand().sees("#note", "no longer works").goto("/").sees("[data-unlinked]", "hasn’t reached")
    assert downloaded(thumb.tap("[data-unlinked] summary")) == [[4, 16, 6, 0]]
    thumb.press("Discard the game").hides("[data-unlinked]").reload().press("Undo")
    thumb.tap("[data-unlinked] summary")
    thumb.fill("[name=link]", thumb.evaluate("location.origin") + new).press("Send to")
    until(lambda: game.phone.get(game.path.replace(game.group, new)).totals == [4, 16, 6, 0])
    thumb.sees("#note", "Classic").goto("/").shows("a.playing").hides("[data-unlinked]")


def test_a_hand_in_dispute_leaves_the_phone_as_it_was_entered(game, pick_up):
    thumb = offline(pick_up(game.path)).hand().sees("#pass", "Hand 2")
    game.play(moon(0))
    offline(thumb, False).shows("#conflict")
    replace_links(game)
    thumb.goto("/").sees("[data-unlinked]", "Bob 16")
    assert downloaded(thumb.tap("[data-unlinked] summary")) == [[4, 16, 6, 0]]


def test_a_rematch_that_may_be_another_game_is_downloaded_unmixed(phone, pick_up):
    game = phone.start(hand_limit=2).play(cards(), cards())
    thumb = offline(pick_up(game.path))
    game.press("Rematch").follow().play(moon(0), moon(1))
    offline(thumb.tap("#rematch").hand().sees("#pass", "Hand 2"), False).shows("#another")
    assert downloaded(thumb.press("Decide later").press("More")) == [[4, 16, 6, 0]]


def test_a_discarded_game_can_be_brought_back(server, game, pick_up):
    with taken_away(server.log.with_name("data")):
        thumb = ready(pick_up(game.phone.start(at=game.group).play(cards()).path))
        thumb.page.context.set_offline(True)
    thumb.page.context.set_offline(False)
    thumb.press("Discard the game").sees(".notice", "was discarded").hides(".waiting")
    thumb.reload().press("Undo").press("Needs your decision").press("Send the whole game")
    until(lambda: totals(game) == [[0, 0, 0, 0], [4, 16, 6, 0]])


@pytest.mark.parametrize(
    "reply", [{"status": 503, "body": "Down"}, {"body": "<h1>Sign in to the Wi-Fi</h1>"}]
)
def test_the_share_sheet_gets_the_backup_or_nothing(game, pick_up, reply):
    thumb = pick_up("/nowhere")
    thumb.page.add_init_script(ON_HOME_SCREEN)
    thumb.page.route("**/export.json", lambda route: route.fulfill(**reply), times=1)
    thumb.goto(f"{game.group}/delete").press("Download every game").sees("#no-file", "no copy yet")
    assert thumb.evaluate("window.shared") is None
    thumb.press("Download every game").hides("#no-file")
    assert json.loads(until(lambda: thumb.evaluate("window.shared")))["games"] == games(game)
