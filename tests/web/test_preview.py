import io

import pytest

from tests.support.links import game_file
from tests.support.phone import NAMES, Phone
from tests.web.test_import import games, sheet
from tests.web.test_same_game_twice import A, B, C, points

MOON = [0, 26, 26, 26]
FIXES = {"fix-0-1": ["16", "2", "8", "0"], "fix-0-3": ["13", "7", "6", "0"]}


def notebook(*played, header="Game,Ann,Bob,Cat,Dan"):
    rows = (",".join(map(str, [number, *row])) for number, game in enumerate(played, 1) for row in game)
    return "\n".join([header, *rows]).encode()


def boxes(page):
    return [box["value"] for box in page.soup.select(".doubt input")]


def control(page, selector, place=0):
    return page.soup.select(selector)[place]


@pytest.fixture
def group(phone):
    return phone.empty_group()


@pytest.mark.parametrize("since", ["nothing", "a fix", "a date", "a new name"])
def test_a_sheet_whose_last_game_was_finished_extends_it_and_asks_about_deleted_games(phone, group, since):
    first, mended = ([4, 14, 6, 0], {"fix-2-0": A}) if since == "a fix" else (A, {})
    earlier = [[MOON] * 4, [[26, 0, 26, 26]] * 4]
    phone.upload(group, notebook(*earlier, [first, B]), numbers="per-hand").press("Import", mended).follow()
    phone.get(group).open("Bob wins").below("/more").press("Delete the game")
    if since == "a date":
        phone.get(group).open("Dan wins").below("/details").send("form", {"played_on": "2025-03-14"}).follow()
    if since == "a new name":
        phone.get(f"{group}/players").open("Edit Dan").send("form", {"name": "Danny"}).follow()
    preview = phone.upload(group, notebook(*earlier, [first, B, *[MOON] * 4]), numbers="per-hand")
    assert "Game 2 was deleted here" in preview.text()
    assert "1 game brought up to date" in preview.press("Import").follow().text()
    assert points(phone, group) == [[MOON] * 4, [A, B, *[MOON] * 4]]
    assert games(phone, group)[1]["result"]["winners"] == [0]
    assert "stopped" not in games(phone, group)[1]


def test_playing_to_a_higher_target_changes_only_that_game(phone, group):
    data = notebook([MOON] * 4, [MOON] * 5, [MOON] * 4, [MOON] * 6)
    preview = phone.upload(group, data, numbers="per-hand").press("Play to 105")
    preview.press("Import").follow().press("Undo")
    preview.press("so that every row counts").press("Import").follow()
    assert [(game["rules"]["target"], game.get("stopped")) for game in games(phone, group)] == [
        (100, None),
        (105, None),
        (100, None),
        (131, None),
    ]


def test_switching_to_per_hand_and_back_gives_the_first_preview_again(phone, group):
    first = phone.upload(group, sheet("running-totals.csv"))
    switched = first.press("Check again", {"numbers": "per-hand"})
    back = switched.press("Check again", {"numbers": "running", "fix-0-1": MOON})
    assert back.all(".game, .doubt") == first.all(".game, .doubt")
    assert boxes(back.press("Check again", {"numbers": "per-hand"}))[:4] == list(map(str, MOON))
    back.press("Import").follow()
    assert games(phone, group)[0]["result"]["totals"] == [30, 47, 27, 26]


@pytest.mark.parametrize("change", [{"numbers": "per-hand", "as_written": "y"}, {"target": "40"}])
def test_import_stores_no_reading_that_was_not_shown(phone, group, change):
    page = phone.upload(group, sheet("running-totals.csv")).press("Import", change)
    assert (page.status, games(phone, group)) == (422, [])
    page.press("Import").follow()
    totals = games(phone, group)[0]["result"]["totals"]
    assert page.all(".game .totals b") == list(map(str, totals))


