"""Two phones that disagree. `game` is the other phone, which is always in touch."""

import pytest

from tests.support.phone import cards, moon
from tests.support.servers import until
from tests.web.test_sync import change, word_of
from tests.web.test_sync_moves import accepted

X, Y, Z = (1, (4, 3, 6)), (3, (1, 2, 10)), (0, (5, 5, 3))
POINTS = {X: [4, 16, 6, 0], Y: [1, 2, 10, 13], Z: [18, 5, 3, 0]}


def sent(hand):
    return cards(hand[1], hand[0])


def lands(game, *hands):
    until(
        lambda: (
            game.exported()["result"]["points"]
            == [hand if isinstance(hand, list) else POINTS[hand] for hand in hands]
        )
    )


def offline(thumb, away=True):
    thumb.shows("#view").page.context.set_offline(away)
    return thumb


@pytest.mark.parametrize("meanwhile", ["undo", "next hand"])
def test_a_decision_that_meets_a_new_change_is_saved_or_asked_again(game, pick_up, meanwhile):
    thumb = pick_up(game.path).card(3)
    theirs = game.play(sent(X))
    offline(thumb.keys(1, 2, 10).save().shows("#conflict"))
    theirs.press("Undo") if meanwhile == "undo" else theirs.save(sent(Z))
    offline(thumb.tap("#replace"), False)
    if meanwhile == "undo":
        thumb.sees("#conflict", "isn’t on the sheet").tap("#add")
    lands(game, Y, *[Z] * (meanwhile != "undo"))


def test_a_replacement_lands_after_the_rematch_began(phone, pick_up):
    game = phone.start(target=10)
    thumb = pick_up(game.path).card(3)
    theirs = game.play(sent(X))
    thumb.keys(1, 2, 10).save().shows("#conflict")
    theirs.press("Rematch")
    thumb.tap("#replace")
    lands(game, Y)


def test_a_hand_that_only_one_phone_has_goes_in_its_place(game, pick_up):
    thumb = offline(pick_up(game.path)).hand(*X).hand(*Y).hand(*Z).sees("#pass", "Hand 4")
    game.play(sent(Y), sent(Z))
    offline(thumb, False).sees("#add", "Add mine as hand 1").tap("#add")
    lands(game, X, Y, Z)


@pytest.mark.parametrize(("choice", "hands"), [("#add", [X, Z]), ("#discard", [X, Z, Y])])
def test_a_forgotten_hand_that_settles_one_doubt_raises_the_next(game, pick_up, choice, hands):
    thumb = offline(pick_up(game.path)).hand(*X).hand(*Y).sees("#pass", "Hand 3")
    game.play(sent(Z))
    offline(thumb, False).sees("#conflict", "Hand 1 was already saved")
    lands(game, Z, Y)
    before = word_of(game)["game"]["hands"][0]["name"]
    accepted(game, change("insert", before=before, hand={"hearts": [4, 3, 6, 0], "taken": {"QS": [1]}}))
    thumb.sees("#conflict", "Hand 2 from another phone and your hand 3").tap(choice)
    lands(game, *hands)


def test_every_doubt_is_on_one_screen(game, pick_up):
    thumb = offline(pick_up(game.path)).hand(*X).hand(*Y).sees("#pass", "Hand 3")
    game.play(moon(0), sent(Z))
    offline(thumb, False).sees("#conflict", "2 things").tap("#replace").sees("#replace", "hand 2").tap(
        "#discard"
    )
    lands(game, X, Z)


@pytest.mark.parametrize(("choice", "hands"), [("#discard", [X, Y]), ("#add", [X, X, Y])])
def test_a_phone_that_has_just_joined_asks_before_repeating_the_last_hand(game, pick_up, choice, hands):
    thumb = pick_up(game.play(sent(X)).path).hand(*X).sees("#conflict", "This very hand")
    thumb.tap(choice).hand(*Y)
    lands(game, *hands)


@pytest.mark.parametrize("again", [X, Z])
def test_a_hand_entered_again_elsewhere_is_a_rival_for_the_next_only_if_it_differs(game, pick_up, again):
    theirs = game.play(sent(X))
    thumb = pick_up(game.path).card(3)
    theirs.press("Undo").follow().play(sent(again))
    thumb.keys(1, 2, 10).save()
    if again != X:
        thumb.sees("#add", "Add mine as hand 2").tap("#add")
    lands(game, again, Y)


def test_the_hands_of_a_scorer_who_was_out_of_touch_can_go_before_the_next_scorers(game, pick_up):
    thumb = offline(pick_up(game.path)).hand(*X).hand(*Y).sees("#pass", "Hand 3")
    game.play(sent(Z))
    offline(thumb, False).sees("#first", "Mine came first: add them as hands 1 and 2").tap("#first")
    lands(game, X, Y, Z)
    thumb.sees("#pass", "Hand 4").hides("#conflict")


