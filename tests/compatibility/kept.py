"""Makes copies of the kept databases, and reads their schemas without migrating them."""

import gzip
from contextlib import closing
from pathlib import Path

import apsw
import psycopg

from tests.compatibility.make import SCHEMA

SQLITE_SCHEMA = [
    # ALTER TABLE words a table differently from CREATE TABLE, so its parts are compared.
    "SELECT t.name, t.wr, t.strict, c.* FROM pragma_table_list t, pragma_table_xinfo(t.name) c"
    " WHERE t.name NOT LIKE 'sqlite%'",
    "SELECT name, sql FROM sqlite_schema WHERE type != 'table' OR sql LIKE 'CREATE VIRTUAL%'",
    "SELECT * FROM pragma_application_id, pragma_page_size",
]
OURS = "current_schema()::regnamespace"
POSTGRES_SCHEMA = [
    "SELECT table_name, rank() OVER (PARTITION BY table_name ORDER BY ordinal_position),"
    " column_name, udt_name, collation_name, is_nullable, column_default"
    " FROM information_schema.columns WHERE table_schema = current_schema()",
    "SELECT relname, reloptions::text, obj_description(oid, 'pg_class'), pg_get_indexdef(oid)"
    f" FROM pg_class WHERE relnamespace = {OURS}",
    "SELECT pg_get_triggerdef(t.oid) FROM pg_trigger t JOIN pg_class c ON c.oid = tgrelid"
    f" WHERE relnamespace = {OURS}",
    f"SELECT pg_get_functiondef(oid) FROM pg_proc WHERE pronamespace = {OURS}",
]


def restore(folder, target):
    """A PostgreSQL server must have pgvector already. Opening any database there installs it."""
    if "://" not in target:
        Path(target).write_bytes(gzip.decompress((folder / "sqlite.hive.gz").read_bytes()))
    else:
        url, schema = parts_of(target)
        with psycopg.connect(url) as connection:
            connection.execute((folder / "postgres.sql").read_text("utf-8").replace(SCHEMA, schema))
    return target


def rows(target, sql):
    """Read behind hivemem's back, so that nothing is migrated."""
    if "://" not in target:
        with closing(apsw.Connection(target)) as connection:
            return list(connection.execute(sql))
    url, schema = parts_of(target)
    with psycopg.connect(url, options=f"-c search_path={schema}") as connection:
        return connection.execute(sql).fetchall()


def parts_of(target):
    url, _, schema = target.rpartition("schema=")
    return url[:-1], schema


def schema_of(target):
    if "://" not in target:
        return {str(row) for sql in SQLITE_SCHEMA for row in rows(target, sql)}
    found = (str(row) for sql in POSTGRES_SCHEMA for row in rows(target, sql))
    return {row.replace(parts_of(target)[1], SCHEMA) for row in found}
