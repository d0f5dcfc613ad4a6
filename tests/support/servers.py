"""Real servers on loopback, as child processes."""

import http.client
import os
import socket
import subprocess
import sys
import time
from importlib.util import find_spec
from pathlib import Path

from scorekeeper.settings import Settings
from tests.support.apps import app_for, empty_group
from tests.support.needs import missing

ROOT = Path(__file__).resolve().parents[2]
TUNED = ["-c", "python:scorekeeper.gunicorn_config"]


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def environment(data_dir, database_url=None, **settings):
    """Never the user's own SCOREKEEPER_* settings, which could point at their real games."""
    clean = {name: value for name, value in os.environ.items() if not name.startswith("SCOREKEEPER_")}
    chosen = {"data_dir": data_dir, "database_url": database_url} | settings
    return clean | {f"SCOREKEEPER_{name.upper()}": str(value) for name, value in chosen.items() if value}


def until(condition, seconds=30):
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, "gave up waiting"
        time.sleep(0.03)
    return result


class Server:
    """`scorekeeper serve`, or with `gunicorn` a list of gunicorn's options."""

    def __init__(self, data_dir, database_url=None, gunicorn=None, **settings):
        self.port = free_port()
        self.origin = f"http://127.0.0.1:{self.port}"
        self.env = environment(data_dir, database_url, **settings)
        self.settings = Settings(Path(data_dir), database_url)
        self.log = Path(data_dir).with_name(f"server-{self.port}.log")
        self.command = ["-m", "scorekeeper", "serve", "--host", "127.0.0.1", "--port", str(self.port)]
        if gunicorn is not None:
            if not find_spec("gunicorn"):
                missing("gunicorn", "install the server extra (.venv/bin/pip install -e '.[server]')")
            self.env["XDG_RUNTIME_DIR"] = str(self.log.parent)  # For its control socket.
            self.command = [
                "-m",
                "gunicorn",
                "-b",
                f"127.0.0.1:{self.port}",
                *gunicorn,
                "scorekeeper.app:create_app()",
            ]

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *_):
        self.process.terminate()
        try:
            self.process.wait(15)
        finally:
            self.kill()

    def start(self):
        with self.log.open("a") as log:
            command = [sys.executable, *self.command]
            self.process = subprocess.Popen(command, env=self.env, cwd=ROOT, stdout=log, stderr=log)
        until(self._answers)

    def kill(self):
        self.process.kill()
        self.process.wait()

    def empty_group(self):
        with app_for(self.settings, None) as app:
            return empty_group(app)

    def _answers(self):
        assert self.process.poll() is None, self.log.read_text()
        connection = http.client.HTTPConnection("127.0.0.1", self.port, timeout=10)
        try:
            connection.request("GET", "/healthz")
            return connection.getresponse().status == 200
        except OSError:
            return False
        finally:
            connection.close()

    def wsgi(self, environ, start_response):
        """Forwards to the real server, so that a `Phone` can talk to it."""
        headers = {
            name[5:].replace("_", "-"): value for name, value in environ.items() if name.startswith("HTTP_")
        }
        if environ.get("CONTENT_TYPE"):
            headers["Content-Type"] = environ["CONTENT_TYPE"]
        connection = http.client.HTTPConnection("127.0.0.1", self.port, timeout=40)
        try:
            target = f"{environ['PATH_INFO']}?{environ['QUERY_STRING']}"
            connection.request(
                environ["REQUEST_METHOD"], target, environ["wsgi.input"].read() or None, headers
            )
            response = connection.getresponse()
            start_response(f"{response.status} {response.reason}", response.getheaders())
            return [response.read()]
        finally:
            connection.close()
