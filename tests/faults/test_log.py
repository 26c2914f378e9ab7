"""SQLite's write-ahead log gives its space back by itself."""

from contextlib import ExitStack
from pathlib import Path

import numpy as np
import pytest

import hivemem
from hivemem.sql.sqlite import connection, engine
from tests.support.vectors import fill

LIMIT = 1 << 20


@pytest.fixture
def backend(monkeypatch):
    for module in (connection, engine):
        monkeypatch.setattr(module, "LOG_BYTES", LIMIT)
    return "sqlite"


def log_bytes(target):
    return Path(f"{target}-wal").stat().st_size


def load(db):
    """Four times the limit."""
    fill(db.collective("raw", dimension=4096), np.ones((256, 4096), np.float32))


def test_a_bulk_load_leaves_no_large_log(db, target):
    load(db)
    assert log_bytes(target) <= LIMIT
    assert (db.collective("raw").count(), db.check().problems) == (256, ())


def test_a_long_reader_holds_the_log_but_not_the_writers(db, target, monkeypatch):
    attempts, empty_log = [], connection.Connection.empty_log
    notes = db.collective("notes", embedder=None)
    monkeypatch.setattr(connection.Connection, "empty_log", lambda c: attempts.append(empty_log(c)))
    with ExitStack() as reading:
        other = reading.enter_context(hivemem.open(target))
        reading.enter_context(other._store.engine.read()).rows("SELECT * FROM collectives")
        load(db)
        attempts.clear()
        notes.record("does not wait for the reader again")
        assert (log_bytes(target) > LIMIT, attempts) == (True, [])
    for number in range(20):
        notes.record(str(number))
    assert log_bytes(target) <= LIMIT
