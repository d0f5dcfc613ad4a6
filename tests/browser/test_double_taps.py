"""The second half of a double tap does nothing, and a quick tap on a key always counts. Taps go to positions."""

import pytest

from tests.support.phone import NAMES, cards, moon
from tests.support.servers import until

# Each time that the screen changes, notes what a second tap at that spot would then hit.
WATCH_THE_SPOT = """([x, y]) => {
  const look = () => (window.underneath ??= document.elementFromPoint(x, y).className);
  new MutationObserver(look).observe(document.querySelector("#view"), { childList: true });
}"""


def steady(thumb):
    return thumb.shows("html.whole").hides(".tap-guard")


def double_tap(thumb, spot):
    thumb.tap_at(spot).page.wait_for_timeout(120)
    return thumb.tap_at((spot[0] + 3, spot[1] + 3))


def test_delete_hand_is_not_followed_by_undo(game, pick_up):
    thumb = steady(pick_up(game.play(cards(), moon(0)).path))
    x, y = thumb.centre("#undo")
    thumb.tap("#sheet tbody tr:first-child a").shows("#sums")
    # As on a phone whose height puts the two in one place.
    thumb.evaluate("void (document.body.style.paddingBottom = '100vh')")
    thumb.evaluate("(down) => scrollBy(0, down)", thumb.centre("[data-do=delete]")[1] - y)
    double_tap(steady(thumb), (x, y))
    steady(thumb).sees("#undo", "delet").sees_totals(0, 26, 26, 26)


def test_the_last_save_is_not_followed_by_what_the_result_puts_there(phone, pick_up):
    thumb = steady(pick_up(phone.start(target=10).path)).card(1).keys(4, 3, 6)
    spot = thumb.centre("#save")
    thumb.evaluate(
        "addEventListener('click', ({ target }) => (self.hits ??= []).push(target.id || target.className))"
    )
    double_tap(thumb, spot).shows("#rematch")
    assert thumb.evaluate("hits") == ["save", "tap-guard"]


def test_a_double_tap_on_undo_takes_back_one_hand(game, pick_up):
    thumb = steady(pick_up(game.play(cards(), moon(0)).path))
    steady(double_tap(thumb, thumb.centre("#undo"))).sees_totals(4, 16, 6, 0)


@pytest.mark.parametrize("front", ["/", "/pocket/"])
def test_start_is_not_followed_by_a_tap_on_the_new_game(pick_up, front):
    thumb = pick_up(front).shows("#start")
    for seat, name in enumerate(NAMES):
        thumb.fill(f"[name=players-{seat}]", name)
    spot = thumb.centre("#start")
    # From the moment that the pad is there, however long the page took.
    look = f"""new MutationObserver(() => {{
      if (document.querySelector(".pad")) window.underneath ??= document.elementFromPoint{spot}.className;
    }}).observe(document, {{ childList: true, subtree: true }})"""
    thumb.page.add_init_script(look)
    thumb.evaluate(f"void {look}")
    assert thumb.tap_at(spot).shows(".pad").evaluate("underneath") == "tap-guard"


def test_a_link_is_not_followed_by_a_tap_on_the_page_that_it_opens(game, pick_up):
    thumb = pick_up(f"{game.group}/settings")
    spot = thumb.centre("a[href$='/import']")
    thumb.page.add_init_script(
        f"addEventListener('DOMContentLoaded', () => (window.underneath = document.elementFromPoint{spot}.className))"
    )
    assert thumb.tap_at(spot).shows("#file").evaluate("underneath") == "tap-guard"


def test_a_screen_that_another_phone_brings_up_ignores_a_tap_under_way(phone, pick_up_either):
    game = phone.start(target=10)
    thumb = steady(pick_up_either(game.path))
    thumb.evaluate(WATCH_THE_SPOT, thumb.centre('[data-count="2"]'))
    game.save()
    assert thumb.shows("#rematch").evaluate("underneath") == "tap-guard"


def test_quick_taps_on_the_keys_all_count_even_straight_after_save(game, pick_up_either):
    thumb = steady(pick_up_either(game.path))
    queen, four, one, twelve, save = map(
        thumb.centre,
        ['[name="QS-0"][value="1"]', '[data-count="4"]', '[data-count="1"]', '[data-count="12"]', "#save"],
    )
    for spot in (queen, four, four, four, one, save, twelve, one, queen):
        thumb.tap_at(spot)
    assert thumb.sees_totals(4, 17, 4, 1).sees("#count", "All cards are in").entry() == ["12", "1", "", ""]
    until(lambda: len(game.exported()["hands"]) == 1)
