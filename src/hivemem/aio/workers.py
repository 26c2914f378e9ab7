"""The threads that do the blocking work.

Each method of each database has a "lane": a thread pool of its own. So writes that wait for a lock
fill only their lane, reads go on, and the loop's default executor is left to the application.
"""

import os
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from contextvars import copy_context
from typing import Any, TypeVar
from weakref import WeakKeyDictionary

T = TypeVar("T")
# A judgement, not a measurement: more threads let more calls of one method wait on I/O at once,
# but each needs a database connection, and they all compete for the GIL.
LANE_THREADS = 8

_lanes: WeakKeyDictionary[object, dict[object, ThreadPoolExecutor]] = WeakKeyDictionary()
if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=_lanes.clear)


def submit(store: object, lane: object, work: Callable[..., T], *args: Any) -> Future[T]:
    """Run `work` in one of a store's lanes or, if `lane` is None, at once on a new thread."""
    lanes = {} if lane is None else _lanes.setdefault(store, {})
    threads = lanes.get(lane) or lanes.setdefault(lane, ThreadPoolExecutor(LANE_THREADS, "hivemem"))
    return threads.submit(copy_context().run, work, *args)


def dismiss(store: object) -> None:
    """Let a store's threads end, once they have done the work that they were given."""
    _lanes.pop(store, None)
