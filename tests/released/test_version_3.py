"""Files that use all that file version 3 added. Never edit them: every later version must open them whole."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from scorekeeper.settings import Settings
from scorekeeper.store.database.contents import flaws
from scorekeeper.store.database.restore import restore
from tests.released.test_release_1_0 import holds
from tests.released.test_release_2_0 import results
from tests.support.phone import Phone

FILES = Path(__file__).with_name("3.0")
LINKS = json.loads((FILES / "links.json").read_bytes())
FILE = json.loads((FILES / "games.json").read_bytes())
GAMES, GROUP = FILE["games"], LINKS["group"]
RESULTS = [
    # 4/32/6/0 with a doubler, and a penalty of 20 takes Bob past 50. Entered with Danny.
    ([4, 52, 6, 0], [3]),
    # 4/16/3/0/3, Ann's moon while Eve is out, Eve is back on 10, then 0/0/5/5/16. Entered with Dan.
    ([4, 42, 34, 31, 26], [0]),
    # Cat's moon while Ann sits out. Tom leaves and the dealer plays again, then 4/16/6/0.
    ([4, 42, 6, 26, 26], [0]),
    # A friendly with the scatter pass, which Zoë wins.
    ([4, 16, 6, 0], [3]),
    # 4/16/6/0, then 1/2/10/13 and a penalty of 5. Eve joins on 16, the dealer sits out, and it is made a friendly.
    ([10, 18, 16, 13, 16], []),
]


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
    return json.loads(phone.get(f"{group}/export.json").data)


def ranked(page):
    return {row["data-standing"] for row in page.soup.select("[data-standing]")}


def assert_is_the_whole_group(phone, group):
    file = exported(phone, group)
    assert results(file["games"]) == RESULTS
    assert holds(file["games"], GAMES)
    assert holds(file["group"], FILE["group"])
    page = phone.get(group)
    assert (page.text("h1"), "Tom" in page.all("[data-name]")) == ("Sunday Hearts", False)
    # The season that starts in September 2024 has only the game of August 2025.
    assert ranked(phone.get(f"{group}/stats?year=2024")) == {"Ann", "Bob", "Cat", "Daniel"}
    assert ranked(phone.get(f"{group}/stats?year=2025")) == {"Ann", "Bob", "Cat", "Daniel", "Eve", "Tom"}
    phone.get(f"{group}/players").open("Edit Daniel").press("Unmerge Dan")
    assert [game["players"][3] for game in exported(phone, group)["games"][:3]] == ["Dan", "Dan", "Daniel"]


def test_its_database_opens_whole(upgraded):
    assert "Zoë" not in ranked(upgraded.get(LINKS["standings"]))
    assert upgraded.get(LINKS["watch"]).totals == RESULTS[-1][0]
    assert_is_the_whole_group(upgraded, GROUP)


def test_its_changes_can_still_be_undone(upgraded):
    page = upgraded.get(LINKS["playing"]).press("Undo making it a friendly").follow()
    assert "counts" not in page.exported()
    for totals in ([10, 18, 16, 13, 16], [10, 18, 16, 13], [4, 16, 6, 0]):
        page = page.press("Undo").follow()
        assert page.totals == totals


def test_nothing_in_its_database_is_taken_for_damage(tmp_path):
    assert flaws(write_database(tmp_path / "old.db")) == []


def test_its_game_file_starts_the_same_group(phone):
    assert FILE["version"] == 3
    done = phone.upload("", (FILES / "games.json").read_bytes()).press("Import 5 games").follow()
    assert_is_the_whole_group(phone, done.group)


def test_its_csv_export_imports(phone):
    done = phone.upload("", (FILES / "games.csv").read_bytes()).press("Import 5 games").follow()
    games = exported(phone, done.group)["games"]
    assert results(games) == RESULTS
    assert holds(games, [{key: game[key] for key in game if key != "hands"} for game in GAMES])
    assert [games[0]["hands"][0]["extra"], games[4]["hands"][1]["extra"]] == [[0, 20, 0, 0], [5, 0, 0, 0, 0]]
