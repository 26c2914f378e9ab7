"""How soon a write reaches a watcher, and how quickly databases are brought into step."""

import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from urllib.error import URLError
from urllib.request import urlopen

import hivemem
from benchmarks import timing
from benchmarks.postgres import SETTINGS
from benchmarks.stores.hivemem import Store
from benchmarks.timing import milliseconds, report
from benchmarks.workload import Workload
from hivemem import Collective, Filter, NewExperience
from tests.support.postgres import Server, free_port

WRITES = 200
PAUSE = 0.04
IDLE_SECONDS = 10
LIVE = Filter(tags=["live"])


def measure(size: int, folder: Path) -> None:
    workload, dimension = Workload(size), 384
    source = Store(folder, dimension)
    loading = timing.seconds(source.load, workload.rows())
    report("bulk load", size / loading, "rows/s")
    with hivemem.open(folder / "hub.hive") as hub, source.db.replication.manager(hub) as manager:
        taken, growth = timing.seconds_and_growth(manager.sync_once)
        report("first sync", size / taken, "rows/s", size / loading)
        report("  memory added at both ends, with the index", growth, "MB")
        for count in (0, 10, 1000):
            rows = workload.new_rows()[:count]
            source.load(rows)
            report(f"a later sync of {count}", timing.seconds(manager.sync_once) * 1000, "ms")
    _watched("SQLite", source.collective, str(folder / "bench.hive"), workload)
    with _served(folder / "hub.hive") as url, source.db.replication.manager(url) as manager:
        manager.sync_once()
        manager.start()
        _watched("a replica, over WebSocket", source.collective, str(folder / "hub.hive"), workload)
    source.db.close()
    with Server(durable=True, **SETTINGS) as server, hivemem.open(server.url) as db:
        project = db.collective("bench", dimension=dimension)
        project.record_many(
            NewExperience(row.text, embedding=row.vector) for row in workload.rows()
        )
        _watched("PostgreSQL", project, server.url, workload)


def _watched(label: str, project: Collective, target: str, workload: Workload) -> None:
    with timing.processes() as pool:
        cursor = pool.submit(_cursor_now, target).result()
        watching = pool.submit(_watch, target, cursor)
        time.sleep(1)
        sent, writing = [], []
        for row in workload.new_rows()[:WRITES]:
            sent.append(time.monotonic())
            project.record(row.text, embedding=row.vector, tags=["live"])
            writing.append(time.monotonic() - sent[-1])
            time.sleep(PAUSE)
        seen, idle_share = watching.result()
    delays = [end - start for start, end in zip(sent, seen, strict=True)]
    report(f"write call to a watcher on {label}, p50", milliseconds(delays), "ms")
    report("  of which the write call", milliseconds(writing), "ms")
    report("  the watcher when idle", idle_share * 100, "% of a core")


def _cursor_now(target: str) -> str:
    with hivemem.open(target) as db, db.collective("bench").watch() as watch:
        return watch.cursor


def _watch(target: str, cursor: str) -> tuple[list[float], float]:
    """When each change was seen, and the share of a core used in the silence after the last."""
    seen = []
    with hivemem.open(target) as db:
        for _ in db.collective("bench").watch(cursor, LIVE, timeout=IDLE_SECONDS):
            seen.append(time.monotonic())
            used = time.process_time()
        return seen, (time.process_time() - used) / IDLE_SECONDS


@contextmanager
def _served(path: Path) -> Iterator[str]:
    port = free_port()
    command = [sys.executable, "-m", "hivemem", "serve", "--db", path, "--port", str(port)]
    quiet = subprocess.DEVNULL  # Or its log of each request would bury the figures.
    with subprocess.Popen([*command, "--no-auth"], stdout=quiet, stderr=quiet) as server:
        try:
            while server.poll() is None and not _answers(f"http://127.0.0.1:{port}/health"):
                time.sleep(0.1)
            yield f"ws://127.0.0.1:{port}"
        finally:
            server.terminate()


def _answers(url: str) -> bool:
    try:
        urlopen(url).close()
    except URLError:
        return False
    return True
