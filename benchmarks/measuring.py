"""What the benchmarks share: a figure, a lean client, and a bare Flask app to compare with."""

import gzip
import http.client
import json
import statistics
import time
from dataclasses import dataclass
from urllib.parse import urlencode

from tests.support.servers import Server

BARE = """
import sys, flask, waitress
app = flask.Flask("bare")
app.get("/healthz", endpoint="health")(lambda: "ok")
app.get("/", endpoint="page")(lambda: '<!doctype html><script type="module" src="/script.js"></script>')
SCRIPT = 'document.body.innerHTML = "<button data-count>1</button>";'.ljust(1000)
app.get("/script.js", endpoint="script")(lambda: flask.Response(SCRIPT, mimetype="text/javascript"))
waitress.serve(app, host="127.0.0.1", port=sys.argv[1], threads=64, connection_limit=400)
"""


@dataclass(frozen=True)
class Figure:
    name: str
    value: float
    unit: str
    limit: float | None = None
    detail: str = ""

    @property
    def holds(self):
        return self.limit is None or self.value <= self.limit

    def __str__(self):
        verdict = "" if self.limit is None else f"{'within' if self.holds else 'MISSES'} {self.limit:g}"
        return f"{self.name:<52}{self.value:>7.2f} {self.unit:<3} {verdict:<12} {self.detail}"


def bare_server(folder):
    server = Server(folder / "unused")
    server.command = ["-c", BARE, str(server.port)]
    return server


class Connection:
    """One kept-alive connection. It parses no HTML, so that the client's own cost stays small."""

    def __init__(self, server, **headers):
        self.http = http.client.HTTPConnection("127.0.0.1", server.port, timeout=60)
        self.headers = {"Accept-Encoding": "gzip"} | headers

    def request(self, path, sent=None):
        """The response, and its body as it came over the wire. `sent` is posted as JSON."""
        if sent is None:
            self.http.request("GET", path, headers=self.headers)
        else:
            kind = {"Content-Type": "application/json"}
            self.http.request("POST", path, json.dumps(sent).encode(), self.headers | kind)
        response = self.http.getresponse()
        data = response.read()
        if response.status != 200:
            raise RuntimeError(f"the server answered {response.status}")
        return response, data

    def close(self):
        self.http.close()

    def request_json(self, path, sent=None):
        response, data = self.request(path, sent)
        return json.loads(gzip.decompress(data) if response.headers["Content-Encoding"] else data)


def snapshot_of(game):
    """The snapshot that the game's page carries for its script."""
    return json.loads(game.soup.main["data-word"])


def poll_path(game, snapshot):
    return f"{game.group}/sync?{urlencode({'game': snapshot['uid'], 'seen': snapshot['seen']})}"


def seconds(work):
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def cpu_seconds(work):
    start = time.process_time()
    work()
    return time.process_time() - start


def medians(*works, rounds):
    """Taken in turn, so that a busy moment slows them all alike."""
    times = [[seconds(work) for work in works] for _ in range(rounds)]
    return [statistics.median(column) for column in zip(*times, strict=True)]
