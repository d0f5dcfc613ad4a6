import json

import pytest

from scorekeeper.web.board import views
from tests.support.nights import ClubNight

SEVEN = ("Ann", "bob", "Cat", "Dan", "Émile", "Fay", "<b>Zoe")


def live(page):
    return page.phone.get(f"{page.path}/live?now&seen={page.soup.main['data-stamp']}")


def figures(page, name):
    return page.text(f'[data-ranked="{name}"]').replace(name, "NAME")


def test_before_a_round_names_stand_in_alphabetical_order_with_their_tables(app, other):
    night = ClubNight(app, SEVEN)
    page = other.get(night.board_path())
    assert page.text("h1") == "Find your table for round 1"
    assert page.all(".seats bdi") == ["<b>Zoe", "Ann", "bob", "Cat", "Dan", "Émile", "Fay"]
    tables = night.load().upcoming.tables
    assert set(page.all(".seats li")) == {
        f"{name} Table {each.number}" for each in tables for name in each.players
    }
    night.begin()
    assert len(page.again().all(".seats li")) == 7


def test_a_hand_reaches_the_board(app, other):
    night = ClubNight(app, SEVEN).begin()
    page = other.get(night.board_path())
    assert live(page).data == b""
    night.score(2, (1, 9, 16))
    page = live(page)
    assert page.all(".tables h3") == ["Table 1 Hand 1 of 4", "Table 2 Hand 2 of 4"]
    assert page.all('[data-table="2"] b') == ["1", "9", "16"]
    assert len(page.all("[data-ranked]")) == 7


@pytest.mark.parametrize(
    ("ranking", "best_of_three", "last_of_three"),
    [
        ("places", "1 NAME 6 0.75 ¾ of 1 6 0.75", "6 NAME 0 12 ¾ of 16 0 12"),
        ("points", "1 NAME 0.75 6 ¾ of 1 0.75 6", "6 NAME 12 0 ¾ of 16 12 0"),
    ],
)
def test_each_line_shows_what_it_adds_up_and_the_end_names_the_winner(
    app, other, ranking, best_of_three, last_of_three
):
    night = ClubNight(app, (*SEVEN[:6], "Gus"), rounds=1, hands=1, ranking=ranking).begin().finish_round()
    first, _, last = night.load().current.table(2).players
    page = other.get(night.board_path())
    assert page.text("h1") == f"{first} wins the night"
    assert (figures(page, first), figures(page, last)) == (best_of_three, last_of_three)
    assert page.all("thead .by-round") == ["R1"]
    assert "three quarters" in page.text(".how-ranked")
    result = json.loads(page.open("picture").soup.select_one(".picture")["data-result"])
    assert (result["headline"], len(result["lines"])) == (f"{first} wins the night", 7)


def test_more_than_forty_players_turn_pages(app, other, monkeypatch):
    night = ClubNight(app, [f"Player {number:02}" for number in range(1, 42)], rounds=1)
    monkeypatch.setattr(views, "current_turn", lambda: 0)
    page = other.get(night.board_path())
    assert len(page.all(".seats:not(.turned) li")) == 40
    assert live(page).data == b""
    monkeypatch.setattr(views, "current_turn", lambda: 1)
    page = live(page)
    assert (page.text(".page-number"), page.all(".seats:not(.turned) bdi")) == ("Page 2 of 2", ["Player 41"])


def test_only_the_groups_key_opens_what_is_printed(app, phone):
    night = ClubNight(app, SEVEN, rounds=2, final=True).begin()
    for suffix in ("cards", "seating", "ranking", "picture"):
        assert phone.get(f"{night.path}/{suffix}").status == 200
        for link in (night.board_path(), night.table_path(1), phone.empty_group()):
            assert phone.get(f"{link}/nights/{night.id}/{suffix}").status == 404
    table = night.load().current.table(2)
    assert f"{table.players[0]} 2 ?" in phone.get(f"{night.path}/seating").all(".seating tr")
