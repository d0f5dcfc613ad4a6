"""A host gives out row ids again after a restore or a fresh start, and no phone may be misled by that."""

import shutil

import pytest

from tests.browser.test_without_the_host import games, ready, totals
from tests.support.phone import Phone, cards
from tests.support.screens import kept_for_outages, outage
from tests.support.servers import Server, until
from tests.web.test_after_a_restore import taken_away

OTHERS = ("Wil", "Xan", "Yul", "Zoe")


@pytest.fixture
def own_server(data_dir):
    with Server(data_dir) as running:
        yield running


def test_a_waiting_rematch_stays_out_of_a_new_data_folder(own_server, data_dir, pick_up):
    origin = f"http://localhost:{own_server.port}"
    old = Phone(own_server.wsgi).start(target=10).play(cards())
    thumb = kept_for_outages(ready(pick_up(origin + old.path)), old.group)
    with outage(own_server):
        thumb.tap("#rematch").moon(0).sees("#note", "waiting").goto("about:blank")
        shutil.rmtree(data_dir)
    new = Phone(own_server.wsgi).start(OTHERS)
    kept_for_outages(ready(thumb.goto(origin + new.path)), new.group).hand()
    until(lambda: totals(new)[0] == [4, 16, 6, 0])
    assert [game["players"] for game in games(new)] == [list(OTHERS)]
    names = thumb.evaluate("indexedDB.databases().then((all) => all.map(({ name }) => name).join())")
    assert new.group[3:] not in names and "hearts-group-" not in names
    with outage(own_server):
        thumb.reload().sees('[data-seat="0"]', "Wil")


def test_an_address_that_a_restore_gave_to_another_game_opens_that_one_offline(server, game, pick_up):
    with taken_away(server.log.with_name("data")):
        lost = game.phone.start(at=game.group).play(cards())
        thumb = kept_for_outages(ready(pick_up(lost.path, "localhost")), game.group).goto("about:blank")
    new = game.phone.start(OTHERS, at=game.group)
    assert new.path == lost.path
    thumb.goto(new.path).sees("#decide", "Another game")
    with outage(server):
        thumb.goto(new.path).sees('[data-seat="0"]', "Wil").tap("#decide").sees_totals(4, 16, 6, 0)
        thumb.reload().sees_totals(4, 16, 6, 0)
