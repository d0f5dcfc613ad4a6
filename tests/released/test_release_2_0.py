"""Files that version 2.0 wrote. Never edit them: every later version must open them whole."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from scorekeeper.settings import Settings
from scorekeeper.store.database.restore import restore
from tests.released.test_release_1_0 import holds
from tests.support.phone import Phone, cards
from tests.web.test_sync import post

FILES = Path(__file__).with_name("2.0")
LINKS = json.loads((FILES / "links.json").read_bytes())
GAMES = json.loads((FILES / "games.json").read_bytes())["games"]
GROUP = LINKS["group"]
RESULTS = [
    # 4/16/6/0, then Tom takes Bob's seat and Ann shoots four moons.
    ([4, 120, 110, 104], [0]),
    # Final scores alone, with Danny, who is merged into Dan.
    ([104, 55, 61, 40], [3]),
    # 4/32/6/7 with the 7♣ and a doubler. Cat leaves and so can't win, then 20/13/–/0 and it is called.
    ([24, 45, 6, 7], [3]),
    # 10/20/30/40 on paper, 4/16/6/0, Eve joins on 41, then 1/15/3/4/3. A further 13/0/0/0/13 is undone.
    ([15, 51, 39, 44, 44], []),
]
WITH_WAITING_HAND = [30, 53, 41, 46, 49]
"""The last game after a phone's 15/2/2/2/5. On that phone, Fay then takes Bob's seat."""


def write_database(file):
    file.parent.mkdir(exist_ok=True)
    with closing(sqlite3.connect(file)) as connection:
        connection.executescript((FILES / "database.sql").read_text("utf-8"))
    return file


@pytest.fixture
def upgraded(data_dir, tmp_path, database_url, make_app):
    """A phone on that database. PostgreSQL gets it as a host would, from a backup."""
    if database_url:
        restore(write_database(tmp_path / "backup.db"), Settings(data_dir, database_url=database_url))
    else:
        write_database(data_dir / "scorekeeper.db")
    return Phone(make_app(database_url=database_url))


def exported(phone, group):
    return json.loads(phone.get(f"{group}/export.json").data)["games"]


def results(games):
    return [(game["result"]["totals"], game["result"]["winners"]) for game in games]


def test_its_database_opens_with_its_links_and_its_undo(upgraded):
    games = exported(upgraded, GROUP)
    assert results(games) == RESULTS
    assert holds(games, GAMES)
    assert upgraded.get(GROUP).text("h1") == "Sunday Hearts"
    standings = upgraded.get(LINKS["standings"]).soup.select("[data-standing]")
    assert standings[0]["data-standing"] == "Dan"  # With two wins and a second place.
    assert upgraded.get(f"{GROUP}/deleted").open("Ann").press("Put").follow().totals == [8, 19, 12, 0]
    page = upgraded.get(LINKS["playing"]).press("Redo").follow()
    assert page.totals == upgraded.get(LINKS["watch"]).totals == [28, 51, 39, 44, 57]
    for totals in ([15, 51, 39, 44, 44], [14, 36, 36, 40, 41], [14, 36, 36, 40], [10, 20, 30, 40], [0] * 4):
        page = page.press("Undo").follow()
        assert page.totals == totals


def test_its_merge_archive_import_and_kept_rules_still_work(upgraded):
    assert upgraded.get(GROUP).all("[data-name]") == ["Ann", "Bob", "Cat", "Dan", "Eve"]
    upgraded.get(f"{GROUP}/players").press("Undo").follow().press("Undo")
    assert "Tom" in upgraded.get(GROUP).all("[data-name]")
    assert exported(upgraded, GROUP)[1]["players"] == ["Ann", "Bob", "Cat", "Danny"]
    upgraded.get(f"{GROUP}/import").press("Undo")
    assert results(exported(upgraded, GROUP)) == [RESULTS[0], RESULTS[3]]
    dear_hearts = GROUP + upgraded.get(GROUP).soup.select_one("a[href^='?set=']")["href"].partition("#")[0]
    assert upgraded.start(at=dear_hearts).play(cards()).totals == [8, 19, 12, 0]


def test_its_sync_request_lands_once(upgraded):
    body = (FILES / "sync_request.json").read_bytes()
    assert [post(upgraded, GROUP, body)["outcome"] for _ in range(2)] == ["accepted", "done"]
    game = exported(upgraded, GROUP)[-1]
    assert game["result"]["totals"] == WITH_WAITING_HAND
    assert game["moves"][1:] == [{"after": 3, "seat": 1, "substitute": "Fay"}]


@pytest.mark.parametrize("name", ["games.json", "games.csv"])
def test_its_exports_import(phone, name):
    group = phone.start().group
    phone.upload(group, (FILES / name).read_bytes()).press("Import 4 games")
    games = exported(phone, group)[:4]
    assert results(games) == RESULTS
    without_cards = [{key: game[key] for key in game if key != "hands"} for game in GAMES]
    assert holds(games, GAMES if name == "games.json" else without_cards)


def test_a_host_receives_its_link(phone):
    group = phone.start().group
    phone.post(f"{group}/receive", {"packed": LINKS["hand_over"].partition("#games=")[2]}).press("Add 1 game")
    [game] = (game for game in exported(phone, group) if game["hands"])
    assert game["result"]["totals"] == [5, 18, 16, 13]  # 1/2/10/13 and 4/16/6/0
    assert game["moves"] == [{"after": 1, "seat": 1, "substitute": "Tom"}]
