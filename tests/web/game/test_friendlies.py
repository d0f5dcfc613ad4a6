"""A friendly is scored, listed and exported, and is in no figure."""

import json

import pytest

from tests.support.phone import NAMES, cards, moon

ANN_WINS = {
    "id": "real",
    "players": NAMES,
    "played_on": "2024-03-01",
    "hands": [],
    "opening": [20, 50, 70, 104],
}


def standings(phone, group):
    return [phone.get(f"{group}/stats{period}").text() for period in ("", "?year=2024")]


def exported(phone, group):
    return json.loads(phone.get(f"{group}/export.json").data)


@pytest.fixture
def group(phone):
    group = phone.empty_group()
    phone.bring_in(group, ANN_WINS)
    return group


def test_a_game_begun_as_a_friendly_is_listed_as_one_and_changes_no_figure(phone, group):
    player = phone.get(f"{group}/stats").soup.select_one("[data-standing=Bob] a")["href"]
    before = standings(phone, group), phone.get(player).all("table")
    game = phone.start(at=group, friendly="y").play(*[moon(1)] * 4)
    assert (game.totals, game.text("#note")) == ([104, 0, 104, 104], "Friendly · Classic · to 100")
    assert (standings(phone, group), phone.get(player).all("table")) == before
    story = json.loads(game.below("/story").data)
    assert (story["feats"], story["tonight"], story["games"]) == ([], [], 0)
    assert ["Friendly" in card for card in phone.get(group).all("a.game")] == [True, False]


def test_a_game_is_made_a_friendly_afterwards_and_that_can_be_undone(phone, group):
    without = standings(phone, group)
    game = phone.start(at=group).play(*[moon(1)] * 4)
    counted = standings(phone, group)
    assert counted != without
    game = game.below("/more").press("Make it a friendly").follow()
    assert standings(phone, group) == without
    game.press("Undo making it a friendly")
    assert standings(phone, group) == counted
    game.change("counts", counts=False).below("/more").press("Make this friendly count")
    assert standings(phone, group) == counted
    assert game.try_change("counts", counts="no")["outcome"] != "accepted"


def test_a_friendly_holds_no_record_and_is_no_win_of_the_evening(phone, group):
    phone.start(at=group, friendly="y").play(*[moon(1)] * 4)
    story = json.loads(phone.start(at=group).play(*[moon(1)] * 4).below("/story").data)
    assert "Bob’s first win!" in story["feats"]
    assert (story["games"], story["tonight"][0]) == (1, ["Bob", 1])


def test_the_rematch_of_a_friendly_is_one_but_a_new_game_is_not(phone):
    rematch = phone.start(friendly="y").play(*[moon(1)] * 4).press("Rematch").follow()
    assert rematch.exported()["counts"] is False
    assert "counts" not in phone.start(at=rematch.group).exported()


def test_a_hand_that_was_being_entered_is_saved_after_another_phone_marks_the_game(phone):
    game = phone.start()
    game.change("counts", counts=False)
    assert game.play(cards()).totals == [4, 16, 6, 0]


@pytest.mark.parametrize("kind", ["json", "csv"])
def test_a_friendly_comes_back_from_an_export(phone, group, kind):
    assert exported(phone, group)["version"] == 2
    phone.start(at=group, friendly="y").play(cards())
    copy = phone.empty_group()
    preview = phone.upload(copy, phone.get(f"{group}/export.{kind}").data)
    assert "a friendly" in preview.text("#game-2")
    preview.press("Import")
    file = exported(phone, copy)
    assert (file["version"], [game.get("counts") for game in file["games"]]) == (3, [None, False])


def test_an_import_asks_before_making_a_game_a_friendly_and_an_older_file_leaves_it_one(phone, group):
    marked = json.dumps(
        {"format": "hearts-scorekeeper", "version": 3, "games": [ANN_WINS | {"counts": False}]}
    )
    preview = phone.upload(group, marked.encode())
    assert preview.text(".differences") == "Counts Stored yes File no, a friendly"
    preview.press("Import")
    assert "counts" not in exported(phone, group)["games"][0]
    phone.bring_in(group, ANN_WINS | {"counts": False}, **{"keep-0": "theirs"})
    assert exported(phone, group)["games"][0]["counts"] is False
    assert "1 already in this group" in phone.upload(group, marked.replace("false", "true").encode()).text()


def test_an_evening_that_began_with_a_friendly_is_still_tonight(phone):
    first = phone.start(friendly="y").play(*[moon(1)] * 4)
    phone.start(at=first.group).play(*[moon(1)] * 4)
    with_friendly = phone.get(f"{first.group}/stats").open("Tonight").text()
    first.below("/more").press("Delete")
    assert phone.get(f"{first.group}/stats").open("Tonight").text() == with_friendly