@pytest.mark.parametrize("button", ["Check again", "Import"])
def test_a_mistyped_fix_keeps_the_preview_and_marks_its_box(phone, group, button):
    page = phone.upload(group, sheet("miscounted.csv")).press(button, FIXES | {"fix-0-3": [13, "7o", 6, 0]})
    assert (page.status, boxes(page)) == (422, ["16", "2", "8", "0", "13", "7o", "6", "0"])
    assert [box["value"] for box in page.soup.select("[aria-invalid]")] == ["7o"]
    page.press("Import", {"fix-0-3": FIXES["fix-0-3"]}).follow()
    assert games(phone, group)[0]["result"]["totals"] == [33, 30, 41, 0]


def test_fixes_outlast_partnership_and_rules_that_do_not_fit(phone, group):
    page = phone.upload(group, sheet("miscounted.csv")).press("Check again", FIXES | {"preset": "partners"})
    assert boxes(page) == ["24", "2", "19", "7"]
    page = page.press("Check again", {"preset": "classic"})
    fixed = [*FIXES["fix-0-1"], *FIXES["fix-0-3"]]
    for mistake, marked in (({"preset": "cancellation"}, "#preset"), ({"target": "0"}, "#target")):
        refused = page.press("Import", mistake)
        assert (refused.status, boxes(refused)) == (422, fixed)
        assert control(refused, "#problems a")["href"] == marked
        assert refused.all(".game") == page.all(".game")
    refused.press("Check again", {"target": "100"}).press("Import").follow()
    assert games(phone, group)[0]["result"]["totals"] == [33, 30, 41, 0]


def test_the_first_releases_fields_still_import_in_one_post(phone, group):
    file = {"file": (io.BytesIO(sheet("miscounted.csv")), "scores"), "store": "y", "numbers": "per-hand"}
    phone.post(f"{group}/import", file | FIXES).follow()
    assert games(phone, group)[0]["result"]["totals"] == [33, 30, 41, 0]


@pytest.mark.parametrize(
    "state",
    ["[", "[]", '{"said": {"a": 1}}', '{"said": {"fix 1 x": ["1"], "target 1": ["x"]}, "rules": {"a": 1}}'],
)
def test_a_damaged_form_is_read_afresh(phone, group, state):
    page = phone.upload(group, sheet("per-hand.csv")).press("Check again", {"previewed": state})
    assert "1 game found" in page.text()


def test_a_games_date_start_and_absentees_can_be_overruled(phone, group):
    data = notebook([A, B, [13, 13, 0, "-"]], [C], [A])
    page = phone.upload(group, data, numbers="per-hand")
    page = page.press("Check again", {"say": control(page, ".adjust option", 2)["value"]})
    assert "4 games found" in page.text()
    day, absent = control(page, "[type=date]")["name"], control(page, "[name^=out-][value=Dan]", 1)["name"]
    join = control(page, "option[value$='=n']", -1)["value"]
    page = page.press("Check again", {day: "2025-02-30", absent: "Dan", "say": join})
    assert (page.status, control(page, "[aria-invalid]")["value"]) == (422, "2025-02-30")
    page.press("Check again", {day: "2025-02-28"}).press("Import").follow()
    assert [(game.get("played_on"), game["result"]["points"]) for game in games(phone, group)] == [
        (None, [[13, 13, 0]]),
        (None, [C, A]),
        ("2025-02-28", [A, B]),
    ]


def test_columns_can_be_overruled_also_after_a_refusal(phone, group):
    page = phone.upload(
        group, notebook([[*A, 3], [*B, 2]], header="Game,Ann,Bob,Cat,Dan,Beers"), numbers="per-hand"
    )
    columns = {box.parent.b.text: box["name"] for box in page.soup.select("[name^=column-]")}
    page = page.press("Check again", {columns["Beers"]: "y"})
    refused = page.press("Check again", {columns[name]: None for name in ("Beers", "Cat", "Dan")})
    assert (refused.status, refused.all("#store")) == (422, [])
    page = refused.press("Check again", {columns["Cat"]: "y", columns["Dan"]: "y"})
    page.press("Import").follow()
    assert points(phone, group) == [[A, B]]


