"""Shards a schema over a Citus cluster, by collective.

Every table of ours that has a `cid` column is distributed by it, and all are colocated. So a
collective's rows, its row in `collectives` and its vector index are on one worker, and move
together. The other tables stay on the coordinator, where `collective_names` joins them.
"""

from collections.abc import Iterator
from contextlib import contextmanager

from hivemem.errors import ConflictError, StorageError
from hivemem.sql.engine import Tx
from hivemem.sql.postgres import privileges
from hivemem.sql.postgres.dialect import OUR_TABLES, OURS, TYPES, drop_samples

ANALYSE_SHARD = """
CREATE OR REPLACE FUNCTION hivemem_analyse(name text, cid bigint) RETURNS void
LANGUAGE plpgsql SET search_path FROM CURRENT AS $$
BEGIN
    EXECUTE 'ANALYZE (SKIP_LOCKED) '
        || shard_name(name::regclass, get_shard_id_for_distribution_column(name::regclass, cid));
END $$"""
"""Runs on a collective's worker. ANALYZE of the whole table would involve every worker."""


def is_sharded(tx: Tx, table: str) -> bool:
    if not tx.value("SELECT to_regclass('pg_catalog.pg_dist_partition') IS NOT NULL"):
        return False
    sql = "SELECT 1 FROM pg_dist_partition WHERE logicalrelid = to_regclass(?)"
    return bool(tx.rows(sql, (table,)))


def require_cluster(tx: Tx, location: str) -> None:
    if not tx.rows("SELECT 1 FROM pg_extension WHERE extname = 'citus'"):
        raise StorageError(
            f"the postgres database {location} lacks the Citus extension, so nothing was changed:"
            " install Citus on every node, and run CREATE EXTENSION citus in this database"
        )
    # With no node listed, Citus keeps the shards on this one.
    if tx.value("SELECT NOT bool_or(isactive AND shouldhaveshards) FROM pg_dist_node"):
        raise StorageError(
            f"the Citus cluster of {location} has no worker to hold shards, so nothing was changed:"
            " add one with citus_add_node"
        )


def distribute(tx: Tx, schema: str, shards: int | None = None) -> None:
    """Shard the tables that are not yet. All of them change over together, at the commit."""
    if is_sharded(tx, "collectives"):
        if shards not in (None, count := sum(shards_by_node(tx).values())):
            raise ConflictError(f"the database is already distributed, in {count} shards")
        if not _unsharded(tx, schema):
            return
    # Every transaction on a collective starts at this table, so none is running from here on.
    tx.execute("LOCK collectives")
    if not is_sharded(tx, "experiences"):
        tx.execute(
            "SELECT create_distributed_table('experiences', 'cid', colocate_with => 'none',"
            " shard_count => coalesce(?::int, current_setting('citus.shard_count')::int))",
            (shards,),
        )
    if not is_sharded(tx, "collectives"):
        _list_names(tx)
        # Shards move by logical replication, which needs a key. In this order no search picks it.
        tx.execute("ALTER TABLE keywords ADD PRIMARY KEY (num, cid)")
        tx.execute(ANALYSE_SHARD)
    for table in _unsharded(tx, schema):
        shard(tx, table)
    for table in _tables_with_cid(tx, schema):
        _empty_local_copy(tx, schema, table)


def shard(tx: Tx, table: str) -> None:
    sql = "SELECT create_distributed_table(?::regclass, 'cid', colocate_with => 'experiences')"
    tx.execute(sql, (table,))


def shards_by_node(tx: Tx) -> dict[str, int]:
    return dict(
        tx.rows(
            "SELECT nodename || ':' || nodeport, count(*) FROM pg_dist_shard"
            " JOIN pg_dist_shard_placement USING (shardid)"
            " WHERE logicalrelid = 'experiences'::regclass GROUP BY 1 ORDER BY 1"
        )
    )


def on_every_node(tx: Tx, query: str) -> list[str]:
    """Each node's answer to a query for one text. It runs outside the transaction."""
    return _answers(tx.rows("SELECT success, result FROM run_command_on_all_nodes(?)", (query,)))


def on_every_shard(tx: Tx, table: str, statement: str) -> None:
    """Run a statement, with %s for the table's name, outside the transaction."""
    sql = "SELECT success, result FROM run_command_on_shards(?::regclass, ?, parallel => FALSE)"
    _answers(tx.rows(sql, (table, statement)))


@contextmanager
def coordinator_only(tx: Tx) -> Iterator[None]:
    """Statements in this block change the coordinator's own copy of a table, and no shard."""
    sql = "SELECT set_config('citus.enable_ddl_propagation', ?, TRUE)"
    tx.execute(sql, ("off",))
    yield
    tx.execute(sql, ("on",))


def _answers(results: list[tuple[bool, str]]) -> list[str]:
    for success, result in results:
        if not success:
            raise StorageError(f"a node of the Citus cluster failed: {result}")
    return [result for _, result in results]


def _tables_with_cid(tx: Tx, schema: str) -> list[str]:
    rows = tx.rows(
        f"SELECT relname FROM ({OUR_TABLES}) ours JOIN pg_attribute ON attrelid = ours.oid"
        " WHERE attname = 'cid' AND mark = ? ORDER BY ours.oid",
        (schema, OURS),
    )
    return [name for (name,) in rows]


def _unsharded(tx: Tx, schema: str) -> list[str]:
    sql = f"SELECT relname FROM ({OUR_TABLES}) ours JOIN pg_dist_partition ON logicalrelid = oid"
    sharded = {name for (name,) in tx.rows(sql, (schema,))}
    return [name for name in _tables_with_cid(tx, schema) if name not in sharded]


def _list_names(tx: Tx) -> None:
    """No index spans shards, so this table keeps names unique, and finds one's worker."""
    for statement in (
        "DROP TABLE IF EXISTS collective_names",  # A restored pg_dump brings an outdated one.
        f"CREATE TABLE collective_names (purpose {TYPES[str]}, name {TYPES[str]},"
        " collective bigint NOT NULL UNIQUE, PRIMARY KEY (purpose, name))",
        "INSERT INTO collective_names SELECT purpose, name, cid FROM collectives",
        "DROP INDEX IF EXISTS collectives_by_purpose_name",
        # Citus commits this table and a worker's row in two phases only if it manages the table.
        "SELECT citus_add_local_table_to_metadata('collective_names')",
        f"COMMENT ON TABLE collective_names IS '{OURS}'",
    ):
        tx.execute(statement)
    privileges.copy_to(tx, "collective_names")


def _empty_local_copy(tx: Tx, schema: str, table: str) -> None:
    """Citus leaves the rows that it has copied on the coordinator, where no erasure would reach."""
    if tx.value("SELECT pg_relation_size(?::regclass)", (table,)):
        with coordinator_only(tx):
            tx.execute(f"ALTER TABLE {table} DISABLE TRIGGER USER")
            tx.execute("SELECT truncate_local_data_after_distributing_table(?::regclass)", (table,))
            tx.execute(f"ALTER TABLE {table} ENABLE TRIGGER USER")
            drop_samples(tx, table)
