"""Lets one thread at a time write, in the order in which they came."""

import threading


class WriteLock:
    """A queue of tickets. Unlike a lock, it can be left twice, so Ctrl-C cannot leave it held."""

    def __init__(self) -> None:
        self._lock = threading.RLock()  # Garbage collection may end a turn at any point.
        self._gates: dict[object, threading.Lock] = {}

    def wait(self, ticket: object, timeout: float) -> bool:
        gate = threading.Lock()
        gate.acquire()
        with self._lock:
            self._gates[ticket] = gate
            if len(self._gates) == 1:
                return True
        return gate.acquire(timeout=timeout)

    def leave(self, ticket: object) -> None:
        with self._lock:
            self._gates.pop(ticket, None)
            first = next(iter(self._gates.values()), None)
            if first and first.locked():
                first.release()
