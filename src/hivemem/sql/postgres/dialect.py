"""PostgreSQL's spelling of the SQL that backends do not share."""

from collections.abc import Iterator, Sequence
from typing import Any

from hivemem.sql.clause import Clause
from hivemem.sql.engine import Tx
from hivemem.sql.postgres.json_tests import PostgresJson
from hivemem.sql.postgres.values import Vector
from hivemem.sql.table import Index, Table, quoted

TYPES = {int: "bigint", float: "float8", str: 'text COLLATE "C"', bytes: "bytea", Vector: "vector"}
OURS, RETIRED = "hivemem", "hivemem, retired"
"""Comments that tell our tables from any others in the schema."""
OUR_TABLES = (
    "SELECT c.oid, c.relname, c.relowner, obj_description(c.oid, 'pg_class') AS mark"
    " FROM pg_class c JOIN pg_namespace n ON n.oid = c.relnamespace WHERE n.nspname = ?"
    f" AND c.relkind = 'r' AND obj_description(c.oid, 'pg_class') IN ('{OURS}', '{RETIRED}')"
)

GUARD = """
CREATE OR REPLACE FUNCTION hivemem_guard() RETURNS trigger
LANGUAGE plpgsql SET search_path FROM CURRENT AS $$
BEGIN
    IF TG_OP = 'DELETE' THEN
        IF NOT EXISTS (SELECT 1 FROM collectives WHERE cid = OLD.cid) THEN RETURN OLD; END IF;
    END IF;
    RAISE integrity_constraint_violation USING MESSAGE = TG_ARGV[0] || ' is append-only';
END $$"""


class PostgresDialect:
    for_update = "FOR UPDATE"
    numbers = "unnest(?::bigint[]) AS value"
    stored_table = ""
    types = TYPES
    json = PostgresJson()

    def locking(self, table: Table[Any]) -> str:
        # Before it moves a shard, Citus waits for an UPDATE, but not for SELECT ... FOR UPDATE.
        return (
            f"UPDATE {table.name} {table.alias} SET seq = seq WHERE {table.alias}.cid = ?"
            f" RETURNING {table.fields_sql}"
        )

    def create(self, table: Table[Any]) -> Iterator[str]:
        columns = table.columns_sql(TYPES)
        key = quoted(table.lead + table.key)
        yield f"CREATE TABLE {table.name} ({columns}, PRIMARY KEY ({key}))"
        yield f"COMMENT ON TABLE {table.name} IS '{OURS}'"
        yield from table.index_statements()
        if tuning := ", ".join(_statistics(table)):
            yield f"ALTER TABLE {table.name} {tuning}"
        if table.append_only:
            yield from self.guard(table)

    def add_column(self, table: Table[Any], name: str) -> Iterator[str]:
        yield f"ALTER TABLE {table.name} ADD COLUMN {table.column_sql(name, TYPES)}"
        yield from (
            f"ALTER TABLE {table.name} {one}" for one in _statistics(table) if f'"{name}"' in one
        )

    def add_index(self, table: Table[Any], index: Index) -> Iterator[str]:
        yield table.index_statement(index)

    def guard(self, table: Table[Any]) -> Iterator[str]:
        yield GUARD
        for name, (action, when) in {
            "update": ("UPDATE", f"ROW WHEN (NOT ({table.erasure_sql()}))"),
            "rows": ("DELETE", "ROW"),
            "table": ("TRUNCATE", "STATEMENT"),
        }.items():
            yield (
                f"CREATE OR REPLACE TRIGGER {table.name}_guard_{name} BEFORE {action}"
                f" ON {table.name} FOR EACH {when} EXECUTE FUNCTION hivemem_guard('{table.name}')"
            )

    def in_set(self, expression: str, values: Sequence[Any]) -> Clause:
        # A subquery is hashed once, where a reusable plan would walk an array for every row.
        return Clause(f"{expression} IN (SELECT unnest(?))", values) if values else Clause("FALSE")

    def json_texts(self, column: str) -> str:
        return f"json_array_elements_text({column}::json)"


def identifier(name: str) -> str:
    return '"' + name.replace('"', '""') + '"'


def drop_samples(tx: Tx, table: str) -> None:
    """ANALYZE keeps the old samples of an empty table. Restating a column's type drops them."""
    columns = tx.rows(
        "SELECT attname, atttypid = 'text'::regtype FROM pg_attribute WHERE attrelid = ?::regclass"
        " AND atttypid IN ('text'::regtype, 'bytea'::regtype) AND attstattarget IS DISTINCT FROM 0",
        (table,),
    )
    restated = (
        f"ALTER {identifier(column)} TYPE {TYPES[str if is_text else bytes]}"
        for column, is_text in columns
    )
    if not columns:
        return
    triggers = tx.rows(  # A column that a trigger's condition names cannot be altered.
        "SELECT tgname, pg_get_triggerdef(oid) FROM pg_trigger"
        " WHERE tgrelid = ?::regclass AND tgqual IS NOT NULL",
        (table,),
    )
    for name, _ in triggers:
        tx.execute(f"DROP TRIGGER {identifier(name)} ON {table}")
    tx.execute(f"ALTER TABLE {table} {', '.join(restated)}")
    for _, definition in triggers:
        tx.execute(definition)


def _statistics(table: Table[Any]) -> Iterator[str]:
    if not table.shared:  # Plan for the largest collective, whichever one a statement names.
        yield "ALTER cid SET (n_distinct = 1)"
    indexed = {*table.key, *(name for index in table.indexes for name in index.columns)}
    for column in table.columns:
        # ANALYZE copies sample values into the server's catalog, where erasure cannot reach.
        if column.type not in (int, float) and column.name not in indexed:
            yield f'ALTER "{column.name}" SET STATISTICS 0'
