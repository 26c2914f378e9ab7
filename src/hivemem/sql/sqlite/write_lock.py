"""Lets one thread at a time write, first come, first served."""

import threading


class WriteLock:
    """A ticket lock. Releasing twice is harmless, so Ctrl-C cannot leave it held."""

    def __init__(self) -> None:
        self._lock = threading.RLock()  # Garbage collection may release it at any point.
        self._waiters: dict[object, threading.Lock] = {}

    def acquire(self, ticket: object, timeout: float) -> bool:
        waiter = threading.Lock()
        waiter.acquire()
        with self._lock:
            self._waiters[ticket] = waiter
            if len(self._waiters) == 1:
                return True
        return waiter.acquire(timeout=timeout)

    def release(self, ticket: object) -> None:
        with self._lock:
            self._waiters.pop(ticket, None)
            first = next(iter(self._waiters.values()), None)
            if first and first.locked():
                first.release()
