"""A lock and a helper thread. A fork copies no threads, so each process has its own of both."""

import os
import threading
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from typing import TypeVar

T = TypeVar("T")


class ProcessLock:
    def __init__(self) -> None:
        self._locks: dict[int, threading.Lock] = {}

    def __call__(self) -> threading.Lock:
        return self._locks.setdefault(os.getpid(), threading.Lock())


def on_two_cores(work: Callable[[int], T], items: Sequence[int]) -> list[T]:
    """`map`, for work that releases the GIL. What the helper is too busy for, the caller does."""
    pending = iter(items)

    def share() -> dict[int, T]:
        return {item: work(item) for item in pending}

    try:
        helped = _helper(os.getpid()).submit(share)
    except RuntimeError:  # The interpreter is shutting down.
        return list(map(work, items))
    done = share()
    if not helped.cancel():
        done |= helped.result()
    return [done[item] for item in items]


@cache
def _helper(pid: int) -> ThreadPoolExecutor:
    return ThreadPoolExecutor(1, "hivemem-scan")
