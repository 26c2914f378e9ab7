"""The callers in this process that wait for a collective to change."""

import threading
from collections.abc import Callable


class Subscribers:
    def __init__(self) -> None:
        self._lock = threading.RLock()  # Garbage collection may unsubscribe at any point.
        self._waiting: dict[object, tuple[int, Callable[[], None]]] = {}

    def add(self, cid: int, wake: Callable[[], None]) -> Callable[[], None]:
        ticket = object()
        with self._lock:
            self._waiting[ticket] = (cid, wake)

        def remove() -> None:
            with self._lock:
                self._waiting.pop(ticket, None)

        return remove

    def wake(self, cid: int | None = None) -> None:
        """Wake those who wait for one collective, or for any."""
        with self._lock:
            waiting = self._waiting.copy()
        for wanted, wake in waiting.values():
            if cid is None or cid == wanted:
                wake()
