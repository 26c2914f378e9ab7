"""hivemem on PostgreSQL beside bare pgvector, on one throwaway server that syncs its commits.

python -m benchmarks.postgres COUNT
"""

import multiprocessing
import sys
import time
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from typing import Any

import numpy as np
import psycopg
from numpy.typing import NDArray

import hivemem
from benchmarks.timing import in_turns, milliseconds, seconds
from hivemem import NewExperience
from hivemem.index.postgres import homes
from hivemem.index.postgres.packing import packed
from tests.support.postgres import Server

Vectors = NDArray[np.float32]

K, RECALL = 10, 0.98
WIDTHS = (10, 20, 30, 40, 50, 60, 80, 100, 120, 150, 200, 300, 500, 1000)
SEARCHES, LOADS, WRITES = 500, 2, 300
WRITERS = (1, 2, 4)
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
                f" WITH (m = {homes.LINKS}, ef_construction = {homes.BUILD_WIDTH})"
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


def measure(texts: list[str], vectors: Vectors, queries: Vectors) -> dict[str, float]:
    """Times are in milliseconds and rates in rows a second. A ratio is hivemem's over bare's."""
    vectors, queries = _unit(vectors), _unit(queries[:SEARCHES])
    with (
        Server(durable=True, **SETTINGS) as server,
        hivemem.open(server.url) as db,
        psycopg.connect(server.url, autocommit=True) as connection,
    ):
        bare = Bare(connection)
        figures = _loading(server.url, db, bare, texts, vectors)
        bare.run("VACUUM ANALYZE")
        figures |= _searching(db.collective("bench"), bare, texts, vectors, queries)
        return figures | _writing(server.url, texts[:WRITES], vectors[:WRITES])


def _loading(
    url: str, db: hivemem.Database, bare: Bare, texts: list[str], vectors: Vectors
) -> dict[str, float]:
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
    return {
        "load_rate": len(texts) / min(ours),
        "bare_load_rate": len(texts) / min(theirs),
        "load_ratio": min(theirs) / min(ours),
    }


def _searching(
    collective: hivemem.Collective, bare: Bare, texts: list[str], vectors: Vectors, queries: Vectors
) -> dict[str, float]:
    answers = [{texts[at] for at in np.argpartition(-(vectors @ q), K)[:K]} for q in queries]

    def recall_of(search: Callable[[Vectors], list[str]]) -> float:
        pairs = zip(answers, map(search, queries), strict=True)
        return sum(len(right.intersection(found)) for right, found in pairs) / sum(
            map(len, answers)
        )

    def search(query: Vectors) -> list[str]:
        return [hit.experience.content for hit in collective.search(embedding=query, k=K)]

    figures = {"bare_ef_search": float(bare.tune(recall_of))}
    calls = {"": search, "bare_": bare.search}
    figures |= {f"{who}recall": recall_of(call) for who, call in calls.items()}  # Also warms up.
    for who, taken in in_turns(calls, queries).items():
        figures |= {f"{who}search_p{at}": milliseconds(taken, at) for at in (50, 95)}
    return figures | {"search_ratio": figures["search_p50"] / figures["bare_search_p50"]}


def _writing(url: str, texts: list[str], vectors: Vectors) -> dict[str, float]:
    """Single records, a commit for each, from processes that each have their own collective."""
    figures = {}
    context = multiprocessing.get_context("spawn")
    for count in WRITERS:
        with context.Manager() as manager, ProcessPoolExecutor(count, context) as pool:
            write = partial(_write, url, texts, vectors, manager.Barrier(count))
            spans = list(pool.map(write, [f"writer {at} of {count}" for at in range(count)]))
        starts, ends = zip(*spans, strict=True)
        figures[f"write_rate_{count}"] = count * len(texts) / (max(ends) - min(starts))
    return figures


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


def _unit(vectors: Vectors) -> Vectors:
    return vectors / np.linalg.norm(vectors, axis=1, keepdims=True)


if __name__ == "__main__":
    from benchmarks.corpus import corpus

    data = corpus(int(sys.argv[1]))
    for figure, value in measure(data.texts, data.vectors, data.queries).items():
        print(f"{figure:20}{value:12.3f}")
