"""The threads that do the blocking work.

Each method of each database has a lane of its own. So writes that wait for a lock fill only their
lane, reads go on beside them, and the event loop's default executor is left to the application.
"""

import os
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from contextvars import copy_context
from typing import Any, TypeVar
from weakref import WeakKeyDictionary

T = TypeVar("T")
LANE_THREADS = 8

_lanes: WeakKeyDictionary[object, dict[object, ThreadPoolExecutor]] = WeakKeyDictionary()
if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=_lanes.clear)


def submit(home: object, lane: object, work: Callable[..., T], *args: Any) -> Future[T]:
    """Run `work` in one of `home`'s lanes or, if `lane` is None, at once on a thread of its own."""
    lanes = {} if lane is None else _lanes.setdefault(home, {})
    threads = lanes.get(lane) or lanes.setdefault(lane, ThreadPoolExecutor(LANE_THREADS, "hivemem"))
    return threads.submit(copy_context().run, work, *args)


def dismiss(home: object) -> None:
    """Let its threads end, once they have done the work that they were given."""
    _lanes.pop(home, None)
