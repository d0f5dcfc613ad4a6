"""Nothing moves under the thumb. Taps go to positions, since a tap by selector scrolls its target back into view."""

import pytest

from tests.support.phone import TEN, cards
from tests.support.servers import until

SHORT = {"width": 360, "height": 512}
# Whether each line of an element's text is what lies at both of its ends and edges.
READABLE = """(selector) => {
  const element = document.querySelector(selector), range = new Range();
  range.selectNodeContents(element);
  return [...range.getClientRects()].every(({ left, right, top, bottom }) =>
    [[left + 1, top + 3], [right - 1, bottom - 3]].every(([x, y]) => document.elementFromPoint(x, y) == element));
}"""


def button(seat, name="QS-0"):
    return f'[name="{name}"][value="{seat}"]'


def row(seat):
    return f'.seat[data-seat="{seat}"]'


def in_the_list(thumb, selector):
    box, seats = thumb.box(selector), thumb.box(".seats")
    return seats["y"] - 1 <= box["y"] and box["y"] + box["height"] <= seats["y"] + seats["height"] + 1


def scroll_to_the_last_row(thumb):
    thumb.shows("#more-seats").evaluate("void (document.querySelector('.seats').scrollTop = 9999)")
    return thumb


@pytest.mark.parametrize(
    ("seats", "rules", "second", "hearts", "totals"),
    [
        (6, {"preset": "cancellation"}, "QS-1", 26, [26, 0, 0, 0, 0, 26]),
        (4, {"preset": "omnibus", "no_tricks_bonus": "y"}, "TD-0", 13, [13, 0, 0, 3]),
    ],
)
def test_two_cards_on_the_last_row_both_go_to_that_player(
    phone, pick_up_either, seats, rules, second, hearts, totals
):
    thumb = scroll_to_the_last_row(pick_up_either(phone.start(TEN[:seats], **rules).path, viewport=SHORT))
    last = thumb.box(row(seats - 1))
    for spot in [thumb.centre(button(seats - 1, name)) for name in ("QS-0", second)]:
        assert thumb.tap_at(spot).box(row(seats - 1)) == last
    thumb.keys(hearts)
    assert in_the_list(thumb, row(1))
    thumb.save().sees_totals(*totals)


def test_a_tapped_row_stays_where_it_is_and_is_found_again_after_a_panel(phone, pick_up):
    thumb = scroll_to_the_last_row(pick_up(phone.start(TEN, preset="cancellation").path))
    place = thumb.box(row(6))
    thumb.tap_at(thumb.centre(f"{row(6)} .who")).sees(".seat.on", TEN[6])
    assert thumb.box(row(6)) == place
    assert in_the_list(thumb.tap("#pass").tap(".leave"), row(6))
    assert in_the_list(thumb.keys(1).tap("#clear"), row(0))


@pytest.mark.parametrize("width", [320, 360])
def test_omnibus_with_the_no_tricks_bonus_shows_all_four_rows(phone, pick_up_in_each_font, width):
    game = phone.start(["Ann", "Bob", "Christine", "Dan"], preset="omnibus", no_tricks_bonus="y", target=200)
    game.play(*[cards((13, 0, 0, 0), 2, TD_0=3)] * 8)
    thumb = pick_up_in_each_font(game.path, viewport={"width": width, "height": 640})
    assert thumb.card(2).keys(13).hides("#more-seats")
    assert all(in_the_list(thumb, row(seat)) for seat in range(4))


def test_more_shows_the_rows_below_and_selects_nobody(phone, pick_up_either):
    thumb = pick_up_either(phone.start(TEN[:8], preset="cancellation").path).sees("#more-seats", "more ▾")
    spot = thumb.centre("#more-seats")
    thumb.tap_at(spot).sees("#more-seats", "top ▴").sees(".seat.on", "Ann")
    assert in_the_list(thumb, row(7))
    assert in_the_list(thumb.tap("#more-seats").sees("#more-seats", "more ▾"), row(0))


def test_a_key_brings_its_row_into_sight(phone, pick_up_either):
    thumb = scroll_to_the_last_row(pick_up_either(phone.start(TEN[:5], preset="spot").path, viewport=SHORT))
    assert not in_the_list(thumb, row(0))
    assert in_the_list(thumb.tap_at(thumb.centre('[data-card="AH-0"]')).sees(".seat.on", "Ann"), row(0))


def test_in_spot_the_hearts_after_a_queen_go_to_her_taker(phone, pick_up):
    thumb = pick_up(phone.start(preset="spot").path)
    for control in (button(2), '[data-card="AH-0"]'):
        thumb.tap_at(thumb.centre(control))
    thumb.sees('[data-card="AH-0"]', "Cat")


@pytest.mark.parametrize("width", [320, 360])
def test_a_long_error_is_whole_and_moves_nothing(phone, pick_up_in_each_font, width):
    game = phone.start(preset="omnibus", sun="y")
    thumb = pick_up_in_each_font(game.path, viewport={"width": width, "height": 640})
    thumb.card(0).tap("[data-moon]").card("y", "sun").card(1, "TD-0")
    places = [thumb.box(part) for part in (row(3), ".pad")]
    thumb.save().sees("#count", "every scoring card")
    assert thumb.evaluate(READABLE, "#count")
    assert [thumb.box(part) for part in (row(3), ".pad")] == places


def test_a_forgotten_hand_shows_where_it_belongs_with_the_whole_pad(game, pick_up_either):
    thumb = pick_up_either(game.play(cards()).path).tap("[data-go=more]").press("Insert a forgotten hand")
    assert all(thumb.fits(part) for part in ("[name=before]", ".pad", "#save"))
    assert in_the_list(thumb, row(3))


def test_totals_from_paper_that_end_the_game_show_the_result_too(game, pick_up):
    thumb = pick_up(game.path).card(1).tap("nav [data-go=players]").press("began on paper", "#view a")
    thumb.fill("[name=points-0]", "104").press("Start from these").shows("#rematch")


@pytest.mark.parametrize(("stop", "result"), [("Finish now", "Dan wins"), ("Abandon it", "bandoned")])
def test_stopping_shows_the_result_and_keeps_a_half_entered_hand_for_undo(game, pick_up, stop, result):
    thumb = pick_up(game.play(cards()).path).card(1).keys(4, 3).tap("[data-go=more]").press(stop)
    thumb.sees("#result", result).shows("#rematch")
    until(lambda: game.exported().get("stopped"))
    thumb.reload().shows("#rematch").tap("#undo").sees("#count", "7 of 13")
