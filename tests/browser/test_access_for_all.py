import pytest
from axe_playwright_python.sync_playwright import Axe

from tests.support.phone import NAMES, TEN, cards, moon
from tests.support.servers import ROOT

WCAG = {"runOnly": ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]}


def every_screen(phone, thumb):
    """Brings up each screen and each state of the game screen, yielding its name."""
    page = thumb.page
    yield "first visit"
    thumb.tap("#rules-line").tap("text=House rules >> nth=-1").tap("#start").sees("#problems", "blank")
    yield "new game, with mistakes"

    over = phone.start().play(cards(), *[moon(0)] * 4)
    group = over.group
    phone.bring_in(
        group,
        {"players": NAMES, "hands": [{"points": [1, 2, 3, -4], "as_written": True}], "stopped": "called"},
    )
    game = phone.start(at=group).play(cards(), moon(1))
    watch = game.watch_path()
    variants = [
        phone.start(preset="spot", no_tricks_bonus="y"),
        phone.start(preset="partners", bonus_card="JD").play(cards((0, 13, 0, 0), 1, JD_0=1)),
        phone.start(TEN, preset="cancellation", bonus_card="TD"),
    ]
    player = phone.get(f"{group}/stats").open("Ann").path
    below_group = "stats players settings share deleted replace-links delete import import/done?added=1"
    below_game = (
        "hands/1 hands/insert hands/points more pass rules rules/change seats details changes chart share"
    )
    paths = [
        group,
        "/",
        "/nowhere",
        over.path,
        watch,
        player,
        f"{player}/edit",
        *(each.path for each in variants),
    ]
    paths += [f"{group}/{suffix}" for suffix in below_group.split()]
    paths += [f"{game.path}/{suffix}" for suffix in below_game.split()] + [
        game.below("/seats").open("Bob").path
    ]
    for path in paths:
        page.goto(path)
        yield path.removeprefix(group)

    for sheet, words in (("miscounted.csv", "doubtful"), ("unclear-date.csv", "question")):
        page.goto(f"{group}/import")
        page.set_input_files("#file", ROOT / "tests/sheets" / sheet)
        thumb.tap("text=Preview").sees("main", words)
        yield sheet
    page.goto(f"{game.path}/rules/change")
    thumb.tap("text=See what").sees("#preview", "goes on")
    yield "rule preview"
    page.goto(game.path)
    thumb.card(0).keys(1, 1, 1, 1).save()
    yield "miscount"
    game.save()
    thumb.keys(10).save().sees("#conflict", "already saved")
    yield "conflict"
    thumb.tap("#discard").page.context.set_offline(True)
    thumb.hand(0, (13,)).sees("#note", "Waiting")
    yield "waiting"


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_axe_finds_no_violation_on_any_screen(phone, pick_up, scheme):
    thumb, axe, found = pick_up("/", color_scheme=scheme), Axe(), []
    for screen in every_screen(phone, thumb):
        report = axe.run(thumb.page, options=WCAG).response
        assert report["passes"]
        found += [(screen, rule["id"], rule["nodes"][0]["html"][:150]) for rule in report["violations"]]
    assert found == []


@pytest.mark.parametrize(("width", "text_size"), [(320, 16), (360, 32)])
def test_no_screen_scrolls_sideways_when_narrow_or_in_large_text(phone, pick_up, width, text_size):
    thumb = pick_up("/", viewport={"width": width, "height": 640}, is_mobile=False)
    thumb.page.context.new_cdp_session(thumb.page).send(
        "Page.setFontSizes", {"fontSizes": {"standard": text_size}}
    )
    assert thumb.page.evaluate("getComputedStyle(document.body).fontSize") == f"{text_size}px"
    assert [screen for screen in every_screen(phone, thumb) if thumb.scrolls_sideways()] == []
