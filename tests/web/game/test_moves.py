"""People who come and go, and totals from paper, on the pages that need no JavaScript."""

import pytest

from tests.support.phone import NAMES, cards, moon
from tests.web.test_sync import send, start
from tests.web.test_sync_moves import accepted, move

FIVE = (*NAMES, "Eve")
WITHOUT_CAT = {"hearts-0": 4, "hearts-1": 3, "hearts-3": 6, "QS-0": 0}


def choice(page, words):
    return next(label.input["value"] for label in page.soup.select("label.choice") if words in label.text)


def take_over(game, was, name):
    page = game.below("/seats").open("Takes over")
    return page.press("Save", {"person": choice(page, was), "name": name})


def join(game, name, between, **fields):
    page = game.below("/seats").open("Joins")
    return page.press("Save", {"person": choice(page, between), "name": name, "start": "highest"} | fields)


def leave(game, name):
    page = game.below("/seats").open("Leaves")
    return page.press("Save", {"person": choice(page, name)})


def on_paper(game, totals, **fields):
    page = game.below("/seats").open("on paper")
    boxes = [name for name in page.fields("form") if name.startswith("total-")]
    return page.press("Save", dict(zip(boxes, totals, strict=True)) | fields)


def begun(game, players, **rules):
    word = send(game, {"uid": "begun"}, start(players=players, rules=rules))["word"]
    return game.phone.get(f"{game.group}/games/{word['id']}")


def lines(page):
    """The sheet, with each hand's points."""
    return [
        [cell.text for cell in row.select("td > span")] or " ".join(row.get_text(" ").split())
        for row in page.soup.select(".sheet tbody tr")
    ]


def test_an_evening_of_comings_and_goings(game):
    page = take_over(game.play(cards()), "Bob", "Tom").follow()
    assert (page.all(".who bdi"), page.totals) == (["Ann", "Tom", "Cat", "Dan"], [4, 16, 6, 0])
    assert "Tom deals" in page.text("#pass")
    page = join(game, "Eve", "Dan and Ann").follow().play(cards((13, 0, 0, 0, 0), 0))
    assert page.totals == [4, 42, 32, 26, 42]
    page = leave(game, "Cat").follow()
    assert page.all(".who") == [
        "Ann passes to Dan",
        "Tom passes to Eve",
        "Dan passes to Ann",
        "Eve passes to Tom",
    ]
    assert "Dan deals" in page.text("#pass")
    page = page.play(cards((0, 13, 0, 0, 0), 1))
    assert lines(page) == [
        ["4", "16", "6", "0", "–"],
        "Tom takes over from Bob",
        "Eve joins on 16",
        ["0", "26", "26", "26", "26"],
        "Cat leaves",
        ["26", "0", "–", "26", "26"],
    ]
    watch = game.phone.get(game.watch_path())
    assert (watch.all(".board bdi"), watch.totals) == (["Ann", "Tom", "Dan", "Eve"], [30, 42, 32, 52, 68])
    assert page.open("1").all(".who bdi") == list(NAMES)
    page = game.below("/more").press("Call it").follow()
    assert page.all(".places li") == ["1st Ann 1 moon 30", "2nd Tom 1 moon 42", "3rd Dan 52", "4th Eve 68"]
    assert page.text("#left").startswith("Cat left on 32")
    assert "Cat" not in game.phone.get(game.group).text("a.game")
    for title in ("calling", "hand 3", "Cat leaving", "hand 2", "Eve joining", "Tom taking over"):
        page = page.press(f"Undo {title}").follow()
    assert (page.all(".who bdi"), page.totals) == (list(NAMES), [4, 16, 6, 0])
    for _ in range(5):
        page = page.press("Redo").follow()
    assert page.totals == [30, 42, 32, 52, 68]


def test_a_leaver_cannot_win_and_a_moon_stays_with_its_shooter(game):
    leave(game.play(moon(2), moon(1)), "Cat")
    take_over(game, "Bob", "Tom")
    page = game.again().play(*[WITHOUT_CAT] * 3)
    assert (page.text("#result h1"), page.all(".places li")[0]) == ("Tom wins", "1st Tom 35")


@pytest.mark.parametrize(
    ("fields", "total"), [({"start": "average"}, 7), ({"start": "number", "total": "-3"}, -3)]
)
def test_a_joiner_starts_on_the_average_or_a_number(game, fields, total):
    assert join(game.play(cards()), "Eve", "Ann and Bob", **fields).follow().totals == [4, total, 16, 6, 0]


