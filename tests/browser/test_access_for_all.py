from axe_playwright_python.sync_playwright import Axe

from tests.support.browser import PHONE

WCAG = {"runOnly": ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]}
BRIEFLY = {"resultTypes": ["violations"]}
COLOURS = {"runOnly": ["color-contrast", "link-in-text-block"]}
"""Only they differ in the dark."""
SIZES = {"runOnly": ["target-size"]}
"""Only they differ in another font."""


def with_text_size(pick_up, text_size):
    # A mobile viewport would widen to hide an overflow.
    thumb = pick_up("/", is_mobile=False)
    thumb.page.context.new_cdp_session(thumb.page).send(
        "Page.setFontSizes", {"fontSizes": {"standard": text_size}}
    )
    assert thumb.page.evaluate("getComputedStyle(document.body).fontSize") == f"{text_size}px"
    return thumb


def test_every_screen_passes_axe_and_fits_the_narrowest_phone(pick_up_in_each_font, tour):
    checks = (
        [("light", SIZES)] if pick_up_in_each_font.keywords["font"] else [("dark", COLOURS), ("light", WCAG)]
    )
    thumb, axe, found = with_text_size(pick_up_in_each_font, 16), Axe(), []
    for screen in tour(thumb):
        for scheme, options in checks:
            thumb.page.emulate_media(color_scheme=scheme)
            report = axe.run(thumb.page, options=options | BRIEFLY).response
            assert report["passes"] or (options is SIZES and report["inapplicable"])
            found += [
                (screen, scheme, rule["id"], rule["nodes"][0]["html"][:150]) for rule in report["violations"]
            ]
        thumb.page.set_viewport_size({"width": 320, "height": 640})
        if thumb.scrolls_sideways():
            found.append((screen, "scrolls sideways"))
        thumb.page.set_viewport_size(PHONE["viewport"])
    assert found == []


def test_no_screen_scrolls_sideways_in_large_text(pick_up_in_each_font, tour):
    thumb = with_text_size(pick_up_in_each_font, 32)
    assert [screen for screen in tour(thumb) if thumb.scrolls_sideways()] == []


def test_a_tap_that_just_misses_a_half_hidden_rule_does_not_close_the_form(pick_up):
    thumb = pick_up("/").tap("#rules-line")
    thumb.evaluate("scrollBy(0, document.querySelector('#tie').getBoundingClientRect().top - 20)")
    thumb.page.touchscreen.tap(180, 10)
    assert thumb.fits("#tie")
    thumb.page.select_option("#tie", "play_on")
    assert thumb.sees(".rules-reminder", "ties are played on").fits(".rules-reminder")
