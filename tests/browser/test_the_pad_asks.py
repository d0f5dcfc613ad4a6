"""The pad's questions and previews, in the usual layout and in the large mode."""

from tests.support.phone import TEN, cards
from tests.support.screens import broken_words

FIVE = ["Ann", "Christopher", "Grandma", "Christine", "Eve"]
WHOLLY_IN_THE_LIST = """() => {
  const list = document.querySelector(".seats").getBoundingClientRect();
  return [...document.querySelectorAll(".seat")].map((row) => row.getBoundingClientRect())
    .filter(({ top, bottom }) => top >= list.top - 1 && bottom <= list.bottom + 1).length;
}"""


def gains(thumb):
    return thumb.page.eval_on_selector_all(".gain", "(all) => all.map((each) => each.textContent)")


def font_size(thumb, selector):
    return thumb.evaluate(
        "(it) => parseFloat(getComputedStyle(document.querySelector(it)).fontSize)", selector
    )


def test_the_pad_names_whom_the_next_key_is_for(game, pick_up):
    thumb = pick_up(game.path).sees("#prompt", "Who took the Q♠?").sees("#prompt", "Ann")
    thumb.card(2).sees("#prompt", "How many hearts did Ann take?").sees("#count", "0 of 13")
    thumb.keys(3).sees("#prompt", "How many hearts did Bob take?").sees("#count", "3 of 13")
    thumb.tap('[data-seat="3"] .who').sees("#prompt", "How many hearts did Dan take?").keys(10)
    assert gains(thumb) == ["+3", "+0", "+13", "+10"]
    thumb.tap("#clear").keys(1).tap('[data-seat="3"] .who').keys(8).sees("#prompt", "Bob take?")
    thumb.tap("#clear").keys(4).sees("#prompt", "Bob take?").keys(9).sees("#prompt", "Who took the Q♠?")
    assert gains(thumb.tap("#clear").card(1).tap("[data-moon]")) == ["+26", "+0", "+26", "+26"]


def test_the_rows_show_a_moon_that_is_taken_off_because_adding_would_lose(phone, pick_up):
    game = phone.start(moon="safe", target=50).play(cards((12, 1, 0, 0), 0), cards((0, 12, 1, 0), 1))
    game.play(cards((1, 12, 0, 0), 0))
    thumb = pick_up(game.path).sees_totals(39, 38, 1, 0).card(1).tap("[data-moon]")
    assert gains(thumb) == ["+0", "−26", "+0", "+0"]


def test_five_players_and_six_in_cancellation_are_all_in_view_with_undo(phone, pick_up_in_each_font):
    thumb = pick_up_in_each_font(phone.start(FIVE).path).card(1).keys(13).save().shows("#undo")
    assert (thumb.evaluate(WHOLLY_IN_THE_LIST), thumb.fits("nav")) == (5, True)
    thumb.goto(phone.start(TEN[:6], preset="cancellation").path).sees("#prompt", "the first Q♠")
    thumb.card(1).sees("#prompt", "the second Q♠").card(2, "QS-1").keys(26).save().sees_totals(26, 13, 13)
    assert (thumb.evaluate(WHOLLY_IN_THE_LIST), thumb.fits("#undo")) == (6, True)


def test_text_at_200_percent_gets_one_question_a_screen(phone, pick_up_in_each_font):
    thumb = pick_up_in_each_font("/healthz", is_mobile=False)
    thumb.page.context.new_cdp_session(thumb.page).send("Page.setFontSizes", {"fontSizes": {"standard": 32}})
    thumb.goto(phone.start(FIVE).path).sees("#large", "Smaller").shows(".large").hides(".pad")
    assert thumb.evaluate(WHOLLY_IN_THE_LIST) == 5
    assert min(font_size(thumb, part) for part in (".who bdi", ".total", "[data-count]")) >= 32
    thumb.card(1).hides(".seats").sees("[data-moon]", "Moon for Christopher")
    place = thumb.box(".pad"), thumb.box("#save")
    thumb.keys(4, 5).tap("#step-back").sees("#prompt", "Christopher take?").keys(3)
    assert (thumb.box(".pad"), thumb.box("#save")) == place
    thumb.keys(7).sees("#count", "one is extra").tap('[data-seat="2"] .who').keys(6)
    assert (gains(thumb), broken_words(thumb)) == (["+4", "+16", "+6", "+0", "+0"], [])
    thumb.card(1).sees("#prompt", "Who took the Q♠?").card(4).save().sees_totals(4, 3, 6, 0, 13)
    assert thumb.fits("#save") and thumb.fits("#undo")
    assert thumb.box(".sheet")["width"] <= thumb.box(".scroll")["width"]


def test_the_large_mode_keeps_the_entry_scores_spot_and_is_remembered(phone, pick_up_either):
    thumb = pick_up_either(phone.start(preset="spot").path).card(2).tap("#large").hides(".seats")
    thumb.reload().shows(".large").sees("#prompt", "Which hearts did Cat take?").tap('[data-card="AH-0"]')
    thumb.tap("#next-player").sees("#prompt", "Dan take?").tap("[data-rest]").save()
    # The queen is 13 and the ace 14. The other hearts, from 2 to 13, make 90.
    thumb.sees_totals(0, 0, 27, 90).tap("#large").reload().shows(".pad").shows(".seats")


def test_ordinary_names_stay_whole_and_a_negative_total_has_a_true_minus(phone, pick_up_in_each_font):
    names = ["Bartholomew", "Christopher", "Grandma", "Christine"]
    game = phone.start(names, bonus_card="JD").play(cards(JD_0=3))
    over = phone.start(names, at=game.group, bonus_card="JD", target=15).play(cards(JD_0=3))
    thumb = pick_up_in_each_font(game.path).sees_totals(4, 16, 6, -10)
    sign = """getComputedStyle(document.querySelector('[data-total="3"]'), "::before").content"""
    for path in (game.path, game.watch_path(), over.path):
        thumb.goto(path).shows('[data-total="3"]')
        assert (broken_words(thumb), thumb.evaluate(sign)) == ([], '"−"')
    for path in (game.group, f"{game.group}/stats", game.standings_path()):
        assert broken_words(thumb.goto(path)) == []
