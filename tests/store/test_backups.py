"""Accidents on the host: none may cost a stored game without a word."""

import os
import sqlite3
import subprocess
import sys
from contextlib import closing
from datetime import date, timedelta
from pathlib import Path, PureWindowsPath

import pytest
from click.testing import CliRunner

from scorekeeper.cli import main
from scorekeeper.hearts.refusal import Refused
from scorekeeper.store.database import backups, connect
from tests.support.phone import Phone, cards
from tests.support.servers import ROOT, Server, environment, until

SHEET = ROOT / "tests/sheets/per-hand.csv"
TODAY = date.today()
posix = pytest.mark.skipif(sys.platform == "win32", reason="Windows won't move or delete an open file")


@pytest.fixture
def run(data_dir):
    def run(*arguments):
        arguments = [*map(str, arguments), "--data-dir", str(data_dir)]
        return CliRunner().invoke(main, arguments, catch_exceptions=False)

    return run


@pytest.fixture
def database(run, data_dir):
    """With one game in it."""
    run("import", SHEET)
    return data_dir / "scorekeeper.db"


def daily(database, days_ago):
    backups.keep_daily(database, day := TODAY - timedelta(days_ago))
    return database.with_name("backups") / f"daily-{day}.db"


def damage(file, part="hands"):
    with closing(sqlite3.connect(file)) as connection:
        connection.execute("PRAGMA wal_checkpoint(TRUNCATE)")
        (size,) = connection.execute("PRAGMA page_size").fetchone()
        pages = dict(connection.execute("SELECT name, rootpage FROM sqlite_master"), header=1)
    if part == "schema":
        place, junk = file.read_bytes().index(b"CREATE TABLE hands") + 2, b"\xff\xfe"
    elif part == "write version":  # SQLite then reads the file, but won't write to it or to a copy.
        place, junk = 18, b"\xff"
    else:
        place, junk = (pages[part] - 1) * size, bytes(size)
    with file.open("r+b") as stream:
        stream.seek(place)
        stream.write(junk)


def contents(folder):
    return {file.name: file.read_bytes() for file in folder.iterdir()}


@posix
@pytest.mark.slow
@pytest.mark.parametrize("accident", ["header", "hands", "schema", "write version", "deleted"])
def test_hands_saved_after_a_restore_under_a_running_server_are_kept(
    run, server, data_dir, tmp_path, accident
):
    game, file = Phone(server.wsgi).start().play(cards()), data_dir / "scorekeeper.db"
    run("backup", tmp_path / "copy")
    game.play(cards([0, 0, 0, 13], 0))
    file.unlink() if accident == "deleted" else damage(file, accident)
    assert run("restore", tmp_path / "copy").exit_code == 0
    game.again().play(cards(), cards(), cards())
    server.kill()
    server.start()
    assert game.again().totals == [16, 64, 24, 0]


@posix
def test_no_hand_is_saved_into_a_deleted_database(make_app, data_dir):
    game = Phone(make_app()).start()
    (data_dir / "scorekeeper.db").unlink()
    for page in (game.save(), game.save()):
        assert page.status == 503
        assert "missing" in page.text()
    assert not (data_dir / "scorekeeper.db").exists()


def test_a_damaged_database_says_so_and_keeps_the_entry(make_app, database, run):
    group = run("links").stdout.split()[0].partition("/g/")[2]
    damage(database, "games")
    page = Phone(make_app()).post(f"/g/{group}/games/1/undo", {"token": "kept-token"})
    assert (page.status, page.fields("form")["token"]) == (503, "kept-token")
    assert "damaged" in page.text()


@pytest.mark.parametrize("accident", ["hands", "header", "schema", "write version", "emptied"])
def test_a_bad_copy_replaces_and_evicts_nothing(run, database, tmp_path, accident):
    (usb := tmp_path / "usb").mkdir()
    run("backup", usb / "copy")
    newest = [daily(database, days_ago) for days_ago in range(7, 0, -1)][-1]
    before = contents(usb), contents(newest.parent)
    database.write_bytes(b"") if accident == "emptied" else damage(database, accident)
    result = run("backup", usb / "copy")
    assert result.exit_code == 1
    assert str(newest) in result.stderr
    with pytest.raises(Refused):
        daily(database, 0)
    assert (contents(usb), contents(newest.parent)) == before


def test_a_schema_that_is_no_longer_text_counts_as_damage(make_app, run, database):
    good, bad = daily(database, 1), daily(database, 0)
    for file in (database, bad):
        damage(file, "schema")
    assert f'scorekeeper restore "{good}"' in run("links").stderr
    assert "not a usable backup" in run("restore", bad).stderr
    page = Phone(make_app()).get("/")
    assert page.status == 503
    assert "damaged" in page.text()


def test_serve_warns_of_damage_even_after_todays_backup(database, data_dir):
    good = daily(database, 0)
    damage(database)
    with Server(data_dir) as server:
        until(lambda: str(good) in server.log.read_text(), 10)
    assert "damaged" in server.log.read_text()


