"""A restored database hands out the same ids and versions again, for other games and other hands."""

import json
import sqlite3
from contextlib import closing, contextmanager

import pytest

from scorekeeper.settings import Settings
from scorekeeper.store.database.copies import copy
from scorekeeper.store.database.restore import restore
from tests.support.phone import Phone, cards, moon


@pytest.fixture
def data_dir(tmp_path):
    """Not the shared one, since these tests replace its file."""
    return tmp_path / "data"


@pytest.fixture
def phone(make_app):
    return Phone(make_app())


@contextmanager
def taken_away(data_dir):
    with closing(sqlite3.connect(data_dir / "scorekeeper.db")) as live, closing(sqlite3.connect("")) as copy:
        live.backup(copy)
        yield
        copy.backup(live)


def poll(page):
    return json.loads(page.phone.get(f"{page.poll_path()}&now").data)["outcome"]


def test_a_hand_never_lands_in_the_game_that_got_its_games_id(phone, game, data_dir):
    with taken_away(data_dir):
        lost = phone.start(at=game.group)
    successor = phone.start(at=game.group)
    assert successor.path == lost.path
    page = lost.save()
    assert (page.status, poll(lost), successor.exported()["hands"]) == (409, "unknown", [])
    assert "backup" in page.text("#problems")


def test_a_form_or_poll_from_a_lost_version_is_not_taken_as_current(game, data_dir):
    with taken_away(data_dir):
        lost = game.play(cards())
    game.again().play(moon(0))
    assert [lost.save().status, lost.press("Undo").status] == [409, 409]
    assert (poll(lost), game.again().totals) == ("restored", [0, 26, 26, 26])


def test_restore_never_hands_out_a_lost_games_address_again(phone, game, data_dir, tmp_path):
    copy(data_dir / "scorekeeper.db", tmp_path / "backup.db")
    lost = phone.start(at=game.group)
    restore(tmp_path / "backup.db", Settings(data_dir))
    assert phone.start(at=game.group).path != lost.path
    assert lost.save().status == 404
