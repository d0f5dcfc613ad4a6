"""A host gives out row ids again after a restore or a fresh start, and no phone may be misled by that."""

import json
import shutil

import pytest

from tests.browser.test_storage_of_2_0 import holding
from tests.browser.test_without_the_host import games, ready, totals
from tests.released import test_release_1_0
from tests.released.test_release_2_0 import WITH_WAITING_HAND
from tests.support.browser import HOST
from tests.support.phone import NAMES, Phone, cards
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


def with_what_2_0_left_under_the_same_row_id(server, pick_up):
    phone, origin = Phone(server.wsgi), f"http://{HOST}:{server.port}"
    game = phone.start(OTHERS)
    assert game.soup.html["data-group-id"] == "2"
    thumb = holding(pick_up(f"{origin}/healthz"), "phone_storage.json").goto(origin + game.path)
    return game, thumb.tap("#decide").sees("[data-doubt]", "Fay")


def test_a_game_of_version_2_0_that_is_another_groups_stays_out_and_is_kept(own_server, pick_up):
    game, thumb = with_what_2_0_left_under_the_same_row_id(own_server, pick_up)
    thumb.press("another group’s").sees(".notice", "stays on this phone")
    thumb.goto(f"http://{HOST}:{own_server.port}/").sees("[data-unlinked]", "Fay").hides("[data-doubt]")
    assert [each["players"] for each in games(game)] == [list(OTHERS)]


def test_a_game_of_version_2_0_in_doubt_goes_to_the_group_that_the_table_names(own_server, pick_up):
    game, thumb = with_what_2_0_left_under_the_same_row_id(own_server, pick_up)
    thumb.press("belongs here").hides("[data-doubt]")
    until(lambda: list(WITH_WAITING_HAND) in totals(game))


def test_hands_of_version_1_0_stay_out_of_another_groups_copy_of_their_game(phone, server, pick_up):
    files = test_release_1_0.FILES
    phone.start(NAMES)
    group = server.empty_group()
    phone.upload(group, (files / "games.json").read_bytes()).press("Import").follow()
    copy = phone.get(phone.get(group).soup.select_one("a.playing")["href"])
    thumb = pick_up("/nowhere")
    thumb.evaluate(
        "(left) => void Object.assign(localStorage, left)",
        json.loads((files / "phone_storage.json").read_bytes()),
    )
    ready(thumb.goto(copy.path)).hand().sees("#note", "Classic")
    until(
        lambda: (
            copy.again().totals == [was + more for was, more in zip(copy.totals, (4, 16, 6, 0), strict=True)]
        )
    )
    assert thumb.evaluate("localStorage.length") == 2
