"""What the benchmarks share: a figure, a lean client, and a bare Flask app to compare with."""

import http.client
import statistics
import time
from dataclasses import dataclass

from tests.support.servers import Server

BARE = """
import sys, flask, waitress
app = flask.Flask("bare")
app.get("/healthz")(lambda: "ok")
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
        return f"{self.name:<52}{self.value:>7.1f} {self.unit:<3} {verdict:<12} {self.detail}"


def bare_server(folder):
    server = Server(folder / "unused")
    server.command = ["-c", BARE, str(server.port)]
    return server


class Line:
    """One kept-alive connection. It parses no HTML, so that the client's own cost stays small."""

    def __init__(self, server, **headers):
        self.connection = http.client.HTTPConnection("127.0.0.1", server.port, timeout=60)
        self.headers = {"Accept-Encoding": "gzip"} | headers

    def ask(self, path, body=None):
        form = {"Content-Type": "application/x-www-form-urlencoded"} if body else {}
        self.connection.request("POST" if body else "GET", path, body, self.headers | form)
        response = self.connection.getresponse()
        data = response.read()
        if response.status != 200:
            raise RuntimeError(f"the server answered {response.status}")
        return response, data


def seconds(work):
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def medians(*works, rounds):
    """Taken in turn, so that a busy moment slows them all alike."""
    times = [[seconds(work) for work in works] for _ in range(rounds)]
    return [statistics.median(column) for column in zip(*times, strict=True)]
