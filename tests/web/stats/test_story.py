import json
from datetime import date, timedelta

from sqlalchemy import select

from scorekeeper.store.models import ChangeRow, db
from tests.support.phone import NAMES, moon


def story(page):
    return json.loads(page.below("/story").data)


def won_by(seat, page):
    return page.play(*[moon(seat)] * 4)


def rematch(page):
    return page.press("Rematch").follow()


def test_a_result_tells_its_feats_the_tally_and_who_is_next(phone):
    first = won_by(0, phone.start())
    second = won_by(1, phone.start(("Ann", "Eve", "Cat", "Dan"), at=first.group))
    third = won_by(1, phone.start(("Ann", "Eve", "Cat", "Fay"), at=first.group))
    assert story(third) == {
        "feats": [],
        "tonight": [["Eve", 2], ["Ann", 1], ["Bob", 0], ["Cat", 0], ["Dan", 0], ["Fay", 0]],
        "games": 3,
        "bench": ["Bob", "Dan"],
        "longest": ["Ann", "Cat", "Eve", "Fay"],
        "unnamed": True,
    }
    # Ann has 100 and 33 for shares, and Eve 100 alone: 54.8 against 58.3.
    assert story(second)["feats"] == ["Eve’s first win!", f"Eve now leads {date.today().year}"]
    assert (story(first)["feats"], story(first)["games"]) == ([], 1)


def test_a_rematch_after_midnight_is_tonight_but_one_the_next_evening_is_not(app, game):
    first = won_by(0, game)
    second = won_by(0, rematch(first))
    first.change("details", played_on=str(date.today() - timedelta(1)))
    assert story(second)["games"] == 2
    with app.app_context():
        db.session.scalars(select(ChangeRow).order_by(ChangeRow.id)).first().at -= timedelta(hours=20)
        db.session.commit()
    assert story(second)["games"] == 1


def test_a_game_in_progress_has_no_feats_and_the_story_needs_the_groups_key(phone, game):
    assert story(game) == {
        "feats": [],
        "tonight": [],
        "games": 0,
        "bench": [],
        "longest": list(NAMES),
        "unnamed": False,
    }
    assert phone.get(game.path.replace(game.group, "/g/" + "0" * 32) + "/story").status == 404


def test_the_plain_result_and_the_watch_screen_tell_it_too(phone):
    first = won_by(0, phone.start(("Ann", "<b>Bob", "Cat", "Dan")))
    playing = rematch(first)
    assert (first.all(".story"), b"css/story" in playing.data) == ([], False)
    second = won_by(1, playing)
    for page in second, phone.get(first.watch_path()):
        assert page.all(".story li")[0] == "<b>Bob’s first win!"
        assert page.text(".story p") == "Wins in 2 games <b>Bob 1 Ann 1 Cat 0 Dan 0"
