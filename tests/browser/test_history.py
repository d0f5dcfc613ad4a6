from itertools import pairwise

from playwright.sync_api import expect

from tests.support.phone import TEN, cards, moon
from tests.support.servers import ROOT


def test_a_sheet_is_fixed_imported_and_charted(game, pick_up):
    thumb = pick_up(f"{game.group}/import")
    thumb.page.set_input_files("#file", ROOT / "tests/sheets/miscounted.csv")
    thumb.tap("text=Preview").sees("main", "2 doubtful hands").tap("#store").sees("#progress", "fix them")
    thumb.page.fill("[name=fix-0-1] >> nth=1", "2")
    expect(thumb.page.locator("#store")).to_be_hidden()
    thumb.tap("#check").sees("main", "1 doubtful hand").tap("#as_written").tap("#store")
    thumb.sees("main", "1 game added").tap("text=See the standings").sees("#standings tr >> nth=1", "Dan")
    expect(thumb.page.locator(".chart g text")).to_have_text(["1 Dan", "0 Ann", "0 Bob", "0 Cat"])


def test_a_charts_labels_neither_overlap_nor_leave_the_screen(phone, pick_up):
    game = phone.start([name + "magdalena" for name in TEN], preset="cancellation").play(
        cards((26,), 0, QS_1=0)
    )
    page = pick_up(f"{game.path}/chart").page
    boxes = sorted(
        (label.bounding_box() for label in page.locator(".chart g text").all()), key=lambda box: box["y"]
    )
    assert all(above["y"] + 14 <= below["y"] for above, below in pairwise(boxes))
    assert max(box["x"] + box["width"] for box in boxes) <= 348
    assert len({line.get_attribute("stroke-dasharray") for line in page.locator("polyline").all()}) == 10


def test_a_finished_game_prints_as_its_sheet(game, pick_up):
    page = pick_up(game.play(*[moon(0)] * 4).path, color_scheme="dark").page
    page.emulate_media(media="print")
    assert page.locator("button:visible, nav:visible").count() == 0
    expect(page.locator(".sheet")).to_be_visible()
    expect(page.locator(".sheet")).to_have_css("color", "rgb(28, 36, 33)")