@pytest.mark.parametrize("command", [["migrate"], ["links"], ["import", SHEET], ["serve", "--group", "x"]])
@pytest.mark.parametrize("accident", ["deleted", "emptied", "without tables"])
def test_a_lost_database_stops_every_command(run, database, command, accident):
    _, good, bad = (daily(database, days_ago) for days_ago in (2, 1, 0))
    damage(bad)
    database.unlink()
    if accident != "deleted":
        with closing(sqlite3.connect(database)) as connection:
            connection.execute("VACUUM" if accident == "without tables" else "SELECT 1")
    result = run(*command)
    assert result.exit_code == 1
    assert f'scorekeeper restore "{good}"' in result.stderr
    assert database.exists() == (accident != "deleted")
    assert run("restore", good).exit_code == 0
    assert "Ann" in run("links").stdout


def test_a_lost_database_stops_the_app_and_only_its_log_names_files(make_app, database, caplog):
    good = daily(database, 0)
    database.unlink()
    page = Phone(make_app()).get("/")
    assert page.status == 503
    assert str(good) in caplog.text
    assert good.name not in page.text()


def test_backups_that_are_all_damaged_still_stop_a_fresh_start(run, database):
    damage(daily(database, 0))
    database.unlink()
    assert "no good backup" in run("migrate").stderr


def test_moving_the_backups_away_starts_afresh(run, database, tmp_path):
    folder = daily(database, 0).parent
    database.unlink()
    assert f"To start afresh, move {folder} elsewhere" in run("migrate").stderr
    folder.rename(tmp_path / "old")
    assert run("migrate").exit_code == 0


def test_a_backup_without_games_is_never_the_one_to_restore(run, data_dir):
    run("migrate")
    daily(database := data_dir / "scorekeeper.db", 0)
    database.unlink()
    assert run("import", SHEET).exit_code == 0
    good = daily(database, 1)
    database.unlink()
    assert str(good) in run("migrate").stderr


def test_backups_from_a_clock_that_ran_ahead_evict_nothing(run, database):
    ahead = [daily(database, days_ago) for days_ago in range(-400, -407, -1)]
    recent = [daily(database, days_ago) for days_ago in range(9, -1, -1)]
    assert sorted(ahead[0].parent.iterdir()) == recent[-7:] + ahead
    database.unlink()
    assert str(recent[-1]) in run("migrate").stderr


def test_what_a_killed_backup_left_is_cleared_away(run, database, data_dir, tmp_path):
    (usb := tmp_path / "usb").mkdir()
    dying = "import os; os.replace = lambda *_: os._exit(9); from scorekeeper.cli import main; main()"
    command = [sys.executable, "-c", dying, "backup", usb / "copy"]
    assert subprocess.run(command, env=environment(data_dir), cwd=ROOT, timeout=60).returncode == 9
    (left,) = usb.iterdir()
    run("backup", usb / "copy")
    assert left.exists(), "it could belong to a backup that is still running"
    ours, foreign = daily(database, 0).with_name(".partial-k2j4h5g6"), usb / ".partial-download"
    for file in (left, ours, foreign):
        file.touch()
        os.utime(file, (10**9, 10**9))
    run("backup", usb / "copy")
    daily(database, 0)
    assert [file.exists() for file in (left, ours, foreign)] == [False, False, True]


@pytest.mark.parametrize("command", ["backup", "migrate"])
@pytest.mark.parametrize("cause", ["is full", "read-only"])
def test_a_full_or_read_only_folder_is_named(run, data_dir, tmp_path, monkeypatch, command, cause):
    (usb := tmp_path / "usb").mkdir()
    folder, arguments = (usb, [usb / "copy"]) if command == "backup" else (data_dir, [])
    if command == "backup":
        run("import", SHEET)
    real = sqlite3.connect

    def limited(file, *more, **options):
        if folder.name + "/" not in str(file).replace(os.sep, "/"):
            return real(file, *more, **options)
        if cause == "read-only":
            uri = file if options.get("uri") else connect.uri(Path(file))
            return real(uri.replace("mode=rw", "mode=ro"), uri=True)
        (connection := real(file, *more, **options)).execute("PRAGMA max_page_count = 1")
        return connection

    for module in (sqlite3, sqlite3.dbapi2):
        monkeypatch.setattr(module, "connect", limited)
    message = run(command, *arguments).stderr
    assert str(folder) in message
    assert cause in message
    assert not list(usb.iterdir())


@pytest.mark.parametrize(
    ("path", "uri"),
    [
        (r"\\nas\x\our games.db", "file:////nas/x/our%20games.db?mode=rw"),
        (r"C:\100% #1\a.db", "file:///C:/100%25%20%231/a.db?mode=rw"),
    ],
)
def test_a_windows_path_leaves_the_uris_authority_empty(path, uri):
    assert connect.uri(PureWindowsPath(path)) == uri


def test_a_data_folder_that_cannot_be_made_is_an_outage_that_the_log_explains(make_app, tmp_path, caplog):
    (tmp_path / "file").touch()
    assert Phone(make_app(data_dir=tmp_path / "file/below")).get("/healthz").status == 503
    assert "below" in caplog.text
