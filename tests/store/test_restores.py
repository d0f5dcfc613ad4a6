"""A restore takes the games back. It keeps the links as they are, and drops no hand unseen."""

import sqlite3
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import closing
from datetime import date

import pytest

from scorekeeper.settings import Settings
from scorekeeper.store.database import backups
from scorekeeper.store.database.copies import copy
from scorekeeper.store.database.restore import restore
from tests.released.test_release_2_0 import write_database
from tests.support.nights import ClubNight
from tests.support.phone import Phone, cards
from tests.support.servers import ROOT, environment

NAMING = """INSERT INTO changes
    (group_id, version, kind, token, digest, phone, phone_name, title, detail, before, after, undone, at)
    VALUES (1, 1, 'name', 'first-change', '', '', '', 'leaving the group unnamed', '', '{}', '{}', 0, datetime())"""


@pytest.fixture
def phone(make_app):
    return Phone(make_app())


@pytest.fixture
def back_up(data_dir, tmp_path):
    def back_up(name="backup.db"):
        copy(data_dir / "scorekeeper.db", tmp_path / name)
        return tmp_path / name

    return back_up


def replace_links(phone, group):
    return phone.get(f"{group}/replace-links").press("Replace").follow().group


def links_of(phone, group):
    game = phone.get(f"{group}/games/1")
    return [group, game.path, game.watch_path(), game.standings_path()]


def statuses(phone, *paths):
    return [phone.get(path).status for path in paths]


@pytest.mark.parametrize("known_by", ["uid", "first change"])
def test_replaced_links_stay_dead_and_the_new_ones_live(phone, game, back_up, data_dir, known_by):
    old, backup = links_of(phone, game.group), back_up()
    between = replace_links(phone, game.group)
    new = links_of(phone, replace_links(phone, between))
    if known_by == "first change":
        with closing(sqlite3.connect(data_dir / "scorekeeper.db")) as live, live:
            live.execute("UPDATE groups SET uid = 'not the same'")
    for _ in range(2):
        restore(backup, Settings(data_dir))
        assert statuses(phone, between, *old, *new) == [404] * 5 + [200] * 4


def test_a_nights_replaced_links_stay_dead_too(phone, back_up, data_dir):
    night = ClubNight(phone.client.application).begin()
    old, backup = (night.table_path(1), night.board_path()), back_up()
    night.group = replace_links(phone, night.group)
    new = night.table_path(1), night.board_path()
    restore(backup, Settings(data_dir))
    assert statuses(phone, *old, *new) == [404, 404, 200, 200]


def test_a_night_and_its_league_come_back_as_they_were(phone, back_up, data_dir):
    night = ClubNight(phone.client.application, hands=1).begin().finish_round()

    def seen():
        league = phone.get(f"{night.group}/stats").all("[data-league]")
        return phone.get(f"{night.path}/export.json").data, league

    before, backup = seen(), back_up()
    night.begin().finish_round()
    assert seen()[1] != before[1]
    restore(backup, Settings(data_dir))
    assert seen() == before


def test_a_group_that_was_still_empty_keeps_its_new_link(phone, back_up, data_dir):
    old, backup = phone.empty_group(), back_up()
    new = replace_links(phone, old)
    restore(backup, Settings(data_dir))
    assert statuses(phone, old, new) == [404, 200]


@pytest.fixture
def empty_group_of_2_0(data_dir, tmp_path):
    """Its link, and a backup from when it was empty. The live database is 2.0's too, and has a change since."""
    for file in (tmp_path / "2.0.db", data_dir / "scorekeeper.db"):
        write_database(file)
    with closing(sqlite3.connect(data_dir / "scorekeeper.db")) as live, live:
        live.execute(NAMING)
        [(key,)] = live.execute("SELECT key FROM groups WHERE id = 1")
    return f"/g/{key}", tmp_path / "2.0.db"


def test_an_empty_group_in_a_backup_from_2_0_keeps_its_newest_link(empty_group_of_2_0, make_app, data_dir):
    (link, backup), phone = empty_group_of_2_0, Phone(make_app())
    for _ in range(3):
        dead, link = link, replace_links(phone, link)
        restore(backup, Settings(data_dir))
        assert statuses(phone, empty_group_of_2_0[0], dead, link) == [404, 404, 200]