def test_a_refused_move_names_its_cause_and_keeps_what_was_typed(game):
    for fields, cause in [
        ({"start": None}, "Choose the total"),
        ({"person": None}, "Choose where"),
        ({"person": "x"}, "no longer at the table"),
        ({"person": 10**12}, "no longer at the table"),
        ({"start": "number"}, "Type the total"),
        ({"start": "number", "total": 100}, "below the target"),
    ]:
        page = join(game, "Eve", "Ann and Bob", **fields)
        assert (page.status, page.fields("form")["name"]) == (422, "Eve")
        assert cause in page.text("#problems")
    assert "Ann already has a seat" in take_over(game, "Bob", "ann").text("#problems")
    leave(game, "Cat")
    assert "needs 3 to 6 players, not 2" in leave(game, "Dan").text("#problems")
    assert len(game.exported()["moves"]) == 1


def test_a_double_tap_makes_one_move(game):
    page = game.below("/seats/leave")
    cat = {"person": choice(page, "Cat")}
    assert [page.press("Save", cat).status for _ in range(2)] == [303, 303]
    assert len(game.exported()["moves"]) == 1


def test_totals_from_paper_come_with_their_pass_and_dealer(game):
    assert on_paper(game, [40, "lots", 20, ""]).status == on_paper(game, [1, 2, 3, 4], dealer=9).status == 422
    page = on_paper(game, [40, -3, 20, ""], passing="across", dealer=2).follow()
    assert (page.totals, lines(page)) == ([40, -3, 20, 0], ["On paper 40 −3 20 0"])
    assert "Pass across Hand 1 · Cat deals" in page.text("#pass")
    assert page.play(cards()).totals == [44, 13, 26, 0]
    page = on_paper(game, [100, 3, 20, 7]).follow()
    assert page.text("#result") == "Bob wins With 3"
    assert game.phone.get(game.watch_path()).totals == [100, 3, 20, 7]
    assert on_paper(game, [""] * 4).follow().totals == [4, 16, 6, 0]


def test_a_dealer_who_sits_out_is_dimmed_and_skipped(game):
    page = begun(game, FIVE, dealer_sits_out=True)
    assert (page.all(".seat.out .who"), page.all(".seat.out input")) == (["Ann deals, and sits out"], [])
    assert page.all(".who")[4] == "Eve passes to Bob"
    assert "Ann dealt this hand" in page.save(cards()).text("#problems")
    page = page.play(cards((0, 13, 0, 0, 0), 1), cards((4, 0, 6, 3, 0), 0))
    assert lines(page) == [["–", "0", "26", "26", "26"], ["17", "–", "6", "3", "0"]]
    assert page.phone.get(page.watch_path()).all(".board .out bdi") == ["Cat"]
    assert page.below("/hands/points").all(".who bdi") == ["Ann", "Bob", "Dan", "Eve"]
    assert page.below("/hands/1").all(".out bdi") == ["Ann"]
    # Bob still sat out the hand that he sat out.
    assert lines(page.below("/hands/1").press("Delete").follow()) == [["17", "–", "6", "3", "0"]]


def test_a_hand_is_asked_about_when_someone_else_now_sits_out(game, other):
    page = begun(game, FIVE, dealer_sits_out=True)
    other.get(page.path).below("/pass").send("form", {"dealer": 4})
    assert page.save(cards((0, 13, 0, 0, 0), 1)).status == 409


def test_an_exact_win_and_a_tables_own_cards(game):
    page = begun(game, NAMES, exact_wins=True, target=23, cards={"7C": 7, "AH": 5}, pass_cards=2)
    assert "Pass 2 cards left" in page.text("#pass")
    page = page.play(cards((4, 3, 5, 0), 1, **{"7C_0": 1, "AH_0": 2}))
    assert page.text("#result") == "Bob wins Exactly on 23, after 1 hand"
    assert (page.all(".sheet td i"), page.all(".places bdi")) == (
        ["Q♠", "7♣", "A♥"],
        ["Bob", "Dan", "Ann", "Cat"],
    )


