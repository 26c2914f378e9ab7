"""Transactions on a SQLite file, or on a database in memory."""

import os
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from functools import partial
from pathlib import Path
from typing import NoReturn

import apsw

from hivemem.errors import HivememError, ReadOnlyError, StorageError
from hivemem.sql.engine import BUSY
from hivemem.sql.sqlite.connection import APPLICATION_ID, LOG_BYTES, Connection
from hivemem.sql.sqlite.file_identity import FileIdentity
from hivemem.sql.sqlite.pool import Pool
from hivemem.sql.sqlite.wakeups import Wakeups
from hivemem.sql.sqlite.write_lock import WriteLock
from hivemem.sql.subscribers import Subscribers, poll_interval

CAUSES: dict[type[Exception], str] = {
    apsw.BusyError: f"{BUSY} another writer held it past the timeout",
    apsw.FullError: "cannot grow: the disk is full",
    apsw.CorruptError: "is corrupt: restore it from a backup",
    apsw.NotADBError: "is not a hivemem database",
    apsw.CantOpenError: "cannot be opened: check that it is a file in a folder you may write to",
    apsw.IOError: "could not be read or written",
}
# Seconds that successive checkpoints wait for readers. Writers wait too, so the first is short.
CHECKPOINT_WAITS = (0.25, 1.0, 2.0)


class SqliteEngine:
    name = "sqlite"

    def __init__(
        self, path: Path | None, *, durable: bool, read_only: bool, timeout: float
    ) -> None:
        self.path = path
        self.location = str(path or ":memory:")
        self.read_only = read_only
        if read_only and not (path and os.path.exists(path)):  # noqa: PTH110 - never raises
            raise StorageError(f"there is no database at {self.location}")
        if path and not os.path.isdir(path.parent):  # noqa: PTH112
            raise StorageError(f"cannot create {path}: the folder {path.parent} does not exist")
        if path and os.path.isdir(path):  # noqa: PTH112
            raise StorageError(f"{path} is a folder: name a file, such as {path / 'team.hive'}")
        if path and os.path.isfile(path) and path.stat().st_size == 1:  # noqa: PTH113
            # SQLite would take it for an empty file, and write over it.
            raise StorageError(f"the sqlite database {path} {CAUSES[apsw.NotADBError]}")
        self._timeout = timeout
        self._pool = Pool(
            self.location,
            partial(Connection, path, durable=durable, read_only=read_only, timeout=timeout),
        )
        self._write_lock = WriteLock()
        self._subscribers = Subscribers()
        self._wakeups = Wakeups(path, self._subscribers) if path else None
        self._pid = os.getpid()
        self._wal_floor = 0

    @property
    def poll_interval(self) -> float:
        return poll_interval(notified=not self._wakeups or self._wakeups.listening)

    def read(self) -> AbstractContextManager[Connection]:
        return self._transaction("BEGIN", locked=not self.path)

    def write(self) -> AbstractContextManager[Connection]:
        self._require_writable()
        return self._transaction("BEGIN IMMEDIATE", locked=True)

    @contextmanager
    def alter(self) -> Iterator[Connection]:
        with self.write() as tx:
            tx.execute(f"PRAGMA application_id = {APPLICATION_ID}")
            yield tx

    def require_cluster(self) -> NoReturn:
        raise StorageError(
            f"{self.location} is a SQLite database, and only PostgreSQL with Citus can be"
            " distributed: export it, and import the dump there"
        )

    def distribute(self, shards: int | None) -> dict[str, int]:
        self.require_cluster()

    def subscribe(self, cid: int, wake: Callable[[], None]) -> Callable[[], None]:
        if self._wakeups:
            self._wakeups.listen()
        return self._subscribers.add(cid, wake)

    def problems(self) -> list[str]:
        with self.read() as tx:
            # FTS5 caches its list of segments, and the check does not renew that as a query does.
            # So it would take another connection's merge of segments for corruption.
            for (name,) in tx.rows("SELECT name FROM pragma_table_list WHERE type = 'virtual'"):
                tx.rows(f'SELECT 1 FROM "{name}" LIMIT 1')
            return [line for (line,) in tx.rows("PRAGMA integrity_check") if line != "ok"]

    def reclaim(self) -> None:
        self._require_writable()
        with self._transaction("", locked=True) as connection:
            connection.rows("VACUUM")
            if self.path:
                connection.retry_if_busy(
                    partial(connection.raw.wal_checkpoint, mode=apsw.SQLITE_CHECKPOINT_TRUNCATE)
                )

    def copy_to(self, path: Path) -> None:
        """Write a consistent copy while others go on writing."""
        with self._transaction("", locked=not self.path) as connection:
            connection.rows("VACUUM INTO ?", (str(path),))

    def close(self) -> None:
        self._pool.close()
        self._subscribers.wake()
        if self._wakeups:
            self._wakeups.close()

    @contextmanager
    def _transaction(self, begin: str, *, locked: bool) -> Iterator[Connection]:
        if self._pid != os.getpid():  # The thread that held the lock may not exist in a fork.
            self._pid, self._write_lock = os.getpid(), WriteLock()
        ticket, write_lock = object(), self._write_lock

        def end() -> None:
            self._pool.give_back(ticket)
            if locked:
                write_lock.release(ticket)

        try:
            if locked and not write_lock.acquire(ticket, self._timeout):
                raise apsw.BusyError("another thread holds it")
            connection = self._pool.take(ticket)
            announced = connection.announced = set[int]()
            if identity := connection.identity:
                identity.require_wal()
            connection.raw.execute(begin)
            yield connection
            if identity and locked:
                identity.require_wal()
            if identity and identity.changed:
                raise StorageError(f"{self.location} changed while it was being read: try again")
            if begin:
                connection.raw.execute("COMMIT")
            if identity and locked:
                self._limit_wal(connection, identity)
            end()  # Not in `finally`: should Ctrl-C cut it short, it runs again below.
        except BaseException as error:
            end()
            if isinstance(error, apsw.Error):
                raise self._translated(error) from error
            raise
        for cid in announced:
            self._subscribers.wake(cid)
            if self._wakeups:
                self._wakeups.send(cid)

    def _limit_wal(self, connection: Connection, identity: FileIdentity) -> None:
        """SQLite truncates the WAL only at a later write, and never while readers overlap.

        If readers keep it from being emptied, the next attempt comes once it has grown again, and
        gives them longer: on a busy machine every read is slow.
        """
        size = identity.wal_bytes
        if size > self._wal_floor + LOG_BYTES:
            failures = self._wal_floor // LOG_BYTES
            connection.truncate_wal(CHECKPOINT_WAITS[min(failures, len(CHECKPOINT_WAITS) - 1)])
            self._wal_floor = identity.wal_bytes
        elif size < self._wal_floor:
            self._wal_floor = 0

    def _require_writable(self) -> None:
        if self.read_only:
            raise ReadOnlyError(f"{self.location} is open for reading only")

    def _translated(self, error: apsw.Error) -> HivememError:
        if isinstance(error, apsw.ReadOnlyError):
            return ReadOnlyError(f"{self.location} or its folder cannot be written to ({error})")
        cause = CAUSES.get(type(error), "failed")
        return StorageError(f"the sqlite database {self.location} {cause} ({error})")
