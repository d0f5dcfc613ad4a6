"""The way into a first night, what a redraw says, and what a night leaves on the other pages."""

from sqlalchemy import func, select

from scorekeeper.store.models import Group, db
from tests.support.nights import ClubNight
from tests.support.phone import NAMES, TEN


def test_too_many_names_on_the_front_page_become_a_night_in_one_new_group(app, phone):
    assert phone.get("/").soup.select_one("#night-offer").has_attr("hidden")
    refused = phone.try_start(TEN)
    assert not refused.soup.select_one("#night-offer").has_attr("hidden")
    form = refused.open("Make it a club night")
    assert form.send("form#new-night", {"rounds": "99"}).status == 422
    page, again = (form.send("form#new-night").follow() for _ in range(2))
    assert sorted(page.all(".seating bdi")) == sorted(TEN)
    assert again.path == page.path
    assert phone.get("/").soup.select_one("section[data-group]")["data-group"] == page.group
    with app.app_context():
        assert db.session.scalar(select(func.count()).select_from(Group)) == 1


def test_too_many_names_in_a_group_tick_its_regulars(phone):
    form = phone.try_start(TEN, at=phone.start().group).open("Make it a club night")
    fields = form.fields("form#new-night")
    assert (fields.getlist("here"), fields["names"].split()) == (list(NAMES), list(TEN[4:]))


def test_a_new_game_follows_the_last_ordinary_one(app, phone):
    group = phone.start(target="50").group
    ClubNight(app, TEN, rounds=1, hands=1, at=group).begin().finish_round()
    page = phone.get(group)
    assert page.text("#rules-line") == "Classic · to 50"
    assert page.soup.select_one("[data-names]")["data-names"] == '["Ann", "Bob", "Cat", "Dan"]'


def test_a_finished_night_leads_to_the_league_and_to_its_hands(app, phone):
    night = ClubNight(app, NAMES, rounds=2, hands=1).begin()
    first = night.load().current.table(1)
    night.score(1, (1, 3, 6, 16)).begin()
    points = dict(zip(first.players, (3, 6, 16, 1), strict=True))
    night.score(1, [points[name] for name in night.load().current.table(1).players])
    # The first and the last seat won a game each, but the first has 10 place points to 6.
    standings = phone.get(night.path).open("See the league")
    assert standings.text("#last-time").endswith(f"{first.players[0]} won the club night")
    assert len(standings.all("[data-league]")) == 4
    table = phone.get(f"{night.path}/rounds/1/tables/1")
    assert table.open("Correct hand 1").status == 200
    game = table.open("Open the game")
    assert game.text("#after-round") == "The night is over."
    assert "Hand by hand" in game.text() and "The race to" not in game.text()


def test_an_arrival_says_which_rounds_were_drawn_again(app, phone):
    night = ClubNight(app, TEN, rounds=3).begin()
    page = phone.get(night.path).send("form#arrives", {"name": "Jo"}).follow()
    assert page.text("#last-step p") == "Jo has arrived. The seats for rounds 2 and 3 were drawn again."


def test_keeping_someone_leaves_the_rounds_that_have_them_there(app, phone):
    night = ClubNight(app, TEN, rounds=4)
    before = night.load().rounds
    person = before[1].table(2).people[0]
    phone.get(f"{night.path}/keep").send("form#keep", {"person": person, "table": 2}).follow()
    for old, new in zip(before, night.load().rounds, strict=True):
        assert person in new.table(2).people
        assert (new == old) == (person in old.table(2).people)
