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
from benchmarks.stores import Row
from benchmarks.timing import in_turns, milliseconds, report, target
from benchmarks.workload import SEARCHES, Workload
from hivemem import Collective, Filter, NewExperience

CALLS = 600
SPELL = 5.0
"""Seconds for which a rate is measured."""


def measure(size: int, folder: Path) -> None:
    workload, path = Workload(size), folder / "reads.hive"
    with hivemem.open(path) as db:
        project = db.collective("bench")
        halves = ({"agent": "other", "scope": "private"}, {"agent": "reader"})
        rows = (
            NewExperience(row.text, embedding=row.vector, tags=row.tags, **halves[row.number % 2])
            for row in workload.rows()
        )
        taken, growth = timing.seconds_and_growth(project.record_many, rows)
        report("bulk load", size / taken, "rows/s")
        report("  memory added, with the index and the returned ids", growth, "MB")
        _calls(project, workload)
        _texts(project, workload)
        asyncio.run(_awaited(path, project, workload))
        taken, growth = timing.seconds_and_growth(project.audit.verify)
        report("verify", size / taken, "entries/s")
        report("  memory added", growth, "MB")
    _starts(path, workload, "a new process")
    with hivemem.open(path) as db:
        _writes(db.collective("bench"), workload, Path(f"{path}-index"))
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
        "keyword search": lambda at: project.search(texts[-at], mode="keyword"),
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


def _texts(project: Collective, workload: Workload) -> None:
    """What a user feels: the built-in model embeds each text. No text is given twice."""
    project.search("Load the model")
    texts = iter(workload.questions)
    calls = {
        "text in, hits out": lambda _: project.search(next(texts)),
        "  by vector alone": lambda _: project.search(next(texts), mode="vector"),
        "  one write": lambda _: project.record(next(texts)),
    }
    for name, own in in_turns(calls, range(SEARCHES)).items():
        report(f"{name}, p50", milliseconds(own), "ms")
    batch = list(map(NewExperience, texts))
    report("  a batch", len(batch) / timing.seconds(project.record_many, batch), "rows/s")


def _writes(project: Collective, workload: Workload, index: Path) -> None:
    """Single writes and searches, while the clusters are rebuilt and then the snapshot renewed."""

    def saved(pattern: str) -> list[int]:
        return [file.stat().st_mtime_ns for file in index.glob(pattern)]

    def write(row: Row) -> None:
        project.record(row.text, embedding=row.vector, tags=row.tags)

    rows, queries = cycle(workload.rows()), cycle(workload.queries)
    project.search(embedding=next(queries))
    outgrowing = islice(rows, len(workload.texts) // 17)  # Nearly enough to call for a rebuild.
    project.record_many(NewExperience(row.text, embedding=row.vector) for row in outgrowing)
    project.search(embedding=next(queries))
    writes, searches = list[float](), list[float]()
    for pattern in ("*.clusters", "*.codes"):
        before, least = saved(pattern), len(writes) + CALLS
        while len(writes) < least or (before and saved(pattern) == before):
            writes += [timing.seconds(write, row) for row in islice(rows, timing.TURN)]
            searches.append(timing.seconds(lambda: project.search(embedding=next(queries))))
    for percentile in (50, 99):
        measure = f"one of {len(writes):,} writes across index upkeep, p{percentile}"
        report(measure, milliseconds(writes, percentile), "ms")
    target("  the longest", milliseconds(writes, 100), "ms", 250)
    for percentile in (50, 100):
        report(f"  a search between them, p{percentile}", milliseconds(searches, percentile), "ms")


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
    target(f"{label}: import, open, get a collective", opened * 1000, "ms", 100)
    target("  until its first search has answered", answered * 1000, "ms", 1000)
    target("  its own memory after searching", memory, "MB", 400)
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
    project, rows = hivemem.open(path).collective("bench"), list(Workload(1000).rows())
    print("writing", flush=True)
    while True:
        for row in rows:
            project.record(row.text, embedding=row.vector, tags=row.tags)


if __name__ == "__main__":
    _write_until_killed(sys.argv[1])
