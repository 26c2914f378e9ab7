"""Writes, deletes, searches and watchers without pause, on both backends side by side.

Nothing is compacted, since that would hide growth.
"""

import gc
import itertools
import os
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor, wait
from pathlib import Path
from typing import NamedTuple

import pytest

import hivemem
from hivemem import Filter, NewExperience
from hivemem.sql.sqlite.connection import LOG_BYTES
from tests.faults.ledger import assert_searchable
from tests.faults.scale import scaled
from tests.support.embedder import WordsEmbedder
from tests.support.processes import Child
from tests.support.vectors import lower_thresholds

SECONDS = scaled(0, 20 * 60)
SAMPLES = scaled(9, 240)
LIVE = scaled(30, 2000)
"""How many items each writer keeps: in the long form, enough for a compressed scan or a graph."""
WRITERS = ["ann", "bob"]


class Sample(NamedTuple):
    megabytes: float
    objects: int
    files: int
    threads: int
    log_megabytes: float


ALLOWANCE = Sample(megabytes=32, objects=10_000, files=8, threads=0, log_megabytes=LOG_BYTES / 1e6)
"""How far the last third may pass the middle one: connections, with their caches, come and go."""


def sample(target):
    gc.collect()
    status, log = Path("/proc/self/status").read_text(), Path(f"{target}-wal")
    return Sample(
        megabytes=int(status.partition("RssAnon:")[2].split()[0]) / 1000,
        objects=sys.getallocatedblocks(),
        files=len(os.listdir("/proc/self/fd")),  # noqa: PTH208
        threads=threading.active_count(),
        log_megabytes=log.stat().st_size / 1e6 if log.exists() else 0,
    )


def note(writer, number):
    """Words recur: a process remembers the stems of more than a soak could bring it."""
    key, tags = f"{writer}x{number % (LIVE + 1)}", [f"tag{number % 7}"]
    return NewExperience(f"{key} topic{number % 50}", key=key, agent=writer, tags=tags)


def write(team, writer, number):
    agent = team.as_agent(writer)
    [id] = agent.record_many([note(writer, LIVE + number)])
    agent.update(id, importance=0.9)
    oldest = agent.get_by_key(note(writer, number).key).id
    agent.delete(oldest)
    agent.purge(oldest)


def search(team, number):
    reader = team.as_agent(f"reader{number}") if number % 2 else team
    where = Filter(tags=[f"tag{number % 7}", f"unused{number}"]) if number % 3 else None
    assert len(reader.search(f"topic{number % 50} word{number % 100}", k=3, where=where)) == 3


def glance(team):
    """A watcher that comes and goes."""
    with team.watch(timeout=0.05) as watch:
        next(watch, None)


def soak(target):
    """Returns the samples, and how often each job ran."""
    if not SECONDS:
        lower_thresholds()
    samples, done = [], threading.Event()
    with hivemem.open(target) as db, ThreadPoolExecutor(8) as threads:
        team = db.collective("team", embedder=WordsEmbedder(dimension=384))
        team.record_many(note(writer, number) for writer in WRITERS for number in range(LIVE))
        watch = team.watch()
        jobs = {
            **{writer: lambda n, writer=writer: write(team, writer, n) for writer in WRITERS},
            "searches": lambda n: search(team, 2 * n),
            "searches by agents": lambda n: search(team, 2 * n + 1),
            "short watches": lambda n: glance(team),
            "changes seen by a long watch": lambda n: next(watch, None),
        }
        counts = dict.fromkeys(jobs, 0)

        def repeat(name):
            for counts[name] in itertools.takewhile(lambda _: not done.is_set(), itertools.count()):
                jobs[name](counts[name])

        running = [threads.submit(repeat, name) for name in jobs]
        try:
            for _ in range(SAMPLES):
                goal, due = counts["ann"] + 5, time.monotonic() + SECONDS / SAMPLES
                while counts["ann"] < goal or time.monotonic() < due:
                    for ended in wait(running, 0.05).done:
                        ended.result()
                samples.append(sample(target))
        finally:
            done.set()
            watch.close()
        for thread in running:
            thread.result()
        assert team.count() == LIVE * len(WRITERS)
        assert_searchable(team)
        assert db.check().problems == ()
    counts["writes"] = 4 * sum(counts.pop(writer) for writer in WRITERS)
    return samples, counts


@pytest.mark.linux
def test_memory_files_threads_and_the_log_level_off(new_target, figures):
    children = {backend: Child(soak, new_target(backend)) for backend in ("sqlite", "postgres")}
    try:
        deadline = time.monotonic() + 1.5 * SECONDS
        while time.monotonic() < deadline and not all(child.ended for child in children.values()):
            time.sleep(1)
        results = {backend: child.result() for backend, child in children.items()}
    finally:
        for child in children.values():
            child.kill()
    third = SAMPLES // 3
    for backend, (samples, counts) in results.items():
        for name, count in counts.items():
            figures.add(f"{backend} soak: {name}", count)
        for name, *values in zip(Sample._fields, *samples, strict=True):
            middle, last = max(values[third:-third]), max(values[-third:])
            assert last <= middle + getattr(ALLOWANCE, name), f"{backend} {name}: {values}"
            if last:  # A server's log is its own affair.
                figures.add(f"{backend} soak: peak {name}, 2nd third", middle)
                figures.add(f"{backend} soak: peak {name}, 3rd third", last)
