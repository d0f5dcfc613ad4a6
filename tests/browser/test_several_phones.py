import pytest
from playwright.sync_api import expect

from tests.support.browser import Thumb
from tests.support.phone import cards, moon
from tests.support.servers import until

OTHER = (3, (1, 2, 10))


def test_four_phones_and_a_tablet_follow_a_game_and_its_rematch(game, pick_up):
    phones = [pick_up(game.path) for _ in range(4)]
    everyone = [*phones, pick_up(game.watch_path(), viewport={"width": 1024, "height": 768})]
    for seat, scorer in enumerate(phones):
        scorer.moon(seat)
        for each in everyone:
            each.sees("#pass", f"Hand {seat + 2}").sees("#say", "Ann")
    phones[0].moon(0)
    for each in everyone:
        each.sees("#result", "Ann wins")
    phones[1].tap("#undo")
    for each in everyone:
        each.sees_totals(78, 78, 78, 78)
    phones[2].moon(2).tap("text=Rematch")
    for each in everyone:
        each.sees_totals(0, 0, 0, 0)


def test_an_update_leaves_a_begun_hand_alone_and_the_same_hand_lands_once(game, pick_up):
    thumb = pick_up(game.path).card(1).keys(4, 3)
    pad = thumb.page.locator(".pad").bounding_box()
    game.save()
    thumb.sees_totals(4, 16, 6, 0).sees("#save", "Save hand 1")
    assert (thumb.entry(), thumb.page.locator(".pad").bounding_box()) == (["4", "3", "", ""], pad)
    thumb.keys(6).save().sees("#last", "already recorded")
    assert len(game.exported()["hands"]) == 1


@pytest.mark.parametrize(
    ("choice", "totals"),
    [("#add", (5, 18, 16, 13)), ("#replace", (1, 2, 10, 13)), ("#discard", (4, 16, 6, 0))],
)
def test_another_hand_comes_back_for_a_decision_even_after_a_reload(game, pick_up, choice, totals):
    thumb = pick_up(game.path).card(3)
    game.save()
    thumb.sees_totals(4).page.reload()
    thumb.keys(1, 2, 10).save().sees("#conflict", "Hand 1 was already saved").page.reload()
    thumb.tap(choice).sees_totals(*totals).sees("#count", "Tap the")
    expect(thumb.page.locator("#note")).to_be_hidden()
    assert game.again().totals == list(totals)


@pytest.mark.parametrize(("answer", "total"), [("#same", 4), ("#again", 8)])
def test_an_idle_phone_asks_before_repeating_the_hand_that_just_arrived(game, pick_up, answer, total):
    thumb = pick_up(game.path)
    game.save()
    thumb.sees_totals(4).hand().tap(answer).moon(0).sees("#last", "Ann shot the moon").sees_totals(total)


def test_a_begun_hand_outlasts_the_end_of_the_game(game, pick_up):
    thumb = pick_up(game.path).keys(4)
    game.play(*[moon(0)] * 4)
    thumb.sees("#result", "Ann wins")
    assert thumb.entry()[0] == "4"
    thumb.tap("#clear").sees(".actions", "Rematch")


def test_a_begun_hand_stays_with_its_people_when_the_seats_move(game, pick_up):
    thumb, seats = pick_up(game.path).card(1).keys(4, 3, 6), game.below("/seats")
    ids = seats.fields("form")
    seats.send("form", {"seats-0": ids["seats-1"], "seats-1": ids["seats-0"]})
    thumb.page.reload()
    thumb.save().tap("#add").sees_totals(16, 4, 6, 0)


def test_hands_wait_out_an_outage_in_order_even_if_the_tab_is_closed(server, game, pick_up):
    thumb = pick_up(game.path)
    server.kill()
    try:
        thumb.sees("#note", "Out of touch").hand().sees("#pass", "Pass right").hand().hand(*OTHER)
        thumb.sees("#note", "Hand 3: 1 · 2 · 10 · 13").sees("#pass", "Hand 4 · Dan deals").sees_totals(
            0, 0, 0, 0
        )
        context = thumb.page.context
        thumb.page.close()
    finally:
        server.start()
    tabs = [Thumb(context.new_page()) for _ in range(2)]
    tabs[0].page.goto(game.group)
    tabs[0].sees("a.game", "waiting on this phone")
    for tab in tabs:
        tab.page.goto(game.path, wait_until="commit")
    for tab in tabs:
        tab.sees_totals(9, 34, 22, 13)
        expect(tab.page.locator("#note")).to_be_hidden()
    assert game.exported()["result"]["points"] == [[4, 16, 6, 0], [4, 16, 6, 0], [1, 2, 10, 13]]


def test_a_waiting_hand_can_be_edited_and_warns_of_the_end(game, pick_up):
    thumb = pick_up(game.play(*[moon(0)] * 3).path)
    thumb.page.context.set_offline(True)
    thumb.hand(1, (0, 12, 1)).sees("#note", "may have reached 100").tap("#fix").sees("#pass", "Hand 4")
    thumb.card(0).save().sees("#note", "Hand 4: 13 · 12 · 1 · 0").page.context.set_offline(False)
    thumb.sees_totals(13, 90, 79, 78)


