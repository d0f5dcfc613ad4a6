"""A plain file server on loopback, as any static host would be."""

import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

from tests.support.servers import free_port


class _Quiet(SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass


class FileHost:
    def __init__(self, folder):
        self.folder, self.port, self.server = folder, free_port(), None
        self.origin = f"http://localhost:{self.port}"

    def __enter__(self):
        self.server = ThreadingHTTPServer(("127.0.0.1", self.port), partial(_Quiet, directory=self.folder))
        threading.Thread(target=self.server.serve_forever, args=[0.05], daemon=True).start()
        return self

    def __exit__(self, *_):
        self.stop()

    def stop(self):
        if self.server:
            self.server.shutdown()
            self.server.server_close()
        self.server = None
