"""The same game twice is one game, by its people and not its columns."""

import pytest

from tests.importing.helpers import HANDS, rows
from tests.support.phone import cards
from tests.web.importing.test_import import games

DAY = "2026-03-14"
PLAYED = "Date,Ann,Bob,Cat,Dan\n" + rows(DAY + ",{a},{b},{c},{d}")
FINAL = f"Date,Ann,Bob,Cat,Dan\n{DAY},38,102,31,37\n"
REORDERED = {
    PLAYED: "Date,Cat,Ann,Dan,Bob\n" + rows(DAY + ",{c},{a},{d},{b}"),
    FINAL: f"Date,Cat,Ann,Dan,Bob\n{DAY},31,38,37,102\n",
}


@pytest.fixture
def send(phone):
    group = phone.empty_group()

    def send(*sheets):
        """Imports all but the last, and previews that."""
        for sheet in sheets[:-1]:
            phone.upload(group, sheet.encode()).press("Import", {"as_written": "y"}).follow()
        return phone.upload(group, sheets[-1].encode())

    send.stored = lambda: games(phone, group)
    return send


@pytest.mark.parametrize(("first", "then"), [(PLAYED, PLAYED), (FINAL, FINAL), (PLAYED, FINAL)])
def test_columns_in_another_order_are_the_same_game(send, first, then):
    assert "1 already in this group" in send(first, REORDERED[then]).text()


def test_a_reordered_sheet_extends_a_game_scored_here_in_its_own_seats(phone, game):
    game.play(cards()).change("details", played_on=DAY)
    phone.upload(game.group, REORDERED[PLAYED].encode()).press("Import").follow()
    [stored] = games(phone, game.group)
    assert (stored["players"][0], stored["result"]["points"]) == ("Ann", list(map(list, HANDS)))


@pytest.mark.parametrize(
    ("first", "mended"),
    [
        (PLAYED.replace("5,19,0,2", "5,19,0,3"), PLAYED),
        (PLAYED.replace("5,19,0,2", "5,18,0,3"), REORDERED[PLAYED]),
        (FINAL.replace("37", "39"), FINAL),
        (FINAL.replace("31,37", "37,31"), FINAL),
        (FINAL.replace("37", "39").replace(DAY, ""), FINAL.replace(DAY, "")),
    ],
)
def test_a_notebook_with_a_score_mended_is_asked_about(send, first, mended):
    preview = send(first, mended)
    assert "Game 1 differs from the stored one" in preview.text()
    preview.press("Import", {"keep-0": "theirs"}).follow()
    assert [game["result"]["totals"] for game in send.stored()] == [[38, 102, 31, 37]]
    assert "nothing new" in send(mended).text()


def test_a_game_of_three_hands_with_a_point_moved_is_asked_about(send):
    short = "Date,Ann,Bob,Cat,Dan\n" + rows(DAY + ",{a},{b},{c},{d}", HANDS[:3])
    assert "Game 1 differs from the stored one" in send(short, short.replace("4,16,6,0", "5,15,6,0")).text()


@pytest.mark.parametrize("hands", [PLAYED, REORDERED[PLAYED], PLAYED.replace(DAY, "")])
def test_final_scores_gain_their_hands_and_undo_takes_them_back(send, hands):
    done = send(FINAL, hands).press("Import").follow()
    [game] = send.stored()
    assert (game.get("opening"), game["played_on"]) == (None, DAY)
    assert game["result"]["points"] == list(map(list, HANDS))
    assert "nothing new" in send(FINAL).text() and "nothing new" in send(hands).text()
    done.press("Undo").follow()
    assert [(game["opening"], game["hands"]) for game in send.stored()] == [([38, 102, 31, 37], [])]


@pytest.mark.parametrize("first", [PLAYED, FINAL])
@pytest.mark.parametrize("then", [PLAYED, FINAL])
@pytest.mark.parametrize("others", ["Eve,Fay,Gus,Hal", "Bob,Cat,Dan,Ann"])
def test_other_peoples_game_with_the_same_numbers_is_another_game(send, first, then, others):
    send(first, then.replace("Ann,Bob,Cat,Dan", others)).press("Import 1 game").follow()
    assert len(send.stored()) == 2


def test_another_game_of_the_same_people_on_the_same_day_is_added(send):
    send(FINAL, FINAL + f"{DAY},38,55,107,86\n").press("Import 1 game").follow()
    assert len(send.stored()) == 2


UNDATED = ["48 101 50 61", "104 62 33 87", "75 20 100 65"]


def note(*lines, names="Ann Bob Cat Dan"):
    return "\n".join([names, *lines])


@pytest.mark.parametrize(
    "mends",
    [{0: "50 101 48 61"}, {1: "104 60 35 87"}, {2: "75 21 100 64"}, {0: "50 101 48 61", 1: "104 60 35 87"}],
)
def test_undated_final_scores_with_two_mended_are_asked_about(send, mends):
    preview = send(note(*UNDATED), note(*(mends.get(index, line) for index, line in enumerate(UNDATED))))
    assert len(preview.all(".question")) == len(mends)
    assert [line[3:] for line in preview.all("[id^=game-] .line b")].count("Left out") == len(mends)
    preview.press("Import", {f"keep-{index}": "theirs" for index in mends}).follow()
    stored = [" ".join(map(str, game["result"]["totals"])) for game in send.stored()]
    assert sorted(stored) == sorted((dict(enumerate(UNDATED)) | mends).values())


def test_a_lone_undated_game_with_two_mended_is_asked_about(send):
    assert send(note(UNDATED[0]), note("50 101 48 61")).all(".question")


def test_an_undated_game_that_shares_two_scores_with_one_elsewhere_is_added(send):
    send(note(*UNDATED), note("104 62 70 50")).press("Import 1 game").follow()
    assert len(send.stored()) == 4
