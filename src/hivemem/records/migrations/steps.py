"""What a migration is made of."""

from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

from hivemem.kernel.store import Store
from hivemem.kernel.view import View
from hivemem.kernel.write import Write
from hivemem.records import collectives
from hivemem.sql.engine import Tx
from hivemem.sql.older_format import Addition
from hivemem.sql.table import Index, Table


class Step(NamedTuple):
    """One feature's part of a migration. It works on both backends, and needs no model."""

    run: Callable[[Store, Tx], None]
    adds: Addition | None = None
    """Lets a database that has not had this step be read as if it had."""


def add_table(table: Table[Any]) -> Step:
    return Step(lambda store, tx: tx.create(table), Addition(table))


def add_column(table: Table[Any], name: str) -> Step:
    """The column comes last in the table's row. It allows NULL, or is in the table's `defaults`."""
    return Step(lambda store, tx: tx.add_column(table, name), Addition(table, name))


def raise_fence(table: Table[Any]) -> Step:
    """Fills the table's `fence` column, and has the database enforce it from then on."""

    def run(store: Store, tx: Tx) -> None:
        tx.execute(f"UPDATE {table.name} SET fence = {table.fence}")
        tx.execute(f"ALTER TABLE {table.name} ADD {table.fence_sql()}")

    return Step(run)


def add_index(table: Table[Any], index: Index) -> Step:
    """The index is among the table's own."""

    def run(store: Store, tx: Tx) -> None:
        for statement in tx.dialect.add_index(table, index):
            tx.execute(statement)

    return Step(run)


def writes(store: Store, tx: Tx) -> Iterator[Write]:
    """The owner's write to each collective in turn, for a step that rebuilds derived data."""
    for collective in collectives.listed(tx):
        write = Write(View(store.state_of(collective), tx, collective, None))
        yield write
        write.finish()
        write.state.evict()
