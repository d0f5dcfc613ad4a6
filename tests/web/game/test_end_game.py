import re

import pytest

from tests.support.phone import TEN, cards, moon

TIED = [cards((12, 1, 0, 0), 0)] * 4


def test_the_lowest_total_wins_at_100(game):
    page = game.play(cards(), *[moon(0)] * 4)
    assert "Ann wins" in page.text("#result")
    assert not page.soup.select("form#hand")
    assert "1. Ann 4 2. Dan 104 3. Cat 110 4. Bob 120" in page.text("#summary")
    assert len(page.soup.select(".chart circle")) == 4


def test_a_tie_is_shared_and_one_tap_plays_on(game):
    page = game.play(*TIED)
    assert "Cat and Dan share the win" in page.text("#result")
    page = page.press("Play on").follow().play(cards())
    assert "Dan wins" in page.text("#result")
    assert page.press("Rematch").follow().exported()["rules"]["tie"] == "share"


def test_two_phones_get_one_rematch(game, other):
    mine = game.play(*TIED)
    theirs = other.get(game.path)
    assert (
        mine.press("Rematch").headers["Location"] == theirs.press("Rematch").headers["Location"] != game.path
    )


@pytest.mark.parametrize(("how", "verdict"), [("Finish now", "Dan wins"), ("Abandon", "No winner")])
def test_a_game_can_be_stopped_and_reopened(game, how, verdict):
    page = game.play(cards()).below("/more").press(how).follow()
    assert verdict in page.text("#result")
    assert page.press("Reopen").follow().play(cards()).totals == [8, 32, 12, 0]


def test_a_deleted_game_leaves_the_history_and_can_come_back(phone, game):
    page = game.play(cards()).below("/more").press("Delete the game").follow()
    assert not page.soup.select("a.game")
    assert phone.get(game.group + "/deleted").soup.select("a.game")
    assert page.press("Undo").follow().totals == [4, 16, 6, 0]


@pytest.mark.parametrize(
    ("seats", "preset", "facts"),
    [
        (4, "classic", ["13 cards", "2♣ opens", "holds 26"]),
        (3, "classic", ["the 2♦ out", "17 cards", "2♣ opens"]),
        (3, "black_maria", ["the 2♣ out", "3♣ opens", "holds 43", "There is none"]),
        (5, "spot", ["2♦ and 2♣", "10 cards", "holds 117", "at 500"]),
        (6, "omnibus", ["2♣, 3♣, 2♦ and 2♠", "8 cards", "4♣ opens", "10♦ −10"]),
        (7, "cancellation", ["two packs", "14 cards", "6 spare cards", "holds 52"]),
    ],
)
def test_the_rules_page_fits_the_game(phone, seats, preset, facts):
    text = phone.start(TEN[:seats], preset=preset, sun="y", moon_cap=2, reset_to=0).open("Rules").text()
    assert not re.findall(r"\w\.[A-Z]\w+", text)
    assert [fact for fact in facts if fact not in text] == []
