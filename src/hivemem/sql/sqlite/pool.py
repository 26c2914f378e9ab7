"""The connections of one database, used by one thread at a time and never shared with a fork."""

import os
import threading
import weakref
from collections.abc import Callable

from hivemem.errors import StorageError
from hivemem.sql.sqlite.connection import Connection

IDLE_CONNECTIONS = 4  # Each holds a page cache. A thread beyond these pays to open the file.
FORK_WAIT_SECONDS = 5  # Outlasts an ordinary transaction, without hanging a fork on a long one.


class Pool:
    def __init__(self, location: str, connect: Callable[[], Connection]) -> None:
        self._location = location
        self._connect = connect
        self._lock = threading.RLock()  # Ctrl-C can interrupt `with condition`, not this.
        self._changed = threading.Condition(self._lock)
        self._idle: list[Connection] = []
        self._lent: dict[object, Connection | None] = {}
        self._closed_reason: str | None = None
        self._forking = False
        _POOLS.add(self)

    def take(self, ticket: object) -> Connection:
        """Whether or not this raises, `give_back` must follow."""
        with self._lock:
            while self._forking:
                self._changed.wait()
            if self._closed_reason or self._location in _INHERITED:
                raise StorageError(f"{self._location} {self._closed_reason or _FORKED}")
            if self._idle and (identity := self._idle[-1].identity) and identity.changed:
                self._close_idle()
            connection = self._lent[ticket] = self._idle[-1] if self._idle else None
            del self._idle[-1:]
        if connection is None:
            connection = self._lent[ticket] = self._connect()
        return connection

    def give_back(self, ticket: object) -> None:
        """Undoes an unfinished transaction. If it is interrupted, it can be called again."""
        connection = self._lent.get(ticket)
        usable = connection and connection.roll_back()
        with self._lock:
            keep = usable and not self._closed_reason and len(self._idle) < IDLE_CONNECTIONS
            if connection and not keep:
                connection.close()
            if ticket in self._lent:  # No call between these lines, so Ctrl-C cannot split them.
                del self._lent[ticket]
                self._idle += [connection] if connection and keep else []
            if self._forking:
                self._changed.notify_all()

    def close(self) -> None:
        with self._lock:
            self._closed_reason = "is closed"
            self._close_idle()

    def _close_idle(self) -> None:
        while self._idle:
            self._idle.pop().close()

    def before_fork(self) -> None:
        """SQLite keeps its locks per process, so no connection to a file may cross a fork."""
        self._changed.acquire()
        self._forking = True
        self._changed.wait_for(lambda: not self._lent, timeout=FORK_WAIT_SECONDS)
        if self._location != ":memory:":
            self._close_idle()

    def after_fork(self, *, in_child: bool) -> None:
        self._forking = False
        if in_child and self._lent:
            # Python drops the other threads' frames without freeing what they hold, so the lent
            # connections stay open and this process cannot lock the file correctly again.
            self._closed_reason = _FORKED
            if self._location != ":memory:":
                _INHERITED.add(self._location)
        self._changed.notify_all()
        self._changed.release()


_FORKED = (
    "was in use by another thread when this process was forked, so it is unsafe to use here:"
    ' start the process with "spawn"'
)
_POOLS: "weakref.WeakSet[Pool]" = weakref.WeakSet()
_INHERITED: set[str] = set()
_paused = threading.local()


def _pause() -> None:
    _paused.pools = sorted(_POOLS, key=id)
    for pool in _paused.pools:
        pool.before_fork()


def _resume(*, in_child: bool) -> None:
    while _paused.pools:
        _paused.pools.pop().after_fork(in_child=in_child)


if hasattr(os, "register_at_fork"):
    os.register_at_fork(
        before=_pause,
        after_in_parent=lambda: _resume(in_child=False),
        after_in_child=lambda: _resume(in_child=True),
    )
