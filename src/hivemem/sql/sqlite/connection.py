"""One configured SQLite connection, which serves as the `Tx` of each transaction run on it."""

import array
import os
import time
from collections.abc import Iterable, Sequence
from functools import lru_cache
from pathlib import Path
from typing import Any

import apsw

from hivemem.errors import StorageError
from hivemem.sql.engine import Args
from hivemem.sql.sqlite.dialect import SqliteDialect, canonical_json
from hivemem.sql.table import Table

APPLICATION_ID = int.from_bytes(b"hive")
PAGE_BYTES = 8192  # Holds five 384-dimensional vectors; 4 KiB would hold two and waste a quarter.
SAFE_SQLITE = 3_051_003  # Earlier versions can corrupt a WAL that two connections write to.


class Connection:
    dialect = SqliteDialect()

    def __init__(
        self, path: Path | None, *, durable: bool, read_only: bool, timeout: float
    ) -> None:
        if apsw.SQLITE_VERSION_NUMBER < SAFE_SQLITE:
            raise StorageError(
                f"apsw is linked to SQLite {apsw.sqlite_lib_version()}, and hivemem needs 3.51.3:"
                " install apsw from its wheel"
            )
        writable = apsw.SQLITE_OPEN_READWRITE | apsw.SQLITE_OPEN_CREATE
        self.raw = apsw.Connection(
            str(path or ":memory:"),
            flags=apsw.SQLITE_OPEN_READONLY if read_only else writable,
            statementcachesize=256,
        )
        self.announced: set[int] = set()
        self._patience = Patience(timeout)
        self.raw.set_busy_handler(self._patience)
        self.raw.convert_binding = _bind_list
        self.raw.create_scalar_function("canonical_json", lambda *text: canonical_json(text[0]), 1)
        try:
            self._refuse_foreign(path)
            if path and not read_only:
                self._switch_to_wal(path)
            self.rows(
                f"PRAGMA synchronous = {'FULL' if durable else 'NORMAL'};"
                f"PRAGMA fullfsync = {int(durable)}; PRAGMA checkpoint_fullfsync = 1;"
                "PRAGMA cache_size = -16384; PRAGMA journal_size_limit = 33554432;"
                "PRAGMA secure_delete = OFF; PRAGMA trusted_schema = OFF"
            )
        except BaseException:
            self.raw.close()
            raise

    def rows(self, sql: str, args: Args = ()) -> list[Any]:
        return self.raw.execute(_translated(sql), args).fetchall()

    def value(self, sql: str, args: Args = ()) -> Any:
        rows = self.rows(sql, args)
        return rows[0][0] if rows else None

    def execute(self, sql: str, args: Args = ()) -> int:
        self.rows(sql, args)
        return self.raw.changes()

    def execute_many(self, sql: str, rows: Iterable[Args]) -> None:
        self.raw.executemany(_translated(sql), rows)

    def insert(self, table: Table[Any], rows: Sequence[Args]) -> None:
        # OR FAIL spares a journal per statement: any error undoes the whole transaction anyway.
        slots = ",".join("?" * len(table.columns))
        self.raw.executemany(f"INSERT OR FAIL INTO {table.name} VALUES ({slots})", rows)

    def has_table(self, name: str) -> bool:
        return bool(self.rows("SELECT 1 FROM sqlite_schema WHERE name = ?", (name,)))

    def announce(self, cid: int) -> None:
        self.announced.add(cid)

    def _refuse_foreign(self, path: Path | None) -> None:
        [(application, tables)] = self.rows(
            "SELECT application_id, (SELECT count(*) FROM sqlite_schema) FROM pragma_application_id"
        )
        if tables and application != APPLICATION_ID:
            raise StorageError(f"{path} is another program's SQLite database, not a hivemem one")

    def _switch_to_wal(self, path: Path) -> None:
        attempt = 0
        while self.value("PRAGMA journal_mode") != "wal":
            try:
                self.rows(f"PRAGMA page_size = {PAGE_BYTES}")
                if self.value("PRAGMA journal_mode = WAL") != "wal":
                    raise StorageError(f"{path} is on a file system that cannot hold SQLite's WAL")
            except apsw.BusyError:  # This switch can fail without calling the busy handler.
                if not self._patience(attempt):
                    raise
                attempt += 1


class Patience:
    """A busy handler with short random naps.

    SQLite's own naps grow longer as a writer waits, so newcomers overtake it and it can starve.
    """

    def __init__(self, timeout: float) -> None:
        self._timeout = timeout
        self._since = 0.0

    def __call__(self, attempt: int) -> bool:
        if attempt == 0:
            self._since = time.monotonic()
        time.sleep((1 + os.urandom(1)[0]) / 256 * 0.004)
        return time.monotonic() - self._since < self._timeout


@lru_cache(maxsize=512)
def _translated(sql: str) -> str:
    return sql.replace("= ANY(?)", "IN carray(?)")


def _bind_list(cursor: object, position: int, values: Any) -> Any:
    """A list of any length is one argument, so no statement meets SQLite's limit on variables."""
    if not isinstance(values, list | tuple):
        raise TypeError(f"cannot store a {type(values).__name__}")
    if not values:
        return None
    return apsw.carray(array.array("q", values) if isinstance(values[0], int) else tuple(values))
