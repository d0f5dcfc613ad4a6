"""The preview's short ways to settle a doubt, and what it shows of each before anything is stored."""

import pytest

from tests.web.importing.test_preview import results

ZEROS = b"Ann,Bob,Cat,Dan,Eve\n45,102,61,52,0\n88,34,0,104,60\n71,66,109,40,0\n"
RUNNING = [[3, 19, 4, 0], [9, 19, 18, 6], [9, 20, 42, 7], [9, 24, 55, 16], [24, 24, 66, 16], [27, 32, 80, 17]]
RUNNING += [[40, 34, 89, 19], [43, 41, 91, 33], [56, 41, 101, 36]]


@pytest.fixture
def group(phone):
    return phone.empty_group()


def verdicts(page):
    return page.all("[id^=game-] .line b")


def test_one_tap_says_that_zeros_sat_out(phone, group):
    page = phone.upload(group, ZEROS)
    assert verdicts(page.press("Cat sat out")) == ["1. In doubt", "2. Bob wins", "3. In doubt"]
    page = page.press("Yes, they sat out")
    assert verdicts(page) == ["1. Ann wins", "2. Bob wins", "3. Dan wins"]
    page.press("Import 3 games").follow()
    assert [totals for totals, _ in results(phone, group)] == [
        [45, 102, 61, 52],
        [88, 34, 104, 60],
        [71, 66, 109, 40],
    ]


def test_sitting_out_adds_to_those_whose_cells_are_empty(phone, group):
    page = phone.upload(group, b'Ann,Bob,Cat,Dan,"Eve, Jr",Fay\n45,102,61,52,0,-\n40,100,30,30,30,30\n')
    page.press("Eve, Jr sat out").press("Import").follow()
    assert results(phone, group)[0] == ([45, 102, 61, 52], [0])


def test_keeping_as_written_says_who_would_win(phone, group):
    page = phone.upload(group, ZEROS)
    assert "Keep them all as written Eve wins 2, Cat wins 1" in page.text()
    assert "Keep as written Cat wins" in page.text("#doubt-2")
    assert "Kept as written: Cat wins." in page.press("Check again", {"as_written": "y"}).text("#doubt-2")


@pytest.mark.parametrize("slipped", [range(5, 9), range(5, 6), range(8, 9)], ids=["added on", "once", "last"])
def test_a_slip_in_running_totals_is_mended_once(phone, group, slipped):
    rows = [[a, b - 10 * (index in slipped), c, d] for index, (a, b, c, d) in enumerate(RUNNING)]
    text = "\n".join(["Ann Bob Cat Dan", *(" ".join(map(str, row)) for row in rows)])
    page = phone.upload(group, text.encode()).press(
        "Check again", {f"fix-0-{slipped[0]}": RUNNING[slipped[0]]}
    )
    assert ("in the totals below" in page.text(".doubt")) == (len(slipped) > 1)
    page.press("Import 1 game").follow()
    assert results(phone, group) == [([56, 41, 101, 36], [3])]
    assert "1 already in this group" in phone.upload(group, text.encode()).text()


def test_rules_that_read_the_same_are_named_once(phone, group):
    page = phone.upload(group, b"Ann,Bob,Cat,Dan\n40,100,68,52\n60,104,96,-\n55,101,48,56")
    assert "With what the sheet itself says: Classic · to 100" in page.all(".hint")
