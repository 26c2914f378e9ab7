"""Many processes and threads on one database, and other software in the same process."""

import os
import shutil
import sqlite3
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from datetime import datetime
from itertools import pairwise
from pathlib import Path

import pytest

import hivemem
from hivemem import StorageError
from tests.faults.ledger import Ledger, assert_searchable, perform, steps_taken, team_of
from tests.faults.scale import scaled
from tests.support.processes import Peer, elsewhere, together
from tests.support.reading import contents
from tests.support.vectors import lower_thresholds

STEPS = scaled(5, 50)
on_a_file = pytest.mark.parametrize("backend", ["sqlite"])


@pytest.fixture
def finished(tmp_path):
    return Ledger(tmp_path / "finished")


def work(db, number, writers, finished):
    """Returns its longest write. It competes until all are done, so none gets in by default."""
    times = []
    try:
        team = team_of(db)
        for step in range(STEPS):
            times.append(time.monotonic())
            perform(team, f"w{number}", step)
        times.append(time.monotonic())
    finally:
        finished.note()
    while len(finished) < writers:
        team.events.append("competing")
    assert team.search(f"w{number}x0xd final", k=1)[0].experience.agent == f"w{number}"
    return max(end - start for start, end in pairwise(times))


def open_and_work(number, target, writers, finished):
    with hivemem.open(target) as db:
        return work(db, number, writers, finished)


def assert_all_done(target, writers):
    with hivemem.open(target) as db:
        for number in range(writers):
            assert steps_taken(team_of(db), f"w{number}", STEPS) == STEPS
        assert_searchable(team_of(db))
        assert (len(db.collectives.list()), db.check().problems) == (1, ())


def test_processes_that_race_to_create_a_database_all_open_it_and_write(
    target, backend, finished, figures
):
    writers = 32 if backend == "sqlite" else scaled(8, 32)
    waits = together(writers, open_and_work, target, writers, finished)
    assert_all_done(target, writers)
    figures.add(f"{backend}: longest write among {writers} processes, s", max(waits))
    if backend == "sqlite":
        with closing(sqlite3.connect(target)) as closed_by_now:
            assert closed_by_now.execute("PRAGMA journal_mode").fetchone() == ("wal",)


def test_32_threads_share_one_handle(target, db, monkeypatch, finished, figures):
    lower_thresholds(monkeypatch)
    with ThreadPoolExecutor(32) as threads:
        waits = list(threads.map(lambda number: work(db, number, 32, finished), range(32)))
    assert_all_done(target, 32)
    figures.add(f"{db.backend}: longest write among 32 threads, s", max(waits))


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


@on_a_file
def test_a_new_process_imports_the_record_modules_before_it_takes_the_lock(target, db):
    note(db, "first")
    script = """if True:
        import sys, hivemem
        try:
            hivemem.open(sys.argv[1], timeout=0.05).collective("notes").record("too late")
        except hivemem.StorageError:
            print("refused")
        print(*(name for name in sys.modules if name.startswith("hivemem.records.")))
    """
    command = [sys.executable, "-c", script, target]
    with db.collective("notes")._actor.write():
        before_the_lock = subprocess.check_output(command, text=True).split()
    after_a_write = subprocess.check_output(command, text=True).split()
    assert "hivemem.records.catalog" in after_a_write
    assert set(before_the_lock) == {"refused", *after_a_write}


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


@pytest.mark.posix
@on_a_file
def test_after_a_peek_with_sqlite3_a_write_survives_or_is_refused(target):
    with Peer(target) as host:
        acknowledged = host(peek_and_write_on, target)
    assert notes_in(target) == acknowledged


def copy_and_write_on(db, target, copy):
    note(db, "before")
    shutil.copytree(Path(target).parent, copy, ignore=shutil.ignore_patterns(copy.name))
    other = [
        sys.executable,
        "-m",
        "hivemem",
        "record",
        "other",
        "--collective",
        "notes",
        "--db",
        target,
    ]
    subprocess.run(other, check=True, capture_output=True)
    with pytest.raises(StorageError, match=r"shutil\.copytree.*db\.backup"):
        note(db, "after")


@pytest.mark.posix
@on_a_file
def test_after_copying_the_open_files_nothing_is_lost_and_the_error_says_why(target, tmp_path):
    with Peer(target) as host:
        host(copy_and_write_on, target, tmp_path / "copy")
    assert notes_in(target) == ["before", "other"]


def in_zone(db, zone, text):
    os.environ["TZ"] = zone
    time.tzset()
    notes = db.collective("notes", embedder=None)
    notes.record(text, created_at=datetime(2024, 1, 1, 12).astimezone())
    return [(item.content, item.created_at.isoformat()) for item in notes.recent()]


@pytest.mark.posix
def test_processes_in_different_time_zones_agree(target):
    with Peer(target) as tokyo, Peer(target) as denver:
        tokyo(in_zone, "JST-9", "east")
        assert denver(in_zone, "MST7", "west") == [
            ("west", "2024-01-01T19:00:00+00:00"),
            ("east", "2024-01-01T03:00:00+00:00"),
        ]
