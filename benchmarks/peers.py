"""hivemem beside other embedded databases, each in its own process, taking turns."""

import importlib
import shutil
import time
from collections.abc import Sequence
from importlib.metadata import version
from pathlib import Path
from typing import Any, NamedTuple

from benchmarks import timing
from benchmarks.workload import FAR_SHARES, SEARCHES, SHARES, Workload, recall

PEERS = ("chromadb", "lancedb", "zvec", "zvec_sparse")
TURN_SECONDS = 1.0
"""A turn ends early after this long, so a slow search is measured on fewer queries."""
ENTRY_SECONDS = 5.0
"""A setting gets no more turns once it has taken this long. It is then far from the quickest."""
LOAD, FIRST_USE = "bulk load", ", first use"

_store: Any = None


class Point(NamedTuple):
    store: str
    measure: str
    effort: int | None
    p50: float
    p99: float
    recall: float | None


class Contender:
    """A database in a process of its own."""

    def __init__(self, name: str, folder: Path, dimension: int) -> None:
        self.name, self.folder = name, folder / name
        self.folder.mkdir(parents=True, exist_ok=True)
        self._dimension = dimension
        self.process = timing.processes()

    def open(self) -> None:
        self.efforts, self.has_hybrid = self.call(_open, self.name, self.folder, self._dimension)

    def load(self, size: int, keep: Path | None) -> float | None:
        """The seconds that it took, or None if a kept one was copied. The races change a store."""
        kept = keep / str(size) / self.name if keep and self.name in PEERS else None
        if kept and kept.with_suffix(".done").exists():
            shutil.copytree(kept, self.folder, dirs_exist_ok=True)
            self.open()
            return None
        self.open()
        taken: float = self.call(_load, size)
        if kept and not kept.exists():
            self.process.shutdown()  # A copy of an open store may be torn.
            shutil.copytree(self.folder, kept)
            kept.with_suffix(".done").touch()
            self.process = timing.processes()
            self.open()
        return taken

    def call(self, function: Any, *arguments: Any) -> Any:
        return self.process.submit(function, *arguments).result()

    def warm(self) -> None:
        """Read its files, which the system may have dropped from its cache while others loaded."""
        for path in filter(Path.is_file, self.folder.rglob("*")):
            with path.open("rb") as file:
                while file.read(1 << 20):
                    pass


def _open(name: str, folder: Path, dimension: int) -> tuple[Sequence[int], bool]:
    global _store
    _store = importlib.import_module(f"benchmarks.stores.{name}").Store(folder, dimension)
    return _store.efforts, hasattr(_store, "hybrid")


def _load(size: int) -> float:
    """The time runs until the first search has answered, so no work can be put off."""
    workload = Workload(size)
    loading = timing.seconds(_store.load, workload.rows())
    return loading + timing.seconds(_store.search, workload.queries[0], None, None)


def _turn(method: str, calls: list[tuple[Any, ...]]) -> list[tuple[float, Any]]:
    done, deadline = [], time.perf_counter() + TURN_SECONDS
    for arguments in calls:
        start = time.perf_counter()
        result = getattr(_store, method)(*arguments)
        done.append((time.perf_counter() - start, result))
        if time.perf_counter() > deadline:
            break
    return done


Entry = tuple[Contender, int | None]


def race(
    measure: str,
    method: str,
    entries: dict[Entry, list[tuple[Any, ...]]],
    answers: list[set[str]] | None = None,
) -> list[Point]:
    done: dict[Entry, list[tuple[float, Any]]] = {entry: [] for entry in entries}
    for contender in {contender for contender, _ in entries}:
        contender.warm()
    for _ in range(max(map(len, entries.values())) // timing.TURN):
        for entry, calls in entries.items():
            if sum(taken for taken, _ in done[entry]) < ENTRY_SECONDS:
                turn = calls[len(done[entry]) :][: timing.TURN]
                done[entry] += entry[0].call(_turn, method, turn)
    points = []
    for (contender, effort), results in done.items():
        taken, found = zip(*results, strict=True)
        p50, p99 = (timing.milliseconds(taken, percentile) for percentile in (50, 99))
        right = recall(list(found), answers) if answers else None
        points.append(Point(contender.name, measure, effort, p50, p99, right))
        setting = f"{contender.name} {effort or ''}"
        shown = "" if right is None else f"  recall {right:.3f}"
        print(f"{measure:<32}{setting:<19}p50 {p50:8.3f} ms  p99 {p99:8.2f} ms{shown}", flush=True)
    return points


def searches(contenders: list[Contender], workload: Workload, tag: str | None) -> list[Point]:
    share = (SHARES | FAR_SHARES).get(tag or "", 1)
    measure = f"filter {share * 100:g}%{', opposed' if tag in FAR_SHARES else ''}"
    queries, answers, points = workload.queries_for(tag), workload.answers(tag), []
    if tag:  # Before any search has used the tag alone.
        anew: list[tuple[Any, ...]] = [(query, tag) for query in queries]
        points = race(measure + FIRST_USE, "search_anew", {(contenders[0], None): anew}, answers)
    for contender in contenders:  # Warm up, on queries that are not measured.
        contender.call(_turn, "search", [(one, tag, None) for one in workload.queries[-100:]])
    entries = {
        (contender, effort): [(query, tag, effort) for query in queries]
        for contender in contenders
        for effort in (None, *contender.efforts)
    }
    return points + race(measure if tag else "search", "search", entries, answers)


def compare(size: int, peers: Sequence[str], folder: Path, keep: Path | None) -> list[Point]:
    workload = Workload(size)
    contenders = [Contender(name, folder, len(workload.queries[0])) for name in ("hivemem", *peers)]
    try:
        points = []
        for one in contenders:
            taken = one.load(size, keep)
            rate = f"{size / taken:9,.0f} rows/s" if taken else "kept from before"
            disk = timing.disk_megabytes(one.folder)
            name = f"{one.name} {version(one.name.partition('_')[0])}"
            print(f"{LOAD:<32}{name:<19}{rate}  {disk:7,.0f} MB", flush=True)
            if taken:
                points.append(Point(one.name, LOAD, None, taken * 1000, taken * 1000, None))
        for tag in (None, *workload.tagged):
            points += searches(contenders, workload, tag)
        asked = list(zip(workload.questions, workload.queries, strict=True))[:SEARCHES]
        points += race("hybrid", "hybrid", {(c, None): asked for c in contenders if c.has_hybrid})
        rows = [(row,) for row in workload.new_rows()]
        return points + race("one write", "write", {(one, None): rows for one in contenders})
    finally:
        for one in contenders:
            one.process.shutdown(cancel_futures=True)
