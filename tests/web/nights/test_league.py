"""Nights in the history and the league, and through exports, imports and changes of name."""

import json
from datetime import date
from urllib.parse import urlsplit

import pytest

from scorekeeper.hearts.refusal import Refused
from scorekeeper.store.nights import undoing
from scorekeeper.store.players import player_changes, players
from scorekeeper.store.submissions import Submission
from tests.support.nights import ClubNight
from tests.support.servers import ROOT

FILE = ROOT / "tests/released/3.0/night.json"


def night_file(*nights):
    """Each night is its date and its one table's players, the winner first."""
    games = [
        {"id": day, "played_on": day, "night": {"id": day, "round": 1, "table": 1}}
        | {"players": names.split(), "rules": {"hand_limit": 1}, "hands": [{"points": [1, 9, 16]}]}
        for day, names in nights
    ]
    listed = [{"id": day, "rounds": 1} for day, _ in nights]
    return json.dumps(
        {"format": "hearts-scorekeeper", "version": 3, "games": games, "nights": listed}
    ).encode()


def bring_in(phone, group, data):
    return phone.upload(group, data).press("Import").follow()


def exported(phone, path, query=""):
    return json.loads(phone.get(f"{path}/export.json{query}").data)


@pytest.fixture
def club(phone):
    group = phone.empty_group()
    nights = ("2024-05-01", "Dan Ann Bob"), ("2025-01-08", "Ann Bob Cat"), ("2025-01-15", "Bob Kat Ann")
    bring_in(phone, group, night_file(*nights))
    return group


def test_a_family_sees_nothing_of_nights(phone, game):
    for page in ("", "/stats", "/settings"):
        shown = phone.get(game.group + page)
        assert not shown.all("#nights, #league")
        assert "league" not in shown.text()


def test_the_history_lists_each_night_with_its_winner_and_not_its_games(app, phone, club):
    ClubNight(app, at=club).begin()
    page = phone.get(club)
    assert page.all("#nights b") == [
        "Round 1 of 4",
        *(f"{name} wins the night" for name in ("Bob", "Ann", "Dan")),
    ]
    assert not page.all(".game[data-uid]")
    assert len(phone.get(f"{club}?q=Kat").all(".game[data-uid]")) == 1


def test_the_league_is_by_season_with_the_best_nights_and_on_the_read_only_link(phone, club):
    assert phone.get(f"{club}/stats").all("[data-league]") == [
        "1 Bob 2 9",
        "2 Ann 2 6",
        "3 Kat 1 3",
        "4 Cat 1 0",
    ]
    assert phone.get(f"{club}/stats?year=2024").all("[data-league]")[0] == "1 Dan 1 6"
    form = phone.get(f"{club}/stats").open("how many nights")
    refused = form.press("Save", {"best": "none"})
    assert (refused.status, refused.fields("form#best-nights")["best"]) == (422, "none")
    page = form.press("Save", {"best": "1"}).follow()
    assert form.again().fields("form#best-nights")["best"] == "1"
    shared = phone.get(page.standings_path())
    assert (
        shared.all("[data-league]")[:2]
        == page.all("[data-league]")[:2]
        == ["1 Ann 1 of 2 6", "1 Bob 1 of 2 6"]
    )
    assert club.removeprefix("/g/") not in shared.data.decode()
    assert exported(phone, club)["group"]["best_nights"] == 1


def test_the_league_follows_merges_and_renames(app, phone, club):
    assert len(phone.get(f"{club}/stats").all("[data-league]")) == 4
    with ClubNight(app, at=club).opened() as group:
        kat, cat = (players.called(group, name).id for name in ("Kat", "Cat"))
        player_changes.merge(group, Submission(), kat, cat)
        player_changes.rename(group, Submission(), cat, "Catherine")
    assert phone.get(f"{club}/stats").all("[data-league]")[2:] == ["3 Catherine 2 3"]
    file = exported(phone, club, "?year=2025")
    assert [night["result"]["draw"] for night in file["nights"]] == [
        [[["Ann", "Bob", "Catherine"]]],
        [[["Bob", "Catherine", "Ann"]]],
    ]


