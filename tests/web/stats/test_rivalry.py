import pytest

from tests.web.stats.test_season import finished, tap


def partners(day, *names):
    """The first and third named win."""
    return finished(day, *names, rules={"partners": True}, hands=[{"points": [6, 20]}])


@pytest.fixture
def group(phone):
    """Places 1 to 4 have 0, 4, 6 and 16 points."""
    phone.bring_in(
        group := phone.empty_group(),
        finished("2019-01-01", "Ann", "Cat", "Dan", "Bob"),
        finished("2020-01-02", "Cat", "Ann", "Bob", "Dan"),
        finished("2020-01-03", "Ann", "Bob", "Cat", "Dan", hands=[{"points": [13, 13, 0, 0]}]),
        finished("2020-01-04", "Bob", "Ann", "Cat", "Dan"),
        finished("2020-01-05", "Eve", "Ann", "Cat", "Dan"),
        partners("2020-01-06", "Ann", "Cat", "Bob", "Dan"),
        partners("2020-01-07", "Dan", "Bob", "Cat", "Ann"),
        partners("2020-01-08", "Cat", "Ann", "Dan", "Bob"),
        partners("2020-01-09", "Bob", "Ann", "Cat", "Dan"),
        finished("2020-01-10", "Bob", "Cat", "Ann", "Dan"),
        finished("2020-01-11", "Ann", "Bob", "Cat", "Dan", counts=False),
    )
    return group


def pick(page, one, other):
    ids = [page.soup.select_one("#one").find("option", string=name)["value"] for name in (one, other)]
    action = page.soup.select_one("#pick-rivals")["action"]
    return page.send("#pick-rivals", dict(zip(("one", "other"), ids, strict=True)), action, "get")


def test_a_rivalry_says_who_is_ahead_the_streak_and_the_closest_games(phone, group):
    page = tap(phone.get(f"{group}/stats").open("Ann"), "Bob", "#rivals")
    assert page.all("#rivalry p") == ["Ann 2 best streak 2", "Bob 3 best streak 3"]
    assert page.text("#ahead") == "Bob is ahead by 1 game."
    assert page.text("#streak") == "Bob has finished ahead 3 times in a row."
    assert page.text("#meetings").startswith("They have met in 6 games, and finished level in 1.")
    assert page.all("#closest tr")[1:4] == ["3 Jan 2020 13 13", "2 Jan 2020 4 6", "4 Jan 2020 4 0"]
    assert page.text(".chart desc") == "Bob’s lead in games has been between −2 and 1, and is now 1."
    assert tap(page, "2019", ".periods").text("#ahead") == "Ann is ahead by 1 game."


def test_any_two_can_be_picked_and_the_period_stays(phone, group):
    page = phone.get(f"{group}/stats?year=2020")
    assert pick(page, "Bob", "Ann").follow().text("#ahead") == "Bob is ahead by 2 games."
    assert "not opponents" in pick(page, "Eve", "Bob").follow().text(".empty")
    assert "two different players" in pick(page, "Eve", "Eve").text(".notice")


def test_another_groups_player_is_no_rival(phone, group, other):
    stranger = other.start(["Wanda", "X", "Y", "Z"])
    wanda = other.get(f"{stranger.group}/players").open("Wanda").path.rpartition("/")[2]
    ann = phone.get(f"{group}/players").open("Ann").path.rpartition("/")[2]
    assert phone.get(f"{group}/rivalry/{ann}/{wanda}").status == 404


def test_fixed_pairs_have_a_tally_wherever_they_sit(phone, group):
    assert phone.get(f"{group}/stats").all("#pairs li") == [
        "Cat and Dan 2–1 Ann and Bob",
        "Bob and Cat 1–0 Ann and Dan",
    ]