@pytest.mark.parametrize(
    ("sent", "line", "totals"),
    [
        (move(seat=1, substitute="Tom"), "Tom takes over from Bob", [4, 16, 6, 0]),
        (move("Eve", seat=0, joins=9), "Eve joins on 9", [9, 4, 16, 6, 0]),
        (move(seat=1, leaves=True), "Bob leaves", [4, 16, 6, 0]),
    ],
)
@pytest.mark.parametrize("as_points", [False, True])
def test_a_hand_begun_before_a_move_is_asked_about_and_can_go_before_it(game, sent, line, totals, as_points):
    form = game.below("/hands/points") if as_points else game
    accepted(game, sent)
    page = form.save({f"points-{side}": n for side, n in enumerate([4, 16, 6, 0])} if as_points else cards())
    assert (page.status, game.exported()["hands"]) == (409, [])
    assert line in page.text("#conflict")
    page = page.press(f"Mine was played before {line}").follow()
    assert (page.totals, lines(page)[1]) == (totals, line)


def test_a_hand_begun_before_a_join_was_undone_stays_with_its_people(game):
    page = join(game, "Eve", "Ann and Bob").follow()
    game.again().press("Undo Eve joining")
    page = page.save(cards((4, 0, 3, 6, 0), 2))
    assert "Undid Eve joining" in page.text("#conflict")
    assert page.press("Add mine").follow().totals == [4, 16, 6, 0]


def test_hands_are_corrected_inserted_and_deleted_with_the_people_who_played_them(game):
    leave(game.play(cards()), "Cat").follow().play(WITHOUT_CAT)
    assert game.below("/hands/1").play(moon(2)).totals == [43, 29, 0, 32]
    after = game.below("/hands/insert")
    assert (after.all(".who bdi"), after.all("#before option")) == (
        ["Ann", "Bob", "Dan"],
        ["Before hand 2", "After the last hand"],
    )
    assert "Cat wasn't at the table" in after.save(cards()).text("#problems")
    before = after.open("Before Cat leaves")
    assert (before.all(".who bdi"), before.all("#before option")) == (
        list(NAMES),
        ["Before hand 1", "Before Cat leaves"],
    )
    assert lines(before.play(cards()))[1:] == [["4", "16", "6", "0"], "Cat leaves", ["17", "3", "–", "6"]]
    assert lines(game.below("/hands/1").press("Delete").follow())[:2] == [["4", "16", "6", "0"], "Cat leaves"]


def test_the_seats_are_reordered_with_their_moves(game):
    take_over(game.play(cards()), "Bob", "Tom")
    page = game.below("/seats")
    ids = page.fields("#order")
    page = page.send("#order", {"seats-0": ids["seats-1"], "seats-1": ids["seats-0"]}).follow()
    assert (page.all(".who bdi"), page.totals) == (["Tom", "Ann", "Cat", "Dan"], [16, 4, 6, 0])


def test_a_new_name_needs_its_meaning_except_from_a_released_form(game):
    page = game.play(cards()).below("/seats").open("Bob")
    assert (len(page.all("[name=meaning]")), page.all("[name=meaning][checked]")) == (3, [])
    assert "Choose what happened" in page.press("Save", {"name": "Tom"}).text("#problems")
    assert page.press("Save", {"name": "Rob", "asked": None}).status == 303
    page = page.again().press("Save", {"name": "Tim", "meaning": "substitute"}).follow()
    assert lines(page)[1] == "Tim takes over from Rob"
    page = game.below("/players?was=Tim&meaning=spelling&name=Tom").follow()
    assert page.all("[type=radio]") == []
    assert lines(page.press("Save").follow())[1] == "Tom takes over from Rob"
    page = game.below("/seats").open("Tom").press("Save", {"name": "Eve", "meaning": "other"}).follow()
    assert lines(page)[1] == "Eve takes over from Rob"


def merge(game, name, into):
    page = game.phone.get(f"{game.group}/players")
    page = game.phone.get(
        next(a["href"] for a in page.soup.select("a[href$='/edit']") if name in a.parent.text)
    )
    other = next(option["value"] for option in page.soup.select("option") if option.text == into)
    return page.send("form[action$='/merge']", {"into": other})


def test_a_merge_reaches_a_substitute_but_never_fills_two_seats_at_once(game):
    accepted(game, move(seat=1, substitute="Tom"), move(seat=1, substitute="Bobby"))
    assert "both sat in one game" in merge(game, "Tom", "Ann").text("#problems")
    assert merge(game, "Bobby", "Bob").status == 303
    assert lines(game.again()) == ["Tom takes over from Bob", "Bob takes over from Tom"]


def test_redo_never_seats_a_merged_player_twice(phone, game):
    phone.start(("Annie", "Bob", "Cat", "Dan"), at=game.group)
    take_over(game, "Bob", "Annie").follow().press("Undo")
    assert merge(game, "Annie", "Ann").status == 303
    assert "one person twice" in game.again().press("Redo").text("#problems")
