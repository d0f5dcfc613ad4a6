"""A proxy on loopback that holds every byte back, as a poor signal does."""

import queue
import socket
import socketserver
import threading
import time
from contextlib import contextmanager, suppress


def _forward(source, sink, delay):
    """Reading goes on meanwhile, so that a long body is late once and not once for each chunk."""
    chunks = queue.SimpleQueue()

    def read():
        with suppress(OSError):
            while chunk := source.recv(65536):
                chunks.put((time.monotonic() + delay, chunk))
        chunks.put(None)

    threading.Thread(target=read, daemon=True).start()
    with suppress(OSError):
        for due, chunk in iter(chunks.get, None):
            time.sleep(max(0, due - time.monotonic()))
            sink.sendall(chunk)
        sink.shutdown(socket.SHUT_WR)


@contextmanager
def slow_link(port, round_trip):
    """Gives another port, from which `port` is `round_trip` seconds away."""

    class Link(socketserver.BaseRequestHandler):
        def handle(self):
            with socket.create_connection(("127.0.0.1", port)) as host:
                threading.Thread(
                    target=_forward, args=(self.request, host, round_trip / 2), daemon=True
                ).start()
                _forward(host, self.request, round_trip / 2)

    with socketserver.ThreadingTCPServer(("127.0.0.1", 0), Link) as proxy:
        proxy.daemon_threads = True
        threading.Thread(target=proxy.serve_forever, daemon=True).start()
        try:
            yield proxy.server_address[1]
        finally:
            proxy.shutdown()
