import pytest

from tests.support.phone import NAMES, TEN


def spot(thumb):
    thumb.card(3).tap(".who >> nth=0").tap('[data-card="2H-0"]').tap('[data-card="AH-0"]')
    thumb.sees('[data-card="AH-0"]', "Ann")
    thumb.tap(".who >> nth=1").tap("[data-rest]")


@pytest.mark.parametrize(
    ("names", "preset", "enter", "totals", "winners"),
    [
        (NAMES, "omnibus", lambda t: t.card(1).card(3, "TD-0").keys(4, 3, 6), [4, 16, 6, -10], "Dan wins"),
        (NAMES, "jack", lambda t: t.card(1).card(0, "JD-0").keys(4, 3, 6), [-6, 16, 6, 0], "Ann wins"),
        (NAMES, "partners", lambda t: t.card(1).keys(4, 3, 6), [10, 16], "Ann and Cat win"),
        (NAMES, "spot", spot, [16, 88, 0, 13], "Cat wins"),
        (
            TEN[:3],
            "black_maria",
            lambda t: t.card(0).card(1, "KS-0").card(2, "AS-0").keys(5, 8),
            [18, 18, 7],
            "Cat wins",
        ),
        (
            TEN,
            "cancellation",
            lambda t: t.card(9).card(9, "QS-1").keys(19, *[1] * 7),
            [19, *[1] * 7, 0, 26],
            "Ivy wins",
        ),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_each_variant_is_played_to_its_winner(phone, pick_up, names, preset, enter, totals, winners):
    thumb = pick_up(phone.start(names, preset=preset, target=2 * max(totals)).path)
    for hands in (1, 2):
        enter(thumb)
        assert thumb.fits("#save")
        assert thumb.fits(".pad")
        assert not thumb.scrolls_sideways()
        thumb.save().sees_totals(*[hands * total for total in totals])
    thumb.sees("#result", winners)


def test_the_moons_options_are_asked_only_for_a_moon(phone, pick_up):
    thumb = pick_up(phone.start(moon="choice", sun="y", no_tricks_bonus="y").path)
    thumb.card(1).keys(4, 3, 6).card(3, "no_tricks")
    thumb.hides("#moon")
    thumb.save().sees_totals(4, 16, 6, -5).card(0).tap("[data-moon]").card("subtract", "moon").card(
        "y", "sun"
    )
    thumb.sees("#save", "Ann shot the sun").save().sees_totals(-48, 16, 6, -5)


def test_a_sweep_past_the_cap_is_not_announced_as_a_moon(phone, pick_up):
    thumb = pick_up(phone.start(moon_cap=1).path).moon(0).sees_totals(0, 26)
    thumb.card(0).tap("[data-moon]").sees("#save", "Save hand 2").save().sees_totals(26, 26)


def test_spot_is_entered_without_javascript(phone, pick_up):
    thumb = pick_up(phone.start(preset="spot").path, java_script_enabled=False).card(1)
    for rank in "23456789TJQKA":
        thumb.card(0, f"{rank}H-0")
    thumb.save().sees_totals(104, 13, 0, 0)


def test_in_cancellation_any_queen_button_gives_one_that_is_free(phone, pick_up):
    thumb = pick_up(phone.start(TEN[:5], preset="cancellation").path).card(0).card(1).keys(26).save()
    thumb.sees_totals(39, 13, 0, 0, 0)


def test_a_player_marked_as_taking_no_tricks_can_hold_no_card(phone, pick_up):
    thumb = (
        pick_up(phone.start(no_tricks_bonus="y").path)
        .card(0, "no_tricks")
        .hand()
        .sees("#count", "took a card")
    )
    thumb.card(0, "no_tricks").save().sees_totals(4, 16, 6, 0)
