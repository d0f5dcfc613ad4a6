"""A proxy on loopback that holds every byte back, as a poor signal does."""

import queue
import socket
import socketserver
import threading
import time
from contextlib import contextmanager, suppress


def _carry(source, sink, delay):
    """Reading goes on meanwhile, so that a long body is late once and not once for each piece."""
    pieces = queue.SimpleQueue()

    def read():
        with suppress(OSError):
            while piece := source.recv(65536):
                pieces.put((time.monotonic() + delay, piece))
        pieces.put(None)

    threading.Thread(target=read, daemon=True).start()
    with suppress(OSError):
        for due, piece in iter(pieces.get, None):
            time.sleep(max(0, due - time.monotonic()))
            sink.sendall(piece)
        sink.shutdown(socket.SHUT_WR)


@contextmanager
def slow_link(port, round_trip):
    """Gives another port, from which `port` is `round_trip` seconds away."""

    class Link(socketserver.BaseRequestHandler):
        def handle(self):
            with socket.create_connection(("127.0.0.1", port)) as host:
                threading.Thread(
                    target=_carry, args=(self.request, host, round_trip / 2), daemon=True
                ).start()
                _carry(host, self.request, round_trip / 2)

    with socketserver.ThreadingTCPServer(("127.0.0.1", 0), Link) as proxy:
        proxy.daemon_threads = True
        threading.Thread(target=proxy.serve_forever, daemon=True).start()
        try:
            yield proxy.server_address[1]
        finally:
            proxy.shutdown()
