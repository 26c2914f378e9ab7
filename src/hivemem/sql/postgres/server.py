"""What hivemem needs of a server: UTF-8, pgvector, and a few settings."""

import math

import psycopg

from hivemem.errors import StorageError
from hivemem.sql.postgres.dialect import identifier
from hivemem.sql.postgres.settings import CITUS, PLANNING, Pairs
from hivemem.sql.postgres.transaction import Transaction

LOCKS = int.from_bytes(b"hive")
"""The first half of the key of each of our advisory locks."""
OLDEST_PGVECTOR = [0, 8]  # It brought iterative scans.


def find_pgvector(tx: Transaction, location: str) -> str | None:
    """The schema that the extension is in, if the database has it."""
    found = tx.rows(
        "SELECT nspname, extversion, has_schema_privilege(n.oid, 'USAGE'), current_user"
        " FROM pg_extension JOIN pg_namespace n ON n.oid = extnamespace WHERE extname = 'vector'"
    )
    if not found:
        return None
    [(schema, version, usable, role)] = found
    if not usable:
        raise StorageError(
            f"the postgres database {location} has pgvector in a schema that this role may not use:"
            f" have its owner run GRANT USAGE ON SCHEMA {identifier(schema)} TO {identifier(role)}"
        )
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
) -> Pairs:
    [(encoding, syncing)] = tx.rows(
        "SELECT current_setting('server_encoding'), current_setting('synchronous_commit')"
    )
    if encoding != "UTF8":
        raise StorageError(
            f"the postgres database {location} is encoded in {encoding}, and hivemem needs UTF8:"
            " create one with createdb --encoding=UTF8 --template=template0"
        )
    path = filter(None, [schema, find_pgvector(tx, location), "pg_temp"])
    settings = {
        "client_encoding": "UTF8",
        "search_path": ", ".join(map(identifier, path)),
        "lock_timeout": str(max(math.ceil(timeout * 1000), 1)),  # 0 would mean no limit.
        "synchronous_commit": ("on" if syncing == "off" else syncing) if durable else "off",
        "default_statistics_target": "10",  # A tenth of the default, so that ANALYZE is quick.
    }
    return tuple((settings | PLANNING | CITUS).items())
