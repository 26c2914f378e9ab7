"""Opens a database: a new one gets its tables, and an older one its migrations."""

from functools import cache

from hivemem.errors import StorageError
from hivemem.index import indexes_for
from hivemem.kernel.catalog import Catalog
from hivemem.kernel.collective_row import INSTANCE
from hivemem.kernel.store import Store
from hivemem.model import ids
from hivemem.sql import migrations
from hivemem.sql.engine import Engine, Tx


def open_store(engine: Engine) -> Store:
    """An older database that is open for reading only is read as it is, and stays so."""
    store = Store(engine, _catalog)
    try:
        with engine.read() as tx:
            version = migrations.stored_version(tx, engine.location)
        if version < migrations.VERSION:
            if engine.read_only:
                store.engine = _readable(engine, version)
            else:
                _bring_up_to_date(store)
    except BaseException:
        store.close()
        raise
    return store


def _readable(engine: Engine, version: int) -> Engine:
    if not version:
        raise StorageError(f"the hivemem database at {engine.location} holds no data")
    from hivemem.records.migrations import added_since
    from hivemem.sql.older_format import as_current

    return as_current(engine, added_since)


def _bring_up_to_date(store: Store) -> None:
    with store.engine.alter() as tx:
        # Another process may have been first.
        if version := migrations.stored_version(tx, store.engine.location):
            from hivemem.records.migrations import steps_since

            for step in steps_since(version):
                step.run(store, tx)
            tx.execute("UPDATE hivemem_format SET version = ?", (migrations.VERSION,))
        else:
            _create(store, tx)


@cache
def _catalog() -> Catalog:
    from hivemem.records.catalog import CATALOG

    return CATALOG


def _create(store: Store, tx: Tx) -> None:
    for table in (migrations.FORMAT, *_catalog().tables):
        tx.create(table)
    for index in indexes_for(store.engine.name):
        index.create(tx)
    tx.insert(migrations.FORMAT, [(migrations.VERSION,)])
    tx.insert(INSTANCE, [(next(ids.ascending(store.now())), 0)])
