import io

import pytest

from tests.support.links import game_file
from tests.support.phone import NAMES, Phone
from tests.web.importing.test_import import games, sheet
from tests.web.importing.test_same_game_twice import A, B, C, points

MOON = [0, 26, 26, 26]
FIXES = {"fix-0-1": ["16", "2", "8", "0"], "fix-0-3": ["13", "7", "6", "0"]}


def notebook(*played, header="Game,Ann,Bob,Cat,Dan"):
    rows = (",".join(map(str, [number, *row])) for number, game in enumerate(played, 1) for row in game)
    return "\n".join([header, *rows]).encode()


def boxes(page):
    return [box["value"] for box in page.soup.select(".boxes input")]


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
        phone.get(group).open("Dan wins").change("details", played_on="2025-03-14")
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
    assert switched.all(".doubt")
    back = switched.press("Check again", {"numbers": "running"})
    assert back.all(".game, .doubt") == first.all(".game, .doubt")
    back.press("Import").follow()
    assert games(phone, group)[0]["result"]["totals"] == [30, 47, 27, 26]


@pytest.mark.parametrize(
    ("change", "answers"), [({"numbers": "per-hand"}, {"as_written": "y"}), ({"target": "45"}, {})]
)
def test_import_stores_no_reading_that_was_not_shown(phone, group, change, answers):
    page = phone.upload(group, sheet("running-totals.csv")).press("Import", change)
    assert (page.status, games(phone, group)) == (422, [])
    page.press("Import", answers).follow()
    totals = games(phone, group)[0]["result"]["totals"]
    assert page.all(".game .totals b") == list(map(str, totals))


@pytest.mark.parametrize("button", ["Check again", "Import"])
def test_a_mistyped_fix_keeps_the_preview_and_marks_its_box(phone, group, button):
    page = phone.upload(group, sheet("miscounted.csv")).press(button, FIXES | {"fix-0-3": [13, "7o", 6, 0]})
    assert (boxes(page), games(phone, group)) == (["16", "2", "8", "0", "13", "7o", "6", "0"], [])
    assert [box["value"] for box in page.soup.select("[aria-invalid]")] == ["7o"]
    page.press("Import", {"fix-0-3": FIXES["fix-0-3"]}).follow()
    assert games(phone, group)[0]["result"]["totals"] == [33, 30, 41, 0]


def test_fixes_outlast_partnership_and_rules_that_do_not_fit(phone, group):
    page = phone.upload(group, sheet("miscounted.csv")).press("Check again", FIXES | {"preset": "partners"})
    assert page.all(".game .totals b") == ["74", "30"]
    page = page.press("Check again", {"preset": "classic"})
    fixed = [*FIXES["fix-0-1"], *FIXES["fix-0-3"]]
    for mistake, marked in (({"preset": "cancellation"}, "#preset"), ({"target": "0"}, "#target")):
        refused = page.press("Import", mistake)
        assert (refused.status, boxes(refused)) == (422, fixed)
        assert control(refused, "#problems a")["href"] == marked
        assert refused.all(".game") == page.all(".game")
    refused.press("Check again", {"target": "100"}).press("Import").follow()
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
    columns = {box.parent.b.text: box["name"] for box in page.soup.select(".column select")}
    refused = page.press("Check again", {columns[name]: "ignore" for name in ("Beers", "Cat", "Dan")})
    assert (refused.status, refused.all("#store")) == (422, [])
    page = refused.press("Check again", {columns["Cat"]: "player", columns["Dan"]: "player"})
    page.press("Import").follow()
    assert points(phone, group) == [[A, B]]


def test_moons_written_as_the_cards_taken_are_offered_one_by_one_or_all_at_once(phone, group):
    page = phone.upload(group, notebook([A, [0, 0, 26, 0], B, [26, 0, 0, 0]]), numbers="per-hand")
    assert len(page.press("It was a moon").all(".mend")) == 1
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


def test_a_small_sheet_that_is_refused_can_be_mended_on_the_page(phone, group):
    refused = phone.upload(group, notebook([A], header="Game,Ann,Bob,Bob,Dan"))
    typed = refused.fields("#import")["text"]
    refused.press("Preview", {"text": typed.replace("Bob,Dan", "Cat,Dan")}).press("Import").follow()
    assert points(phone, group) == [[A]]


def test_final_scores_under_another_spelling_or_date_are_not_added_unasked(phone, group):
    game = {"players": NAMES, "hands": [], "opening": [38, 102, 31, 37], "played_on": "2025-07-03"}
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
    assert "“Wins”, was not used" in beside.text()


def test_half_a_character_in_the_previews_state_is_ignored(phone, group):
    state = r'{"said": {"date 0.2": ["\ud800"]}, "asked": {}, "rules": {}}'
    page = phone.upload(group, notebook([A, B])).press("Check again", {"previewed": state})
    assert "1 game found" in page.text()


