import re

import pytest

from tests.support.phone import NAMES, TEN, Phone


def test_four_names_make_a_group_and_open_the_game(game):
    assert re.fullmatch(r"/g/[0-9a-f]{32}/games/\d+", game.path)
    assert game.totals == [0, 0, 0, 0]
    assert "Pass left Hand 1 · Ann deals" in game.text("#pass")
    assert "Dan passes to Ann" in game.text("#pass")


@pytest.mark.parametrize(
    ("name", "cause"),
    [("x" * 41, "at most 40"), (" a NN", "twice"), ("D\0n", "control")],
)
def test_a_bad_name_is_named_and_the_rest_are_kept(phone, name, cause):
    page = phone.try_start(["Ann", "Bob", "Cat", name])
    assert page.status == 422
    assert cause in page.text("#problems")
    assert page.fields("#new-game")["players-1"] == "Bob"
    assert "Your groups" not in phone.get("/").text()


def test_any_script_stays_text(phone):
    names = ["<script>x</script>", "李小龍", "👩‍👩‍👧 Zoë", "'\"; --"]
    game = phone.start(names)
    assert game.all(".who bdi") == names
    assert not game.soup.select("main script")


def test_a_double_tap_on_start_makes_one_game(phone):
    form, names = phone.get("/"), {f"players-{seat}": name for seat, name in enumerate(NAMES)}
    assert len({form.send("#new-game", names).headers["Location"] for _ in range(2)}) == 1


@pytest.mark.parametrize(
    "names", [["Ann", "Bob", "Cat", ""], ["Ann", " ", "Bob", "Cat"], ["\u200b", *NAMES[:3]]]
)
def test_three_names_and_an_empty_box_start_a_game(phone, names):
    assert phone.start(names).exported()["players"] == ["Ann", "Bob", "Cat"]


def test_two_names_are_too_few_and_are_kept(phone):
    page = phone.try_start(["Ann", "", "Cat", ""])
    assert (page.status, page.fields("#new-game")["players-2"]) == (422, "Cat")
    assert "at least three names" in page.text("#problems")


def test_a_bad_name_after_an_empty_box_is_numbered_as_on_the_form(phone):
    assert "Player 4:" in phone.try_start(["Ann", "", "Cat", "ann"]).text("#problems")


@pytest.mark.parametrize(
    ("names", "rules", "reason"),
    [
        (NAMES, {"preset": "cancellation"}, "5 to 10 players"),
        (TEN[:5], {"preset": "partners"}, "four players"),
        (TEN[:5], {"passing__0": "across"}, "across"),
        ((*TEN, "Kim"), {"preset": "cancellation"}, "not 11"),
        (NAMES, {"reset_to": 100}, "below the target"),
        (NAMES, {"target": "lots"}, "whole number"),
        (NAMES, {"preset": "whist"}, "choice"),
    ],
)
def test_what_cannot_be_played_is_refused_with_the_reason(phone, names, rules, reason):
    page = phone.try_start(names, **rules)
    assert page.status == 422
    assert reason in page.text("#problems")


def test_every_house_rule_can_be_chosen(phone):
    numbers = {"queen_points": 0, "target": 75, "hand_limit": 9, "moon_cap": 0, "reset_to": 0}
    words = {"bonus_card": "TD", "moon": "safe", "tie": "play_on"}
    switches = dict.fromkeys(["partners", "sun", "no_tricks_bonus"], True)
    game = phone.start(
        preset="black_maria", passing__0="hold", passing__2="left", **numbers, **words, **switches
    )
    expected = {"variant": "black_maria", "passing": ["hold", "left"]} | numbers | words | switches
    assert game.exported()["rules"] == expected


def test_a_group_starts_from_its_last_choices_and_offers_its_players(phone):
    group = phone.start(preset="omnibus", target=50).group
    assert phone.get(group).text("#rules-line") == "Omnibus · to 50"
    assert phone.get(group).all("[data-name]") == list(NAMES)
    assert phone.start(at=group).exported()["rules"]["target"] == 50


def test_a_switch_to_spot_leaves_no_stale_target(phone):
    group = phone.start(target=50).group
    assert phone.start(at=group, preset="spot").exported()["rules"]["target"] == 500


@pytest.mark.parametrize("cycle", [{}, {"passing__0": "across"}])
def test_a_fifth_player_leaves_no_stale_cycle(phone, cycle):
    group = phone.start(**cycle).group
    assert phone.start(TEN[:5], at=group).exported()["rules"]["passing"] == ["left", "right", "hold"]


def test_another_variant_leaves_no_stale_bonus_card(phone):
    group = phone.start(preset="partners", bonus_card="JD").group
    assert phone.start(at=group, preset="spot").exported()["rules"]["bonus_card"] is None


def test_the_date_is_the_phones(phone):
    assert phone.start(today="2026-03-14").exported()["played_on"] == "2026-03-14"


@pytest.mark.usefixtures("app")
def test_one_address_can_make_only_so_many_groups(make_app, database_url):
    app = make_app(database_url=database_url, new_groups_per_hour=2)
    pages = [Phone(app).try_start() for _ in range(3)]
    assert [page.status for page in pages] == [303, 303, 429]
    assert "at most 2 new groups an hour" in pages[-1].text()
    assert Phone(app, REMOTE_ADDR="127.0.0.2").try_start().status == 303


def test_a_closed_host_takes_no_new_groups_but_its_groups_play_on(make_app, database_url, game):
    stranger = Phone(make_app(database_url=database_url, new_groups=False))
    assert not stranger.get("/").soup.select("#new-game")
    assert stranger.post("/", {f"players-{seat}": name for seat, name in enumerate(NAMES)}).status == 403
    assert stranger.try_start(at=game.group).status == 303
