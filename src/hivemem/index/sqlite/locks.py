"""A lock that a fork does not inherit. The thread that held it does not exist in the child."""

import os
import threading


class ProcessLock:
    def __init__(self) -> None:
        self._locks: dict[int, threading.Lock] = {}

    def __call__(self) -> threading.Lock:
        return self._locks.setdefault(os.getpid(), threading.Lock())
