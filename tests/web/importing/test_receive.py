import pytest

from tests.support.links import game_file, packed
from tests.support.phone import NAMES
from tests.web.importing.test_import import games

GAME = {"id": "train", "players": NAMES, "hands": [{"points": [4, 16, 6, 0]}]}
LINK = packed(game_file(GAME))


def test_games_are_previewed_then_added_once_and_can_be_undone(phone):
    group = phone.empty_group()
    preview = phone.post(f"{group}/receive", {"packed": LINK})
    assert "Ann new" in preview.text()
    assert games(phone, group) == []
    done = preview.press("Add 1 game").follow()
    again = phone.post(f"{group}/receive", {"packed": LINK})
    assert "nothing new" in again.text()
    assert "nothing was added" in again.press(again.text("#receive")).follow().text()
    assert [game["result"]["totals"] for game in games(phone, group)] == [[4, 16, 6, 0]]
    done.press("Undo")
    assert games(phone, group) == []


@pytest.mark.parametrize(
    ("link", "status", "words"),
    [
        ("", 422, "holds no games"),
        *[(LINK[:-cut], 422, "cut off") for cut in (1, 2, 3, 4, 40)],
        ("é" + LINK, 422, "damaged"),
        (LINK[:-4] + "AAAA", 422, "damaged"),
        (packed(b" " * 11 * 2**20), 413, "more than 10 MB"),
        (packed(game_file(GAME | {"hands": [{"hearts": [1]}]})), 422, "hand 1"),
    ],
    ids=lambda value: str(value)[-12:],
)
def test_a_bad_link_is_refused_with_its_cause(phone, link, status, words):
    group = phone.empty_group()
    page = phone.post(f"{group}/receive", {"packed": link, "store": "y"})
    assert page.status == status
    assert words in page.text("#problems")
    assert games(phone, group) == []


def test_without_scripts_the_page_offers_the_file(phone):
    page = phone.get(f"{phone.empty_group()}/receive")
    assert "needs JavaScript" in page.text()
    assert page.open("Import a file").status == 200
