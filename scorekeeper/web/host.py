"""What one process knows about the server around it."""

from collections.abc import Callable
from dataclasses import dataclass

from flask import Flask, current_app, request

from ..settings import Settings
from .sync.waiters import Waiters


@dataclass
class Host:
    settings: Settings
    waiters: Waiters
    listening_on: str = "0.0.0.0"
    on_change: Callable[[], None] = lambda: None
    migrated: bool = False
    next_erasing: float = 0
    """When to look again for deleted groups whose time is up, by `time.time`."""


def host(app: Flask = current_app) -> Host:
    found: Host = app.extensions["scorekeeper"]
    return found


def install(app: Flask, settings: Settings) -> None:
    this = app.extensions["scorekeeper"] = Host(settings, Waiters(app))

    @app.teardown_request
    def announce_change(_error: BaseException | None) -> None:
        if request.method == "POST":
            this.waiters.check_now()
            this.on_change()