def test_a_double_tap_does_not_fall_through_to_the_next_screen(game, pick_up):
    thumb = pick_up(game.path).card(3)
    game.save()
    thumb.keys(1, 2, 10).save().sees("#conflict", "already saved")
    tap_again = "(button) => (button.click(), document.elementFromPoint(180, 400).tagName)"
    assert thumb.page.eval_on_selector("#discard", tap_again) == "BODY"


def test_fixing_the_seats_in_the_middle_of_a_hand_needs_no_decision(game, pick_up):
    thumb = pick_up(game.path).card(1).keys(4, 3).tap("text=Players")
    thumb.page.select_option("#seats-2", label="Bob")
    thumb.tap("text=Save the order").keys(6).save().sees_totals(4, 6, 16, 0)


def test_a_dropped_reply_doubles_nothing(game, pick_up):
    thumb = pick_up(game.path)

    def lose_the_reply(route):
        form = "application/x-www-form-urlencoded"
        game.phone.post(f"{game.path}/hands", route.request.post_data, content_type=form)
        route.abort()

    thumb.page.route("**/hands", lose_the_reply, times=1)
    thumb.hand().hand(*OTHER).sees_totals(5, 18, 16, 13)
    assert len(game.exported()["hands"]) == 2


@pytest.mark.parametrize(("choice", "first"), [("#replace", [4, 16, 6, 0]), ("#discard", [0, 26, 26, 26])])
def test_a_queue_that_met_other_hands_doubles_none_of_them(game, pick_up, choice, first):
    thumb = pick_up(game.path)
    thumb.page.context.set_offline(True)
    thumb.hand().hand(*OTHER).moon(2).card(0).keys(5)
    game.play(moon(0), cards((1, 2, 10, 0), 3))
    thumb.page.context.set_offline(False)
    thumb.tap("#decide").tap(choice).sees("#last", "Cat shot the moon").sees("#save", "Save hand 4")
    assert game.exported()["result"]["points"] == [first, [1, 2, 10, 13], [26, 26, 0, 26]]
    thumb.keys(8).save().sees("#last", "Hand 4 saved")


def test_a_decision_in_one_tab_settles_it_in_the_other(game, pick_up):
    first = pick_up(game.path).card(3)
    game.save()
    first.keys(1, 2, 10).save().sees("#conflict", "already saved")
    second = Thumb(first.page.context.new_page())
    second.page.goto(game.path)
    second.tap("#add")
    expect(first.page.locator("#conflict")).to_be_hidden()
    first.sees_totals(5, 18, 16, 13)
    assert len(game.exported()["hands"]) == 2


def test_a_refused_hand_comes_back_to_be_fixed(phone, pick_up):
    thumb = (
        pick_up(phone.start(no_tricks_bonus="y").path)
        .card(0, "no_tricks")
        .hand()
        .sees("#problems", "took a card")
    )
    thumb.card(0, "no_tricks").save().sees_totals(4, 16, 6, 0)


def test_a_phone_catches_up_when_it_returns_from_the_background(game, pick_up):
    thumb = pick_up(game.path)
    hide = """(hidden) => {
      Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
      document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
    }"""
    thumb.page.evaluate(hide, True)
    game.play(cards(), cards())
    thumb.sees_totals(0).page.evaluate(hide, False)
    thumb.sees_totals(8, 32, 12, 0)


def test_replaced_links_are_noticed(game, pick_up):
    thumb = pick_up(game.watch_path())
    game.phone.get(game.group + "/replace-links").press("Replace")
    thumb.sees("#note", "no longer works")


def test_a_link_is_copied_over_plain_http(game, pick_up):
    thumb = pick_up(f"{game.path}/share").tap("[data-copy=watch-link]").tap("#name")
    thumb.page.keyboard.press("ControlOrMeta+V")
    assert thumb.page.input_value("#name") == thumb.page.get_attribute("#watch-link", "href")


def test_on_localhost_a_reload_during_an_outage_shows_the_sheet_and_the_pad(server, game, pick_up):
    thumb = pick_up(game.path, host="localhost").hand().sees_totals(4)
    kept = """async () => navigator.serviceWorker.controller
      && (await (await caches.match(location.pathname))?.text())?.includes("Hand 2")
      && (await Promise.all(performance.getEntriesByType("resource")
        .filter(({ name }) => /static.*s$/.test(name))
        .map(({ name }) => caches.match(name, { ignoreVary: true })))).every(Boolean)"""
    until(lambda: thumb.page.evaluate(kept))
    server.kill()
    try:
        thumb.page.reload()
        thumb.sees_totals(4, 16, 6, 0).hand(*OTHER).sees("#note", "Waiting")
    finally:
        server.start()
    thumb.sees_totals(5, 18, 16, 13)


def test_on_localhost_the_screen_is_kept_awake_and_the_app_opens_on_the_group(game, pick_up):
    page = pick_up("/healthz", host="localhost").page
    page.add_init_script("navigator.wakeLock.request = async (kind) => (window.keptAwake = kind, {})")
    page.goto(game.path)
    assert until(lambda: page.evaluate("window.keptAwake")) == "screen"
    manifest = page.context.new_cdp_session(page).send("Page.getAppManifest")
    assert (manifest["errors"], manifest["manifest"]["startUrl"].endswith(game.group)) == ([], True)
