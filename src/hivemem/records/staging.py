"""The vectors that `reembed` has made and not yet switched to, so that a failed run loses nothing.

They are local to this database: not logged, audited, dumped or replicated.
"""

from collections.abc import Sequence
from typing import Any, NamedTuple

from hivemem.kernel.record_type import RecordType
from hivemem.kernel.view import View
from hivemem.kernel.write import Write
from hivemem.sql.clause import Clause
from hivemem.sql.engine import Tx
from hivemem.sql.table import Table


class StagedRow(NamedTuple):
    id: bytes
    """That of the experience, insight or pattern."""
    seq: int
    """The record's when its text was read. Once the record changes, this row is outdated."""
    model: str
    vector: bytes
    bounds: bytes | None = None
    passage_vectors: bytes | None = None
    """With `bounds`, the `Split` of a long experience."""


STAGED = Table("staged_vectors", StagedRow, key=("id",))


def embedding_types(view: View) -> list[RecordType[Any]]:
    types = view.catalog.record_types
    return [types["experience"], *(one for one in types.values() if one.embeds)]


def find(view: View, model: str, seqs: dict[bytes, int]) -> dict[bytes, StagedRow]:
    """What this model has made for these records, as they now are."""
    rows = view.stored(STAGED, Clause("r.id = ANY(?) AND r.model = ?", list(seqs), model))
    return {row.id: row for row in rows if row.seq == seqs[row.id]}


def save(write: Write, record_type: RecordType[Any], rows: Sequence[StagedRow]) -> None:
    """Leaves out what changed while it was being embedded, since that may have been erased."""
    args = (write.cid, [row.id for row in rows])
    sql = f"SELECT id, seq FROM {record_type.name} WHERE cid = ? AND id = ANY(?)"
    seqs = dict(write.tx.rows(sql, args))
    write.tx.execute("DELETE FROM staged_vectors WHERE cid = ? AND id = ANY(?)", args)
    write.tx.insert(STAGED, [(write.cid, *row) for row in rows if seqs.get(row.id) == row.seq])


def collectives_with_vectors(tx: Tx) -> set[int]:
    return {cid for (cid,) in tx.rows("SELECT DISTINCT cid FROM staged_vectors")}


def drop_outdated(write: Write) -> None:
    """Remove the staged vectors of records that have changed or been erased since."""
    types = embedding_types(write)
    changed = " AND ".join(
        f"NOT EXISTS (SELECT 1 FROM {one.name} r WHERE r.cid = staged_vectors.cid"
        " AND r.id = staged_vectors.id AND r.seq = staged_vectors.seq)"
        for one in types
    )
    write.tx.execute(f"DELETE FROM staged_vectors WHERE cid = ? AND {changed}", (write.cid,))


def drop_all(write: Write) -> None:
    write.tx.execute("DELETE FROM staged_vectors WHERE cid = ?", (write.cid,))
