"""Which of a game and its rematches a watch link and the front page show."""

import pytest

from tests.support.phone import cards, moon
from tests.web.test_sync import change, hand, send, start

OLD, EMPTY, NEW = [4, 16, 6, 0], [0, 0, 0, 0], [0, 26, 26, 26]


@pytest.fixture
def old(game):
    return game.play(cards()).below("/more").press("Finish now").follow()


@pytest.fixture
def rematch(old):
    return old.press("Rematch").follow()


@pytest.fixture
def watched(old, rematch, other):
    """The totals on the old game's watch link and on the rematch's."""
    paths = [game.watch_path() for game in (old, rematch)]
    return lambda: [other.get(path).totals for path in paths]


def test_a_reopened_game_takes_the_place_of_an_empty_rematch_until_that_is_undone(old, watched):
    assert watched() == [EMPTY, EMPTY]
    reopened = old.again().press("Reopen").follow()
    assert watched() == [OLD, OLD]
    reopened.press("Undo")
    assert watched() == [EMPTY, EMPTY]


def test_the_front_page_offers_the_reopened_game_and_not_its_empty_rematch(old, rematch):
    def offered():
        return [card["href"] for card in old.phone.get("/g/").soup.select("[data-playing] a")]

    assert offered() == [rematch.path]
    reopened = old.again().press("Reopen").follow().play(cards())
    assert offered() == [old.path]
    reopened.below("/more").press("Finish now")
    assert offered() == [rematch.path]


def test_a_rematch_with_hands_is_left_only_when_the_old_game_gets_one(old, rematch, watched):
    rematch.play(moon(0))
    reopened = old.again().press("Reopen").follow()
    assert watched() == [NEW, NEW]
    reopened.play(cards())
    assert watched() == [[8, 32, 12, 0]] * 2


def test_a_correction_to_the_finished_game_moves_nobody(old, watched):
    old.below("/hands/1").save(moon(0))
    assert watched() == [EMPTY, EMPTY]


def test_a_deleted_rematchs_link_shows_no_earlier_game_but_leads_to_the_next(old, rematch, watched):
    rematch.below("/more").press("Delete the game")
    assert watched() == [OLD, []]
    old.again().press("Rematch").follow().play(moon(0))
    assert watched() == [NEW, NEW]


def test_a_game_that_arrives_after_its_rematch_is_linked_to_it(game):
    """As when the host has lost it, and a phone's waiting rematch is sent first."""
    send(game, {"uid": "lost+1"}, start(follows="lost"), hand())
    snapshot = send(game, {"uid": "lost"}, start(), hand(), change("stop", how="called"))["word"]
    assert snapshot["rematch"] == "lost+1"
    assert send(game, {"uid": "lost+1"}, start(follows="lost"))["word"]["uid"] == "lost+1"
