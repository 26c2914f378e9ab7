"""A PostgreSQL server that restarts, or crashes, under writers, a searcher and a watcher."""

import threading
from concurrent.futures import ThreadPoolExecutor

import hivemem
from tests.faults.ledger import Ledger, assert_searchable, perform, steps_taken, team_of
from tests.faults.outages import follow, keep_searching, keep_writing, wait_for_steps
from tests.faults.scale import scaled
from tests.support.processes import PATIENCE
from tests.support.vectors import lower_thresholds

WRITERS = ["ann", "bob", "cy"]
RESTARTS = ["fast", "immediate"] * scaled(1, 10)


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
                    wait_for_steps(ledger, writer)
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
