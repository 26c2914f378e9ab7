"""Wakes this process's watchers when another commits. A wake-up is only a hint to read the log."""

import os
import threading
from contextlib import closing, suppress

import psycopg
from psycopg.sql import SQL, Identifier

from hivemem.sql.postgres.pools import OwnPool
from hivemem.sql.subscribers import Subscribers

PAUSE_SECONDS = 0.25  # How soon the thread notices `close`, and retries a failed connection.


class Listener:
    def __init__(self, pool: OwnPool, channel: str, subscribers: Subscribers) -> None:
        self._pool = pool
        self._channel = channel
        self._subscribers = subscribers
        self._threads: dict[int, threading.Thread] = {}  # By process: a fork has none of them.
        self._listening_in = 0
        self._closed = threading.Event()

    @property
    def listening(self) -> bool:
        return self._listening_in == os.getpid()

    def listen(self) -> None:
        thread = threading.Thread(target=self._run, name="hivemem-wakeups", daemon=True)
        if self._threads.setdefault(os.getpid(), thread) is thread:
            thread.start()

    def close(self) -> None:
        self._closed.set()

    def _run(self) -> None:
        while not self._closed.is_set():
            with suppress(psycopg.Error):  # Watchers poll until the server is back.
                pipeline = self._pool.connect()
                with closing(pipeline.connection):
                    if not pipeline.exclusive:  # A pooler would accept LISTEN and deliver nothing.
                        return
                    pipeline.exit_pipeline_mode()
                    self._relay(pipeline.connection)
            self._closed.wait(PAUSE_SECONDS)

    def _relay(self, connection: psycopg.Connection[object]) -> None:
        connection.execute(SQL("LISTEN {}").format(Identifier(self._channel)))
        self._listening_in = os.getpid()
        try:
            self._subscribers.wake()  # For what was committed while nobody listened.
            while not self._closed.is_set():
                for notice in connection.notifies(timeout=PAUSE_SECONDS):
                    if notice.payload.isdecimal():
                        self._subscribers.wake(int(notice.payload))
                    if self._closed.is_set():
                        break
        finally:
            self._listening_in = 0
            self._subscribers.wake()