def test_two_who_played_in_the_same_round_cannot_be_merged(app):
    night = ClubNight(app, "ABCDEF", rounds=1, hands=1).begin().finish_round()
    one, other = (table.people[0] for table in night.load().current.tables)
    with night.opened() as group, pytest.raises(Refused, match="two tables in round 1"):
        player_changes.merge(group, Submission(), one, other)


@pytest.mark.parametrize("played", [0, 1, 3])
def test_a_night_survives_export_and_import_at_any_point(app, phone, played):
    night = ClubNight(app, "ABCDEFGHI", rounds=3, hands=1, final=True, name="Cup", played_on=date(2025, 3, 1))
    for _ in range(played):
        night.begin().finish_round()
    data, file, group = (
        phone.get(f"{night.path}/export.json").data,
        exported(phone, night.path),
        phone.empty_group(),
    )
    assert (file["version"], len(file["nights"][0]["result"]["draw"])) == (3, 3)
    assert file["nights"] == exported(phone, night.group)["nights"]
    bring_in(phone, group, data)
    assert exported(phone, group) == file
    for known in (group, night.group):
        assert not phone.upload(known, data).all("#store")
    assert phone.get(f"{group}/nights/{night.id}/export.json").status == 404


def test_a_later_export_extends_a_night_and_each_import_can_be_undone_and_redone(app, phone):
    night, group = ClubNight(app, "ABCDEFGHI", rounds=3, hands=1), phone.empty_group()
    files, pages = [exported(phone, group)], []
    for _ in range(2):
        files.append(exported(phone, night.begin().finish_round().path))
        pages.append(bring_in(phone, group, json.dumps(files[-1]).encode()))
        assert exported(phone, group) == files[-1]
    for index in (1, 0):
        pages[index] = pages[index].press("Undo").follow()
        assert exported(phone, group) == files[index]
    assert not phone.get(group).all("#nights")
    for index in (0, 1):
        pages[index].press("Redo")
        assert exported(phone, group) == files[index + 1]


def test_a_night_imported_again_after_an_undo_is_there_once(phone):
    group = phone.empty_group()
    undone = bring_in(phone, group, FILE.read_bytes()).press("Undo").follow()
    bring_in(phone, group, FILE.read_bytes())
    undone.press("Redo")
    assert exported(phone, group)["nights"] == json.loads(FILE.read_bytes())["nights"]


def test_games_that_came_by_spreadsheet_gain_their_night_from_the_game_file(phone, club):
    assert "without the club nights" in phone.get(f"{club}/settings").text()
    group = phone.empty_group()
    bring_in(phone, group, phone.get(f"{club}/export.csv").data)
    assert "nights" not in exported(phone, group)
    page = bring_in(phone, group, phone.get(f"{club}/export.json").data)
    assert exported(phone, group)["nights"] == exported(phone, club)["nights"]
    page.press("Undo")
    assert len(phone.get(group).all(".game[data-uid]")) == 3


def test_one_game_of_a_night_names_its_table_but_gives_no_ranking(app, phone):
    night = ClubNight(app).begin()
    file = exported(phone, f"{night.group}/games/{night.load().current.table(2).stored.id}")
    assert file["games"][0]["night"] == {"id": night.load().uid, "round": 1, "table": 2}
    assert not {"result", "upcoming"} & file["nights"][0].keys()


def test_an_imported_night_goes_on_with_its_draw(phone):
    group = phone.empty_group()
    bring_in(phone, group, FILE.read_bytes())
    page = phone.get(group).open("Round 2 of 4").send("form#next-round").follow()
    games = exported(phone, page.path.partition("?")[0])["games"]
    assert [game["players"] for game in games[4:]] == [["Ann", "Zoë", "Dan", "Eve"], ["Bob", "Cat", "Fay"]]