def test_a_hand_moves_up_with_its_own_pass(game, pick_up):
    thumb = pick_up(game.play(sent(X), sent(Y)).path).tap("#pass")
    thumb.tap("label:has([name=passing][value=right])").tap("#turn .main").hand(*Z).sees("#pass", "Hand 4")
    thumb.tap("#sheet tbody tr:nth-child(3) a").press("Move it up, before hand 2")
    lands(game, X, Z, Y)
    thumb.sees("#pass", "Hand 4")
    assert [hand.get("pass") for hand in game.exported()["hands"]] == [None, "right", None]
    assert game.exported()["result"]["next"]["pass"] == "hold"


def test_a_phones_own_changes_never_conflict_with_its_entry(game, pick_up):
    thumb = pick_up(game.path).hand(*X).card(3).keys(1)
    thumb.press("More").press("Insert a forgotten").hand(*Z).sees("#pass", "Hand 3").tap("#undo")
    thumb.press("More").press("Finish now").shows("#result").tap("#undo").sees("#pass", "Hand 2")
    thumb.keys(2, 10).save()
    lands(game, X, Y)


def test_a_correction_that_another_phone_made_first_is_asked_about(game, pick_up):
    thumb = pick_up(game.play(sent(X)).path).tap("#sheet tbody a").card(0)
    game.below("/hands/1").save(sent(Y))
    thumb.sees("#sums", "Dan: Q♠").save().tap("#replace")
    lands(game, [17, 3, 6, 0])


def test_a_last_hand_entered_again_after_the_rematch_shows_the_new_result(phone, pick_up):
    thumb = pick_up(phone.start(target=10).path).hand(*X).tap("#rematch").sees("#pass", "Hand 1").back()
    thumb.tap("#undo").hand(*Y).sees("#result", "Ann wins").sees("#rematch", "Go to the rematch")
    thumb.tap("#rematch").sees("#pass", "Hand 1")


def test_a_phone_that_missed_two_rematches_lands_on_the_newest(phone, pick_up):
    game = phone.start(hand_limit=2)
    thumb = offline(pick_up(game.path))
    for _ in range(2):
        game = game.play(sent(X), sent(Y)).press("Rematch").follow()
    game.play(sent(Z))
    offline(thumb, False).sees_totals(*POINTS[Z])


def test_two_phones_that_start_the_rematch_apart_make_one_game(phone, pick_up):
    game = phone.start(hand_limit=2).play(sent(X), sent(Y))
    thumb = offline(pick_up(game.path)).tap("#rematch").hand(*Z).hand(*X).shows("#result")
    rematch = game.press("Rematch").follow().play(sent(Z))
    offline(thumb, False)
    lands(rematch, Z, X)


def test_a_hand_for_a_deleted_game_is_kept_and_explained(game, pick_up):
    thumb = offline(pick_up(game.path)).hand(*X).sees("#pass", "Hand 2")
    deleted = game.below("/more").press("Delete the game").follow()
    offline(thumb, False).sees("#conflict", "was deleted")
    deleted.press("Undo")
    thumb.tap("#add")
    lands(game, X)


def test_a_hand_that_new_rules_leave_incomplete_goes_back_on_the_pad(game, pick_up):
    thumb = offline(pick_up(game.path)).hand(*X).sees("#pass", "Hand 2")
    game.change("rules", rules={"bonus_card": "JD"})
    offline(thumb, False).sees("#conflict", "J♦").press("back on the pad").card(3, "JD-0").save()
    lands(game, [4, 16, 6, -10])


def test_a_decision_can_wait_while_the_table_plays_on(game, pick_up):
    thumb = pick_up(game.path).card(3)
    game.save(sent(X))
    thumb.keys(1, 2, 10).save().press("Decide later").hand(*Z)
    lands(game, X, Z)
    thumb.tap("#decide").tap("#add")
    lands(game, X, Y, Z)


def test_a_double_tap_on_rematch_enters_nothing_and_back_follows_the_old_game(phone, pick_up):
    game = phone.start(target=10)
    thumb = pick_up(game.path).hand(*X).shows("#rematch").hides(".tap-guard")
    spot = thumb.centre("#rematch")
    thumb.tap_at(spot).page.wait_for_selector(".pad", state="attached")
    thumb.tap_at(spot)
    thumb.sees("#prompt", "Who took the Q♠?").back().shows("#result")
    game.again().press("Undo")
    thumb.shows("#pass")
