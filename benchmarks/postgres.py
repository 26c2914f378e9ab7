"""hivemem on PostgreSQL beside bare pgvector, on one throwaway server that syncs its commits."""

import multiprocessing
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
import psycopg
from numpy.typing import NDArray

import hivemem
from benchmarks.corpus import corpus
from benchmarks.timing import in_turns, milliseconds, processes, report, seconds, target
from benchmarks.workload import recall
from hivemem import NewExperience
from hivemem.index.postgres import tables
from hivemem.index.postgres.packing import packed
from hivemem.ranking.cosine import unit
from tests.support.postgres import Server

Vectors = NDArray[np.float32]

K, RECALL = 10, 0.98
WIDTHS = (10, 20, 30, 40, 50, 60, 80, 100, 120, 150, 200, 300, 500, 1000)
SEARCHES, LOADS, WRITES = 500, 2, 300
WRITERS = (1, 2, 4, 8)
SETTINGS = {
    "shared_buffers": "2GB",
    "max_wal_size": "8GB",
    "maintenance_work_mem": "1GB",
    "max_parallel_maintenance_workers": 0,  # hivemem builds its graph with one process.
}


class Bare:
    """One table with a key, a keyword index and hivemem's HNSW settings, used at its fastest.

    Rows go in by binary COPY before any index exists, and queries are prepared. The vectors must
    have length 1, so that the inner product serves as the cosine.
    """

    def __init__(self, connection: psycopg.Connection[Any]) -> None:
        self.run = connection.execute
        self._connection = connection

    def load(self, texts: list[str], vectors: Vectors) -> None:
        with self._connection.transaction(), self._connection.cursor() as cursor:
            self.run(f"CREATE TABLE bare (id bigint, text text, vector vector({vectors.shape[1]}))")
            with cursor.copy("COPY bare FROM STDIN (FORMAT binary)") as copy:
                copy.set_types(["int8", "text", "bytea"])
                for row in zip(range(len(texts)), texts, map(packed, vectors), strict=True):
                    copy.write_row(row)
            self.run("ALTER TABLE bare ADD PRIMARY KEY (id)")
            self.run("CREATE INDEX ON bare USING gin (to_tsvector('english', text))")
            self.run(
                "CREATE INDEX ON bare USING hnsw (vector vector_ip_ops)"
                f" WITH (m = {tables.LINKS}, ef_construction = {tables.BUILD_WIDTH})"
            )

    def tune(self, recall_of: Callable[[Any], float]) -> int:
        """Settle on the narrowest search that reaches the recall, and return its width."""
        kind = self.run("SELECT 'vector'::regtype::oid").fetchall()[0][0]

        class Dumper(psycopg.adapt.Dumper):
            format, oid = psycopg.pq.Format.BINARY, kind

            def dump(self, vector: Vectors) -> bytes:
                return packed(vector)

        self._connection.adapters.register_dumper(np.ndarray, Dumper)
        self.run("SET enable_seqscan = off")
        for width in WIDTHS:
            self.run(f"SET hnsw.ef_search = {width}")
            if recall_of(self.search) >= RECALL:
                break
        return width

    def search(self, query: Vectors) -> list[str]:
        sql = f"SELECT id, text FROM bare ORDER BY vector <#> %b LIMIT {K}"
        return [text for _, text in self.run(sql, [query], prepare=True, binary=True)]


def measure(size: int, folder: Path) -> None:
    """The server keeps its own folder, since it may run as another user."""
    texts, vectors, _, queries = corpus(size)
    vectors, queries = unit(vectors), unit(queries[:SEARCHES])
    with (
        Server(durable=True, **SETTINGS) as server,
        hivemem.open(server.url) as db,
        psycopg.connect(server.url, autocommit=True) as connection,
    ):
        bare = Bare(connection)
        _loading(server.url, db, bare, texts, vectors)
        bare.run("VACUUM ANALYZE")
        _sizes(bare, size)
        _searching(db.collective("bench"), bare, texts, vectors, queries)
        _writing(server.url, texts[:WRITES], vectors[:WRITES])


