"""Counts the work that SQLite does for a call, which unlike time is the same on every run."""

from contextlib import contextmanager
from typing import NamedTuple

import apsw

import hivemem


class Work(NamedTuple):
    statements: int
    steps: int
    """Instructions of SQLite's virtual machine."""


@contextmanager
def counted_database(monkeypatch):
    """A database, and a function that makes a call and returns its `Work`."""
    counts, connections = [0, 0], []

    def statement(*_):
        counts[0] += 1
        return True

    def step():
        counts[1] += 1
        return False

    def work_of(call):
        counts[:] = 0, 0
        for connection in connections:
            connection.exec_trace = statement
            connection.set_progress_handler(step, 1)
        call()
        for connection in connections:
            connection.exec_trace = None
            connection.set_progress_handler(None)
        assert counts[0], "no connection was traced"
        return Work(*counts)

    monkeypatch.setattr(apsw, "connection_hooks", [connections.append])
    with hivemem.open(":memory:") as db:
        yield db, work_of
