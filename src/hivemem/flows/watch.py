"""Reads the change feed for a watch. The caller does the waiting, so sync and async share this."""

import math
import threading
import weakref
from collections import deque
from collections.abc import Callable
from datetime import timedelta
from functools import partial
from time import monotonic
from typing import NamedTuple

from hivemem.errors import NotFoundError, StorageError
from hivemem.kernel import feed
from hivemem.kernel.store import Actor
from hivemem.model import validate
from hivemem.model.filter import Filter
from hivemem.model.results import Change

RETRY_SECONDS = 60.0  # How long failed reads are retried: enough for a database server to restart.


class StartPoint(NamedTuple):
    """When a watch was asked for: the last log number known without a read, and the time."""

    seq: int
    time: int

    @classmethod
    def of(cls, actor: Actor) -> "StartPoint":
        return cls(actor.state.collective.seq, actor.state.store.now())


def _notify(listeners: set[Callable[[], None]]) -> None:
    """Not a method, so that a subscription does not keep an abandoned reader alive."""
    for listener in listeners.copy():
        listener()


class FeedReader:
    """A cursor on the feed. Join `listeners`, then `refill`, and `take` or sleep `wait_seconds`."""

    def __init__(
        self, actor: Actor, after: str | None, where: Filter, timeout: float | timedelta | None
    ) -> None:
        seconds = timeout.total_seconds() if isinstance(timeout, timedelta) else timeout
        self._timeout = math.inf if seconds is None else validate.number("timeout", seconds, 0)
        self._actor = actor
        self._where = where
        self._from_now = after is None
        self._pending: deque[Change] = deque()
        self._reading = threading.Lock()
        self._outage: tuple[float, StorageError] | None = None
        self._behind = False
        self.ended = False
        self.listeners: set[Callable[[], None]] = set()
        with actor.read() as view:
            if after is not None:
                feed.position(view, after)
            self._taken = self._read_to = after or feed.latest(view)
        undo = actor.state.store.engine.subscribe(view.cid, partial(_notify, self.listeners))
        self._unsubscribe = weakref.finalize(self, undo)

    @property
    def cursor(self) -> str:
        read_to = self._read_to  # First, since `refill` moves it last.
        return self._taken if self._pending else read_to

    def rewind_to(self, start: StartPoint) -> None:
        """Start from when the watch was asked for, if it was made later, on another thread."""
        if self._from_now:
            with self._actor.read() as view:
                self._read_to = min(self._read_to, feed.cursor_before(view, *start))

    def take(self) -> Change | None:
        """The next change that has been read already."""
        if self._collective_closed():
            self.close()
        if self.ended:
            return None
        try:
            change = self._pending.popleft()
        except IndexError:
            return None
        self._taken = change.cursor
        return change

    def refill(self) -> None:
        """Read one batch of the log, unless changes are still waiting to be taken."""
        with self._reading:
            if self._pending or self.ended:
                return
            try:
                with self._actor.read() as view:
                    changes, read_to = feed.step(view, self._read_to, self._where)
                    self._behind = read_to != feed.latest(view)
            except NotFoundError:
                self.close()
            except StorageError as error:
                self._outage = (self._outage[0] if self._outage else monotonic(), error)
            else:
                self._outage, self._taken = None, self._read_to
                self._pending.extend(changes)
                self._read_to = read_to

    def wait_seconds(self, idle_since: float) -> float:
        """How long to wait for a notification. Ends the watch if it has timed out."""
        now = monotonic()
        left = idle_since + self._timeout - now
        if self._outage and not self.ended:
            since, error = self._outage
            # Ending quietly would claim that nothing has changed, which nobody knows.
            if left <= 0 or now - since > RETRY_SECONDS:
                self._outage = None
                raise error
            return min(left, 1.0, 0.01 + (now - since) / 2)  # Back off as the outage goes on.
        if self._behind:
            return 0.0
        if left <= 0:
            self.close()
        return 0.0 if self.ended else min(left, self._actor.state.store.engine.poll_interval)

    def close(self) -> None:
        self.ended = True
        self._unsubscribe()
        _notify(self.listeners)

    def _collective_closed(self) -> bool:
        """Whether the collective has been deleted, or its database closed."""
        state = self._actor.state
        return state.collective.cid not in state.store.states
