"""Hold phones' requests until their game, their night or their group changes."""

import threading
from collections.abc import Callable, Hashable, Mapping
from dataclasses import dataclass, field
from typing import Any

from flask import Flask
from sqlalchemy.exc import SQLAlchemyError

HOLD_SECONDS = 25
_CHECK_SECONDS = 0.05

Reader = Callable[[set[Any]], Mapping[Any, object]]
"""Maps each id (a group's, a night's, or a series' game ids) to a value that changes whenever that does."""


@dataclass(eq=False)
class _Waiter:
    read: Reader
    id: Hashable
    seen: object
    woken: threading.Event = field(default_factory=threading.Event)


class Waiters:
    """One thread asks the database on behalf of every waiter, so it sees other workers' writes too."""

    def __init__(self, app: Flask) -> None:
        self.room = 0
        """How many requests may be held. None are until the server says how many threads it has."""
        self._app = app
        self._waiters: set[_Waiter] = set()
        # Reentrant, because `close` runs in a signal handler, which a second signal can interrupt.
        self._lock = threading.RLock()
        self._nudged = threading.Event()
        self._running = False

    def share_threads(self, threads: int) -> None:
        """A quarter are kept from waiting phones, so that they never starve those that are saving."""
        self.room = threads * 3 // 4

    def wait(
        self, read: Reader, id: Hashable, seen: object, hung_up: Callable[[], bool], urgent: bool = False
    ) -> bool:
        """Returns False at once when there is no room. A phone that hangs up loses its place within a second.

        There are a few more places for `urgent` requests, so that a hall of phones can't crowd out its board.
        """
        waiter = _Waiter(read, id, seen)
        with self._lock:
            if len(self._waiters) >= self.room + (self.room // 12 if urgent else 0):
                return False
            self._waiters.add(waiter)
            if not self._running:
                self._running = True
                threading.Thread(target=self._check_versions, name="waiters", daemon=True).start()
        for _ in range(HOLD_SECONDS):
            if waiter.woken.wait(1) or hung_up():
                break
        with self._lock:
            self._waiters.discard(waiter)
        return True

    def check_now(self) -> None:
        self._nudged.set()

    def close(self) -> None:
        with self._lock:
            self.room = 0
            for waiter in self._waiters:
                waiter.woken.set()

    def _check_versions(self) -> None:
        while True:
            self._nudged.wait(_CHECK_SECONDS)
            self._nudged.clear()
            with self._lock:
                waiters = list(self._waiters)
                self._running = bool(waiters)
            if not waiters:
                return
            for read in {waiter.read for waiter in waiters}:
                alike = [waiter for waiter in waiters if waiter.read is read]
                versions = self._versions(read, {waiter.id for waiter in alike})
                for waiter in alike:
                    if versions.get(waiter.id) != waiter.seen:
                        waiter.woken.set()

    def _versions(self, read: Reader, ids: set[Hashable]) -> Mapping[Hashable, object]:
        try:
            with self._app.app_context():
                return read(ids)
        except SQLAlchemyError:
            return {}  # Everyone wakes, finds the database down, and tells their phone.
