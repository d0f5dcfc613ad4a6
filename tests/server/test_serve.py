import os
import socket
import subprocess
import sys
import threading
from contextlib import contextmanager
from datetime import date

import pytest

from scorekeeper.awake import Awake
from scorekeeper.store.database import backups
from tests.support.phone import Phone
from tests.support.servers import ROOT, environment, until

SERVE = [sys.executable, "-m", "scorekeeper", "serve", "--host", "127.0.0.1"]


def on_a_terminal(data_dir, *options):
    pty = pytest.importorskip("pty")
    ours, theirs = pty.openpty()
    command, shown = [*SERVE, "--port", "0", *options], b""
    with subprocess.Popen(
        command, env=environment(data_dir), cwd=ROOT, stdout=theirs, stderr=theirs
    ) as process:
        os.close(theirs)
        try:
            while b"firewall" not in shown:
                shown += os.read(ours, 4096)
        finally:
            process.terminate()
    os.close(ours)
    return shown.decode()


def test_the_terminal_shows_the_home_group_and_its_code(data_dir, make_app):
    assert "█" in on_a_terminal(data_dir)
    first, second = (Phone(make_app()).start().group for _ in range(2))
    assert first in on_a_terminal(data_dir)
    assert second in on_a_terminal(data_dir, "--group", second[3:])
    assert second in on_a_terminal(data_dir)


def test_the_code_sets_both_colours_whatever_the_terminals_are(data_dir):
    rows = [line for line in on_a_terminal(data_dir).splitlines() if "█" in line]
    # The blocks are the code's light squares: bright white, on black.
    assert {(row[:10], row[-4:]) for row in rows} == {("\x1b[97m\x1b[40m", "\x1b[0m")}


def test_a_log_gets_the_address_but_no_link(server):
    until(lambda: "firewall" in server.log.read_text())
    assert server.origin in server.log.read_text()
    assert "/g/" not in server.log.read_text()


def test_a_busy_port_is_explained_in_a_sentence(data_dir):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        command = [*SERVE, "--port", str(taken.getsockname()[1])]
        result = subprocess.run(
            command, env=environment(data_dir), cwd=ROOT, capture_output=True, text=True, timeout=60
        )
    assert result.returncode == 1
    assert "is busy" in result.stderr
    assert len(result.stderr.splitlines()) == 1


def test_serve_keeps_a_week_of_daily_backups(server, data_dir):
    until(lambda: list(data_dir.glob("backups/daily-*")))
    for day in range(1, 11):
        backups.keep_daily(data_dir / "scorekeeper.db", date(2999, 1, day))
    assert sorted(path.stem[-2:] for path in data_dir.glob("backups/*")) == [
        f"{day:02}" for day in range(4, 11)
    ]


def test_the_host_stays_awake_after_each_change_and_then_may_sleep():
    events = []

    @contextmanager
    def hold():
        events.append("awake")
        yield
        events.append("may sleep")

    awake = Awake(hold, seconds=0.01)
    for changes in (1, 2):
        awake.poke()
        until(lambda changes=changes: events == ["awake", "may sleep"] * changes)
    awake.close()
    assert len(events) == 4


def test_a_host_that_cannot_stay_awake_carries_on_quietly(capfd):
    tried = threading.Event()

    def hold():
        tried.set()
        raise OSError

    awake = Awake(hold)
    awake.poke()
    assert tried.wait(20)
    awake.close()
    assert capfd.readouterr().err == ""
