import pytest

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
    thumb.tap(choice).sees_totals(*totals).sees("#prompt", "Who took the Q♠?")
    until(lambda: game.again().totals == list(totals))


def test_a_begun_hand_outlasts_the_end_of_the_game(game, pick_up):
    thumb = pick_up(game.path).keys(4)
    game.play(*[moon(0)] * 4)
    thumb.sees("#result", "Ann wins").sees_totals(0, 104, 104, 104)
    assert thumb.entry()[0] == "4"
    thumb.tap("#clear").sees(".actions", "Rematch")


def test_a_begun_hand_stays_with_its_people_when_the_seats_move(game, pick_up):
    thumb = pick_up(game.path).card(1).keys(4, 3, 6)
    game.change("seats", order=[1, 0, 2, 3])
    thumb.page.reload()
    thumb.save().sees_totals(16, 4, 6, 0)


def test_fixing_the_seats_in_the_middle_of_a_hand_needs_no_decision(game, pick_up):
    thumb = pick_up(game.path).card(1).keys(4, 3).press("Players").press("wrong order")
    thumb.press("Bob", ".seat-order button").press("Cat", ".seat-order button").press("Save the order")
    thumb.keys(6).save().sees_totals(4, 6, 16, 0)


@pytest.mark.parametrize(("choice", "first"), [("#replace", [4, 16, 6, 0]), ("#discard", [0, 26, 26, 26])])
def test_a_queue_that_met_other_hands_doubles_none_of_them(game, pick_up, choice, first):
    thumb = pick_up(game.path)
    thumb.page.context.set_offline(True)
    thumb.hand().hand(*OTHER).moon(2).card(0).keys(5)
    game.play(moon(0), cards((1, 2, 10, 0), 3))
    thumb.page.context.set_offline(False)
    thumb.tap("#decide").tap(choice).sees("#save", "Save hand 4")
    until(lambda: game.exported()["result"]["points"] == [first, [1, 2, 10, 13], [26, 26, 0, 26]])
    thumb.keys(8).save().sees("#last", "Hand 4 saved")


def test_a_decision_in_one_tab_settles_it_in_the_other(game, pick_up):
    first = pick_up(game.path).card(3)
    game.save()
    first.keys(1, 2, 10).save().sees("#conflict", "already saved")
    second = Thumb(first.page.context.new_page())
    second.page.goto(game.path)
    second.tap("#add")
    first.hides("#conflict")
    first.sees_totals(5, 18, 16, 13)
    until(lambda: game.again().totals == [5, 18, 16, 13])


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
    thumb.sees("#trouble", "no longer works")


def test_a_link_is_copied_over_plain_http(game, pick_up):
    thumb = pick_up(f"{game.path}/share").tap("[data-copy=watch-link]").tap("#name")
    thumb.page.keyboard.press("ControlOrMeta+V")
    assert thumb.page.input_value("#name") == thumb.page.get_attribute("#watch-link", "href")


def test_on_localhost_the_screen_is_kept_awake_and_the_app_opens_on_the_group(game, pick_up):
    page = pick_up("/nowhere", host="localhost").page
    page.add_init_script("navigator.wakeLock.request = async (kind) => (window.keptAwake = kind, {})")
    page.goto(game.path)
    assert until(lambda: page.evaluate("window.keptAwake")) == "screen"
    manifest = page.context.new_cdp_session(page).send("Page.getAppManifest")
    assert (manifest["errors"], manifest["manifest"]["startUrl"].endswith(game.group)) == ([], True)
