"""Data of other shapes: synthetic and wide vectors, conversations, many collectives, turnover."""

import tempfile
from pathlib import Path
from uuid import UUID

import numpy as np

import hivemem
from benchmarks import synthetic, timing
from benchmarks.corpus import corpus
from benchmarks.stores import Vector
from benchmarks.timing import in_turns, milliseconds, report, target
from benchmarks.workload import SEARCHES, best_ten, recall
from hivemem import Collective, Filter, NewExperience

COLLECTIVES, EACH = 10_000, 10
WIDENED = 4
TURNS = 20
DIMENSIONS = {64: 1, 384: 2, 3072: 10}
"""Those of the synthetic vectors, and by what each divides the number of rows."""
BATCH = 1000
RECALL = 0.98


def measure(size: int, folder: Path) -> None:
    for dimension, divisor in DIMENSIONS.items():
        for shape in synthetic.SHAPES:
            with (
                tempfile.TemporaryDirectory(dir=folder) as own,
                hivemem.open(Path(own, "synthetic.hive"), durability="fast") as db,
            ):
                _synthetic(db.collective("bench", dimension=dimension), shape, size // divisor)
    texts, vectors, _, queries = corpus(size)
    with hivemem.open(folder / "turnover.hive") as db:
        project, half = db.collective("bench", dimension=vectors.shape[1]), size // 2
        _fill(project, texts[:half], vectors[:half])
        taken = timing.seconds(lambda: project.forget(Filter(tags=["odd"]), action="purge"))
        report("purging half", half / 2 / taken, "rows/s")
        _fill(project, texts[half : half + half // 2], vectors[half : half + half // 2])
        kept = [*range(0, half, 2), *range(half, half + half // 2)]
        _searches("half replaced", project, [texts[at] for at in kept], vectors[kept], queries)
    with hivemem.open(folder / "wide.hive") as db:
        wide, wide_queries = _side_by_side(vectors), _side_by_side(queries)
        project = db.collective("bench", dimension=wide.shape[1])
        taken = timing.seconds(_fill, project, texts, wide)
        report("1,536 dimensions, bulk load", size / taken, "rows/s")
        _searches("1,536 dimensions", project, texts, wide, wide_queries)
    with hivemem.open(folder / "turns.hive") as db:
        _conversations(db.collective("bench", dimension=vectors.shape[1]), size)
    _many_collectives(folder / "many", texts, vectors, queries)


def _synthetic(project: Collective, shape: str, size: int) -> None:
    """Load two thirds of the rows, then replace half of those, in batches, with the last third."""
    dimension = project.info.dimension or 0
    vectors, queries = synthetic.rows_and_queries(shape, size * 3 // 2, SEARCHES, dimension)

    def record(places: range) -> list[UUID]:
        return project.record_many(NewExperience("x", embedding=vectors[at]) for at in places)

    def check(label: str, stored: Vector) -> None:
        # By similarity, since near-duplicates tie.
        tenths = np.partition(queries @ stored.T, -10)[:, -10] - 1e-6
        found = [
            sum((hit.similarity or 0) >= tenth for hit in project.search(embedding=query))
            for query, tenth in zip(queries, tenths, strict=True)
        ]
        target(f"{label}, recall", sum(found) / len(found) / 10, "", RECALL, least=True)

    ids = record(range(size))
    check(f"{size:,} {shape}, {dimension:,} dimensions", vectors[:size])
    for start in range(0, size // 2, BATCH):
        places = range(start, min(start + BATCH, size // 2))
        project.forget(Filter(ids=[ids[2 * at] for at in places]), action="purge")
        record(range(size + places.start, size + places.stop))
        project.search(embedding=queries[0])
    check("  half replaced", np.delete(vectors, np.arange(size // 2) * 2, axis=0))


def _conversations(project: Collective, size: int) -> None:
    texts, vectors, questions, queries = corpus(size)
    project.record_many(
        NewExperience(text, embedding=vector, session=str(at // TURNS), speaker=f"s{at % 2}")
        for at, (text, vector) in enumerate(zip(texts, vectors, strict=True))
    )
    calls = {
        "vector": lambda at: project.search(embedding=queries[-at]),
        "hybrid": lambda at: project.search(questions[at], embedding=queries[at]),
    }
    vector, hybrid = map(milliseconds, in_turns(calls, range(2 * SEARCHES)).values())
    report(f"sessions of {TURNS} turns, hybrid search p50", hybrid, "ms", vector)


def _side_by_side(vectors: Vector) -> Vector:
    """Four real vectors in a row, since no model of this width runs locally."""
    return np.hstack([np.roll(vectors, shift, axis=0) for shift in range(WIDENED)])


def _fill(project: Collective, texts: list[str], vectors: Vector) -> None:
    project.record_many(
        NewExperience(text, embedding=vector, tags=["odd"] * (at % 2))
        for at, (text, vector) in enumerate(zip(texts, vectors, strict=True))
    )


def _searches(
    label: str, project: Collective, texts: list[str], vectors: Vector, queries: Vector
) -> None:
    def search(query: Vector) -> list[str]:
        return [hit.experience.content for hit in project.search(embedding=query)]

    queries = queries[:SEARCHES]
    answers = [{texts[at] for at in best_ten(scores)} for scores in queries @ vectors.T]
    report(f"{label}, search p50", milliseconds(timing.seconds(search, q) for q in queries), "ms")
    target(f"{label}, recall", recall(list(map(search, queries)), answers), "", RECALL, least=True)


def _many_collectives(folder: Path, texts: list[str], vectors: Vector, queries: Vector) -> None:
    folder.mkdir()
    with hivemem.open(folder / "many.hive") as db:

        def create(at: int) -> None:
            start = at * EACH % (len(texts) - EACH)
            project = db.collective(f"team {at}", dimension=vectors.shape[1])
            _fill(project, texts[start : start + EACH], vectors[start : start + EACH])

        created = [timing.seconds(create, at) for at in range(COLLECTIVES)]
    label = f"{COLLECTIVES:,} collectives of {EACH}"
    report(f"{label}, create and fill one of the first", milliseconds(created[:500]), "ms")
    report(f"{label}, create and fill one of the last", milliseconds(created[-500:]), "ms")
    with hivemem.open(folder / "many.hive") as db:

        def search(at: int) -> None:
            db.collective(f"team {at}").search(embedding=queries[at % len(queries)])

        taken = in_turns({"": search}, range(0, COLLECTIVES, 10))[""]
    report(f"{label}, get one and search it, p50", milliseconds(taken), "ms")
    report(f"{label}, disk", timing.disk_megabytes(folder), "MB")
