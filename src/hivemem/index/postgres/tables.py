"""Which table holds a collective's vectors.

Small collectives share one table and are scanned exactly. One that outgrows that moves to a table
of its own with an HNSW index, so that no collective's graph holds another's vectors.
"""

import time
from functools import lru_cache, partial
from typing import NamedTuple

import psycopg

from hivemem.kernel.store import CollectiveState
from hivemem.kernel.view import View
from hivemem.kernel.write import Write
from hivemem.sql.engine import Tx
from hivemem.sql.postgres.transaction import native
from hivemem.sql.postgres.values import Vector
from hivemem.sql.table import Table

ALWAYS_SHARED = 1000
"""Readers look for no own table up to this size, so it is part of the stored format."""
SCANNED_FLOATS = 1 << 20  # See `scan_limit`. A judgement: exact results are worth a little time.
FULL_PRECISION = 2000
"""HNSW takes this many dimensions as float32, and twice as many in half precision."""
LINKS, BUILD_WIDTH = 16, 128  # HNSW's m and ef_construction: pgvector's m, and twice its ef.
MAX_BUILD_KIB = 1 << 20  # A build is quickest in memory, but must leave the server some.
RETRY_SECONDS = 60  # Each attempt may wait for a worker that does not answer.


class VectorRow(NamedTuple):
    num: int
    vector: Vector
    part: int
    """Which of the experience's passages it stands for, from 0."""


class OwnTableRow(NamedTuple):
    epoch: int


def _vector_table(name: str) -> Table[VectorRow]:
    return Table(name, VectorRow, key=("num", "part"), defaults={"part": "0"})


SHARED = _vector_table("vectors")
OWN_TABLES = Table("vector_homes", OwnTableRow, key=("epoch",))
"""Lists the collectives that have a table of their own.

The server's catalog would not do: a reader must see the list as of its own snapshot.
"""


class _OwnTableSeen:
    """Caches the epoch and log number at which a collective was seen to have its own table."""

    def __init__(self, state: CollectiveState) -> None:
        self.since = (-1, 0)

    def note(self, seq: int, epoch: int) -> None:
        self.since = (epoch, seq)


class _Attempts:
    """When this process may next try to give a collective its own table."""

    def __init__(self, state: CollectiveState) -> None:
        self.next_at = 0.0


