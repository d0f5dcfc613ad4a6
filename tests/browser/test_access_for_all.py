import pytest
from axe_playwright_python.sync_playwright import Axe

WCAG = {"runOnly": ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]}
BRIEFLY = {"resultTypes": ["violations"]}
COLOURS = {"runOnly": ["color-contrast", "link-in-text-block"]}
"""Only they differ in the dark."""


def test_axe_finds_no_violation_on_any_screen(pick_up, tour):
    thumb, axe, found = pick_up("/"), Axe(), []
    for screen in tour(thumb):
        for scheme, options in (("dark", COLOURS), ("light", WCAG)):
            thumb.page.emulate_media(color_scheme=scheme)
            report = axe.run(thumb.page, options=options | BRIEFLY).response
            assert report["passes"]
            found += [
                (screen, scheme, rule["id"], rule["nodes"][0]["html"][:150]) for rule in report["violations"]
            ]
    assert found == []


@pytest.mark.parametrize(("width", "text_size"), [(320, 16), (360, 32)])
def test_no_screen_scrolls_sideways_when_narrow_or_in_large_text(pick_up, tour, width, text_size):
    thumb = pick_up("/", viewport={"width": width, "height": 640}, is_mobile=False)
    thumb.page.context.new_cdp_session(thumb.page).send(
        "Page.setFontSizes", {"fontSizes": {"standard": text_size}}
    )
    assert thumb.page.evaluate("getComputedStyle(document.body).fontSize") == f"{text_size}px"
    assert [screen for screen in tour(thumb) if thumb.scrolls_sideways()] == []
