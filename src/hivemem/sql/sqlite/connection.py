"""One configured SQLite connection, which serves as the `Tx` of each transaction run on it."""

import array
import os
import time
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from typing import Any

import apsw

from hivemem.errors import StorageError
from hivemem.sql.engine import Args
from hivemem.sql.sqlite.dialect import SqliteDialect
from hivemem.sql.sqlite.file_identity import FileIdentity
from hivemem.sql.sqlite.json_tests import canonical_json, compare_numbers
from hivemem.sql.table import Table

APPLICATION_ID = int.from_bytes(b"hive")
PAGE_BYTES = 8192  # Holds five 384-dimensional vectors; 4 KiB would hold two and waste a quarter.
LOG_BYTES = 32 << 20  # Four times the size at which SQLite starts to reuse the WAL.
CACHE_KIB = 16 << 10  # Eight times SQLite's default. Every pooled connection has its own cache.
CACHED_STATEMENTS = 256  # Above apsw's 100, since each shape of filter is another statement.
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
        self.identity = FileIdentity(path, read_only=read_only) if path else None
        name = str(path or ":memory:")
        flags = apsw.SQLITE_OPEN_READWRITE | apsw.SQLITE_OPEN_CREATE
        if read_only:
            flags = apsw.SQLITE_OPEN_READONLY
        if path and self.identity and self.identity.immutable:
            name, flags = f"{path.as_uri()}?immutable=1", flags | apsw.SQLITE_OPEN_URI
        self.raw = apsw.Connection(name, flags=flags, statementcachesize=CACHED_STATEMENTS)
        self.announced: set[int] = set()
        self._busy_handler = BusyHandler(timeout)
        self.raw.set_busy_handler(self._busy_handler)
        self.raw.convert_binding = _bind_list
        self.raw.create_scalar_function("canonical_json", lambda *text: canonical_json(text[0]), 1)
        self.raw.create_scalar_function("compare_numbers", lambda *two: compare_numbers(*two), 2)
        try:
            self._refuse_foreign(path)
            if path and not read_only:
                self.retry_if_busy(lambda: self._switch_to_wal(path))
            self.rows(
                f"PRAGMA synchronous = {'FULL' if durable else 'NORMAL'};"
                f"PRAGMA fullfsync = {int(durable)}; PRAGMA checkpoint_fullfsync = 1;"
                f"PRAGMA cache_size = -{CACHE_KIB}; PRAGMA journal_size_limit = {LOG_BYTES};"
                "PRAGMA secure_delete = OFF; PRAGMA trusted_schema = OFF;"
                "PRAGMA schema_version"  # A read, which opens the WAL.
            )
            if self.identity:
                self.identity.remember_wal()
        except BaseException:
            self.raw.close()
            raise

    def rows(self, sql: str, args: Args = ()) -> list[Any]:
        try:
            return self.raw.execute(_translated(sql), args).fetchall()
        except UnicodeDecodeError as error:
            raise apsw.CorruptError("it holds text that is not UTF-8") from error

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

    def create(self, table: Table[Any]) -> None:
        for statement in self.dialect.create(table):
            self.execute(statement)

    def add_column(self, table: Table[Any], name: str) -> None:
        for statement in self.dialect.add_column(table, name):
            self.execute(statement)

    def is_distributed(self) -> bool:
        return False

    def has_table(self, name: str) -> bool:
        return bool(self.rows("SELECT 1 FROM sqlite_schema WHERE name = ?", (name,)))

    def announce(self, cid: int) -> None:
        self.announced.add(cid)

    def retry_if_busy(self, step: Callable[[], object]) -> None:
        """Run a step that can find the database busy without calling the busy handler."""
        deadline = time.monotonic() + self._busy_handler.timeout
        while True:
            try:
                step()
                return
            except apsw.BusyError:
                if time.monotonic() > deadline:
                    raise
                _sleep_briefly()

    def truncate_wal(self, seconds: float) -> None:
        """Checkpoint and truncate the WAL, if its readers finish within `seconds`."""
        timeout = self._busy_handler.timeout
        try:
            self._busy_handler.timeout = min(timeout, seconds)
            with suppress(apsw.Error):  # The commits in it are safe either way.
                self.raw.wal_checkpoint(mode=apsw.SQLITE_CHECKPOINT_TRUNCATE)
        finally:
            self._busy_handler.timeout = timeout

    def roll_back(self) -> bool:
        """Roll back any open transaction. Returns False if the connection is broken."""
        with suppress(apsw.Error):
            if self.raw.in_transaction:
                self.raw.execute("ROLLBACK")
            return True
        return False

    def close(self) -> None:
        with suppress(apsw.Error):
            if self.identity:
                if self.identity.wal_replaced:  # A checkpoint would write over newer pages.
                    self.raw.config(apsw.SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 1)
                self.identity.forget_wal()
        self.raw.close(force=True)

    def _refuse_foreign(self, path: Path | None) -> None:
        [(application, tables)] = self.rows(
            "SELECT application_id, (SELECT count(*) FROM sqlite_schema) FROM pragma_application_id"
        )
        if tables and application != APPLICATION_ID:
            raise StorageError(f"{path} is another program's SQLite database, not a hivemem one")

    def _switch_to_wal(self, path: Path) -> None:
        if self.value("PRAGMA journal_mode") != "wal":
            self.rows(f"PRAGMA page_size = {PAGE_BYTES}")
            if self.value("PRAGMA journal_mode = WAL") != "wal":
                raise StorageError(f"{path} is on a file system that cannot hold SQLite's WAL")


class BusyHandler:
    """A busy handler with short random sleeps.

    SQLite's own sleeps grow longer as a writer waits, so newcomers overtake it and it can starve.
    """

    def __init__(self, timeout: float) -> None:
        self.timeout = timeout
        self._since = 0.0

    def __call__(self, attempt: int) -> bool:
        if attempt == 0:
            self._since = time.monotonic()
        _sleep_briefly()
        return time.monotonic() - self._since < self.timeout


def _sleep_briefly() -> None:
    time.sleep((1 + os.urandom(1)[0]) / 256 * 0.004)  # Up to 4 ms: about one synced commit.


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
