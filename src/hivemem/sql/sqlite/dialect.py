"""SQLite's spelling of the SQL that backends do not share."""

from collections.abc import Iterator, Sequence
from typing import Any

from hivemem.sql.clause import Clause
from hivemem.sql.sqlite.json_tests import SqliteJson
from hivemem.sql.table import Index, Table, quoted

TYPES = {int: "INTEGER", float: "REAL", str: "TEXT", bytes: "BLOB"}


class SqliteDialect:
    for_update = ""  # A write transaction already holds the whole file.
    numbers = "carray(?)"
    stored_table = "main."
    types = TYPES
    json = SqliteJson()

    def locking(self, table: Table[Any]) -> str:
        return f"{table.select_sql} WHERE {table.alias}.cid = ?"

    def create(self, table: Table[Any]) -> Iterator[str]:
        columns = table.columns_sql(TYPES)
        key = table.key if table.key == ("num",) else table.lead + table.key
        options = "STRICT, WITHOUT ROWID" if table.narrow else "STRICT"
        yield f"CREATE TABLE {table.name} ({columns}, PRIMARY KEY ({quoted(key)})) {options}"
        yield from table.index_statements()
        if table.append_only:
            yield from self.guard(table)
        if not table.shared:
            yield from _statistics(table)

    def add_column(self, table: Table[Any], name: str) -> Iterator[str]:
        yield f"ALTER TABLE {table.name} ADD COLUMN {table.column_sql(name, TYPES)}"

    def add_index(self, table: Table[Any], index: Index) -> Iterator[str]:
        yield table.index_statement(index)
        yield f"DELETE FROM sqlite_stat1 WHERE tbl = '{table.name}'"
        yield from _statistics(table)

    def guard(self, table: Table[Any]) -> Iterator[str]:
        # REPLACE removes a row without firing delete triggers, so it is caught as an insert.
        same_key = " AND ".join(f'"{name}" = NEW."{name}"' for name in table.lead + table.key)
        for action, when in {
            "UPDATE": f"NOT ({table.erasure_sql()})",
            "DELETE": "EXISTS (SELECT 1 FROM collectives WHERE cid = OLD.cid)",
            "INSERT": f"EXISTS (SELECT 1 FROM {table.name} WHERE {same_key})",
        }.items():
            trigger = f"{table.name}_guard_{action.lower()}"
            yield f"DROP TRIGGER IF EXISTS {trigger}"
            yield (
                f"CREATE TRIGGER {trigger} BEFORE {action} ON {table.name}"
                f" WHEN {when} BEGIN SELECT RAISE(ABORT, '{table.name} is append-only'); END"
            )

    def in_set(self, expression: str, values: Sequence[Any]) -> Clause:
        return Clause(f"+{expression} = ANY(?)", values)  # The plus rules out the column's index.

    def json_texts(self, column: str) -> str:
        return f"json_each({column})"


def _statistics(table: Table[Any]) -> Iterator[str]:
    """Planner statistics: `cid` is not selective, and each later column of an index is.

    By default SQLite assumes that `cid = ?` finds ten rows. Fixed figures give the same plans at
    every size, with no ANALYZE to run.
    """
    shapes = {table.index_name(index): (index.columns, index.unique) for index in table.indexes}
    if table.key != ("num",):
        primary = table.name if table.narrow else f"sqlite_autoindex_{table.name}_1"
        shapes[primary] = (table.key, True)
    yield "ANALYZE sqlite_schema"  # Creates sqlite_stat1.
    for name, (columns, unique) in shapes.items():
        matches = [1_000_000, 1_000_000, 20, *[2] * len(columns)][: len(columns) + 2]
        figures = " ".join(map(str, [*matches[:-1], 1 if unique else matches[-1]]))
        yield f"INSERT INTO sqlite_stat1 VALUES ('{table.name}', '{name}', '{figures}')"
    yield "ANALYZE sqlite_schema"  # Loads them.
