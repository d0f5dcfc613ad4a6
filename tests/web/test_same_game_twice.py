import pytest

from tests.support.links import game_file
from tests.support.phone import NAMES, cards
from tests.web.test_import import games

A, B, C = [4, 16, 6, 0], [13, 0, 13, 0], [1, 2, 3, 20]


def copy(*rows, **more):
    return {"id": "train", "players": list(NAMES), "hands": [{"points": row} for row in rows]} | more


def sheet(*rows):
    lines = ["Date,Ann,Bob,Cat,Dan", *(",".join(["2026-03-14", *map(str, row)]) for row in rows)]
    return "\n".join(lines).encode()


def points(phone, group):
    return [game["result"]["points"] for game in games(phone, group)]


@pytest.fixture
def group(phone):
    phone.bring_in(group := phone.empty_group(), copy(A, B))
    return group


def test_a_longer_copy_extends_the_game_an_older_one_is_left_and_undo_takes_it_back(phone, group):
    before = games(phone, group)
    done = phone.bring_in(group, copy(A, B, C, stopped="called"))
    assert "1 game brought up to date" in done.text()
    assert [(game["stopped"], game["result"]["points"]) for game in games(phone, group)] == [
        ("called", [A, B, C])
    ]
    for older in (copy(A, B), copy(A, B, C)):
        preview = phone.upload(group, game_file(older))
        assert "1 game is older" in preview.text()
        assert not preview.soup.select("#store")
    done.press("Undo")
    assert games(phone, group) == before


def test_undo_keeps_a_hand_played_after_the_extension(phone, group):
    done = phone.bring_in(group, copy(A, B, C))
    phone.get(group).open("Hand 4").play(cards())
    done.press("Undo")
    assert points(phone, group) == [[A, B, A]]


@pytest.mark.parametrize(
    "newcomer",
    [
        copy(A, C, B),
        copy(C),
        copy(A, B, rules={"target": 50}),
        copy(A, B, players=["Bob", "Ann", "Cat", "Eve"]),
        copy([13, 13, 0], players=["Ann", "Bob", "Cat"]),
    ],
    ids=["hands", "fewer", "rules", "players", "seats"],
)
def test_a_different_copy_replaces_ours_only_when_chosen_and_undo_restores_it(phone, other, group, newcomer):
    before, preview = games(phone, group), phone.upload(group, game_file(newcomer))
    assert "Ours" in preview.text(".question")
    preview.press("Import")
    assert games(phone, group) == before
    done = preview.press("Import", {"keep-0": "theirs"}).follow()
    other.bring_in(elsewhere := other.empty_group(), newcomer)
    assert games(phone, group) == games(other, elsewhere)
    done.press("Undo")
    assert games(phone, group) == before


def test_a_replacement_is_taken_back_under_a_later_hand_unless_that_depends_on_it(phone, group):
    def replace_and_play(newcomer, hand):
        done = phone.upload(group, game_file(newcomer)).press("Import", {"keep-0": "theirs"}).follow()
        phone.get(group).open(hand).play(cards())
        return done.press("Undo")

    replace_and_play(copy(A, C), "Hand 3")
    assert points(phone, group) == [[A, B, A]]
    assert "undo the later changes" in replace_and_play(copy(C, players=NAMES[::-1]), "Hand 2").text()
    assert points(phone, group) == [[C, A]]


def test_a_copy_kept_beside_ours_is_found_when_it_comes_again(phone, group):
    preview = phone.upload(group, game_file(copy(A, C)))
    for _ in range(2):
        preview.press("Import", {"keep-0": "both"})
    phone.bring_in(group, copy(A, C, B))
    assert points(phone, group) == [[A, B], [A, C, B]]


def test_a_deleted_game_comes_back_only_when_asked(phone, group):
    phone.get(group).open("Hand 3").below("/more").press("Delete the game")
    preview = phone.upload(group, game_file(copy(A, B, C)))
    assert "was deleted here" in preview.text()
    preview.press("Import")
    assert games(phone, group) == []
    preview.press("Import", {"keep-0": "theirs"})
    assert points(phone, group) == [[A, B, C]]


def test_sheets_without_ids_are_matched_by_how_they_begin(phone):
    group = phone.empty_group()
    phone.upload(group, sheet(A, B), numbers="per-hand").press("Import")
    [first] = games(phone, group)
    phone.upload(group, sheet(A, B, C), numbers="per-hand").press("Import")
    assert "1 game is older" in phone.upload(group, sheet(A), numbers="per-hand").text()
    [game] = games(phone, group)
    assert (game["id"], game["stopped"], game["result"]["points"]) == (first["id"], "called", [A, B, C])
    phone.upload(group, sheet(A, C), numbers="per-hand").press("Import")
    assert points(phone, group) == [[A, B, C], [A, C]]


def test_a_sheet_extends_a_game_under_that_games_rules_and_leaves_it_playing(phone):
    game = phone.start(target=50, today="2026-03-14").play(cards())
    phone.upload(game.group, sheet(A, B), numbers="per-hand").press("Import")
    after = game.exported()
    assert (after["rules"]["target"], after["result"]["status"]) == (50, "playing")
    assert (after["hands"][0]["hearts"], after["result"]["points"]) == ([4, 3, 6, 0], [A, B])
