"""Files that version 1.0 wrote. Never edit them: every later version must open them whole."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from tests.support.phone import Phone, cards

FILES = Path(__file__).with_name("1.0")
LINKS = json.loads((FILES / "links.json").read_text())
GAMES = json.loads((FILES / "games.json").read_bytes())["games"]
TOTALS = [[26, 26, 0, 26], [4, 120, 110, 104], [34, 19, 12, 13], [-62, 11], [104, 13, 0]]


def holds(now, then):
    """A later version may add keys."""
    if isinstance(then, dict):
        return all(key in now and holds(now[key], then[key]) for key in then)
    if isinstance(then, list):
        return len(now) == len(then) and all(map(holds, now, then))
    return now == then


def exported(phone, group):
    games = json.loads(phone.get(f"{group}/export.json").data)["games"]
    assert [game["result"]["totals"] for game in games] == TOTALS
    return games


def test_its_database_opens_with_its_links_and_its_undo(data_dir, make_app):
    data_dir.mkdir()
    with closing(sqlite3.connect(data_dir / "scorekeeper.db")) as connection:
        connection.executescript((FILES / "database.sql").read_text("utf-8"))
    phone = Phone(make_app())
    assert holds(exported(phone, LINKS["group"]), GAMES)
    assert phone.get(LINKS["group"]).text("h1") == "Sunday Hearts"
    assert len(phone.get(LINKS["group"] + "/deleted").all("a.game")) == 1
    page = phone.get(LINKS["playing"])
    for _ in range(3):
        page = page.press("Undo").follow()
    assert page.play(cards()).totals == phone.get(LINKS["watch"]).totals == [12, 48, 18, 0]


@pytest.mark.parametrize("name", ["games.json", "games.csv"])
def test_its_exports_import(phone, name):
    group = phone.empty_group()
    phone.upload(group, (FILES / name).read_bytes()).press("Import 5 games")
    games = exported(phone, group)
    kept = (
        GAMES
        if name == "games.json"
        else [{key: each[key] for key in ("id", "players", "rules")} for each in GAMES]
    )
    assert holds(games, kept)
