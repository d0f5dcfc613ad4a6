"""A correction changes what it says, and nothing else."""

import pytest

from tests.support.phone import NAMES, cards, moon
from tests.web.game.test_corrections import fix_spelling

TIE = cards((13, 0, 0, 0), 1)


def turns(game):
    pages = [game.phone.get(link["href"]) for link in game.again().soup.select("#sheet tbody a")]
    return [page.text("#sums small") for page in pages]


def test_reordering_the_seats_keeps_who_dealt(game):
    page = game.play(cards(), cards()).change("seats", order=[3, 2, 1, 0])
    assert turns(game) == ["Pass left, dealt by Ann.", "Pass right, dealt by Bob."]
    assert "Pass across Hand 3 · Cat deals" in page.text("#pass")


def test_reordering_the_seats_and_back_stores_no_dealer(game):
    game.play(cards(), cards()).change("seats", order=[3, 2, 1, 0]).change("seats", order=[3, 2, 1, 0])
    assert [hand.get("dealer") for hand in game.exported()["hands"]] == [None, None]


@pytest.mark.parametrize("later", [0, 1])
def test_a_deleted_hand_leaves_its_pass_and_dealer_to_the_next(game, later):
    page = game.change("turn", turn={"pass": "across", "dealer": 2})
    page.play(*[cards()] * (1 + later)).open("1").press("Delete hand 1")
    game.again().play(*[cards()] * (1 - later))
    assert turns(game) == ["Pass across, dealt by Cat."]


def test_the_next_hand_keeps_a_dealer_of_its_own(game):
    page = game.change("turn", turn={"pass": "across", "dealer": 2}).play(cards())
    page.change("turn", turn={"pass": "hold", "dealer": 1}).play(cards()).open("1").press("Delete hand 1")
    assert turns(game) == ["Pass across, dealt by Bob."]


def test_a_new_cycle_keeps_the_passes_played(game):
    page = game.play(*[cards()] * 4).change("rules", rules={"passing": ["right"]})
    assert page.all("#sheet tbody th small") == ["left", "right", "across", "hold"]
    assert "Pass right" in page.text("#pass")


def test_a_called_tie_is_played_on_only_until_it_breaks(game):
    page = game.play(TIE).below("/more").press("Finish now").follow().press("Play on").follow().play(TIE)
    assert "Tiebreak hand 3" in page.text("#pass")
    page = page.play(cards())
    assert "Dan wins" in page.text("#result")
    rules = page.press("Rematch").follow().exported()["rules"]
    assert (rules["tie"], rules["hand_limit"]) == ("share", None)


def test_a_called_game_without_hands_has_no_winner(game):
    game.play(cards()).below("/more").press("Finish now").follow().open("1").press("Delete hand 1")
    assert game.exported()["result"]["winners"] == []
    assert game.again().press("Reopen").follow().soup.select("#pass")


def test_a_called_game_that_was_corrected_to_its_end_offers_no_reopening(phone, game):
    page = (
        game.play(*[moon(0)] * 3, cards()).below("/more").press("Finish now").follow().open("4").play(moon(0))
    )
    assert "Reopen" not in page.text()
    assert "finished early" not in phone.get(game.group).text()


def test_a_misspelt_regular_is_simply_seated(phone, game):
    second = phone.start(("Ann", "Bob", "Cta", "Dan"), at=game.group)
    page = fix_spelling(second, "Cta", "cat").follow()
    assert second.exported()["players"] == list(NAMES)
    assert page.press("Undo").follow().exported()["players"][2] == "Cta"


@pytest.mark.parametrize("typed", ["", "0"])
def test_points_as_written_need_some_points(game, typed):
    page = game.below("/hands/points").send("#hand", {f"points-{side}": typed for side in range(4)})
    assert (page.status, game.exported()["hands"]) == (422, [])


def test_points_as_written_show_their_sum(game):
    assert "25" in game.save(cards((4, 3, 5, 0))).press("type the points").text("#sum")


@pytest.mark.parametrize("mishap", ["deleted", "unfinished"])
def test_the_watch_screen_stays_on_the_newest_rematch(game, other, mishap):
    middle = game.play(*[moon(0)] * 4).press("Rematch").follow()
    middle.play(*[moon(0)] * 4).press("Rematch").follow().play(cards())
    if mishap == "deleted":
        middle.below("/more").press("Delete the game")
    else:
        middle.again().press("Undo hand 4")
    assert other.get(game.watch_path()).totals == [4, 16, 6, 0]


def test_the_page_of_a_deleted_hand_or_replaced_player_leads_back_to_the_game(game):
    hand, player = game.play(cards()).open("1"), game.below("/players?was=Bob").follow()
    hand.press("Delete hand 1")
    game.change("player", seat=1, name="Tom")
    assert "no longer on the sheet" in hand.again().follow().text()
    assert player.again().follow().path == game.path
