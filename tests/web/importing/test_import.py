import json
from dataclasses import replace
from random import Random

import pytest

from scorekeeper.formats.game_file import write_game_file
from tests.formats.test_csv_export import outcome
from tests.importing.costly import games_of
from tests.importing.helpers import reading
from tests.support.links import game_file
from tests.support.phone import NAMES, TEN, cards, moon
from tests.support.random_games import any_game
from tests.support.servers import ROOT


def sheet(name):
    return (ROOT / "tests/sheets" / name).read_bytes()


def games(phone, group):
    return json.loads(phone.get(f"{group}/export.json").data)["games"]


@pytest.fixture
def group(phone):
    return phone.empty_group()


def test_the_preview_stores_nothing_and_the_import_stores_it_once(phone, group):
    preview = phone.upload(group, sheet("title-and-semicolons.csv"))
    assert "Zoë 30 José 47 Cat 27 Dan 26" in preview.text()
    assert "Zoë new" in preview.text()
    assert games(phone, group) == []
    assert [preview.press("Import").status for _ in range(2)] == [303, 303]
    assert [game["stopped"] for game in games(phone, group)] == ["called"]
    assert "Zoë matches Zoë" in phone.upload(group, sheet("title-and-semicolons.csv")).text()


def test_a_paste_is_read_like_a_file(phone, group):
    preview = phone.get(f"{group}/import").send("#import", {"text": "Ann\tBob\tCat\tDan\r\n4\t16\t6\t0"})
    preview.press("Import")
    assert games(phone, group)[0]["result"]["totals"] == [4, 16, 6, 0]


def test_doubtful_hands_need_fixing_or_consent(phone, group):
    preview = phone.upload(group, sheet("miscounted.csv"))
    assert "24 points" in preview.all(".doubt")[0]
    assert preview.press("Import").status == 422
    fixed = preview.press("Check again", {"fix-0-1": ["16", "2", "8", "0"]})
    assert "Mended" in fixed.all(".mend")[0]
    fixed.press("Import", {"as_written": "y"})
    [game] = games(phone, group)
    assert game["result"]["totals"] == [27, 30, 41, 6]
    assert [hand.get("as_written") for hand in game["hands"]] == [None, None, None, True]


def test_an_unclear_date_is_asked_about(phone, group):
    question = phone.upload(group, sheet("unclear-date.csv"))
    assert question.status == 422
    question.press("Preview", {"dates": "dmy"}).press("Import")
    assert games(phone, group)[0]["played_on"] == "2026-04-03"


def test_the_assumed_rules_can_be_changed(phone, group):
    preview = phone.upload(group, b"Ann,Bob,Cat,Dan\n4,16,6,-10\n4,6,6,0\n", numbers="per-hand")
    assert len(preview.all(".mend")) == 2
    preview.press("Check again", {"preset": "jack"}).press("Import").follow()
    assert games(phone, group)[0]["rules"]["bonus_card"] == "JD"


def test_a_sheet_that_runs_past_the_target_is_offered_another(phone, group):
    preview = phone.upload(group, b"Ann,Bob,Cat,Dan\n" + b"0,26,26,26\n" * 5)
    preview.press("so that every row counts").press("Import")
    assert games(phone, group)[0]["result"]["totals"] == [0, 130, 130, 130]


def test_an_import_can_be_undone_and_made_again(phone, group):
    phone.upload(group, sheet("one-row-per-player.csv")).press("Import").follow().press("Undo")
    assert games(phone, group) == []
    phone.upload(group, sheet("one-row-per-player.csv")).press("Import 2 games")
    assert len(games(phone, group)) == 2


def test_undoing_an_import_loses_no_hand_played_since(phone, group):
    done = phone.upload(group, sheet("per-hand.csv")).press("Import").follow()
    game = phone.get(group).open("Dan wins").press("Reopen").follow().play(cards())
    done.press("Undo")
    assert game.again().press("Put this game back").follow().totals == [34, 63, 33, 26]


def test_a_corrected_import_is_still_recognised(phone, group):
    phone.upload(group, sheet("per-hand.csv")).press("Import")
    phone.get(group).open("Dan wins").below("/hands/1").press("Delete hand 1")
    assert "nothing new" in phone.upload(group, sheet("running-totals.csv")).text()


def test_a_game_scored_here_is_recognised_by_its_content(phone, game):
    game.play(cards()).change("details", played_on="2026-03-14")
    assert "nothing new" in phone.upload(game.group, b"Date,Ann,Bob,Cat,Dan\n2026-03-14,4,16,6,0\n").text()


def test_two_games_with_the_same_scores_are_both_kept(phone, group):
    phone.bring_in(group, *[{"players": NAMES, "hands": [{"points": [4, 16, 6, 0]}]}] * 2)
    assert len(games(phone, group)) == 2


def test_a_failure_in_the_last_game_stores_none(phone, game):
    phone.start(["Ann", "Bob", "Cat", "Danny"], at=game.group)
    page = phone.get(game.group + "/players").open("Edit Danny")
    page.press("Merge", {"into": page.soup.find("option", string="Dan")["value"]})
    many = [{"players": NAMES, "hands": []}] * 250 + [{"players": ["Ann", "Dan", "Danny"], "hands": []}]
    data = json.dumps({"format": "hearts-scorekeeper", "version": 1, "games": many}).encode()
    assert phone.upload(game.group, data).press("Import").status == 422
    assert len(games(phone, game.group)) == 2


