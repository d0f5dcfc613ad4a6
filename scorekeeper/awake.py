"""Keep the host from sleeping while a table is playing."""

import logging
import threading
import warnings
from collections.abc import Callable
from contextlib import AbstractContextManager, suppress

_HOUR = 3600


def _keep_running() -> AbstractContextManager[object]:
    from wakepy import keep

    logging.getLogger("wakepy").setLevel(logging.CRITICAL)
    warnings.filterwarnings("ignore", module="wakepy")
    return keep.running(on_fail="pass")


class Awake:
    """Holds off sleep from each `poke` until an hour passes without one."""

    def __init__(
        self, hold: Callable[[], AbstractContextManager[object]] = _keep_running, seconds: float = _HOUR
    ) -> None:
        self._hold, self._seconds = hold, seconds
        self._poked = threading.Event()
        self._closed = False
        self._thread = threading.Thread(target=self._run, name="awake", daemon=True)
        self._thread.start()

    def poke(self) -> None:
        self._poked.set()

    def close(self) -> None:
        self._closed = True
        self._poked.set()
        self._thread.join(1)

    def _run(self) -> None:
        # Staying awake is a courtesy. Whatever stops it on this system must not disturb the game.
        with suppress(Exception):
            while self._poked.wait() and not self._closed:
                with self._hold():
                    while self._poked.wait(self._seconds) and not self._closed:
                        self._poked.clear()
