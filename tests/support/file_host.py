"""A plain file server on loopback, as any static host would be."""

import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

from tests.support.servers import free_port


class _Handler(SimpleHTTPRequestHandler):
    def __init__(self, host, *request):
        self.host = host
        super().__init__(*request, directory=host.folder)

    def send_head(self):
        # It counts whole seconds, and a test can publish twice in one.
        del self.headers["If-Modified-Since"]
        if self.path not in self.host.redirects:
            return super().send_head()
        self.send_response(302)
        self.send_header("Location", self.host.redirects[self.path])
        self.end_headers()
        return None

    def end_headers(self):
        for name, value in self.host.headers.items():
            self.send_header(name, value)
        super().end_headers()

    def log_message(self, *_):
        pass


class FileHost:
    """`headers` go on every response, and `redirects` lead from one path to another."""

    def __init__(self, folder, headers=None, redirects=None):
        self.folder, self.port, self.server = folder, free_port(), None
        self.headers, self.redirects = headers or {}, redirects or {}
        self.origin = f"http://localhost:{self.port}"

    def __enter__(self):
        self.server = ThreadingHTTPServer(("127.0.0.1", self.port), partial(_Handler, self))
        threading.Thread(target=self.server.serve_forever, args=[0.05], daemon=True).start()
        return self

    def __exit__(self, *_):
        self.stop()

    def stop(self):
        if self.server:
            self.server.shutdown()
            self.server.server_close()
        self.server = None