def _loading(
    url: str, db: hivemem.Database, bare: Bare, texts: list[str], vectors: Vectors
) -> None:
    """The best of `LOADS` turns each, every one into empty tables. The last stays in `db`."""

    def load(database: hivemem.Database) -> None:
        database.collective("bench", dimension=vectors.shape[1]).record_many(
            NewExperience(text, embedding=vector)
            for text, vector in zip(texts, vectors, strict=True)
        )

    ours, theirs = [], []
    for turns_left in reversed(range(LOADS)):
        with hivemem.open(url, schema="trial") as trial:
            bare.run("CHECKPOINT")
            ours.append(seconds(load, trial if turns_left else db))
        bare.run("DROP SCHEMA trial CASCADE; DROP TABLE IF EXISTS bare")
        bare.run("CHECKPOINT")
        theirs.append(seconds(bare.load, texts, vectors))
    bare_rate = len(texts) / min(theirs)
    report("bare COPY, then the same indexes", bare_rate, "rows/s")
    report("bulk load", len(texts) / min(ours), "rows/s", bare_rate)


def _sizes(bare: Bare, size: int) -> None:
    relations = bare.run(
        "SELECT relname, pg_relation_size(oid) FROM pg_class"
        " WHERE relnamespace = 'hivemem'::regnamespace"
    ).fetchall()
    every = sum(held for _, held in relations)
    vectors = sum(held for name, held in relations if name.startswith("vectors"))
    graph = sum(held for name, held in relations if name.endswith("_graph"))
    for part, held in (
        ("the graph", graph),
        ("vectors", vectors - graph),
        ("the rest", every - vectors),
    ):
        report(f"disk for each experience, {part}", held / size, "bytes")


def _searching(
    collective: hivemem.Collective, bare: Bare, texts: list[str], vectors: Vectors, queries: Vectors
) -> None:
    answers = [{texts[at] for at in np.argpartition(-(vectors @ q), K)[:K]} for q in queries]

    def recall_of(search: Callable[[Vectors], list[str]]) -> float:
        return recall(list(map(search, queries)), answers)

    def search(query: Vectors) -> list[str]:
        return [hit.experience.content for hit in collective.search(embedding=query, k=K)]

    width = bare.tune(recall_of)
    report(f"bare pgvector at ef_search {width}, recall@{K}", recall_of(bare.search))
    report(f"search, recall@{K}", recall_of(search))  # Also warms up.
    taken = in_turns({"ours": search, "bare": bare.search}, queries)
    for percentile in (50, 95):
        theirs = milliseconds(taken["bare"], percentile)
        report(f"bare pgvector, p{percentile}", theirs, "ms")
        report(f"search, p{percentile}", milliseconds(taken["ours"], percentile), "ms", theirs)
    ratio = milliseconds(taken["ours"]) / milliseconds(taken["bare"])
    target("search over bare pgvector, p50", ratio, "x", 1.5)


def _writing(url: str, texts: list[str], vectors: Vectors) -> None:
    """Single records, a commit for each, from processes that each have their own collective."""
    alone = None
    context = multiprocessing.get_context("spawn")
    for count in WRITERS:
        with context.Manager() as manager, processes(count) as pool:
            write = partial(_write, url, texts, vectors, manager.Barrier(count))
            spans = list(pool.map(write, [f"writer {at} of {count}" for at in range(count)]))
        starts, ends = zip(*spans, strict=True)
        rate = count * len(texts) / (max(ends) - min(starts))
        report(f"durable writes, {count} at a time on separate collectives", rate, "rows/s", alone)
        alone = alone or rate


def _write(
    url: str, texts: list[str], vectors: Vectors, barrier: Any, name: str
) -> tuple[float, float]:
    with hivemem.open(url) as db:
        collective = db.collective(name, dimension=vectors.shape[1])
        collective.record("warms up", embedding=vectors[0])
        barrier.wait(120)
        start = time.monotonic()
        for text, vector in zip(texts, vectors, strict=True):
            collective.record(text, embedding=vector)
        return start, time.monotonic()
