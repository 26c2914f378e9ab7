"""Many processes and threads on one database, and other software in the same process."""

import os
import sqlite3
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from datetime import datetime

import pytest

import hivemem
from hivemem import StorageError
from tests.faults.ledger import assert_searchable, perform, steps_taken, team_of
from tests.faults.scale import scaled
from tests.support.processes import Peer, elsewhere, together
from tests.support.reading import contents
from tests.support.vectors import lower_thresholds

STEPS = scaled(5, 50)
on_a_file = pytest.mark.parametrize("backend", ["sqlite"])


def work(db, number):
    team = team_of(db)
    for step in range(STEPS):
        perform(team, f"w{number}", step)
    assert team.search(f"w{number}x0xd final", k=1)[0].experience.agent == f"w{number}"


def open_and_work(number, target):
    with hivemem.open(target) as db:
        work(db, number)


def assert_all_done(target, writers):
    with hivemem.open(target) as db:
        for number in range(writers):
            assert steps_taken(team_of(db), f"w{number}", STEPS) == STEPS
        assert_searchable(team_of(db))
        assert (len(db.collectives.list()), db.check().problems) == (1, ())


def test_processes_that_race_to_create_a_database_all_open_it_and_write(target, backend):
    writers = 32 if backend == "sqlite" else scaled(8, 16)  # A server limits its connections.
    together(writers, open_and_work, target)
    assert_all_done(target, writers)


def test_32_threads_share_one_handle(target, db, monkeypatch):
    lower_thresholds(monkeypatch)
    with ThreadPoolExecutor(32) as threads:
        list(threads.map(work, [db] * 32, range(32)))
    assert_all_done(target, 32)


def note(db, text):
    db.collective("notes", embedder=None).record(text)


def notes_in(target):
    with hivemem.open(target) as db:
        assert db.check().problems == ()
        return contents(db.collective("notes").list())


def try_to_write(target):
    with hivemem.open(target, timeout=0.05) as db, pytest.raises(StorageError, match="busy"):
        note(db, "too late")


@on_a_file
def test_no_maintenance_call_drops_the_locks_of_its_process(target, db, tmp_path):
    note(db, "first")
    with db.collective("notes")._actor.write():
        with hivemem.open(target, read_only=True) as second:
            second.collective("notes").stats()
            second.check()
            second.backup(tmp_path / "backup")
            second.export(tmp_path / "dump")
        for mistake in (db.load, db.export, db.backup, db.collective("notes").import_file):
            with pytest.raises(hivemem.ValidationError):
                mistake(target)
        elsewhere(try_to_write, target)
    note(db, "second")
    assert elsewhere(notes_in, target) == ["first", "second"]


def peek_and_write_on(db, target):
    note(db, "before")
    with closing(sqlite3.connect(target)) as foreign:
        foreign.execute("SELECT count(*) FROM sqlite_master").fetchall()
    try:
        note(db, "after")
    except StorageError as refusal:
        assert "another SQLite library" in str(refusal)
        return ["before"]
    return ["before", "after"]


@on_a_file
def test_after_a_peek_with_sqlite3_a_write_survives_or_is_refused(target):
    with Peer(target) as host:
        acknowledged = host(peek_and_write_on, target)
    assert notes_in(target) == acknowledged


def in_zone(db, zone, text):
    os.environ["TZ"] = zone
    time.tzset()
    notes = db.collective("notes", embedder=None)
    notes.record(text, created_at=datetime(2024, 1, 1, 12).astimezone())
    return [(item.content, item.created_at.isoformat()) for item in notes.recent()]


def test_processes_in_different_time_zones_agree(target):
    with Peer(target) as tokyo, Peer(target) as denver:
        tokyo(in_zone, "JST-9", "east")
        assert denver(in_zone, "MST7", "west") == [
            ("west", "2024-01-01T19:00:00+00:00"),
            ("east", "2024-01-01T03:00:00+00:00"),
        ]
