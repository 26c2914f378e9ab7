"""Vectors as rows. The modules that search them need numpy, so they load on first use."""

from collections.abc import Sequence
from typing import NamedTuple

from hivemem.index.protocol import Floats
from hivemem.index.sqlite import files
from hivemem.kernel.collective_row import CollectiveRow
from hivemem.kernel.experience_row import ExperienceRow
from hivemem.kernel.filters import Selection
from hivemem.kernel.store import CollectiveState
from hivemem.kernel.view import View
from hivemem.kernel.write import Write
from hivemem.sql.engine import Tx
from hivemem.sql.table import Table

SPAN = "num >= ? AND num < ?"
NUMBERED = "SELECT num, vector FROM carray(?) CROSS JOIN vectors WHERE num = value"


class VectorRow(NamedTuple):
    num: int
    vector: bytes


VECTORS = Table("vectors", VectorRow, key=("num",), shared=True)  # `num` holds the collective.


class PassageVectorRow(NamedTuple):
    """The vector of a passage after the first, whose own is in `VECTORS` and is part 0."""

    num: int
    part: int
    vector: bytes


PASSAGE_VECTORS = Table("passage_vectors", PassageVectorRow, key=("num", "part"), shared=True)


class SqliteVectors:
    def create(self, tx: Tx) -> None:
        for statement in tx.dialect.create(VECTORS):
            tx.execute(statement)
        self.allow_passages(tx)

    def allow_passages(self, tx: Tx) -> None:
        for statement in tx.dialect.create(PASSAGE_VECTORS):
            tx.execute(statement)

    def prepare(self, tx: Tx, collective: CollectiveRow) -> None:
        """All collectives share one table."""

    def destroy(self, write: Write) -> None:
        nums = write.collective.numbers
        write.tx.execute(f"DELETE FROM vectors WHERE {SPAN}", (nums.start, nums.stop))
        write.after_commit.append(files.remove)

    def add(self, write: Write, nums: Sequence[int], vectors: Floats) -> None:
        from hivemem.index.sqlite import upkeep

        write.tx.insert(VECTORS, list(zip(nums, map(bytes, vectors), strict=True)))
        upkeep.note_added(write, len(nums))

    def drop(self, write: Write, nums: Sequence[int]) -> None:
        write.tx.execute("DELETE FROM vectors WHERE num = ANY(?)", (list(nums),))

    def fetch(self, view: View, nums: Sequence[int]) -> dict[int, bytes]:
        return dict(view.tx.rows(NUMBERED, (list(nums),)))

    def nearest(
        self, view: View, query: Floats, k: int, among: Selection
    ) -> list[tuple[ExperienceRow, float]]:
        from hivemem.index.sqlite.nearest import nearest

        return [(row, cosine) for row, cosine, _ in nearest(view, query, k, among)]

    def problems(self, view: View) -> list[str]:
        nums = view.collective.numbers
        [(strays, misshapen)] = view.tx.rows(
            "SELECT total(NOT EXISTS (SELECT 1 FROM experiences e WHERE e.num = v.num)),"
            f" total(length(vector) != ?) FROM vectors v WHERE {SPAN}",
            (4 * (view.collective.dimension or 0), nums.start, nums.stop),
        )
        counts = {"belong to no experience": strays, "have the wrong length": misshapen}
        return [f"{count:.0f} vectors {fault}" for fault, count in counts.items() if count]

    def compact(self, state: CollectiveState) -> None:
        files.remove(state)
        if state.collective.dimension:
            from hivemem.index.sqlite import upkeep

            upkeep.rebuild(state)