def scan_limit(dimension: int) -> int:
    """How many vectors are scanned in about the time of a few searches of a graph."""
    return min(max(SCANNED_FLOATS // dimension, ALWAYS_SHARED), 4000)


def direction(dimension: int, vector: str) -> str:
    """SQL for the unit vector that is indexed. pgvector's own cosine fails at extreme lengths."""
    return f"l2_normalize({vector})::{_indexed_type(dimension)}({dimension})"


def create(tx: Tx, table: Table[VectorRow]) -> None:
    tx.create(table)
    # Keep a vector beside its key whenever it fits a page.
    native(tx).defer(f"ALTER TABLE {table.name} SET (toast_tuple_target = 8160)")


def add_parts(tx: Tx) -> None:
    """Migrate from format 1. No row is rewritten, so the graphs stay as they are."""
    for table in (SHARED, *(_own_table(*row) for row in tx.rows("SELECT * FROM vector_homes"))):
        tx.add_column(table, "part")
        tx.execute(f"ALTER TABLE {table.name} DROP CONSTRAINT {table.name}_pkey")
        tx.execute(f"ALTER TABLE {table.name} ADD PRIMARY KEY (cid, num, part)")


def table_of(view: View) -> Table[VectorRow]:
    collective = view.collective
    if collective.numbered + collective.passages <= ALWAYS_SHARED:
        return SHARED
    seen = view.state.cached(_OwnTableSeen)
    epoch, seq = seen.since
    if epoch != collective.epoch or collective.seq < seq:
        sql = "SELECT 1 FROM vector_homes WHERE cid = ? AND epoch = ?"
        if not view.tx.rows(sql, (view.cid, collective.epoch)):
            return SHARED
        if isinstance(view, Write):  # What a write sees may yet be undone.
            view.after_commit.append(lambda _: seen.note(view.collective.seq, collective.epoch))
        else:
            seen.note(collective.seq, collective.epoch)
    return _own_table(collective.cid, collective.epoch)


def table_for_insert(write: Write, passages: int = 0) -> Table[VectorRow]:
    """The table to add to. The collective moves first, if it has outgrown the shared one."""
    table, collective, tx = table_of(write), write.collective, native(write.tx)
    if table is not SHARED or not _indexable(write, passages):
        return table
    if not tx.value("SELECT has_schema_privilege(current_schema(), 'CREATE')"):
        return SHARED
    table = _own_table(collective.cid, collective.epoch)
    if not _try_to_create(write, table):
        return SHARED
    tx.defer(f"INSERT INTO {table.name} SELECT * FROM vectors WHERE cid = ?", (collective.cid,))
    tx.defer("DELETE FROM vectors WHERE cid = ?", (collective.cid,))
    tx.insert(OWN_TABLES, [(collective.cid, collective.epoch)])
    # Building the graph once, after a bulk load, is several times quicker than growing it.
    tx.before_commit.append(partial(_build_graph, write, table.name, collective.dimension or 0))
    return table


def remove_all(write: Write) -> None:
    table = table_of(write)
    write.tx.execute(f"DELETE FROM {table.name} WHERE cid = ?", (write.cid,))
    if table is not SHARED:
        write.tx.execute("DELETE FROM vector_homes WHERE cid = ?", (write.cid,))
        native(write.tx).retire(table.name)


def _try_to_create(write: Write, table: Table[VectorRow]) -> bool:
    """Citus makes no table while a worker is down or shards are moving. The write need not fail."""
    tx, attempts = native(write.tx), write.state.cached(_Attempts)
    if time.monotonic() < attempts.next_at:
        return False
    try:
        with tx.savepoint():
            create(tx, table)
    except psycopg.Error:
        if not tx.is_distributed():
            raise
        attempts.next_at = time.monotonic() + RETRY_SECONDS
        return False
    return True


def _indexable(write: Write, new_passages: int) -> bool:
    dimension, size = write.collective.dimension or 0, write.collective.size
    if new_passages:
        size = new_passages + write.tx.value(
            "SELECT count(*) FROM vectors WHERE cid = ?", (write.cid,)
        )
    return 0 < dimension <= 2 * FULL_PRECISION and size > scan_limit(dimension)


def _indexed_type(dimension: int) -> str:
    return "vector" if dimension <= FULL_PRECISION else "halfvec"


@lru_cache(maxsize=1024)
def _own_table(cid: int, epoch: int) -> Table[VectorRow]:
    return _vector_table(f"vectors_{cid}_{epoch}")


def _build_graph(write: Write, table: str, dimension: int) -> None:
    tx = native(write.tx)
    allowed = tx.value("SELECT pg_size_bytes(current_setting('maintenance_work_mem')) / 1024")
    needed = (write.collective.size + write.collective.passages) * (4 * dimension + 1024) // 1024
    tx.set(
        {
            "maintenance_work_mem": str(max(allowed, min(needed, MAX_BUILD_KIB))),
            # Workers would need all that as shared memory, of which containers have little.
            "max_parallel_maintenance_workers": "0",
        }
    )
    tx.defer(
        f"CREATE INDEX {table}_graph ON {table} USING hnsw"
        f" (({direction(dimension, 'vector')}) {_indexed_type(dimension)}_ip_ops)"
        f" WITH (m = {LINKS}, ef_construction = {BUILD_WIDTH})"
    )
    tx.defer(f"ALTER INDEX {table}_graph ALTER 1 SET STATISTICS 0")
