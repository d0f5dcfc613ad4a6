"""The watch screen and other phones follow the game that the table is playing."""

from tests.browser.test_conflicts import POINTS, X, Y, Z, lands, sent
from tests.browser.test_restores import points, stored
from tests.support.servers import until


def called(game):
    return game.play(sent(X)).below("/more").press("Finish now").follow()


def test_they_go_back_to_a_game_that_is_reopened_and_on_again_with_the_rematchs_first_hand(game, pick_up):
    game = called(game)
    scorer, other = (stored(pick_up(game.path), "wins") for _ in range(2))
    watch = pick_up(game.watch_path())
    scorer.tap("#rematch").sees("#pass", "Hand 1")
    for thumb in (other, watch):
        thumb.sees("#pass", "Hand 1")
    scorer.back().press("More").press("Reopen")
    for thumb in (other, watch):
        thumb.sees("#pass", "Hand 2")
    other.sees("#last", "playing this game again")
    scorer.hand(*Y)
    lands(game, X, Y)
    other.sees("#last", "Hand 2 saved")
    scorer.sees("#pass", "Hand 3").press("More").press("Finish now")
    for thumb in (other, watch):
        thumb.shows("#result")
    scorer.tap("#rematch").hand(*Z)
    for thumb in (other, watch):
        thumb.sees_totals(*POINTS[Z])
    assert points(game) == [[POINTS[X], POINTS[Y]], [POINTS[Z]]]


def test_they_leave_a_deleted_rematch_for_the_next_game_or_the_old_one(game, pick_up):
    game = called(game)
    rematch = game.press("Rematch").follow()
    scorer, other = stored(pick_up(game.path), "wins"), stored(pick_up(rematch.path), "Hand 1")
    watches = [pick_up(each.watch_path()) for each in (game, rematch)]
    rematch.below("/more").press("Delete the game")
    watches[0].shows("#result")
    scorer.press("Swap players").fill("[name=name]", "Eve").press("Start").sees("#pass", "Hand 1")
    for thumb in (other, *watches):
        thumb.sees("main", "Eve")
    scorer.back().press("More").press("Reopen")
    for thumb in (other, watches[0]):
        thumb.sees("#pass", "Hand 2")


def test_a_phone_with_a_begun_hand_is_told_and_one_that_opens_the_empty_rematch_is_taken_along(game, pick_up):
    game = called(game)
    rematch = game.press("Rematch").follow()
    busy = stored(pick_up(rematch.path), "Hand 1").card(1)
    game.again().press("Reopen")
    busy.sees("#last", "The table has moved").tap("#clear").sees("#pass", "Hand 2")
    late = pick_up(rematch.path).sees("#pass", "Hand 2")
    late.goto(game.group).tap(f'a[href="{rematch.path}"]').sees("#pass", "Hand 2")
    late.back().sees("#pass", "Hand 1").press("More").press("Delete the game").sees("#headline", "Deleted")
    until(lambda: points(game) == [[POINTS[X]]])
