"""A PostgreSQL server that restarts, or crashes, under writers, a searcher and a watcher."""

import threading
import time
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import suppress

import hivemem
from hivemem import StorageError
from tests.faults.ledger import Ledger, assert_searchable, perform, steps_taken, team_of
from tests.faults.scale import scaled
from tests.support.processes import PATIENCE
from tests.support.vectors import lower_thresholds

WRITERS = ["ann", "bob", "cy"]
RESTARTS = ["fast", "immediate"] * scaled(1, 10)


def keep_writing(team, writer, ledger, done):
    while not done.is_set():
        try:
            perform(team, writer, len(ledger))
        except StorageError:  # It may have been committed all the same.
            if once_back(steps_taken, team, writer, len(ledger)) == len(ledger):
                continue
        ledger.note()


def keep_searching(team, done):
    while not done.wait(0.01):
        assert once_back(team.search, "final")


def once_back(call, *arguments):
    deadline = time.monotonic() + PATIENCE
    while time.monotonic() < deadline:
        with suppress(StorageError):
            return call(*arguments)
        time.sleep(0.02)
    return call(*arguments)


def follow(watch):
    """The changes up to the event that ends the test."""
    seen = []
    for change in watch:
        seen.append(change)
        if change.entity == "event":
            break
    return seen


def test_the_same_handle_carries_on_and_nothing_is_lost(
    postgres_server, tmp_path, monkeypatch, figures
):
    lower_thresholds(monkeypatch)
    ledgers, done = {name: Ledger(tmp_path / name) for name in WRITERS}, threading.Event()
    with ThreadPoolExecutor(5) as threads, hivemem.open(postgres_server.url) as db:
        team = team_of(db)
        watching = threads.submit(follow, team.watch(timeout=PATIENCE))
        perform(team, "early", 0)
        load = [threads.submit(keep_writing, team, *each, done) for each in ledgers.items()]
        load.append(threads.submit(keep_searching, team, done))
        try:
            for mode in [*RESTARTS, None]:
                for ledger, writer in zip(ledgers.values(), load, strict=False):
                    goal = len(ledger) + 5
                    while len(ledger) < goal:
                        assert not wait([writer], 0.01).done, writer.result()
                if mode:
                    postgres_server.restart(mode)
        finally:
            done.set()
        for thread in load:
            thread.result()
        team.events.append("the end")
        assert watching.result() == team.changes(limit=100_000)
        for name, ledger in ledgers.items():
            assert steps_taken(team, name, len(ledger)) == len(ledger)
        assert_searchable(team)
        assert db.check().problems == ()
    figures.add("postgres: restarts under load", len(RESTARTS))
