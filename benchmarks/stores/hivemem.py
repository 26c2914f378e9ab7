"""hivemem at its defaults, which sync every write to disk."""

from collections.abc import Iterable
from itertools import count
from pathlib import Path

import hivemem
from benchmarks.stores import Row, Vector
from hivemem import Filter, NewExperience


class Store:
    efforts = ()

    def __init__(self, folder: Path, dimension: int) -> None:
        self.db = hivemem.open(folder / "bench.hive")
        self.collective = self.db.collective("bench", dimension=dimension)
        self.unused_tags = map(str, count())

    def load(self, rows: Iterable[Row]) -> None:
        self.collective.record_many(
            NewExperience(row.text, embedding=row.vector, tags=row.tags) for row in rows
        )

    def write(self, row: Row) -> None:
        self.collective.record(row.text, embedding=row.vector, tags=row.tags)

    def search(self, vector: Vector, tag: str | None, effort: int | None) -> list[str]:
        hits = self.collective.search(embedding=vector, where=Filter(tags=[tag]) if tag else None)
        return [hit.experience.content for hit in hits]

    def search_anew(self, vector: Vector, tag: str) -> list[str]:
        """With a filter that passes the same rows, but that this process has never met.

        hivemem keeps what it learns under the whole filter, and nothing under a single tag.
        """
        where = Filter(tags=[tag, next(self.unused_tags)])
        return [
            hit.experience.content for hit in self.collective.search(embedding=vector, where=where)
        ]

    def hybrid(self, text: str, vector: Vector) -> list[str]:
        return [hit.experience.content for hit in self.collective.search(text, embedding=vector)]
