"""LanceDB with an IVF_SQ index, a full-text index, and a bitmap index for each tag."""

from collections.abc import Iterable
from itertools import islice
from pathlib import Path

import lancedb
import numpy as np
import pyarrow as pa
from lancedb.index import FTS, Bitmap, IvfSq

from benchmarks.stores import TAGS, Row, Vector

BATCH = 20_000


class Store:
    efforts = (20, 40, 80, 160)
    """Partitions probed, with twice k candidates rescored."""

    def __init__(self, folder: Path, dimension: int) -> None:
        self.schema = pa.schema(
            [
                ("number", pa.int64()),
                ("text", pa.string()),
                ("vector", pa.list_(pa.float32(), dimension)),
                *((tag, pa.bool_()) for tag in TAGS),
            ]
        )
        self.table = lancedb.connect(folder).create_table(
            "bench", schema=self.schema, exist_ok=True
        )

    def load(self, rows: Iterable[Row]) -> None:
        rows = iter(rows)
        batches = map(self._batch, iter(lambda: list(islice(rows, BATCH)), []))
        self.table.add(pa.RecordBatchReader.from_batches(self.schema, batches))
        self.table.create_index("vector", config=IvfSq(distance_type="cosine"))
        self.table.create_index("text", config=FTS())
        for tag in TAGS:
            self.table.create_index(tag, config=Bitmap())

    def write(self, row: Row) -> None:
        self.table.add(self._batch([row]))

    def search(self, vector: Vector, tag: str | None, effort: int | None) -> list[str]:
        query = self.table.search(vector).distance_type("cosine").select(["text", "_distance"])
        if tag:
            query = query.where(f"{tag} = true", prefilter=True)
        if effort:
            query = query.nprobes(effort).refine_factor(2)
        return query.limit(10).to_arrow()["text"].to_pylist()

    def hybrid(self, text: str, vector: Vector) -> list[str]:
        query = self.table.search(query_type="hybrid").vector(vector).text(text.replace('"', " "))
        return query.distance_type("cosine").limit(10).to_arrow()["text"].to_pylist()

    def _batch(self, rows: list[Row]) -> pa.RecordBatch:
        numbers, texts, vectors, tags = zip(*rows, strict=True)
        floats = pa.FixedSizeListArray.from_arrays(np.concatenate(vectors), len(vectors[0]))
        flags = ([tag in own for own in tags] for tag in TAGS)
        return pa.record_batch([numbers, texts, floats, *flags], schema=self.schema)
