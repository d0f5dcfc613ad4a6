"""Hold phones' requests until their game changes."""

import threading
from collections.abc import Callable
from dataclasses import dataclass, field

from flask import Flask
from sqlalchemy.exc import SQLAlchemyError

from ...store import history

HOLD_SECONDS = 25
_LOOK_SECONDS = 0.05


@dataclass(eq=False)
class _Waiter:
    game_id: int
    seen: tuple[int, int]
    woken: threading.Event = field(default_factory=threading.Event)


class Waiters:
    """One thread asks the database on behalf of every waiter, so it sees other workers' writes too."""

    def __init__(self, app: Flask) -> None:
        self.room = 0
        """How many requests may be held. None are until the server says how many threads it has."""
        self._app = app
        self._waiters: set[_Waiter] = set()
        self._lock = (
            threading.RLock()
        )  # `close` runs in a signal handler, which a second signal can interrupt.
        self._nudged = threading.Event()
        self._running = False

    def share_threads(self, threads: int) -> None:
        """A quarter stay free, so that waiting phones never starve those that are saving."""
        self.room = threads * 3 // 4

    def wait(self, game_id: int, seen: tuple[int, int], hung_up: Callable[[], bool]) -> bool:
        """False at once when there is no room. A phone that hangs up loses its place within a second."""
        waiter = _Waiter(game_id, seen)
        with self._lock:
            if len(self._waiters) >= self.room:
                return False
            self._waiters.add(waiter)
            if not self._running:
                self._running = True
                threading.Thread(target=self._look, name="waiters", daemon=True).start()
        for _ in range(HOLD_SECONDS):
            if waiter.woken.wait(1) or hung_up():
                break
        with self._lock:
            self._waiters.discard(waiter)
        return True

    def look_now(self) -> None:
        self._nudged.set()

    def close(self) -> None:
        with self._lock:
            self.room = 0
            for waiter in self._waiters:
                waiter.woken.set()

    def _look(self) -> None:
        while True:
            self._nudged.wait(_LOOK_SECONDS)
            self._nudged.clear()
            with self._lock:
                waiters = list(self._waiters)
                self._running = bool(waiters)
            if not waiters:
                return
            versions = self._versions({waiter.game_id for waiter in waiters})
            for waiter in waiters:
                if versions.get(waiter.game_id) != waiter.seen:
                    waiter.woken.set()

    def _versions(self, game_ids: set[int]) -> dict[int, tuple[int, int]]:
        try:
            with self._app.app_context():
                return history.versions(game_ids)
        except SQLAlchemyError:
            return {}  # Everyone wakes, finds the database down, and tells their phone.
