"""The stored format's version, and the steps from each version to the next."""

from collections.abc import Callable
from typing import NamedTuple

from hivemem.errors import StorageError
from hivemem.sql.engine import Engine, Tx
from hivemem.sql.table import Table

STEPS: list[Callable[[Tx], None]] = []
"""`STEPS[n]` turns version n + 1 into version n + 2. A released step never changes."""


class FormatRow(NamedTuple):
    version: int


FORMAT = Table("hivemem_format", FormatRow, key=("version",), shared=True)


def current_version() -> int:
    return len(STEPS) + 1


def prepare(engine: Engine, create_schema: Callable[[Tx], None]) -> None:
    """Bring an empty or older database to the current version, in one transaction."""
    with engine.read() as tx:
        version = _stored_version(engine, tx)
    if version == current_version():
        return
    if engine.read_only:
        state = f"has format {version}: open it for writing once" if version else "holds no data"
        raise StorageError(f"the hivemem database at {engine.location} {state}")
    with engine.alter() as tx:
        version = _stored_version(engine, tx)  # Another process may have been first.
        if version:
            for step in STEPS[version - 1 :]:
                step(tx)
            tx.execute("UPDATE hivemem_format SET version = ?", (current_version(),))
        else:
            for statement in tx.dialect.create(FORMAT):
                tx.execute(statement)
            tx.insert(FORMAT, [(current_version(),)])
            create_schema(tx)


def _stored_version(engine: Engine, tx: Tx) -> int:
    if not tx.has_table(FORMAT.name):
        return 0
    version = tx.value("SELECT version FROM hivemem_format")
    if not isinstance(version, int) or version < 1:
        raise StorageError(f"{engine.location} is corrupt: it does not state its format")
    if version > current_version():
        raise StorageError(
            f"{engine.location} has format {version}, newer than this hivemem's"
            f" {current_version()}: upgrade hivemem"
        )
    return version
