"""The image's own commands and the Caddyfile in compose.yaml, without a container engine."""

import json
import re
import shutil
import subprocess
import sys
import textwrap
import zipfile

import pytest
from hatchling.builders.wheel import WheelBuilder

from tests.support.needs import missing
from tests.support.servers import ROOT, environment, free_port, until

DOCKERFILE = (ROOT / "Dockerfile").read_text("utf-8")
COPIED = [name for line in re.findall(r"^COPY (.+) \S+$", DOCKERFILE, re.M) for name in line.split()]
HEALTH_CHECK, COMMAND = map(json.loads, re.findall(r"CMD (\[.+\])", DOCKERFILE))


@pytest.fixture
def installed(tmp_path):
    """The package, built from nothing but what the Dockerfile copies."""
    (source := tmp_path / "app").mkdir()
    for name in COPIED:
        (shutil.copytree if (ROOT / name).is_dir() else shutil.copy)(ROOT / name, source / name)
    [wheel] = WheelBuilder(str(source)).build(directory=str(tmp_path), versions=["standard"])
    with zipfile.ZipFile(wheel) as archive:
        archive.extractall(tmp_path / "installed")
    return tmp_path / "installed"


def test_the_builder_is_sent_just_what_the_dockerfile_copies():
    rules = re.findall(r"^[^#].*", (ROOT / ".dockerignore").read_text("utf-8"), re.M)
    assert rules == ["*", *(f"!{name}" for name in COPIED)]


def test_the_command_serves_and_backs_up_and_the_health_check_tells_whether_it_runs(installed, tmp_path):
    port, data = str(free_port()), tmp_path / "data"
    env = environment(data, public_url="https://hearts.example.org", trusted_proxies=1)
    check = [sys.executable, *(part.replace("8026", port) for part in HEALTH_CHECK[1:])]

    def is_healthy():
        return subprocess.run(check, capture_output=True, timeout=30).returncode == 0

    command = [sys.executable, "-m", *COMMAND, "--host", "127.0.0.1", "--port", port]
    with subprocess.Popen(command, cwd=installed, env=env, stdout=subprocess.DEVNULL) as server:
        try:
            until(is_healthy)
            until(lambda: list(data.glob("backups/daily-*")))
        finally:
            server.terminate()
    assert server.returncode == 0
    assert not is_healthy()


def test_caddy_accepts_the_caddyfile(tmp_path):
    if not shutil.which("caddy"):
        missing("Caddy", "install it (Debian: apt install caddy)")
    content = re.search(r"content: \|\n(.+?)\nvolumes:", (ROOT / "compose.yaml").read_text("utf-8"), re.S)[1]
    caddyfile = tmp_path / "Caddyfile"
    caddyfile.write_text(textwrap.dedent(content).replace("${DOMAIN:-localhost}", "hearts.example.org"))
    config = json.loads(subprocess.check_output(["caddy", "adapt", "--config", caddyfile], timeout=30))
    [route] = config["apps"]["http"]["servers"]["srv0"]["routes"]
    assert route["match"] == [{"host": ["hearts.example.org"]}]
    assert route["handle"][0]["routes"][0]["handle"][0]["upstreams"] == [{"dial": "scorekeeper:8026"}]
    assert "http.log.error" in config["logging"]["logs"]["default"]["exclude"]