def test_moons_written_as_the_cards_taken_are_offered_one_by_one_or_all_at_once(phone, group):
    page = phone.upload(group, notebook([A, [0, 0, 26, 0], B, [26, 0, 0, 0]]), numbers="per-hand")
    assert "1 doubtful hand" in page.press("It was a moon").text()
    page.press("as moons").press("Import").follow()
    assert points(phone, group) == [[A, [26, 26, 0, 26], B, MOON]]


def test_any_of_hundreds_of_games_can_be_reached_and_changes_outlast_paging(phone, group):
    page = phone.upload(group, notebook(*[[A]] * 300), numbers="per-hand")
    assert len(page.all(".game")) == 30
    page = page.press("Show", {"first": "270", control(page, "[type=date]")["name"]: "2024-01-01"})
    assert page.all(".game")[-1].startswith("300.")
    page = page.press("Check again", {control(page, "[type=date]", -1)["name"]: "2025-01-01"})
    page.press("Import 300 games").follow()
    assert [game["played_on"] for game in games(phone, group)[-2:]] == ["2024-01-01", "2025-01-01"]


def test_every_note_can_be_read(phone, group):
    page = phone.upload(group, notebook(*[[MOON] * 5] * 25), numbers="per-hand")
    assert page.text().count("runs past its target") == 25


@pytest.mark.usefixtures("app")
def test_only_the_import_tap_makes_a_group(make_app, database_url):
    phone = Phone(make_app(database_url=database_url, new_groups_per_hour=1))

    def preview():
        page = phone.get("/").open("from old scores")
        return page.send("#import", {"file": (io.BytesIO(sheet("miscounted.csv")), "scores")})

    first, second = preview(), preview()
    assert first.press("Import").status == 422
    assert "Your groups" not in phone.get("/").text()
    done, again = (first.press("Import", FIXES).follow() for _ in range(2))
    assert again.path == done.path
    assert "1 game added" in again.text()
    assert len(games(phone, done.group)) == 1
    refused = second.press("Import", FIXES)
    assert (refused.status, boxes(refused)[:4]) == (429, FIXES["fix-0-1"])
    closed = Phone(make_app(database_url=database_url, new_groups=False))
    assert [closed.get("/import").status, closed.post("/import", {"text": "x"}).status] == [403, 403]


def test_a_small_sheet_with_an_unreadable_cell_can_be_mended_on_the_page(phone, group):
    refused = phone.upload(group, notebook([A, ["1O", 0, 16, 0]]), numbers="per-hand")
    typed = refused.fields("#import")["text"]
    refused.press("Preview", {"text": typed.replace("1O", "10")}).press("Import").follow()
    assert points(phone, group) == [[A, [10, 0, 16, 0]]]


def test_final_scores_under_another_spelling_or_date_are_not_added_unasked(phone, group):
    game = {"players": NAMES, "hands": [], "opening": [38, 102, 31, 37]}
    phone.bring_in(group, game)
    assert "final scores only" in phone.get(group).text("a.game")
    preview = phone.upload(group, game_file(game | {"played_on": "2025-07-04"}))
    assert "Final scores · looks like one already here" in preview.text(".game")
    assert not preview.all("#store")


def test_final_scores_are_a_reading_to_choose_and_unused_cells_are_listed(phone, group):
    page = phone.upload(group, b"Ann,Bob,Cat,Dan\n4,16,6,0\n13,0,12,1\n").press(
        "Check again", {"numbers": "final"}
    )
    page.press("Import 2 games").follow()
    assert [(game["opening"], game["hands"]) for game in games(phone, group)] == [
        (A, []),
        ([13, 0, 12, 1], []),
    ]
    beside = phone.upload(group, sheet("tally-beside.csv"))
    assert "4 cells not used" in beside.text("#unused")


def test_half_a_character_in_the_previews_state_is_ignored(phone, group):
    state = r'{"said": {"date 0.2": ["\ud800"]}, "asked": {}, "rules": {}}'
    page = phone.upload(group, notebook([A, B])).press("Check again", {"previewed": state})
    assert "1 game found" in page.text()
