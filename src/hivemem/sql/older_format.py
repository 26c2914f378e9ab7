"""Reads a database of an older format where it is, without changing it.

A query that names a table which the old format lacks, or has with fewer columns, gets a WITH clause
that stands in for that table. So no feature needs to know which format it is reading.
"""

import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any, NamedTuple, cast

from hivemem.sql.engine import Args, Engine, Tx
from hivemem.sql.migrations import stored_version
from hivemem.sql.table import Table


class Addition(NamedTuple):
    """What a later format added: a column of a table or, if `column` is None, all of it."""

    table: Table[Any]
    column: str | None = None


def as_current(engine: Engine, added_since: Callable[[int], Sequence[Addition]]) -> Engine:
    """A read-only engine, made to look as if it had been migrated."""
    return cast(Engine, _OlderEngine(engine, added_since))


class _OlderEngine:
    def __init__(self, engine: Engine, added_since: Callable[[int], Sequence[Addition]]) -> None:
        self._engine, self._added_since = engine, added_since

    def __getattr__(self, name: str) -> Any:
        return getattr(self._engine, name)

    @contextmanager
    def read(self) -> Iterator[Tx]:
        with self._engine.read() as tx:
            # Asked each time, because a writer may migrate the database at any moment.
            added = self._added_since(stored_version(tx, self._engine.location))
            yield cast(Tx, _OlderTx(tx, added))


class _OlderTx:
    def __init__(self, tx: Tx, added: Sequence[Addition]) -> None:
        self._tx = tx
        self._missing: dict[Table[Any], set[str | None]] = {}
        for table, column in added:
            self._missing.setdefault(table, set()).add(column)

    def __getattr__(self, name: str) -> Any:
        return getattr(self._tx, name)

    def rows(self, sql: str, args: Args = ()) -> list[Any]:
        return self._tx.rows(self._with_stand_ins(sql), args)

    def value(self, sql: str, args: Args = ()) -> Any:
        return self._tx.value(self._with_stand_ins(sql), args)

    def _with_stand_ins(self, sql: str) -> str:
        stand_ins = ", ".join(
            f"{table.name} AS NOT MATERIALIZED ({self._stand_in(table, columns)})"
            for table, columns in self._missing.items()
            if re.search(rf"\b(FROM|JOIN) {table.name}\b", sql)
        )
        return f"WITH {stand_ins} SELECT * FROM ({sql}) query" if stand_ins else sql

    def _stand_in(self, table: Table[Any], missing: set[str | None]) -> str:
        dialect, values = self._tx.dialect, {"fence": table.fence, **table.defaults}
        defaults = ", ".join(
            f"CAST({values.get(one.name, 'NULL')} AS {dialect.types[one.type].split()[0]})"
            f' AS "{one.name}"'
            for one in table.columns
            if one.name in missing or None in missing
        )
        if None in missing:
            return f"SELECT {defaults} WHERE FALSE"
        return f"SELECT *, {defaults} FROM {dialect.stored_table}{table.name}"
