"""Where connections come from: a pool of our own, or the caller's."""

import os
import threading
import weakref
from contextlib import suppress
from typing import Any, Protocol

import psycopg

from hivemem.sql.postgres.pipeline import Pipeline
from hivemem.sql.postgres.settings import HAS_CITUS

MAX_CONNECTIONS = 32  # A third of the 100 that PostgreSQL allows by default.
IDLE_CONNECTIONS = 8  # Each is a server process. A thread beyond these pays to connect.
DEFAULTS = {"connect_timeout": 5, "fallback_application_name": "hivemem", "keepalives_idle": 30}


class Pool(Protocol):
    def take(self) -> Pipeline: ...

    def give_back(self, pipeline: Pipeline) -> None:
        """A pipeline that is busy or closed is never lent again."""

    def refresh(self) -> None:
        """One connection was found dead, so the idle ones may be too."""

    def close(self) -> None: ...


class OwnPool:
    """Connects in the calling thread, so that a refusal is prompt and a fork needs no threads."""

    def __init__(self, parameters: dict[str, Any], timeout: float) -> None:
        self._parameters = parameters
        self._timeout = timeout
        self._idle: list[Pipeline] = []
        self._semaphores: dict[int, threading.Semaphore] = {}
        self._closed = False
        weakref.finalize(self, _close_all, self._idle)

    def connect(self) -> Pipeline:
        parameters = {**DEFAULTS, **self._parameters, "client_encoding": "UTF8"}
        connection = psycopg.connect(autocommit=True, prepare_threshold=None, **parameters)
        _OPENED.add(connection)
        pipeline = Pipeline(connection)
        try:
            # A pooler makes up the process number that it reports at login.
            answer = pipeline.run([(f"SELECT pg_backend_pid(), {HAS_CITUS}", ())])
            [(backend, has_citus)] = pipeline.rows_of(answer)
        except BaseException:
            connection.close()
            raise
        pipeline.exclusive = backend == connection.info.backend_pid
        pipeline.plain = pipeline.exclusive and not has_citus
        return pipeline

    def take(self) -> Pipeline:
        if not self._semaphore().acquire(timeout=self._timeout):
            raise psycopg.errors.LockNotAvailable(f"all {MAX_CONNECTIONS} connections are in use")
        try:
            with suppress(IndexError):
                while (pipeline := self._idle.pop()).connection.closed:
                    pass
                return pipeline
            return self.connect()
        except BaseException:
            self._semaphore().release()
            raise

    def give_back(self, pipeline: Pipeline) -> None:
        if pipeline.busy or len(self._idle) >= IDLE_CONNECTIONS:
            pipeline.connection.close()
        elif not pipeline.connection.closed:
            self._idle.append(pipeline)
        self._semaphore().release()
        if self._closed:
            self.refresh()

    def refresh(self) -> None:
        _close_all(self._idle)

    def close(self) -> None:
        self._closed = True
        self.refresh()

    def _semaphore(self) -> threading.Semaphore:
        pid = os.getpid()  # The threads that hold connections do not exist in a fork.
        return self._semaphores.get(pid) or self._semaphores.setdefault(
            pid, threading.Semaphore(MAX_CONNECTIONS)
        )


class CallersPool:
    """A psycopg pool. Its connections go back as they came, and it stays open."""

    def __init__(self, pool: Any, timeout: float) -> None:
        self._pool = pool
        self._timeout = timeout
        self._pid = os.getpid()

    def take(self) -> Pipeline:
        if self._pid != os.getpid():
            raise psycopg.InterfaceError("a psycopg pool cannot cross a fork: open a URL instead")
        return Pipeline(self._pool.getconn(self._timeout))

    def give_back(self, pipeline: Pipeline) -> None:
        try:
            if pipeline.busy:
                pipeline.connection.close()
            elif not pipeline.connection.closed:
                pipeline.exit_pipeline_mode()
        except psycopg.Error:
            pipeline.connection.close()
        finally:
            self._pool.putconn(pipeline.connection)

    def refresh(self) -> None:
        self._pool.check()

    def close(self) -> None:
        """Does nothing, since closing the pool is the caller's job."""


def _close_all(pipelines: list[Pipeline]) -> None:
    with suppress(IndexError):
        while True:
            pipelines.pop().connection.close()


_OPENED: "weakref.WeakSet[psycopg.Connection[Any]]" = weakref.WeakSet()


def _drop_inherited() -> None:
    """In a fork, close the parent's connections without telling the server to end them."""
    with open(os.devnull, "rb+") as nowhere:  # noqa: PTH123
        for connection in list(_OPENED):
            with suppress(psycopg.Error):  # It is closed already.
                os.dup2(nowhere.fileno(), connection.fileno())
                connection.close()


if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=_drop_inherited)
