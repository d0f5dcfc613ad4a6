"""What docs/hosting.md tells a host to paste."""

import re
import shutil
import subprocess
import sys

import pytest

from scorekeeper import gunicorn_config
from tests.support.needs import missing
from tests.support.servers import ROOT

CADDY_IDLE_SECONDS = 120
UNIT, PUBLIC = re.findall(r"```ini\n(.*?)```", (ROOT / "docs/hosting.md").read_text("utf-8"), re.S)


@pytest.mark.slow
@pytest.mark.parametrize("addition", ["", PUBLIC], ids=["box", "public server"])
def test_systemd_accepts_the_unit(tmp_path, addition):
    if not shutil.which("systemd-analyze"):
        missing("systemd", "use Linux (Debian: apt install systemd)")
    unit = tmp_path / "scorekeeper.service"
    unit.write_text(re.sub(r"/opt/scorekeeper/bin/\w+", sys.executable, UNIT + addition))
    result = subprocess.run(["systemd-analyze", "verify", unit], capture_output=True, text=True, timeout=60)
    assert (result.returncode, unit.name in result.stderr) == (0, False), result.stderr


def test_the_unit_waits_for_the_network_and_allows_gunicorns_connections():
    assert "Wants=network-online.target" in UNIT
    assert int(re.search(r"LimitNOFILE=(\d+)", UNIT)[1]) > gunicorn_config.worker_connections


def test_gunicorn_keeps_a_connection_longer_than_caddy_does():
    assert gunicorn_config.keepalive > CADDY_IDLE_SECONDS
