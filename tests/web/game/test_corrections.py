import pytest

from tests.support.phone import NAMES, cards, moon


def test_undo_takes_back_the_winning_hand_and_redo_returns_it(game):
    page = game.play(*[moon(0)] * 4).press("Undo hand 4").follow()
    assert page.totals == [0, 78, 78, 78]
    assert "Ann wins" in page.press("Redo hand 4").follow().text("#result")


def test_undo_goes_on_backwards(game):
    page = game.play(cards(), moon(0)).press("Undo hand 2").follow().press("Undo hand 1").follow()
    assert page.totals == [0, 0, 0, 0]
    assert not page.soup.select("#undo")


def test_a_correction_is_on_the_trail(game):
    assert game.play(cards()).below("/hands/1").play(cards(queen=3)).totals == [4, 3, 6, 13]
    log = game.below("/changes").all(".trail li")[0]
    assert "Was: Ann: 4 hearts = 4; Bob: 3 hearts + Q♠ = 16" in log
    assert "Dan: Q♠ = 13" in log


def test_a_forgotten_hand_moves_the_later_ones_along(game):
    page = game.play(cards()).below("/hands/1").open("Insert").play(moon(3))
    assert page.exported()["result"]["points"] == [[26, 26, 26, 0], [4, 16, 6, 0]]
    assert page.all("#sheet tbody th") == ["1 left", "2 right"]


def test_hands_after_a_corrected_finish_are_uncounted_until_it_reopens(game):
    page = game.play(*[moon(0)] * 3, cards(), cards((13, 0, 0, 0), 3)).below("/hands/4").play(moon(0))
    assert "uncounted" in page.text("#sheet")
    assert page.below("/hands/1").press("Delete hand 1").follow().totals == [13, 78, 78, 91]


def test_a_hand_of_points_can_be_corrected_or_given_its_cards(game):
    game.below("/hands/points").play({"points-0": 26})
    assert game.below("/hands/1").play({"points-1": 1}).totals == [26, 1, 0, 0]
    assert game.below("/hands/1?cards").play(cards()).totals == [4, 16, 6, 0]


def reorder(game, order):
    page = game.below("/seats")
    ids = page.fields("form")
    return page.send("form", {f"seats-{seat}": ids[f"seats-{old}"] for seat, old in enumerate(order)})


def test_scores_stay_with_their_people_when_the_seats_are_fixed(game):
    page = reorder(game.play(cards()), [3, 0, 1, 2]).follow()
    assert (page.all(".who bdi"), page.totals) == (["Dan", "Ann", "Bob", "Cat"], [0, 4, 16, 6])
    assert page.press("Undo").follow().totals == [4, 16, 6, 0]


def test_nobody_gets_two_seats(game):
    assert "exactly one seat" in reorder(game, [0, 0, 1, 2]).text("#problems")


@pytest.mark.parametrize(("meaning", "elsewhere"), [("spelling", "Rob"), ("other", "Bob")])
def test_a_spelling_changes_every_game_and_a_stand_in_only_this_one(phone, game, meaning, elsewhere):
    second = phone.start(at=game.group)
    game.below("/seats").open("Bob").send("form", {"name": "Rob", "meaning": meaning}).follow()
    assert (game.exported()["players"][1], second.exported()["players"][1]) == ("Rob", elsewhere)


@pytest.mark.parametrize("meaning", ["spelling", "other"])
def test_a_name_already_at_the_table_is_refused(game, meaning):
    assert game.below("/seats").open("Bob").send("form", {"name": "ann", "meaning": meaning}).status == 422
    assert game.exported()["players"] == list(NAMES)


def test_a_rule_change_is_previewed_then_made_then_undone(game):
    preview = game.play(moon(0), moon(0)).below("/rules/change").send("form", {"target": 50})
    assert "The game ends: Ann wins" in preview.text("#preview")
    assert game.again().soup.select("#pass")
    page = preview.press("Change the rules").follow()
    assert "Ann wins" in page.text("#result")
    assert "Was: to 100 Now: to 50" in game.below("/changes").text()
    assert page.press("Undo changing the rules").follow().soup.select("#pass")


def test_adding_the_jack_after_a_hand_is_refused(game):
    page = game.play(cards()).below("/rules/change").send("form", {"preset": "jack"})
    assert page.status == 422
    assert "Hand 1" in page.text("#problems")
    assert "J♦" in page.text("#problems")


def test_dropping_the_jack_can_be_undone_whole(phone):
    game = phone.start(preset="jack").play(cards(JD_0=3))
    page = game.below("/rules/change").send("form", {"preset": "classic"}).press("Change the rules").follow()
    assert page.totals == [4, 16, 6, 0]
    assert page.press("Undo").follow().totals == [4, 16, 6, -10]


def test_the_date_and_note_can_be_edited_within_limits(game):
    form = game.below("/details")
    assert "at most 500" in form.send("form", {"note": "x" * 501}).text("#problems")
    assert "must be a date" in form.send("form", {"played_on": "soon"}).text("#problems")
    page = form.send("form", {"played_on": "2020-02-29", "note": "<b>Cabin</b>"}).follow()
    assert page.all(".about") == ["29 Feb 2020 · Classic · to 100", "<b>Cabin</b>"]
    assert page.below("/details").send("form", {"played_on": "", "note": ""}).follow().all(".about") == [
        "No date · Classic · to 100"
    ]
