import csv
import io
import json
from datetime import date

import pytest

from scorekeeper.store.games import history
from tests.support.phone import NAMES


def past(day, number=0):
    game = {"id": f"{day} {number}", "players": NAMES, "hands": [{"points": [4, 16, 6, 0]}]}
    return game | {"stopped": "called", "played_on": day}


def ids(page):
    if page.headers["Content-Type"].startswith("text/csv"):
        rows = csv.DictReader(io.StringIO(page.data.decode("utf-8-sig")))
        return [row["game_id"].lstrip("'") for row in rows if row["game_id"]]
    return [game["id"] for game in json.loads(page.data)["games"]]


@pytest.fixture
def group(phone):
    return phone.empty_group()


@pytest.mark.parametrize("day", ["1950-06-01", f"{date.today().year + 1}-01-01", None])
def test_a_game_can_be_given_a_likely_date_or_none(game, day):
    game.change("details", played_on=day or "")
    assert game.exported().get("played_on") == day


@pytest.mark.parametrize("day", ["0026-12-25", "2206-12-25"])
def test_a_phones_date_stands_unless_no_clock_could_be_right_about_it(phone, day):
    """A late year may mean that the host's clock is behind."""
    expected = day if day > "1900" else str(date.today())
    game = phone.start(today=day).play(*[{"hearts-0": 13, "QS-0": 0}] * 4)
    rematch = game.press("Rematch", {"today": day}).follow()
    assert [each.exported()["played_on"] for each in (game, rematch)] == [expected] * 2


@pytest.mark.parametrize("kind", ["json", "csv"])
def test_stored_games_with_unlikely_dates_export_and_read_back(phone, group, kind):
    days = ["0001-01-01", "0026-12-25", "1026-03-04", "2206-12-25", "9999-12-31"]
    phone.bring_in(group, *map(past, days))
    copy = phone.empty_group()
    preview = phone.upload(copy, phone.get(f"{group}/export.{kind}").data)
    assert "not 0026" in preview.text()
    preview.press("Import").follow()
    assert [game["played_on"] for game in json.loads(phone.get(f"{copy}/export.json").data)["games"]] == days


@pytest.mark.parametrize("kind", ["json", "csv"])
def test_an_export_takes_a_year(phone, group, kind):
    phone.bring_in(group, *map(past, ["0026-12-25", "2024-12-31", "2025-01-01", "2025-12-31", None]))
    for year, expected in {
        "2025": ["2025-01-01 0", "2025-12-31 0"],
        "0026": ["0026-12-25 0"],
        "undated": ["None 0"],
        "1999": [],
    }.items():
        page = phone.get(f"{group}/export.{kind}?year={year}")
        assert ids(page) == expected
        assert f"hearts-{year}.{kind}" in page.headers["Content-Disposition"]


@pytest.mark.parametrize(
    "more",
    [
        {"rules": {"pass_cards": 2}},
        {"opening": [0, 0, 0, 0]},
        {"moves": [{"after": 1, "seat": 0, "substitute": "Tom"}]},
    ],
)
def test_an_export_is_version_2_only_when_one_of_its_games_needs_it(phone, group, monkeypatch, more):
    monkeypatch.setattr(history, "PART", 1)
    phone.bring_in(group, past("2024-05-01"), past("2025-05-01") | more)
    pieces = ["", "year=2024", "year=2025", "year=1999", "part=1", "part=2"]
    versions = [json.loads(phone.get(f"{group}/export.json?{piece}").data)["version"] for piece in pieces]
    assert versions == [2, 1, 2, 1, 1, 2]


def test_a_bad_year_or_part_is_refused(phone, group):
    for query in ("year=26", "year=last", "year=0000", "year=20266", "year=２０２６", "year=2026%0A"):
        page = phone.get(f"{group}/export.json?{query}")
        assert (page.status, "four digits" in page.text()) == (422, True)
    for query in ("part=0", "part=two", f"part={10**30}"):
        page = phone.get(f"{group}/export.csv?{query}")
        assert (page.status, "part is a number" in page.text()) == (422, True)


def test_one_year_needs_no_choice_of_years(phone, group):
    phone.bring_in(group, past("2025-01-01"), past("2025-02-01"))
    assert not phone.get(f"{group}/settings").all("#years")


def test_the_offered_pieces_hold_every_game_once(phone, group, monkeypatch):
    monkeypatch.setattr(history, "PART", 2)
    games = [past("2024-05-01"), past("2025-05-01"), *(past(None, number) for number in range(3))]
    phone.bring_in(group, *games)
    phone.start(at=group).below("/more").press("Delete")
    page = phone.get(f"{group}/settings")
    assert page.all("#years .line > b") == ["2025", "2024", "No date, part 1", "No date, part 2"]
    for kind in ("json", "csv"):
        pieces = [ids(phone.get(link["href"])) for link in page.soup.select(f'#years a[href*=".{kind}"]')]
        assert pieces == [["2025-05-01 0"], ["2024-05-01 0"], ["None 0", "None 1"], ["None 2"]]


@pytest.mark.parametrize("megabytes", [11, 15])
def test_a_file_too_large_is_told_to_go_by_year(phone, group, megabytes):
    page = phone.upload(group, b" " * megabytes * 2**20)
    assert (page.status, "10 MB" in page.text(), "?year=" in page.text()) == (413, True, True)
