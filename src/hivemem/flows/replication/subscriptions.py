"""Subscribes one callback to the commits of a set of collectives that changes over time."""

import threading
from collections.abc import Callable, Iterable

from hivemem.sql.engine import Engine


class Subscriptions:
    def __init__(self, engine: Engine, wake: Callable[[], None]) -> None:
        self._engine = engine
        self._wake = wake
        self._lock = threading.Lock()
        self._unsubscribe: dict[int, Callable[[], None]] = {}
        self._closed = False

    def update(self, cids: Iterable[int]) -> bool:
        """Subscribe to exactly these collectives. Returns whether the set changed."""
        with self._lock:
            current, wanted = set(self._unsubscribe), set() if self._closed else set(cids)
            for cid in current - wanted:
                self._unsubscribe.pop(cid)()
            for cid in wanted - current:
                self._unsubscribe[cid] = self._engine.subscribe(cid, self._wake)
            return current != wanted

    def close(self) -> None:
        self._closed = True
        self.update(())
