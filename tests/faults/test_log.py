"""SQLite's write-ahead log gives its space back by itself."""

from contextlib import contextmanager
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


@pytest.fixture
def attempts(monkeypatch):
    """The seconds that each attempt to empty the log would give its readers."""
    seen, truncate_wal = [], connection.Connection.truncate_wal

    def at_once(self, seconds):
        seen.append(seconds)
        truncate_wal(self, 0)

    monkeypatch.setattr(connection.Connection, "truncate_wal", at_once)
    return seen


@contextmanager
def long_reader(target):
    with hivemem.open(target) as other, other._store.engine.read() as tx:
        tx.rows("SELECT * FROM collectives")
        yield


def test_readers_are_given_longer_as_the_log_grows(db, target, attempts):
    with long_reader(target):
        attempts.clear()
        for _ in range(3):
            load(db)
    assert attempts[0] < attempts[1] == attempts[2] == max(engine.CHECKPOINT_WAITS)


def test_a_long_reader_holds_the_log_but_not_the_writers(db, target, attempts):
    notes = db.collective("notes", embedder=None)
    with long_reader(target):
        load(db)
        attempts.clear()
        notes.record("does not wait for the reader again")
        assert (log_bytes(target) > LIMIT, attempts) == (True, [])
    for number in range(20):
        notes.record(str(number))
    assert log_bytes(target) <= LIMIT
