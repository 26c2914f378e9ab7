"""The stored format's version. The steps between versions are in `records.migrations`."""

from typing import NamedTuple

from hivemem.errors import StorageError
from hivemem.sql.engine import Tx
from hivemem.sql.table import Table

VERSION = 2


class FormatRow(NamedTuple):
    version: int


FORMAT = Table("hivemem_format", FormatRow, key=("version",), shared=True)


def stored_version(tx: Tx, location: str) -> int:
    """0 for an empty database. A version newer than this code's is refused."""
    if not tx.has_table(FORMAT.name):
        return 0
    version = tx.value("SELECT version FROM hivemem_format")
    if not isinstance(version, int) or version < 1:
        raise StorageError(f"{location} is corrupt: it does not state its format")
    if version > VERSION:
        raise StorageError(
            f"{location} has format {version}, newer than this hivemem's {VERSION}: upgrade hivemem"
        )
    return version
