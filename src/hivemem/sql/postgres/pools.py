"""Where connections come from: a pool of our own, or the caller's."""

import os
import threading
import weakref
from contextlib import suppress
from typing import Any, Protocol

import psycopg

from hivemem.sql.postgres.wire import Wire

MOST_CONNECTIONS = 32
IDLE_CONNECTIONS = 8
DEFAULTS = {"connect_timeout": 5, "fallback_application_name": "hivemem", "keepalives_idle": 30}


class Pool(Protocol):
    def take(self) -> Wire: ...

    def give_back(self, wire: Wire) -> None:
        """A wire that is busy or closed is never lent again."""

    def refresh(self) -> None:
        """One connection was found dead, so the idle ones may be too."""

    def close(self) -> None: ...


class OwnPool:
    """Connects in the calling thread, so that a refusal is prompt and a fork needs no threads."""

    def __init__(self, parameters: dict[str, Any], timeout: float) -> None:
        self._parameters = parameters
        self._timeout = timeout
        self._idle: list[Wire] = []
        self._vacancies: dict[int, threading.Semaphore] = {}
        self._closed = False
        weakref.finalize(self, _close_all, self._idle)

    def connect(self) -> Wire:
        parameters = {**DEFAULTS, **self._parameters, "client_encoding": "UTF8"}
        connection = psycopg.connect(autocommit=True, prepare_threshold=None, **parameters)
        _OPENED.add(connection)
        wire = Wire(connection)
        try:
            # A pooler makes up the process number that it reports at login.
            [(backend,)] = wire.rows_of(wire.run([("SELECT pg_backend_pid()", ())]))
        except BaseException:
            connection.close()
            raise
        wire.exclusive = backend == connection.info.backend_pid
        return wire

    def take(self) -> Wire:
        if not self._vacancy().acquire(timeout=self._timeout):
            raise psycopg.errors.LockNotAvailable(f"all {MOST_CONNECTIONS} connections are in use")
        try:
            with suppress(IndexError):
                while (wire := self._idle.pop()).connection.closed:
                    pass
                return wire
            return self.connect()
        except BaseException:
            self._vacancy().release()
            raise

    def give_back(self, wire: Wire) -> None:
        if wire.busy or len(self._idle) >= IDLE_CONNECTIONS:
            wire.connection.close()
        elif not wire.connection.closed:
            self._idle.append(wire)
        self._vacancy().release()
        if self._closed:
            self.refresh()

    def refresh(self) -> None:
        _close_all(self._idle)

    def close(self) -> None:
        self._closed = True
        self.refresh()

    def _vacancy(self) -> threading.Semaphore:
        pid = os.getpid()  # The threads that hold connections do not exist in a fork.
        return self._vacancies.get(pid) or self._vacancies.setdefault(
            pid, threading.Semaphore(MOST_CONNECTIONS)
        )


class CallersPool:
    """A psycopg pool. Its connections go back as they came, and it stays open."""

    def __init__(self, pool: Any, timeout: float) -> None:
        self._pool = pool
        self._timeout = timeout
        self._pid = os.getpid()

    def take(self) -> Wire:
        if self._pid != os.getpid():
            raise psycopg.InterfaceError("a psycopg pool cannot cross a fork: open a URL instead")
        return Wire(self._pool.getconn(self._timeout))

    def give_back(self, wire: Wire) -> None:
        try:
            if wire.busy:
                wire.connection.close()
            elif not wire.connection.closed:
                wire.leave_pipeline()
        except psycopg.Error:
            wire.connection.close()
        finally:
            self._pool.putconn(wire.connection)

    def refresh(self) -> None:
        self._pool.check()

    def close(self) -> None:
        """It is the caller's to close."""


def _close_all(wires: list[Wire]) -> None:
    with suppress(IndexError):
        while True:
            wires.pop().connection.close()


_OPENED: "weakref.WeakSet[psycopg.Connection[Any]]" = weakref.WeakSet()


def _disown() -> None:
    """Let go of the parent's connections without a word to the server, which would end them."""
    with open(os.devnull, "rb+") as nowhere:  # noqa: PTH123
        for connection in list(_OPENED):
            with suppress(psycopg.Error):  # It is closed already.
                os.dup2(nowhere.fileno(), connection.fileno())
                connection.close()


if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=_disown)
