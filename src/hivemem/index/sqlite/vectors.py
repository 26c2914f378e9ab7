"""Vectors as rows. The modules that search them need numpy, so they load on first use."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from hivemem.index.protocol import NOT_A_PASSAGE, Floats
from hivemem.index.sqlite import files
from hivemem.kernel.collective_row import NUM_BITS, CollectiveRow
from hivemem.kernel.experience_row import ExperienceRow
from hivemem.kernel.filters import Selection
from hivemem.kernel.store import CollectiveState, Store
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
        tx.create(VECTORS)
        self.allow_passages(tx)

    def allow_passages(self, tx: Tx) -> None:
        tx.create(PASSAGE_VECTORS)

    def prepare(self, tx: Tx, collective: CollectiveRow) -> None:
        """All collectives share one table."""

    def destroy(self, write: Write) -> None:
        nums = write.collective.numbers
        for table in (VECTORS, PASSAGE_VECTORS):
            write.tx.execute(f"DELETE FROM {table.name} WHERE {SPAN}", (nums.start, nums.stop))
        write.after_commit.append(files.remove)

    def add(self, write: Write, nums: Sequence[int], vectors: Floats) -> None:
        from hivemem.index.sqlite import upkeep

        write.tx.insert(VECTORS, list(zip(nums, map(bytes, vectors), strict=True)))
        upkeep.note_added(write, len(nums))

    def add_passages(
        self, write: Write, places: Sequence[tuple[int, int]], vectors: Floats
    ) -> None:
        from hivemem.index.sqlite import upkeep

        rows = [(*place, bytes(one)) for place, one in zip(places, vectors, strict=True)]
        write.tx.insert(PASSAGE_VECTORS, rows)
        upkeep.note_added(write, len(rows))

    def drop(self, write: Write, nums: Sequence[int]) -> None:
        for table in _tables(write):
            write.tx.execute(f"DELETE FROM {table.name} WHERE num = ANY(?)", (list(nums),))

    def fetch(self, view: View, nums: Sequence[int]) -> dict[int, bytes]:
        return dict(view.tx.rows(NUMBERED, (list(nums),)))

    def fetch_passages(self, view: View, nums: Sequence[int]) -> list[tuple[int, bytes]]:
        sql = "SELECT num, vector FROM passage_vectors WHERE num = ANY(?) ORDER BY num, part"
        return view.tx.rows(sql, (list(nums),))

    def nearest(
        self, view: View, query: Floats, k: int, among: Selection
    ) -> list[tuple[ExperienceRow, float]]:
        from hivemem.index.sqlite.nearest import nearest

        return nearest(view, query, k, among)

    def problems(self, view: View) -> list[str]:
        nums = view.collective.numbers
        stored = " UNION ALL ".join(f"SELECT num, vector FROM {one.name}" for one in _tables(view))
        [(strays, misshapen)] = view.tx.rows(
            "SELECT total(NOT EXISTS (SELECT 1 FROM experiences e WHERE e.num = v.num)),"
            f" total(length(vector) != ?) FROM ({stored}) v WHERE {SPAN}",
            (4 * (view.collective.dimension or 0), nums.start, nums.stop),
        )
        counts = {"belong to no experience": strays, "have the wrong length": misshapen}
        if view.collective.passages:
            stray = NOT_A_PASSAGE.format(cid=f"v.num >> {NUM_BITS}")
            sql = f"SELECT count(*) FROM passage_vectors v WHERE {SPAN} AND {stray}"
            counts["are out of place"] = view.tx.value(sql, (nums.start, nums.stop))
        return [f"{count:.0f} vectors {fault}" for fault, count in counts.items() if count]

    def needing_compaction(self, store: Store, listed: list[CollectiveRow]) -> list[CollectiveRow]:
        cached = files.collectives_with_files(store)
        cached |= {state.collective.cid for state in store.open_states()}
        return [row for row in listed if row.cid in cached or _may_be_large(row)]

    def compact(self, state: CollectiveState) -> None:
        files.remove(state)
        if state.collective.dimension:
            from hivemem.index.sqlite import upkeep

            upkeep.rebuild(state)


def _may_be_large(collective: CollectiveRow) -> bool:
    if not collective.dimension:
        return False
    from hivemem.index.sqlite.exact import stays_exact

    return not stays_exact(collective.numbered + collective.passages, collective.dimension)


def _tables(view: View) -> list[Table[Any]]:
    return [VECTORS, PASSAGE_VECTORS] if view.collective.passages else [VECTORS]
