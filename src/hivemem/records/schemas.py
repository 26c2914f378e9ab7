"""Opens a database: a new one gets its tables, and an older one its migrations."""

from functools import cache, partial

from hivemem.index import indexes_for
from hivemem.kernel.catalog import Catalog
from hivemem.kernel.collective_row import INSTANCE
from hivemem.kernel.store import Store
from hivemem.model import ids
from hivemem.sql import migrations
from hivemem.sql.engine import Engine, Tx


def open_store(engine: Engine) -> Store:
    store = Store(engine, _catalog)
    try:
        migrations.prepare(engine, partial(_create, store))
    except BaseException:
        store.close()
        raise
    return store


@cache
def _catalog() -> Catalog:
    from hivemem.records.catalog import CATALOG

    return CATALOG


def _create(store: Store, tx: Tx) -> None:
    for table in _catalog().tables:
        for statement in tx.dialect.create(table):
            tx.execute(statement)
    for index in indexes_for(store.engine.name):
        index.create(tx)
    tx.insert(INSTANCE, [(next(ids.ascending(store.now())), 0)])
