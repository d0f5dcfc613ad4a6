"""Penalties, stepping out and coming back, the dealer starting to sit out, and the scatter pass."""

import pytest

from tests.browser.test_conflicts import offline
from tests.browser.test_game_details import swap
from tests.support.phone import NAMES, cards
from tests.support.servers import until
from tests.web.test_sync import change
from tests.web.test_sync_moves import accepted


def test_a_penalty_is_saved_with_its_hand_and_can_be_corrected(game, pick_up_either):
    thumb = pick_up_either(game.path).card(1).keys(4)
    thumb.press("More").press("Add a penalty").fill("[name=extra-3]", "10").press("Add it to this hand")
    thumb.keys(3, 6).save().sees_totals(4, 16, 6, 10).sees("#pass", "Pass right").sees("#sheet", "penalty 10")
    thumb.tap("#sheet tbody a").sees("#sums", "Dan: no hearts + a penalty of 10 = 10")
    thumb.fill("[name=extra-3]", "26").card(0).tap("#save-details").sees_totals(17, 3, 6, 26)
    until(lambda: game.exported()["hands"][0].get("extra") == [0, 0, 0, 26])

    thumb.press("More").press("Type the points").fill("[name=points-0]", "26").press("A penalty")
    thumb.fill("[name=extra-1]", "-5").save().sees_totals(43, -2, 6, 26).sees("#sheet", "credit 5")


@pytest.mark.parametrize("where", ["with no host", "in the pocket"])
def test_a_fifth_arrives_steps_out_and_comes_back(game, pick_up, pick_up_iphone, where):
    hosted = where == "with no host"
    thumb = offline(pick_up(game.path)) if hosted else pick_up_iphone("/pocket/").start(NAMES)
    thumb.hand().press("Players").press("Someone joins").fill("[name=name]", "Eve")
    thumb.press("The dealer sits out", "#sitting label").press("the highest").press("Add player")
    thumb.sees(".seat.out", "Bob").moon(0).sees_totals(4, 16, 32, 26, 42)
    thumb.press("Players").press("Eve", "#view a").tap("#leaving").press("Eve leaves").hides(".seat.out")
    thumb.tap("#undo").sees(".seat.out", "Cat").tap("#redo").hides(".seat.out")
    # The other four share 26, which is 6.5 each.
    thumb.hand().press("Players").press("Eve comes back").press("Back in the game")
    thumb.sees_totals(8, 32, 38, 26, 49).sees("#sheet", "Eve comes back on 49").shows(".seat.out")
    if hosted:
        offline(thumb, False)
        until(lambda: len(game.exported().get("moves", ())) == 6)
        assert game.exported()["players"] == [*NAMES, "Eve"]
        assert game.exported()["result"]["totals"] == [8, 32, 38, 26, 49]


def test_a_cleared_penalty_is_gone_and_a_saved_one_stays_with_its_pair(phone, pick_up):
    thumb = offline(pick_up(phone.start(preset="partners").path))
    thumb.press("More").press("Add a penalty").fill("[name=extra-1]", "5").press("Add it to this hand")
    thumb.tap("#clear").press("More").press("Add a penalty")
    thumb.fill("[name=extra-0]", "10").press("Add it to this hand").hand().sees_totals(20, 16)
    swap(thumb, "Ann", "Bob").sees("#view .problems", "changes the partners")


def test_a_penalty_on_the_pad_is_asked_about_once_another_phone_changes_the_partners(phone, pick_up):
    game = phone.start(preset="partners")
    thumb = pick_up(game.path)
    thumb.press("More").press("Add a penalty").fill("[name=extra-0]", "10").press("Add it to this hand")
    accepted(game, change("seats", order=[0, 2, 1, 3]))
    thumb.sees("#view", "Cat passes to Bob").hand().sees("#conflict", "check which pair")
    thumb.tap("#add").sees_totals(20, 16)


def test_a_rematch_says_that_the_dealer_now_sits_out(pick_up):
    thumb = pick_up("/pocket/").start(NAMES).hand()
    thumb.press("Players").press("Let the dealer sit out").press("More").press("Finish now")
    thumb.tap("#rematch").sees("#pass", "Pass left").press("More").sees("#view", "dealer sits out")


def test_a_scatter_names_no_receiver(phone, pick_up):
    game = phone.start(cycle="left,right,scatter,hold").play(cards(), cards())
    thumb = pick_up(game.path).sees("#pass", "Pass one to each").sees('[data-seat="0"]', "to each")
    thumb.press("Rules").sees("#view", "one card to each")
