"""Vectors as given, in pgvector columns."""

from collections.abc import Sequence

from hivemem.index.postgres import tables
from hivemem.index.postgres.packing import packed, unpacked
from hivemem.index.protocol import NOT_A_PASSAGE, Floats
from hivemem.kernel.collective_row import CollectiveRow
from hivemem.kernel.experience_row import ExperienceRow
from hivemem.kernel.filters import Selection
from hivemem.kernel.store import CollectiveState, Store
from hivemem.kernel.view import View
from hivemem.kernel.write import Write
from hivemem.sql.engine import Tx
from hivemem.sql.postgres.transaction import native


class PostgresVectors:
    def create(self, tx: Tx) -> None:
        tables.create(tx, tables.SHARED)
        tx.create(tables.OWN_TABLES)

    def allow_passages(self, tx: Tx) -> None:
        tables.add_parts(tx)

    def prepare(self, tx: Tx, collective: CollectiveRow) -> None:
        """Every collective starts in the shared table."""

    def destroy(self, write: Write) -> None:
        tables.remove_all(write)

    def add(self, write: Write, nums: Sequence[int], vectors: Floats) -> None:
        rows = [(write.cid, num, packed(one), 0) for num, one in zip(nums, vectors, strict=True)]
        write.tx.insert(tables.table_for_insert(write), rows)

    def add_passages(
        self, write: Write, places: Sequence[tuple[int, int]], vectors: Floats
    ) -> None:
        pairs = zip(places, vectors, strict=True)
        rows = [(write.cid, num, packed(one), part) for (num, part), one in pairs]
        write.tx.insert(tables.table_for_insert(write, passages=len(rows)), rows)

    def drop(self, write: Write, nums: Sequence[int]) -> None:
        native(write.tx).defer(
            f"DELETE FROM {tables.table_of(write).name} WHERE cid = ? AND num = ANY(?)",
            (write.cid, list(nums)),
        )

    def fetch(self, view: View, nums: Sequence[int]) -> dict[int, bytes]:
        # Format 1, which is read as it is, has no passages and no such column.
        return dict(_fetch(view, nums, "AND part = 0" if view.collective.passages else ""))

    def fetch_passages(self, view: View, nums: Sequence[int]) -> list[tuple[int, bytes]]:
        return _fetch(view, nums, "AND part > 0 ORDER BY num, part")

    def nearest(
        self, view: View, query: Floats, k: int, selection: Selection
    ) -> list[tuple[ExperienceRow, float]]:
        from hivemem.index.postgres.nearest import nearest

        return nearest(view, query, k, selection)

    def problems(self, view: View) -> list[str]:
        table = tables.table_of(view)
        [(orphans, misshapen)] = view.tx.rows(
            "SELECT count(*) FILTER (WHERE NOT EXISTS"
            "  (SELECT 1 FROM experiences e WHERE e.cid = v.cid AND e.num = v.num)),"
            f" count(*) FILTER (WHERE vector_dims(vector) <> ?) FROM {table.name} v WHERE cid = ?",
            (view.collective.dimension or 0, view.cid),
        )
        counts = {"belong to no experience": orphans, "have the wrong length": misshapen}
        if view.collective.passages:
            sql = f"SELECT count(*) FROM {table.name} v WHERE cid = ? AND part <> 0"
            stray = NOT_A_PASSAGE.format(cid="v.cid")
            counts["are out of place"] = view.tx.value(f"{sql} AND {stray}", (view.cid,))
        found = [f"{count} vectors {fault}" for fault, count in counts.items() if count]
        graph = f"{table.name}_graph"
        if table is not tables.SHARED and view.tx.value("SELECT to_regclass(?) IS NULL", (graph,)):
            found.append(f"the index {graph} is missing")
        return found

    def needing_compaction(self, store: Store, listed: list[CollectiveRow]) -> list[CollectiveRow]:
        return []

    def compact(self, state: CollectiveState) -> None:
        """A graph is built anew when the engine rewrites its table."""


def _fetch(view: View, nums: Sequence[int], tail: str) -> list[tuple[int, bytes]]:
    rows = view.tx.rows(
        f"SELECT num, vector_send(vector) FROM {tables.table_of(view).name}"
        f" WHERE cid = ? AND num = ANY(?) {tail}",
        (view.cid, list(nums)),
    )
    return [(num, unpacked(sent)) for num, sent in rows]
