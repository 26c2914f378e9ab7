"""Chroma's persistent client with its default HNSW index, loaded in its largest batches."""

from collections.abc import Iterable
from itertools import islice
from pathlib import Path

import chromadb

from benchmarks.stores import Row, Vector


class Store:
    efforts = ()

    def __init__(self, folder: Path, dimension: int) -> None:
        settings = chromadb.Settings(anonymized_telemetry=False)
        self.client = chromadb.PersistentClient(folder, settings)
        self.collection = self.client.get_or_create_collection(
            "bench", embedding_function=None, configuration={"hnsw": {"space": "cosine"}}
        )

    def load(self, rows: Iterable[Row]) -> None:
        rows = iter(rows)
        while batch := list(islice(rows, self.client.get_max_batch_size())):
            self.collection.add(
                ids=[str(row.number) for row in batch],
                documents=[row.text for row in batch],
                embeddings=[row.vector for row in batch],
                metadatas=[dict.fromkeys(row.tags, True) or None for row in batch],
            )

    def write(self, row: Row) -> None:
        self.collection.add(
            str(row.number), row.vector, dict.fromkeys(row.tags, True) or None, row.text
        )

    def search(self, vector: Vector, tag: str | None, effort: int | None) -> list[str]:
        found = self.collection.query(
            [vector],
            n_results=10,
            where={tag: True} if tag else None,
            include=["documents", "distances"],
        )
        return found["documents"][0]
