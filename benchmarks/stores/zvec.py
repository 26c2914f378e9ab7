"""zvec with its default HNSW index and an inverted index for each tag, optimised after loading."""

from collections.abc import Iterable
from itertools import islice
from pathlib import Path
from typing import Any, ClassVar

import zvec

from benchmarks.stores import TAGS, Row, Vector

BATCH = 1024
"""The most that one call takes."""


class Store:
    efforts = (25, 50, 100, 150, 200, 300, 450, 700, 1000, 2000)
    """Values of `ef`."""
    graph: ClassVar[dict[str, Any]] = {}

    def __init__(self, folder: Path, dimension: int) -> None:
        path = folder / "bench"
        flags = (
            zvec.FieldSchema(tag, zvec.DataType.BOOL, index_param=zvec.InvertIndexParam())
            for tag in TAGS
        )
        index = zvec.HnswIndexParam(metric_type=zvec.MetricType.COSINE, **self.graph)
        schema = zvec.CollectionSchema(
            "bench",
            fields=[zvec.FieldSchema("text", zvec.DataType.STRING), *flags],
            vectors=zvec.VectorSchema("vector", zvec.DataType.VECTOR_FP32, dimension, index),
        )
        self.collection = (
            zvec.open(str(path)) if path.exists() else zvec.create_and_open(str(path), schema)
        )

    def load(self, rows: Iterable[Row]) -> None:
        documents = map(_document, rows)
        while batch := list(islice(documents, BATCH)):
            self.collection.insert(batch)
        self.collection.optimize()
        self.collection.flush()

    def write(self, row: Row) -> None:
        self.collection.upsert(_document(row))

    def search(self, vector: Vector, tag: str | None, effort: int | None) -> list[str]:
        param = zvec.HnswQueryParam(ef=effort) if effort else None
        found = self.collection.query(
            zvec.Query(field_name="vector", vector=vector, param=param),
            topk=10,
            filter=f"{tag} = true" if tag else None,
            output_fields=["text"],
        )
        return [document.fields["text"] for document in found]


def _document(row: Row) -> zvec.Doc:
    fields = {"text": row.text, **{tag: tag in row.tags for tag in TAGS}}
    return zvec.Doc(str(row.number), vectors={"vector": row.vector}, fields=fields)
