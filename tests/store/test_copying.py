"""The database can be copied when it matters: as a plain file, and from a disk in trouble."""

import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing, suppress
from importlib.util import find_spec

import pytest

from scorekeeper.store.database.connect import open_existing
from tests.support.needs import missing
from tests.support.phone import Phone, cards
from tests.support.servers import ROOT, TUNED, Server, environment, until


def hands_in(file):
    with closing(sqlite3.connect(file)) as connection:
        return connection.execute("SELECT count(*) FROM hands").fetchone()[0]


@pytest.fixture
def copied_hands(data_dir, tmp_path):
    """Counts the hands in a copy of the one file. Another process copies it, as a person's would."""

    def count():
        copying = "import shutil, sys; shutil.copy(*sys.argv[1:])"
        command = [sys.executable, "-c", copying, data_dir / "scorekeeper.db", tmp_path / "copy.db"]
        subprocess.run(command, check=True, timeout=60)
        with suppress(sqlite3.DatabaseError):  # It was copied in the middle of a write.
            return hands_in(tmp_path / "copy.db")

    return count


@pytest.mark.slow
@pytest.mark.parametrize("gunicorn", [None, TUNED], ids=["waitress", "gunicorn"])
def test_a_quiet_servers_one_file_holds_every_hand(data_dir, copied_hands, gunicorn):
    if gunicorn and not find_spec("gunicorn"):
        missing("gunicorn", "pip install -e '.[server]'")
    with Server(data_dir, gunicorn=gunicorn) as server:
        Phone(server.wsgi).start().play(cards(), cards(), cards())
        assert until(lambda: copied_hands() == 3, 10)


def test_a_hand_saved_during_a_long_read_reaches_the_file_afterwards(make_app, data_dir, copied_hands):
    game = Phone(make_app()).start()
    with closing(sqlite3.connect(data_dir / "scorekeeper.db")) as reader:
        reader.execute("BEGIN").execute("SELECT * FROM hands").fetchall()
        game.play(cards())
        assert not copied_hands()
    assert until(lambda: copied_hands() == 1, 10)


def test_every_connection_asks_macos_to_flush_the_drive(make_app, data_dir):
    Phone(make_app()).get("/healthz")
    with closing(open_existing(data_dir / "scorekeeper.db")) as connection:
        assert connection.execute("PRAGMA fullfsync").fetchone() == (1,)


@pytest.mark.slow
@pytest.mark.parametrize("left", ["scorekeeper.db", "scorekeeper.db scorekeeper.db-wal", "scorekeeper.db*"])
@pytest.mark.parametrize(
    "trouble",
    ['{ cat /dev/zero > "$2/filler" || true; }', 'mount -o remount,ro,bind "$2"'],
    ids=["full", "read-only"],
)
def test_a_disk_in_trouble_can_still_be_backed_up(make_app, data_dir, tmp_path, trouble, left):
    """On a small disk of its own, which stops root too, with the files that a stop or a crash leaves."""
    private = ["unshare", "--map-root-user", "--mount"]
    (disk := tmp_path / "disk").mkdir()
    trial = [
        *private,
        "mount",
        "-t",
        "tmpfs",
        "tmpfs",
        disk,
    ]  # Some systems allow the namespace, but no mount.
    if not shutil.which("unshare") or subprocess.run(trial, timeout=60).returncode:
        missing("a private mount", "use Linux, with user namespaces allowed")
    script = f"""mount -t tmpfs -o size=4m tmpfs "$2" && cd "$1" && cp {left} "$2" && {trouble} &&
        cd "$5" && "$3" -m scorekeeper backup "$4" """
    command = [*private, "sh", "-c", script, "sh", data_dir, disk, sys.executable, tmp_path / "copy", ROOT]
    game = Phone(make_app()).start().play(cards())
    with closing(sqlite3.connect(data_dir / "scorekeeper.db")) as reader:
        until(lambda: reader.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()[0] == 0)
        reader.execute("BEGIN").execute("SELECT * FROM hands").fetchall()  # The next hand stays in the log.
        game.play(cards())
        result = subprocess.run(command, env=environment(disk), capture_output=True, text=True, timeout=60)
    assert result.returncode == 0, result.stderr
    assert hands_in(tmp_path / "copy") == (1 if left == "scorekeeper.db" else 2)
    assert not list(tmp_path.glob(".partial*"))
