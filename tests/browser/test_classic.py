import pytest
from playwright.sync_api import expect

from tests.support.phone import NAMES, cards
from tests.support.servers import until


def taps(thumb, play):
    thumb.taps = 0
    play()
    return thumb.taps


@pytest.mark.quick
def test_a_whole_game_in_few_taps(pick_up):
    thumb = pick_up("/").start(NAMES)
    assert not thumb.page.evaluate("isSecureContext")
    assert taps(thumb, thumb.hand) == 5
    thumb.sees_totals(4, 16, 6, 0)
    assert taps(thumb, lambda: thumb.hand(3, (1, 2, 3, 7))) == 6
    thumb.sees_totals(5, 18, 9, 20).sees("#pass", "Pass across")
    for moons in (1, 2, 3, 4):
        assert taps(thumb, lambda: thumb.moon(2)) == 3
        thumb.sees_totals(5 + 26 * moons).sees("#last", "Cat shot the moon")
    thumb.sees("#result", "Cat wins").tap("#undo").sees_totals(83, 96, 9, 98)
    thumb.moon(2).tap("text=Rematch").sees_totals(0, 0, 0, 0)


def test_a_whole_game_without_javascript(pick_up):
    thumb = pick_up("/", java_script_enabled=False).start(NAMES)
    thumb.hides(".pad")
    for moons in (1, 2, 3, 4):
        thumb.page.fill("[name=hearts-0]", "13")
        thumb.card(0).save().sees_totals(0, 26 * moons)
    thumb.sees("#result", "Ann wins")


@pytest.mark.parametrize("text_size", ["100%", "200%"])
def test_a_whole_game_by_keyboard(pick_up, text_size):
    thumb = pick_up("/", has_touch=False, is_mobile=False)
    keyboard = thumb.page.keyboard
    keyboard.press("Tab")
    keyboard.type("Ann\nBob\nCat\nDan\n")
    thumb.shows("#view")
    thumb.page.evaluate("size => document.documentElement.style.fontSize = size", text_size)
    keyboard.type("4q36\n")
    thumb.sees_totals(4, 16, 6, 0)
    keyboard.type("1 12q\n")
    thumb.sees_totals(5, 28, 19, 0)
    assert not thumb.scrolls_sideways()
    for moons in (1, 2, 3):
        keyboard.type("qm\n")
        thumb.sees_totals(5, 28 + 26 * moons)
    thumb.sees("#result", "Ann wins")


def test_entry_fits_the_screen_even_with_the_longest_names(phone, pick_up):
    thumb = pick_up(phone.start([letter * 40 for letter in "WM李🐉"]).play(cards()).path)
    pad = thumb.page.locator(".pad").bounding_box()
    thumb.keys(4, 3, 5, 0).save().sees("#count", "one is missing")
    assert thumb.page.locator(".pad").bounding_box() == pad
    assert all(map(thumb.fits, ["#pass", "#save", "#written"]))
    assert not thumb.scrolls_sideways()
    assert {box.get_attribute("inputmode") for box in thumb.page.locator("input.count").all()} == {"none"}
    targets = thumb.page.locator(
        "#hand :is(button, label, .count):not(.unseen):visible, nav a:visible, .round:visible, #undo"
    ).all()
    assert min(min(each.bounding_box()[side] for side in ("width", "height")) for each in targets) >= 44


def test_the_running_check(game, pick_up):
    thumb = pick_up(game.path).keys(4, 3, 5)
    expect(thumb.page.locator(".suggested")).to_have_attribute("data-count", "1")
    thumb.keys(2).sees("#count", "14 of 13 hearts: one is extra").keys(1).save().sees(
        "#prompt", "Who took the Q♠?"
    )
    assert game.exported()["hands"] == []


def test_the_moon_key_waits_for_the_queen(game, pick_up):
    pick_up(game.path).tap("[data-moon]").card(2).sees("#save", "Save: Cat shot the moon")


def test_a_half_entered_hand_survives_a_reload(game, pick_up):
    thumb = pick_up(game.path).card(1).keys(4, 3)
    thumb.page.reload()
    thumb.sees("#count", "7 of 13").keys(6).save().sees_totals(4, 16, 6, 0)


def test_a_double_tap_on_save_records_one_hand_and_no_complaint(game, pick_up):
    thumb = pick_up(game.path).card(1).keys(4, 3, 6)
    thumb.page.dblclick("#save")
    thumb.sees_totals(4, 16, 6, 0).sees("#prompt", "Who took the Q♠?")
    until(lambda: len(game.exported()["hands"]) == 1)


def test_points_as_written_need_no_minus_key_and_leave_no_draft(game, pick_up):
    thumb = (
        pick_up(game.path)
        .hand(1, (4, 3, 4, 1))
        .tap("#written")
        .tap("label:has([name=minus-3])")
        .sees("#sum", "23")
        .save()
    )
    thumb.sees_totals(4, 16, 4, -1).sees("#prompt", "Who took the Q♠?")


def test_a_hand_is_corrected_from_the_sheet(game, pick_up):
    thumb = pick_up(game.play(cards(), cards()).path).press("Running totals")
    expect(thumb.page.locator("#sheet tbody tr").last.locator("td > :is(span, b):visible")).to_have_text(
        ["8", "32", "12", "0"]
    )
    thumb.tap("#sheet a >> nth=0").sees("#sums", "Bob: 3 hearts + Q♠ = 16").card(3).save().sees_totals(
        8, 19, 12, 13
    )


def test_the_next_game_takes_one_tap_for_each_player_and_follows_the_table(phone, pick_up):
    thumb = pick_up(phone.start(target=50).group)
    for name in reversed(NAMES):
        thumb.tap(f"[data-name={name}]")
    thumb.tap("[data-add]").page.keyboard.type("Eve")
    thumb.tap("#rules-line").tap("text=Partnership").sees("#rules-line", "four players")
    thumb.tap("[value=spot]").sees("#rules-line", "Spot · to 500").tap("[data-remove] >> nth=1").tap("#start")
    expect(thumb.page.locator(".who bdi")).to_have_text(["Dan", "Bob", "Ann", "Eve"])


def test_moon_goes_to_a_row_that_was_just_tapped_before_the_queens_holder(game, pick_up):
    pick_up(game.path).card(1).tap("[data-seat='3'] .who").tap("[data-moon]").sees(
        "#save", "Dan shot the moon"
    )


def test_a_correction_is_in_place_and_back_leaves_it(game, pick_up):
    thumb = (
        pick_up(game.play(cards()).path).card(2).keys(5).tap("#sheet tbody a").sees("h1", "Correct hand 1")
    )
    assert thumb.fits("#save")
    thumb.card(0).back().sees_totals(4, 16, 6, 0).sees("#count", "5 of 13")


def test_big_scores_are_the_same_totals_in_large_type(game, pick_up):
    thumb = (
        pick_up(game.path).hand().press("More").press("Big scores").shows(".board").sees_totals(4, 16, 6, 0)
    )
    until(lambda: thumb.box('[data-total="1"]')["height"] > 50)
