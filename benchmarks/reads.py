"""hivemem's other calls on one large collective, each beside a plain vector search."""

import asyncio
import subprocess
import sys
import time
from itertools import cycle, islice
from pathlib import Path
from statistics import median

import hivemem
from benchmarks import startup, timing
from benchmarks.timing import in_turns, milliseconds, report
from benchmarks.workload import SEARCHES, Workload
from hivemem import Collective, Filter, NewExperience

CALLS = 600
SPELL = 5.0
"""Seconds for which a rate is measured."""


def measure(size: int, folder: Path) -> None:
    workload, path = Workload(size), folder / "reads.hive"
    with hivemem.open(path) as db:
        project = db.collective("bench", dimension=workload.vectors.shape[1])
        halves = ({"agent": "other", "scope": "private"}, {"agent": "reader"})
        rows = (
            NewExperience(row.text, embedding=row.vector, tags=row.tags, **halves[row.number % 2])
            for row in workload.rows()
        )
        taken, growth = timing.seconds_and_growth(project.record_many, rows)
        report("bulk load", size / taken, "rows/s")
        report("  memory added, with the index and the returned ids", growth, "MB")
        _calls(project, workload)
        asyncio.run(_awaited(path, project, workload))
        taken, growth = timing.seconds_and_growth(project.audit.verify)
        report("verify", size / taken, "entries/s")
        report("  memory added", growth, "MB")
        _writes(project, workload, Path(f"{path}-index"))
    _starts(path, workload, "a new process")
    _crowds(path, workload)
    _starts(path, workload, "after a writer was killed")


def _calls(project: Collective, workload: Workload) -> None:
    reader, some = project.as_agent("reader"), Filter(tags=["few"])
    ids = [one.id for one in project.list(some, limit=CALLS)]
    texts, vectors = workload.questions, workload.queries
    calls = {
        "vector search": lambda at: project.search(embedding=vectors[at]),
        "an agent's, with half hidden": lambda at: reader.search(embedding=vectors[-at]),
        "hybrid search": lambda at: project.search(texts[at - 300], embedding=vectors[at - 300]),
        "keyword search": lambda at: project.search(texts[-at]),
        "context": lambda at: project.context(embedding=vectors[at - 600]),
        "get": lambda at: project.get(ids[at % len(ids)]),
        "recent": lambda at: project.recent(),
        "count": lambda at: project.count(),
        "a page of 20": lambda at: project.list(limit=20, after=ids[at % len(ids)]),
    }
    taken = in_turns(calls, range(CALLS))
    for name, own in taken.items():
        report(f"{name}, p50", milliseconds(own), "ms", milliseconds(taken["vector search"]))
    for name in ("hybrid search", "context"):
        report(f"{name}, p99", milliseconds(taken[name], 99), "ms")


def _writes(project: Collective, workload: Workload, index: Path) -> None:
    """Single writes, until one of them has renewed the snapshot."""

    def saved() -> list[int]:
        return [file.stat().st_ino for file in index.glob("*")]

    rows, before, taken = cycle(workload.new_rows()), saved(), list[float]()
    while len(taken) < CALLS or (before and saved() == before):
        taken += [
            timing.seconds(lambda r: project.record(r.text, embedding=r.vector, tags=r.tags), row)
            for row in islice(rows, CALLS)
        ]
    for percentile in (50, 99, 100):
        report(
            f"one of {len(taken):,} writes, p{percentile}", milliseconds(taken, percentile), "ms"
        )


async def _awaited(path: Path, project: Collective, workload: Workload) -> None:
    [known] = project.recent(1)
    async with await hivemem.aio.open(path) as db:
        twin = await db.collective("bench")
        for name, call in {
            "get": lambda handle, _: handle.get(known.id),
            "vector search": lambda handle, query: handle.search(embedding=query),
        }.items():
            waited, direct = [], []
            for start in range(0, CALLS, timing.TURN):
                queries = workload.queries[start : start + timing.TURN]
                direct += [timing.seconds(call, project, query) for query in queries]
                for query in queries:
                    began = time.perf_counter()
                    await call(twin, query)
                    waited.append(time.perf_counter() - began)
            report(
                f"async {name} over sync, p50", milliseconds(waited) - milliseconds(direct), "ms"
            )


def _starts(path: Path, workload: Workload, label: str) -> None:
    command = [sys.executable, "-P", startup.__file__, path]
    lines = "\n".join(" ".join(map(str, query)) for query in workload.queries[:SEARCHES]).encode()
    runs = [map(float, subprocess.check_output(command, input=lines).split()) for _ in range(7)]
    opened, answered, memory = map(median, zip(*runs, strict=True))
    report(f"{label}: import, open, get a collective", opened * 1000, "ms")
    report("  until its first search has answered", answered * 1000, "ms")
    report("  its own memory after searching", memory, "MB")
    report("  the snapshot that it read", timing.disk_megabytes(Path(f"{path}-index")), "MB")


def _crowds(path: Path, workload: Workload) -> None:
    for readers in (1, 2):
        with timing.processes(readers) as pool:
            taken = pool.map(_search_a_spell, [path] * readers, [workload.queries] * readers)
            report(f"{readers} reading", sum(map(len, taken)) / SPELL, "searches/s")
    command = [sys.executable, "-m", __name__, path]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as writer, timing.processes() as pool:
        assert writer.stdout
        writer.stdout.readline()
        searches = pool.submit(_search_a_spell, path, workload.queries).result()
        writer.kill()
    for percentile in (50, 99):
        measure = f"vector search beside a writer at full speed, p{percentile}"
        report(measure, milliseconds(searches, percentile), "ms")


def _search_a_spell(path: Path, queries: list[list[float]]) -> list[float]:
    with hivemem.open(path) as db:
        project, taken = db.collective("bench"), list[float]()
        project.search(embedding=queries[0])
        end = time.perf_counter() + SPELL
        while time.perf_counter() < end:
            query = queries[len(taken) % len(queries)]
            taken.append(timing.seconds(lambda one: project.search(embedding=one), query))
        return taken


def _write_until_killed(path: str) -> None:
    project, rows = hivemem.open(path).collective("bench"), Workload(1000).new_rows()
    print("writing", flush=True)
    while True:
        for row in rows:
            project.record(row.text, embedding=row.vector, tags=row.tags)


if __name__ == "__main__":
    _write_until_killed(sys.argv[1])
