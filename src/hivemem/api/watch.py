"""The live feed of a collective."""

from __future__ import annotations

from functools import partial
from queue import Empty, SimpleQueue
from time import monotonic
from typing import TYPE_CHECKING, Self

from hivemem.flows.watch import FeedReader

if TYPE_CHECKING:
    from datetime import timedelta

    from hivemem.kernel.store import Actor
    from hivemem.model.filter import Filter
    from hivemem.model.results import Change


class Watch:
    """An iterator that yields a collective's changes, and waits when there are none.

    Get it from `project.watch`. It holds no transaction while it waits, so a slow reader delays no
    writer. Close it when you are done, or use it as a context manager.
    """

    def __init__(
        self, actor: Actor, after: str | None, where: Filter, timeout: timedelta | float | None
    ) -> None:
        self._reader = FeedReader(actor, after, where, timeout)

    def __repr__(self) -> str:
        return f"<Watch {'ended' if self._reader.ended else 'open'} at {self.cursor}>"

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def __iter__(self) -> Self:
        return self

    def __next__(self) -> Change:
        reader, idle_since = self._reader, monotonic()
        # Unlike an Event, this queue may be filled by a signal handler that calls `close`.
        wakeups: SimpleQueue[None] = SimpleQueue()
        listener = partial(wakeups.put, None)
        reader.listeners.add(listener)
        try:
            while not reader.ended:
                reader.refill()
                if change := reader.take():
                    return change
                _wait(wakeups, reader.wait_seconds(idle_since))
        finally:
            reader.listeners.discard(listener)
        raise StopIteration

    @property
    def cursor(self) -> str:
        """The watch's place in the feed. Pass it to `watch` as `after` to resume from there."""
        return self._reader.cursor

    def close(self) -> None:
        """End the watch. Any thread may call this, and closing twice is harmless."""
        self._reader.close()


def _wait(wakeups: SimpleQueue[None], seconds: float) -> None:
    """Sleep until a wake-up. One read serves all the wake-ups so far, so the others are dropped."""
    try:
        wakeups.get(timeout=seconds)
        while True:
            wakeups.get_nowait()
    except Empty:
        return
