"""Following the feed. The caller does the waiting, so a thread and an event loop share all this."""

import math
import threading
import weakref
from collections import deque
from collections.abc import Callable
from datetime import timedelta
from time import monotonic
from typing import NamedTuple

from hivemem.errors import NotFoundError, StorageError
from hivemem.kernel import feed
from hivemem.kernel.store import Actor
from hivemem.model import validate
from hivemem.model.filter import Filter
from hivemem.model.results import Change

PATIENCE = 60.0
"""Seconds for which a database that cannot be read is tried again."""


class Moment(NamedTuple):
    """The present, as far as it can be told without reading the database."""

    seq: int
    time: int

    @classmethod
    def of(cls, actor: Actor) -> "Moment":
        return cls(actor.state.collective.seq, actor.state.store.now())


class Bell:
    """Kept apart from its follower, so that a subscription does not keep an abandoned one alive."""

    def __init__(self) -> None:
        self.listeners: set[Callable[[], None]] = set()

    def ring(self) -> None:
        for listener in self.listeners.copy():
            listener()


class Follower:
    """A place in the feed. To get a change: listen to `bell`, `refill`, then `take` or `pause`."""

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
        self.bell = Bell()
        with actor.read() as view:
            if after is not None:
                feed.position(view, after)
            self._taken = self._read_to = after or feed.latest(view)
        undo = actor.state.store.engine.subscribe(view.cid, self.bell.ring)
        self._unsubscribe = weakref.finalize(self, undo)

    @property
    def cursor(self) -> str:
        read_to = self._read_to  # First, since `refill` moves it last.
        return self._taken if self._pending else read_to

    def backdate(self, moment: Moment) -> None:
        """Start from when the watch was asked for, if it was made later, on another thread."""
        if self._from_now:
            with self._actor.read() as view:
                self._read_to = min(self._read_to, feed.cursor_before(view, *moment))

    def take(self) -> Change | None:
        """The next change that has been read already."""
        if self._gone():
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

    def pause(self, idle_since: float) -> float:
        """Seconds to wait for the bell. Ends the watch if its time is up."""
        now = monotonic()
        left = idle_since + self._timeout - now
        if self._outage and not self.ended:
            since, error = self._outage
            # Ending quietly would claim that nothing has changed, which nobody knows.
            if left <= 0 or now - since > PATIENCE:
                self._outage = None
                raise error
            return min(left, 1.0, 0.01 + (now - since) / 2)
        if self._behind:
            return 0.0
        if left <= 0:
            self.close()
        return 0.0 if self.ended else min(left, self._actor.state.store.engine.poll_interval)

    def close(self) -> None:
        self.ended = True
        self._unsubscribe()
        self.bell.ring()

    def _gone(self) -> bool:
        """The store lets go of a collective that is deleted, and of all when it closes."""
        state = self._actor.state
        return state.collective.cid not in state.store.states