def results(phone, group):
    return [(game["result"]["totals"], game["result"]["winners"]) for game in games(phone, group)]


FINALS = b"Ann,Bob,Cat,Dan\n40,100,56,38\n71,83,104,47\n38,102,31,38\n"
PROVEN, SECOND, THIRD = ([40, 100, 56, 38], [3]), ([71, 83, 104, 47], [3]), ([38, 102, 31, 38], [2])


def test_doubtful_final_scores_give_nobody_a_win_until_a_person_decides(phone, group):
    page = phone.upload(group, FINALS)
    assert page.all(".game .line b") == [
        "1. Dan wins",
        "2. In doubt",
        "3. In doubt",
    ]
    assert (len(page.all(".game .won")), page.press("Import").status, games(phone, group)) == (1, 422, [])


@pytest.mark.parametrize(
    ("answers", "stored"),
    [
        ({"as_written": "y"}, [PROVEN, SECOND, THIRD]),
        ({"as_written": "out"}, [PROVEN]),
        ({"as_written": "out", "settle-2": "y"}, [PROVEN, THIRD]),
        ({"settle-1": "out", "fix-2-0": [38, 102, 31, 37]}, [PROVEN, ([38, 102, 31, 37], [2])]),
        ({"as_written": "y", "leave-1": "out"}, [SECOND, THIRD]),
    ],
)
def test_doubtful_final_scores_are_settled_for_one_game_or_for_all(phone, group, answers, stored):
    phone.upload(group, FINALS).press("Import", answers).follow()
    assert results(phone, group) == stored


def test_a_cell_that_is_no_number_cannot_be_kept_as_written(phone, group):
    page = phone.upload(group, sheet("words-among-scores.csv")).press("Import", {"as_written": "y"})
    assert [box["value"] for box in page.soup.select("[aria-invalid]")] == ["86ish", "forgot"]
    page.press("Import", {"fix-1-0": [64, 107, 86, 55], "settle-2": "out"}).follow()
    assert results(phone, group) == [([38, 102, 31, 37], [2]), ([64, 107, 86, 55], [3])]


def test_any_game_of_a_game_file_can_be_left_out(phone, group):
    both = [{"id": uid, "players": NAMES, "hands": [{"points": hand}]} for uid, hand in (("a", A), ("b", B))]
    phone.upload(group, game_file(*both)).press("Import", {"leave-1": "out"}).follow()
    assert points(phone, group) == [[B]]


@pytest.mark.parametrize(("answer", "winners"), [("lowest-wins", [3]), ("no-winner", [])])
def test_games_that_stop_short_get_one_question(phone, group, answer, winners):
    page = phone.upload(group, notebook([A], [A, A]))
    assert len(page.soup.select("[name=short]")) == 2
    page.press("Import", {"short": answer}).follow()
    assert [each for _, each in results(phone, group)] == [winners] * 2


def test_a_sheet_without_headings_reaches_its_columns(phone, group):
    page = phone.upload(group, b"4,16,6,0\n13,5,5,3\n")
    assert (page.status, page.all(".column span")[:2]) == (422, ["4", "13"])
    page = page.press("Preview", {box["name"]: "player" for box in page.soup.select(".column select")})
    assert "Column D" in page.text(".game")


def test_the_encoding_can_be_named(phone, group):
    page = phone.upload(group, "Zoë,José,Cat\n4,16,6\n".encode("mac-roman"))
    refused = page.press("Check again", {"encoding": "utf-8"})
    refused.press("Preview", {"encoding": "mac-roman"}).press("Import").follow()
    assert games(phone, group)[0]["players"] == ["Zoë", "José", "Cat"]


def test_a_mend_is_forgotten_when_the_pasted_text_changes(phone, group):
    text = "Ann,Bob,Cat,Dan\n4,16,6,1\n"
    page = phone.get(f"{group}/import").send("#import", {"text": text}).press("Check again", {"fix-0-0": A})
    assert page.all(".mended") and page.fields("#import")["text"] == text
    page.press("Check again", {"text": "Ann,Bob,Cat,Dan\n13,5,5,3\n4,16,6,0\n"}).press("Import").follow()
    assert points(phone, group) == [[[13, 5, 5, 3], A]]


def test_decisions_stand_before_the_games_and_routine_notes(phone, group):
    text = phone.upload(group, b"Ann,Bob,Cat,Dan,Eve\n40,100,56,38,\n71,83,104,47,\n").text()
    places = [text.index(words) for words in ("Your sheet", "1 game in doubt", "Dan wins", "“Eve” sat out")]
    assert places == sorted(places)
