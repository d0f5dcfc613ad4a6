from dataclasses import replace
from random import Random

import pytest

from scorekeeper.formats.game_file import write_game_file
from scorekeeper.importing.matching.likeness import up_to_hand
from tests.support.links import game_file
from tests.support.phone import NAMES, cards
from tests.support.random_games import any_game
from tests.web.importing.test_import import games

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
        copy(A, C),
        copy(C),
        copy(A, B, rules={"target": 50}),
        copy(A, B, players=["Bob", "Ann", "Cat", "Eve"]),
        copy([13, 13, 0], players=["Ann", "Bob", "Cat"]),
    ],
    ids=["hands", "fewer", "rules", "players", "seats"],
)
def test_a_different_copy_replaces_ours_only_when_chosen_and_undo_restores_it(phone, other, group, newcomer):
    before, preview = games(phone, group), phone.upload(group, game_file(newcomer))
    assert "Stored" in preview.text(".question")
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


FIVE = ["Ann", "Bob", "Eve", "Cat", "Dan"]
EVE = {"after": 2, "seat": 2, "joins": 17}
LATER = [EVE, {"after": 3, "seat": 1, "substitute": "Tom"}, {"after": 3, "seat": 0, "leaves": True}]


def joined(*moves, **more):
    """The game of A and B, and then a hand for five."""
    rows = ([*row[:2], 0, *row[2:]] for row in (A, B))
    return copy(*rows, [1, 2, 20, 3, 0], players=FIVE, moves=moves, **more)


@pytest.mark.parametrize("id", ["train", None])
def test_later_moves_extend_a_game_and_undo_takes_them_back(phone, other, id):
    phone.bring_in(group := phone.empty_group(), copy(A, B, id=id, rules={"target": 99}))
    before, newcomer = games(phone, group), joined(*LATER, id=id, rules={"target": 99})
    preview = phone.upload(group, game_file(newcomer))
    assert "Tom takes over from Bob before hand 4 · Ann leaves before hand 4 · goes further" in preview.text()
    done = preview.press("Import").follow()
    [game] = games(phone, group)
    assert (game["players"], game["moves"], game["result"]["totals"]) == (FIVE, LATER, [18, 18, 37, 22, 0])
    assert "already here" in phone.upload(group, game_file(newcomer)).text()
    assert (
        "1 game is older" in phone.upload(group, game_file(joined(EVE, id=id, rules={"target": 99}))).text()
    )
    done.press("Undo")
    assert games(phone, group) == before


def test_undo_keeps_a_move_that_a_later_hand_was_played_under(phone, group):
    done = phone.bring_in(group, joined(EVE))
    phone.get(group).open("Hand 4").play({"hearts-2": 13, "QS-0": 0})
    done.press("Undo")
    [game] = games(phone, group)
    assert (game["moves"], game["result"]["totals"]) == ([EVE], [30, 16, 30, 19, 0])


def test_undo_keeps_a_joiner_who_has_since_been_given_the_deal(phone, group):
    done = phone.bring_in(group, joined(EVE))
    phone.get(group).open("Hand 4").change("turn", turn={"pass": "hold", "dealer": 4})
    done.press("Undo")
    [game] = games(phone, group)
    assert (game["players"], game["result"]["next"]["dealer"]) == (FIVE, 4)


def test_undo_keeps_a_joiner_whose_column_is_in_a_later_opening(phone, group):
    done = phone.bring_in(group, joined(EVE))
    phone.get(group).open("Hand 4").change("opening", opening=[0, 0, 0, 0, 9])
    done.press("Undo")
    [game] = games(phone, group)
    assert (game["players"], game["opening"], len(game["hands"])) == (FIVE, [0, 0, 0, 0, 9], 2)


def test_undo_under_a_later_note_leaves_no_dealer_behind(phone, group):
    [before], newcomer = games(phone, group), joined(EVE)
    newcomer["hands"][-1]["dealer"] = 4
    done = phone.bring_in(group, newcomer)
    phone.get(group).open("Hand 4").change("details", note="On the train")
    done.press("Undo")
    assert games(phone, group) == [before | {"note": "On the train"}]


@pytest.mark.parametrize(
    "newcomer",
    [
        copy(A, B, opening=[1, 2, 3, 4]),
        copy(A, B, C, moves=[{"after": 1, "seat": 0, "substitute": "Tom"}]),
        joined(EVE | {"after": 1}),
    ],
    ids=["opening", "earlier substitute", "earlier joiner"],
)
def test_an_opening_or_an_earlier_move_makes_a_copy_different(phone, other, group, newcomer):
    before = games(phone, group)
    done = phone.upload(group, game_file(newcomer)).press("Import", {"keep-0": "theirs"})
    other.bring_in(elsewhere := other.empty_group(), newcomer)
    assert games(phone, group) == games(other, elsewhere)
    assert "differs from the stored one" in phone.upload(group, game_file(copy(A, B))).text()
    done.follow().press("Undo")
    assert games(phone, group) == before


def test_games_known_by_their_totals_alone_are_told_apart_by_them(phone):
    first, second = (copy(id=None, opening=[38, 102, 31, last]) for last in (37, 11))
    phone.bring_in(group := phone.empty_group(), first)
    phone.bring_in(group, second, first)
    assert [game["opening"][3] for game in games(phone, group)] == [37, 11]


def test_a_games_id_from_its_content_is_as_the_first_release_made_it(phone):
    phone.bring_in(group := phone.empty_group(), copy(A, B, id=None))
    assert games(phone, group)[0]["id"] == "sheet-6befb3786983b656abffe8d7-1"


def test_any_game_extends_any_earlier_state_of_itself(phone, other):
    whole = [replace(any_game(Random(seed)), id=str(seed)) for seed in range(60)]
    whole = [game for game in whole if game.moves or game.rules.dealer_sits_out]
    begun = [
        replace(up_to_hand(game, index % 3), stopped=None, next_pass=None, next_dealer=None)
        for index, game in enumerate(whole)
    ]
    group, elsewhere = phone.empty_group(), other.empty_group()
    phone.upload(group, "".join(write_game_file(begun)).encode()).press("Import")
    before, file = games(phone, group), "".join(write_game_file(whole)).encode()
    done = phone.upload(group, file).press("Import").follow()
    other.upload(elsewhere, file).press("Import")
    assert [played(game) for game in games(phone, group)] == [
        played(game) for game in games(other, elsewhere)
    ]
    done.press("Undo")
    assert games(phone, group) == before


def played(game):
    """A pass or dealer alone is no difference."""
    return game | {"upcoming": None, "result": game["result"] | {"next": None}}
