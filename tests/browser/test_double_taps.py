"""The second half of a double tap does nothing, and a quick tap on a key always counts. Taps go to positions."""

import time

from tests.support.links import game_file, packed
from tests.support.phone import NAMES, cards, moon
from tests.support.servers import until

# As the screen changes, notes what a second tap at that spot would then hit.
WATCH_THE_SPOT = """([parent, x, y]) => {
  const look = () => (window.underneath ??= document.elementFromPoint(x, y).className);
  new MutationObserver(look).observe(document.querySelector(parent), { childList: true });
}"""


def steady(thumb):
    return thumb.shows("#view").hides(".tap-guard")


def named(thumb):
    for seat, name in enumerate(NAMES):
        thumb.fill(f"[name=players-{seat}]", name)
    return thumb


def double_tap(thumb, spot):
    """The page's clock is held, so that to the page the taps are 120 ms apart however busy the machine is."""
    clock = thumb.page.clock
    clock.pause_at(time.time() + 2)
    thumb.tap_at(spot).page.wait_for_timeout(120)
    clock.run_for(120)
    thumb.tap_at((spot[0] + 3, spot[1] + 3))
    clock.resume()
    return thumb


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


def under_the_tap_on_the_next_page(thumb, selector, arrived):
    """What lies at the tapped spot once the next page's scripts have run, however busy the machine is."""
    spot = thumb.centre(selector)
    thumb.page.clock.set_fixed_time(time.time())
    look = f"() => (window.underneath = document.elementFromPoint{spot}.className)"
    # Added late, so that it comes after the page's own listeners.
    thumb.page.add_init_script(
        f"document.addEventListener('readystatechange', () => addEventListener('DOMContentLoaded', {look}))"
    )
    thumb.tap_at(spot).shows(arrived)
    return until(lambda: thumb.evaluate("window.underneath"))


def test_start_is_not_followed_by_a_tap_on_the_new_game(pick_up):
    assert under_the_tap_on_the_next_page(named(pick_up("/")), "#start", ".pad") == "tap-guard"


def test_a_link_is_not_followed_by_a_tap_on_the_page_that_it_opens(game, pick_up):
    thumb = pick_up(f"{game.group}/settings")
    assert under_the_tap_on_the_next_page(thumb, "a[href$='/import']", "#file") == "tap-guard"


def test_start_in_the_pocket_edition_is_not_followed_by_a_tap_on_the_new_game(pick_up):
    thumb = named(pick_up("/pocket/").shows("#front:not(.loading)"))
    spot = thumb.centre("#start")
    thumb.evaluate(WATCH_THE_SPOT, ["body", *spot])
    assert thumb.tap_at(spot).shows(".pad").evaluate("underneath") == "tap-guard"


def test_games_sent_from_another_site_are_not_added_by_the_tap_that_sent_them(server, pick_up):
    link = f"{server.empty_group()}/receive#games={packed(game_file({'players': NAMES, 'hands': []}))}"
    thumb = pick_up("/healthz")
    thumb.page.add_init_script("""new MutationObserver(() => {
      const box = document.querySelector("#receive")?.getBoundingClientRect();
      if (box) window.underneath ??= document.elementFromPoint(box.x + 20, box.y + 20).className;
    }).observe(document, { childList: true, subtree: true })""")
    assert thumb.goto(link).shows("#receive").evaluate("underneath") == "tap-guard"


def test_a_screen_that_another_phone_brings_up_ignores_a_tap_under_way(phone, pick_up_either):
    game = phone.start(target=10)
    thumb = steady(pick_up_either(game.path))
    thumb.evaluate(WATCH_THE_SPOT, ["#view", *thumb.centre('[data-count="2"]')])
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
