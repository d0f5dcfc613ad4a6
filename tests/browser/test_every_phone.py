"""Old browsers, small screens, crowded tables and the Back button."""

import re

import pytest

from tests.support.phone import NAMES, TEN, cards, moon
from tests.support.servers import ROOT, until

ALIKE = ("Michael B", "Michael K", "Michaela", "Michelle")
CUT_OFF = """(all) => all.filter((each) => getComputedStyle(each).textOverflow == "ellipsis"
  || each.scrollWidth > each.parentElement.clientWidth + 1).map((each) => each.textContent)"""


def pad(thumb):
    assert thumb.fits(".pad") and thumb.fits("#save")
    return thumb.box(".pad"), thumb.box("#save")


@pytest.mark.parametrize(
    ("seats", "rules", "width", "height"),
    [(6, {"moon": "choice", "sun": "y"}, 390, 664), (10, {"preset": "cancellation"}, 360, 512)],
)
def test_the_pad_and_save_never_move(phone, pick_up_either, seats, rules, width, height):
    game = phone.start(TEN[:seats], **rules)
    thumb = pick_up_either(game.path, viewport={"width": width, "height": height})
    place = pad(thumb)
    for _ in range(seats):
        assert pad(thumb.keys(1)) == place
    assert pad(thumb.save().shows("#written")) == place
    assert pad(thumb.tap("#clear").card(0).tap("[data-moon]")) == place
    assert pad(thumb.save().shows("#undo")) == place


def test_a_correction_has_the_pad_and_save_in_view(phone, pick_up_either):
    game = phone.start(TEN[:6]).play(cards())
    thumb = pick_up_either(f"{game.path}/hands/1").shows("#sums")
    assert pad(thumb) == pad(thumb.keys(1, 2, 3))
    thumb.evaluate("dispatchEvent(new Event('screenchange'))")
    assert pad(thumb) == pad(thumb.keys(4))


@pytest.mark.parametrize("names", [ALIKE, [f"Maria {name}" for name in TEN]])
def test_names_that_begin_alike_can_be_told_apart(phone, pick_up_in_each_font, names):
    preset, queens = ("classic", {}) if len(names) == 4 else ("cancellation", {"QS_1": 0})
    game = phone.start(names, preset=preset).play(cards((13, 13 * len(queens)), 2, **queens))
    thumb = pick_up_in_each_font("/")
    for path, selector in [
        (game.path, ".who bdi"),
        (game.path, "#sheet thead bdi"),
        (game.group, ".totals bdi"),
        (f"{game.group}/stats", "#standings .person"),
        (game.watch_path(), ".board bdi"),
    ]:
        shown = thumb.goto(path).shows(selector).page.locator(selector)
        assert len(set(shown.all_inner_texts())) == len(names)
        assert shown.evaluate_all(CUT_OFF) == []


def test_the_moon_key_is_one_word_on_the_longest_pad(phone, pick_up_in_each_font):
    key = pick_up_in_each_font(phone.start(TEN, preset="cancellation").path).page.locator("[data-moon]")
    lines = """(key) => {
      const range = new Range();
      range.selectNodeContents(key.querySelector("span"));
      return range.getClientRects().length }"""
    assert (key.evaluate(lines), key.evaluate("(key) => key.scrollWidth <= key.clientWidth")) == (1, True)


def test_no_stylesheet_needs_more_than_the_floor():
    styles = "".join(path.read_text("utf-8") for path in (ROOT / "static").rglob("*.css"))
    guarded = re.sub(r"@supports[^{]*\{.*?\}\s*\}", "", styles, flags=re.S)
    newer = r":has\(|\d[sdl]v[hw]|(?<![-\w])(?:rotate|scale|translate):|@container|color-mix|\(width [<>]"
    assert re.findall(newer, guarded) == []


def old_browser(pick_up, path, lacking="Array.prototype.at"):
    thumb = pick_up("/nowhere")
    thumb.page.add_init_script(f"delete {lacking}")
    thumb.page.clock.install()
    return thumb.goto(path)


def test_a_browser_below_the_floor_gets_the_plain_forms(pick_up):
    """Chrome 99 has everything else."""
    thumb = old_browser(pick_up, "/", "AbortSignal.prototype.throwIfAborted").start(NAMES).hides(".pad")
    thumb.fill("[name=hearts-0]", "13").card(1).save().sees_totals(13, 13, 0, 0)


def test_a_browser_below_the_floor_reloads_the_watch_screen(game, pick_up):
    thumb = old_browser(pick_up, game.watch_path())
    game.save()
    thumb.page.clock.fast_forward(11_000)
    thumb.sees_totals(4, 16, 6, 0)


def test_a_watch_screen_that_was_refused_the_wake_lock_asks_for_a_tap(game, pick_up):
    thumb = pick_up("/nowhere", host="localhost")
    thumb.page.add_init_script("""addEventListener("pointerdown", () => (window.tapped = true));
      navigator.wakeLock.request = async () => window.tapped ? new EventTarget() : Promise.reject(new Error())""")
    thumb.goto(game.watch_path()).shows("#awake").tap(".board").hides("#awake")


def test_a_home_screen_app_shares_a_download_instead_of_opening_it(game, pick_up):
    thumb = pick_up(f"{game.group}/settings")
    thumb.evaluate("""() => Object.assign(navigator, {
      standalone: true, canShare: () => true, share: async ({ files }) => (window.shared = await files[0].text()) })""")
    thumb.press("Export everything")
    assert "hearts-scorekeeper" in until(lambda: thumb.evaluate("window.shared"))
    assert thumb.url.endswith("/settings")


@pytest.mark.parametrize("scripts", [True, False])
def test_back_after_points_as_written_finds_a_page(game, pick_up, scripts):
    thumb = pick_up(game.group, java_script_enabled=scripts).goto(game.path)
    thumb.fill("[name=hearts-0]", "5").save().tap("#written").page.wait_for_selector("#sum")
    thumb.save().page.wait_for_selector("#undo:visible")
    thumb.back().page.wait_for_selector("h1")
    assert thumb.url.startswith("http")


def test_back_after_a_refused_form_finds_the_form(game, pick_up):
    thumb = pick_up(f"{game.path}/players?was=Bob").fill("#name", "x" * 41).press("Save").shows("#problems")
    thumb.fill("#name", "Rob").press("Save").shows("#pass").back().sees("h2", "Fix the spelling")


def test_back_after_deleting_a_hand_finds_the_game(game, pick_up):
    thumb = pick_up(game.play(cards(), moon(0)).path).tap("#sheet tbody tr:first-child td:last-child")
    thumb.press("Delete hand 1").sees_totals(0, 26).back()
    assert "mistyped" not in thumb.page.content()