@pytest.mark.parametrize("kind", ["json", "csv"])
def test_an_export_imports_elsewhere_to_the_same_games(phone, other, group, kind):
    phone.start(["=1+1", "Zoë", "'Tis", "Total"], at=group).play(*[moon(1)] * 4)
    phone.start(at=group, preset="partners", bonus_card="JD").play(cards((0, 13, 0, 0), 0, JD_0=0))
    phone.start(TEN, at=group, preset="cancellation", bonus_card="").play(cards((26,), 1, QS_1=9))
    data, elsewhere = phone.get(f"{group}/export.{kind}").data, other.empty_group()
    other.upload(elsewhere, data).press("Import 3 games")

    def kept(game):
        return game if kind == "json" else (game["id"], game["players"], game["rules"], game["result"])

    assert list(map(kept, games(other, elsewhere))) == list(map(kept, games(phone, group)))
    assert group[3:].encode() not in data
    assert "nothing new" in phone.upload(group, data).text()


@pytest.mark.parametrize(
    ("data", "status"),
    [(b"", 422), (b"\x89PNG\0\1", 422), (b"x" * 11 * 2**20, 413), (b"x" * 15 * 2**20, 413)],
    ids=["empty", "picture", "large", "larger"],
)
def test_a_file_that_is_no_sheet_is_refused(phone, group, data, status):
    page = phone.upload(group, data)
    assert page.status == status
    assert status != 413 or "10 MB" in page.text()


def test_a_long_import_reports_its_progress(phone, group):
    many = [{"id": str(number), "players": NAMES, "hands": []} for number in range(450)]
    preview = phone.upload(
        group, json.dumps({"format": "hearts-scorekeeper", "version": 1, "games": many}).encode()
    )
    lines = preview.send("#import", {"store": "y"}, headers={"Live": "1"}).data.splitlines()
    assert [json.loads(line).get("done") for line in lines] == [0, 200, 400, 450, None]
    assert len(games(phone, group)) == 450


LONGER = "Date,Ann,Bob,Cat,Dan\n" + "".join(
    f"2026-03-14,{hearts},13,{13 - hearts},0\n" for hearts in range(1, 6)
)


def test_a_file_whose_miscount_was_fixed_in_the_preview_is_still_recognised(phone, group):
    fixes = {"fix-0-1": ["16", "2", "8", "0"], "as_written": "y"}
    phone.upload(group, sheet("miscounted.csv")).press("Import", fixes).follow()
    again = phone.upload(group, sheet("miscounted.csv"))
    assert "1 already in this group" in again.text()
    assert not again.soup.select("#store, .doubt")


@pytest.mark.parametrize("change", [("03-14", "03-15"), ("Dan", "Danny")])
def test_a_game_that_only_looks_new_is_left_out_unless_the_user_insists(phone, group, change):
    phone.upload(group, LONGER.encode()).press("Import")
    preview = phone.upload(group, LONGER.replace(*change).encode())
    assert "will be left out" in preview.text()
    assert not preview.soup.select("#store")
    preview.press("Check again", {"alike_too": "y"}).press("Import 1 game")
    assert len(games(phone, group)) == 2


def test_old_games_do_not_become_the_groups_latest(phone):
    game = phone.start(TEN[:5], target=50, today="2026-06-01")
    phone.upload(game.group, sheet("one-row-per-player.csv")).press("Import")
    assert "and Eve" in phone.get("/").text()
    assert phone.get(game.group).text("#rules-line") == "Classic · to 50"


def test_the_page_counts_the_problems_that_it_leaves_out(phone, group):
    page = phone.upload(group, games_of("0", 12).encode())
    assert (page.status, page.all("#problems p")[199:]) == (422, ["And 5,801 more problems."])


@pytest.mark.parametrize("kind", ["json", "csv"])
def test_any_games_survive_the_host_and_its_exports(phone, group, kind):
    drawn = [replace(any_game(Random(seed)), id=str(seed)) for seed in range(80)]
    file = "".join(write_game_file(drawn)).encode()
    phone.upload(group, file).press("Import")
    same = (lambda game: game) if kind == "json" else outcome
    back = reading(phone.get(f"{group}/export.{kind}").data).games
    assert list(map(same, back)) == list(map(same, reading(file).games))


def test_a_doubtful_hand_is_fixed_by_those_who_played_it(phone, group):
    moves = [{"after": 0, "seat": 1, "substitute": "Tom"}, {"after": 0, "seat": 2, "leaves": True}]
    preview = phone.upload(
        group, game_file({"players": NAMES, "moves": moves, "hands": [{"points": [4, 16, 0, 4]}]})
    )
    assert preview.all(".boxes label") == ["Ann", "Tom", "Dan"]
    preview.press("Import", {"fix-0-0": [4, 16, 0, 6]})
    assert games(phone, group)[0]["hands"] == [{"points": [4, 16, 0, 6]}]
