import pytest

from tests.support.phone import NAMES, TEN, cards, moon


def test_a_hand_moves_the_totals_the_pass_and_the_deal(game):
    page = game.play(cards())
    assert page.totals == [4, 16, 6, 0]
    assert "Pass right Hand 2 · Bob deals" in page.text("#pass")


def test_a_blank_is_a_zero(game):
    assert game.play(cards((13, "", "", ""))).totals == [13, 13, 0, 0]


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        (cards((4, 3, 5, 0)), "12 of 13 hearts: one is missing"),
        (cards((4, 3, 6, 2)), "15 of 13 hearts: 2 are extra"),
        (cards(queen=None), "Nobody has the queen"),
        (cards(queen=4), "Q♠"),
        (cards((4, "three", 6, 0)), "Bob’s hearts"),
        (cards((4, -1, 10, 0)), "Bob’s hearts"),
        (cards((4, "9" * 5000, 6, 0)), "Bob’s hearts"),
        (cards(sun="y"), "doesn't use the sun"),
    ],
)
def test_a_mistake_is_named_keeps_the_entry_and_stores_nothing(game, fields, cause):
    page = game.save(fields)
    assert page.status == 422
    assert cause in page.text("#problems")
    assert page.fields("#hand")["hearts-0"] == "4"
    assert game.exported()["hands"] == []
    assert page.play(cards(sun=None)).totals == [4, 16, 6, 0]


def test_a_moon_is_announced_and_marked(game):
    page = game.play(moon(2))
    assert page.totals == [26, 26, 0, 26]
    assert "Cat shot the moon" in page.text("#last")
    assert page.all("#sheet .shot") == ["moon"]


def test_points_as_written_are_a_second_step_prefilled_from_the_pad(game):
    step = game.save(cards((4, 3, 5, 0))).press("type the points")
    assert [step.fields("#hand")[f"points-{side}"] for side in range(4)] == ["4", "16", "5", "0"]
    assert game.exported()["hands"] == []
    page = step.play({"points-3": 10, "minus-3": "y"})
    assert page.totals == [4, 16, 5, -10]
    assert "typed in" in page.text("#sheet")


def test_the_table_can_change_the_pass_and_dealer_and_the_cycle_follows(game):
    page = game.change("turn", turn={"pass": "across", "dealer": 2})
    assert "Pass across Hand 1 · Cat deals" in page.text("#pass")
    assert "Hold: no pass Hand 2 · Dan deals" in page.play(cards()).text("#pass")
    assert game.exported()["hands"] == [
        {"hearts": [4, 3, 6, 0], "taken": {"QS": [1]}, "pass": "across", "dealer": 2}
    ]


SPOT = {f"{rank}H-0": 0 for rank in "23456789TJQK"} | {"AH-0": 2, "QS-0": 3}


@pytest.mark.parametrize(
    ("names", "rules", "fields", "totals", "sums"),
    [
        (NAMES, {"preset": "jack"}, cards(JD_0=1), [4, 6, 6, 0], "Bob: 3 hearts + Q♠ − J♦ = 6"),
        (NAMES, {"preset": "partners"}, cards(), [10, 16], "Ann & Cat: 10 hearts = 10"),
        (NAMES, {"preset": "spot"}, SPOT, [90, 0, 14, 13], "Cat: A♥ = 14"),
        (
            TEN[:5],
            {"preset": "cancellation"},
            cards((26, 0), 4, QS_1=4),
            [26, 0, 0, 0, 26],
            "Eve: 2 × Q♠ = 26",
        ),
        (
            TEN[:3],
            {"preset": "black_maria"},
            cards((5, 8), 0, KS_0=1, AS_0=2),
            [18, 18, 7],
            "Bob: 8 hearts + K♠ = 18",
        ),
        (NAMES, {"moon": "choice"}, moon(0, moon="subtract"), [-26, 0, 0, 0], "Ann: shot the moon = −26"),
        (NAMES, {"sun": "y"}, moon(0, sun="y"), [0, 52, 52, 52], "Bob: 52 for the sun = 52"),
        (
            NAMES,
            {"no_tricks_bonus": "y"},
            cards(no_tricks=3),
            [4, 16, 6, -5],
            "Dan: no hearts − 5 for no tricks = −5",
        ),
        (NAMES, {"queen_points": 0}, cards(queen=None), [4, 3, 6, 0], "Bob: 3 hearts = 3"),
    ],
)
def test_each_variant_is_entered_without_javascript_and_explains_itself(
    phone, names, rules, fields, totals, sums
):
    game = phone.start(names, **rules)
    assert {name for name, value in fields.items() if value is not None} <= {
        each["name"] for each in game.soup.select("#hand input")
    }
    page = game.play(fields)
    assert page.totals == totals
    assert sums in page.below("/hands/1").all("#sums p")


def test_a_game_holds_500_hands(phone, game):
    hands = [{"points": [0, 0, 0, 0], "as_written": True}] * 500
    phone.bring_in(game.group, {"players": NAMES, "hands": hands, "played_on": "2999-01-01"})
    page = phone.get(game.group).open("Hand 501").save()
    assert page.status == 422
    assert "at most 500 hands" in page.text("#problems")
