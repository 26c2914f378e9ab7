"""Gives a new database its tables, and an older one its migrations."""

from functools import partial

from hivemem.index import indexes_for
from hivemem.kernel.catalog import catalog
from hivemem.kernel.head import INSTANCE
from hivemem.kernel.space import Store
from hivemem.model import ids
from hivemem.sql import migrations
from hivemem.sql.engine import Tx


def prepare(store: Store) -> None:
    migrations.prepare(store.engine, partial(_create, store))


def _create(store: Store, tx: Tx) -> None:
    for table in catalog().tables:
        for statement in tx.dialect.create(table):
            tx.execute(statement)
    for index in indexes_for(store.engine.name):
        index.create(tx)
    tx.insert(INSTANCE, [(next(ids.ascending(store.now())), 0)])
