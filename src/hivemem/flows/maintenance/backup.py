"""A consistent copy of a database in a new file."""

from pathlib import Path

from hivemem.errors import ValidationError
from hivemem.flows.files import path_of, replacing
from hivemem.kernel.collective_row import COLLECTIVES, INSTANCE
from hivemem.kernel.store import Store
from hivemem.records import collectives, schemas
from hivemem.records.catalog import CATALOG
from hivemem.sql.engine import Tx, connect


def backup(store: Store, target: object) -> None:
    path = path_of(target)
    if path.exists() or Path(f"{path}-wal").exists():
        raise ValidationError(f"{path} already exists: a backup never overwrites a file")
    with replacing(path, "backup") as file:
        if copy_to := getattr(store.engine, "copy_to", None):
            copy_to(file)
        else:
            _rebuild(store, file)


def _rebuild(store: Store, file: Path) -> None:
    """PostgreSQL has no file to copy, so stream its records into SQLite as dump and load would."""
    from hivemem.flows.dump import contents
    from hivemem.flows.dump.loader import Loader
    from hivemem.flows.transfer.parcel import Parcel, without_local_fields

    copy = schemas.open_store(
        connect(file, durable=False, read_only=False, timeout=60, schema=None)
    )
    try:
        with store.engine.read() as source:
            with Loader.into(copy) as loader:
                for part in contents.parts(store, source, None, None):
                    loader.take(without_local_fields(part) if isinstance(part, Parcel) else part)
                loader.finish()
            with copy.engine.write() as tx:
                _copy_what_dumps_omit(source, tx)
    finally:
        copy.close()


def _copy_what_dumps_omit(source: Tx, tx: Tx) -> None:
    for table in CATALOG.tables:
        if table.shared and table not in (COLLECTIVES, INSTANCE):
            tx.insert(table, source.rows(table.select_sql))
    recipes = [(row.recipe, row.purpose, row.name) for row in collectives.listed(source)]
    tx.execute_many("UPDATE collectives SET recipe = ? WHERE purpose = ? AND name = ?", recipes)
