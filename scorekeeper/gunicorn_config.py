"""For `gunicorn -c python:scorekeeper.gunicorn_config`: enough threads to hold a club's waiting phones."""

import signal
from typing import Any

worker_class = "gthread"
workers = 2
threads = 512  # Threads start only as needed, and nearly all of them sleep.
worker_connections = 2000
keepalive = 130  # Longer than Caddy's two minutes, or Caddy could send a save down a closing connection.
limit_request_line = 8190  # A preview of new rules has “Our rules” in its address.
control_socket_disable = True  # It needs a home folder, which a service user lacks.


def post_worker_init(worker: Any) -> None:
    from .web.host import host

    waiters = host(worker.wsgi).waiters
    waiters.share_threads(worker.cfg.threads)

    for ending, handle in (
        (signal.SIGTERM, worker.handle_exit),
        (signal.SIGINT, worker.handle_quit),
        (signal.SIGQUIT, worker.handle_quit),
    ):

        def stop(number: int, frame: Any, handle: Any = handle) -> None:
            waiters.close()  # Otherwise the worker waits for every held request.
            handle(number, frame)

        signal.signal(ending, stop)