def test_phones_still_find_their_games_of_a_group_that_was_empty_in_2_0(
    empty_group_of_2_0, make_app, data_dir
):
    (link, backup), phone = empty_group_of_2_0, Phone(make_app())
    phone.get(link)
    with closing(sqlite3.connect(data_dir / "scorekeeper.db")) as live:
        [(uid,)] = live.execute("SELECT uid FROM groups WHERE id = 1")
    restore(backup, Settings(data_dir))
    assert uid in phone.get(link).data.decode()


def test_a_group_that_was_deleted_in_an_old_backup_can_be_brought_back(phone, game, back_up, data_dir):
    game.play(cards())
    phone.get(f"{game.group}/delete").press("Delete", {"confirm": "delete"})
    with closing(sqlite3.connect(backup := back_up())) as old, old:
        old.execute("UPDATE groups SET deleted_at = datetime('now', '-40 days')")
    restore(backup, Settings(data_dir))
    phone.get(game.group).press("Bring the group back")
    assert game.again().totals == [4, 16, 6, 0]


def test_the_form_that_made_the_group_is_no_way_to_its_new_link(phone, back_up, data_dir):
    form, names = phone.get("/"), {f"players-{seat}": name for seat, name in enumerate("ABCD")}
    old, backup = form.send("form#new-game", names).follow().group, back_up()
    new = replace_links(phone, old)
    restore(backup, Settings(data_dir))
    assert form.send("form#new-game", names).follow().group != new


def test_another_data_folders_group_never_gets_the_link(phone, game, back_up, make_app, tmp_path):
    stranger = Phone(make_app(data_dir=tmp_path / "fresh"))
    theirs = replace_links(stranger, stranger.start().group)
    restore(back_up(), Settings(tmp_path / "fresh"))
    assert statuses(stranger, theirs, game.group) == [404, 200]


def test_a_backup_with_newer_links_than_the_database_brings_them(phone, game, back_up, data_dir, tmp_path):
    (laptop := tmp_path / "laptop").mkdir()
    back_up("laptop/scorekeeper.db")
    new = replace_links(phone, game.group)
    restore(back_up(), Settings(laptop))
    with closing(sqlite3.connect(laptop / "scorekeeper.db")) as restored:
        assert restored.execute("SELECT '/g/' || key FROM groups").fetchall() == [(new,)]


@pytest.mark.skipif(sys.platform == "win32", reason="Windows won't delete an open file")
def test_without_the_database_the_newest_backup_has_the_links(phone, game, back_up, data_dir):
    backup, new = back_up(), replace_links(phone, game.group)
    backups.keep_daily(data_dir / "scorekeeper.db", date.today())
    (data_dir / "scorekeeper.db").unlink()
    restore(backup, Settings(data_dir))
    assert statuses(phone, game.group, new) == [404, 200]


def test_every_hand_acknowledged_during_a_restore_is_in_one_database(game, back_up, data_dir, monkeypatch):
    backup, saves = back_up(), []
    with ThreadPoolExecutor(1) as table:

        def copy_then_save(*files):
            copy(*files)
            saves.append(table.submit(lambda: game.again().save().status))
            wait(saves, timeout=0.5)

        for module in ("backups", "restore"):
            monkeypatch.setattr(f"scorekeeper.store.database.{module}.copy", copy_then_save)
        kept = restore(backup, Settings(data_dir))
    with closing(sqlite3.connect(kept)) as replaced:
        (set_aside,) = replaced.execute("SELECT count(*) FROM hands").fetchone()
    acknowledged = [save.result() for save in saves].count(303)
    assert set_aside + len(game.exported()["hands"]) == acknowledged > 0


def test_a_killed_restore_leaves_nothing_in_the_temp_folder(game, back_up, data_dir, tmp_path):
    (temp := tmp_path / "temp").mkdir()
    dying = """import os
from scorekeeper.store.database import backups
backups.keep = lambda *_: os._exit(9)
from scorekeeper.cli import main
main()"""
    command, env = [sys.executable, "-c", dying, "restore", back_up()], environment(data_dir)
    assert subprocess.run(command, env=env | {"TMPDIR": str(temp)}, cwd=ROOT, timeout=60).returncode == 9
    assert not list(temp.iterdir())
    assert game.play(cards()).totals == [4, 16, 6, 0]
