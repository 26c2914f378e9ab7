"""The live feed of a collective."""

from __future__ import annotations

from functools import partial
from queue import Empty, SimpleQueue
from time import monotonic
from typing import TYPE_CHECKING, Self

from hivemem.flows.watch import Follower

if TYPE_CHECKING:
    from datetime import timedelta

    from hivemem.kernel.store import Actor
    from hivemem.model.filter import Filter
    from hivemem.model.results import Change


class Watch:
    """An iterator of changes that waits for the next one. It holds no transaction meanwhile."""

    def __init__(
        self, actor: Actor, after: str | None, where: Filter, timeout: timedelta | float | None
    ) -> None:
        self._follower = Follower(actor, after, where, timeout)

    def __repr__(self) -> str:
        return f"<Watch {'ended' if self._follower.ended else 'open'} at {self.cursor}>"

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def __iter__(self) -> Self:
        return self

    def __next__(self) -> Change:
        follower, idle_since = self._follower, monotonic()
        # Unlike an Event, this queue may be rung by a signal handler that calls `close`.
        rings: SimpleQueue[None] = SimpleQueue()
        listener = partial(rings.put, None)
        follower.bell.listeners.add(listener)
        try:
            while not follower.ended:
                follower.refill()
                if change := follower.take():
                    return change
                _wait(rings, follower.pause(idle_since))
        finally:
            follower.bell.listeners.discard(listener)
        raise StopIteration

    @property
    def cursor(self) -> str:
        """Pass it as `after` to go on with the first change that this watch has not given."""
        return self._follower.cursor

    def close(self) -> None:
        """End it, from any thread. Closing twice is harmless."""
        self._follower.close()


def _wait(rings: SimpleQueue[None], seconds: float) -> None:
    """Sleep until a ring. One read answers all the rings so far, so the others are dropped."""
    try:
        rings.get(timeout=seconds)
        while True:
            rings.get_nowait()
    except Empty:
        return
