"""What hivemem needs of a server: UTF-8, pgvector, and a few settings."""

import math

import psycopg

from hivemem.errors import StorageError
from hivemem.sql.postgres.dialect import identifier
from hivemem.sql.postgres.transaction import Transaction

LOCKS = int.from_bytes(b"hive")
"""The first half of the key of each of our advisory locks."""
OLDEST_PGVECTOR = [0, 8]  # It brought iterative scans.
PLANNING = {
    # Every statement is written for an index, and should keep its plan at every size.
    "plan_cache_mode": "force_generic_plan",
    "enable_seqscan": "off",
    "random_page_cost": "1.1",  # The usual value for SSDs.
    "jit": "off",  # Compiling, like starting workers, costs more than our statements take.
    "max_parallel_workers_per_gather": "0",
    "default_statistics_target": "10",  # A tenth of the default, so that ANALYZE is quick.
}


def find_pgvector(tx: Transaction, location: str) -> str | None:
    """The schema that the extension is in, if the database has it."""
    found = tx.rows(
        "SELECT nspname, extversion FROM pg_extension JOIN pg_namespace n ON n.oid = extnamespace"
        " WHERE extname = 'vector'"
    )
    if not found:
        return None
    [(schema, version)] = found
    if [int(part) for part in version.split(".")[:2]] < OLDEST_PGVECTOR:
        raise StorageError(
            f"the postgres database {location} has pgvector {version}, and hivemem needs 0.8:"
            " install a newer one and run ALTER EXTENSION vector UPDATE"
        )
    return str(schema)


def install_pgvector(tx: Transaction, location: str) -> None:
    if not tx.rows("SELECT 1 FROM pg_available_extensions WHERE name = 'vector'"):
        raise StorageError(
            f"the server of the postgres database {location} lacks the pgvector extension: install"
            " it there (https://github.com/pgvector/pgvector#installation)"
        )
    tx.execute(f"SELECT pg_advisory_xact_lock({LOCKS}, 0)")
    try:
        # Never in a schema of ours: dropping that would take every other schema's vectors along.
        tx.execute("CREATE EXTENSION IF NOT EXISTS vector SCHEMA public")
    except (psycopg.errors.InsufficientPrivilege, psycopg.errors.InvalidSchemaName) as error:
        raise StorageError(
            f"the postgres database {location} lacks the pgvector extension: have a superuser run"
            f" CREATE EXTENSION vector in it ({error})"
        ) from error


def settings_for(
    tx: Transaction, location: str, schema: str, *, durable: bool, timeout: float
) -> dict[str, str]:
    [(encoding, syncing)] = tx.rows(
        "SELECT current_setting('server_encoding'), current_setting('synchronous_commit')"
    )
    if encoding != "UTF8":
        raise StorageError(
            f"the postgres database {location} is encoded in {encoding}, and hivemem needs UTF8:"
            " create one with createdb --encoding=UTF8 --template=template0"
        )
    path = filter(None, [schema, find_pgvector(tx, location), "pg_temp"])
    return {
        "client_encoding": "UTF8",
        "search_path": ", ".join(map(identifier, path)),
        "lock_timeout": str(max(math.ceil(timeout * 1000), 1)),  # 0 would mean no limit.
        "synchronous_commit": ("on" if syncing == "off" else syncing) if durable else "off",
        **PLANNING,
    }
