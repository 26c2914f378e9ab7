"""The server backend: a schema in a PostgreSQL database that has pgvector, through psycopg."""

from hivemem._extras import lacks_extra
from hivemem.errors import StorageError
from hivemem.sql.engine import Engine


def connect(
    target: object, *, durable: bool, read_only: bool, timeout: float, schema: str | None
) -> Engine:
    try:
        import psycopg  # noqa: F401
    except ImportError as error:
        raise StorageError(lacks_extra("a postgres database", "postgres")) from error
    from hivemem.sql.postgres.address import address_of
    from hivemem.sql.postgres.engine import PostgresEngine

    return PostgresEngine(
        address_of(target, schema), durable=durable, read_only=read_only, timeout=timeout
    )