def test_a_night_with_gaps_and_odd_rules_can_be_shown_and_given_another_round(phone):
    file, group = json.loads(night_file(("2025-01-08", "Ann Bob Cat Dan"))), phone.empty_group()
    file["nights"][0]["rounds"] = 5
    file["games"][0] |= {"rules": {"partners": True, "hand_limit": 1}, "hands": [{"points": [6, 20]}]}
    file["games"][0]["night"] |= {"round": 3, "table": 7}
    bring_in(phone, group, json.dumps(file).encode())
    page = phone.get(group).open("Ann and Cat share the win")
    assert phone.get(urlsplit(page.soup.select_one("a#board-link")["href"]).path).status == 200
    page.press("Add a round").follow()
    assert exported(phone, group)["nights"][0]["upcoming"]["players"] == ["Ann", "Bob", "Cat", "Dan"]


def live_rounds(*numbers):
    """A night in which the same three have an unfinished game in each of these rounds."""
    games = [
        {"id": f"round-{number}", "night": {"id": "cup", "round": number, "table": 1}}
        | {"players": ["Ann", "Bob", "Cat"], "hands": [{"points": [number, 10 - number, 16]}]}
        for number in numbers
    ]
    return json.dumps(
        json.loads(night_file()) | {"games": games, "nights": [{"id": "cup", "rounds": 2}]}
    ).encode()


@pytest.mark.parametrize("has_first_round", [False, True])
def test_an_import_never_puts_anyone_in_two_live_games(phone, has_first_round):
    group = phone.empty_group()
    if has_first_round:
        bring_in(phone, group, live_rounds(1))
    before = exported(phone, group)
    refused = phone.upload(group, live_rounds(1, 2)).press("Import")
    assert "Ann would be playing at table 1 in round 1 and at table 1 in round 2" in refused.text()
    assert exported(phone, group) == before


def test_nor_does_redoing_an_import(phone):
    group = phone.empty_group()
    bring_in(phone, group, live_rounds(1))
    called = phone.get(f"{group}/games/1").change("stop", how="called")
    undone = bring_in(phone, group, live_rounds(2)).press("Undo").follow()
    called.press("Undo").follow()
    before = exported(phone, group)
    assert "can’t be in two games at once" in undone.press("Redo").text()
    assert exported(phone, group) == before


@pytest.mark.parametrize("partners", [False, True])
def test_the_preview_says_when_classic_stands_in_for_a_nights_rules(phone, partners):
    file = json.loads(night_file(("2025-01-08", "Ann Bob Cat Dan")))
    file["games"][0] |= {"rules": {"partners": partners}, "hands": []}
    preview = phone.upload(phone.empty_group(), json.dumps(file).encode())
    assert ("any later rounds will use Classic" in preview.text("#additions")) == partners


def test_an_imported_game_of_partners_takes_no_paper_totals(phone):
    file, group = json.loads(night_file(("2025-01-08", "Ann Bob Cat Dan"))), phone.empty_group()
    file["games"][0] |= {"rules": {"partners": True}, "hands": [{"points": [6, 20]}]}
    bring_in(phone, group, json.dumps(file).encode())
    before, totals = exported(phone, group), {f"totals-{seat}": 26 for seat in range(4)}
    refused = phone.get(f"{group}/nights/1/rounds/1/tables/1").send("form#paper-totals", totals)
    assert "Partners share a total" in refused.text("#problems")
    assert exported(phone, group) == before


def test_a_deleted_night_is_in_no_export_and_an_import_leaves_it_out(app, phone):
    night = ClubNight(app, hands=1).begin().finish_round()
    data = phone.get(f"{night.path}/export.json").data
    with night.opened() as group:
        undoing.delete_night(group, night.id, Submission())
    assert "nights" not in exported(phone, night.group)
    assert not phone.get(f"{night.group}/stats").all("#league")
    assert not phone.upload(night.group, data).all("#additions")
