"""Tells of changes to a changing set of collectives."""

import threading
from collections.abc import Callable, Iterable

from hivemem.sql.engine import Engine


class Alerts:
    def __init__(self, engine: Engine, wake: Callable[[], None]) -> None:
        self._engine = engine
        self._wake = wake
        self._lock = threading.Lock()
        self._undo: dict[int, Callable[[], None]] = {}
        self._closed = False

    def cover(self, cids: Iterable[int]) -> None:
        with self._lock:
            wanted = set() if self._closed else set(cids)
            for cid in self._undo.keys() - wanted:
                self._undo.pop(cid)()
            for cid in wanted - self._undo.keys():
                self._undo[cid] = self._engine.subscribe(cid, self._wake)

    def close(self) -> None:
        self._closed = True
        self.cover(())
