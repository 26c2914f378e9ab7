"""Transactions on one schema of a PostgreSQL database."""

from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager

import psycopg

from hivemem.errors import ReadOnlyError, StorageError
from hivemem.sql.postgres import server
from hivemem.sql.postgres.address import Address
from hivemem.sql.postgres.dialect import OURS, RETIRED, TYPES, identifier
from hivemem.sql.postgres.failures import translated
from hivemem.sql.postgres.listener import Listener
from hivemem.sql.postgres.pools import CallersPool, OwnPool, Pool
from hivemem.sql.postgres.transaction import Session, Transaction
from hivemem.sql.subscribers import Subscribers, poll_interval

READ = "BEGIN ISOLATION LEVEL REPEATABLE READ, READ ONLY"
WRITE = "BEGIN ISOLATION LEVEL READ COMMITTED"
OUR_TABLES = (
    "SELECT c.oid, c.relname, obj_description(c.oid, 'pg_class') AS mark"
    " FROM pg_class c JOIN pg_namespace n ON n.oid = c.relnamespace WHERE n.nspname = ?"
    f" AND c.relkind = 'r' AND obj_description(c.oid, 'pg_class') IN ('{OURS}', '{RETIRED}')"
)


class PostgresEngine:
    name = "postgres"

    def __init__(self, address: Address, *, durable: bool, read_only: bool, timeout: float) -> None:
        self.location = address.location
        self.read_only = read_only
        self._schema = address.schema
        self._subscribers = Subscribers()
        self._listener = None
        self._closed = False
        pool: Pool
        if address.pool is None:
            pool = OwnPool(address.parameters, timeout)
            self._listener = Listener(pool, self._schema, self._subscribers)
        else:
            pool = CallersPool(address.pool, timeout)
        self._session = Session(pool, self._schema)
        try:
            with self._transaction(WRITE) as tx:
                if not (read_only or server.find_pgvector(tx, self.location)):
                    server.install_pgvector(tx, self.location)
                self._session.settings = server.settings_for(
                    tx, self.location, self._schema, durable=durable, timeout=timeout
                )
        except BaseException:
            self.close()
            raise

    @property
    def poll_interval(self) -> float:
        return poll_interval(notified=bool(self._listener and self._listener.listening))

    def read(self) -> AbstractContextManager[Transaction]:
        return self._transaction(READ)

    def write(self) -> AbstractContextManager[Transaction]:
        if self.read_only:
            raise ReadOnlyError(f"{self.location} is open for reading only")
        return self._transaction(WRITE)

    @contextmanager
    def alter(self) -> Iterator[Transaction]:
        with self.write() as tx:
            tx.execute(f"SELECT pg_advisory_xact_lock({server.LOCKS}, hashtext(?))", [self._schema])
            # IF NOT EXISTS would ask for a privilege that the owner of a schema may not have.
            if not tx.rows("SELECT 1 FROM pg_namespace WHERE nspname = ?", [self._schema]):
                tx.execute(f"CREATE SCHEMA {identifier(self._schema)}")
            yield tx

    def subscribe(self, cid: int, wake: Callable[[], None]) -> Callable[[], None]:
        if self._listener:
            self._listener.listen()
        return self._subscribers.add(cid, wake)

    def problems(self) -> list[str]:
        with self.read() as tx:
            found = tx.rows(
                f"WITH ours AS ({OUR_TABLES}) SELECT 'the index ' || indexrelid::regclass"
                " || ' is invalid' FROM pg_index JOIN ours ON ours.oid = indrelid"
                " WHERE NOT indisvalid UNION ALL SELECT 'the guard ' || tgname || ' is disabled'"
                " FROM pg_trigger JOIN ours ON ours.oid = tgrelid WHERE tgenabled = 'D'",
                [self._schema],
            )
        return [problem for (problem,) in found]

    def reclaim(self) -> None:
        with self.write() as tx:
            tables = tx.rows(
                f"SELECT relname, mark FROM ({OUR_TABLES}) ours"
                " WHERE mark = ? OR pg_relation_size(oid) > 0"
                " OR relname IN (SELECT tablename FROM pg_stats WHERE schemaname = ?)",
                [self._schema, RETIRED, self._schema],
            )
        for name, mark in tables:
            table = f"{identifier(self._schema)}.{identifier(name)}"
            with self.write() as tx:
                if mark == RETIRED:
                    tx.execute(f"DROP TABLE IF EXISTS {table}")
                    continue
                # Behind a pooler VACUUM has no timeout of ours, so the waiting is done by LOCK.
                tx.defer(f"LOCK {table}")
                if not tx.rows(f"SELECT 1 FROM {table} LIMIT 1"):
                    self._drop_samples(tx, name)
            with self._transaction("") as tx:
                tx.execute(f"VACUUM (FULL, ANALYZE) {table}")

    def _drop_samples(self, tx: Transaction, table: str) -> None:
        """ANALYZE keeps the old samples of an empty table. Restating a column's type drops them."""
        for column, kind in tx.rows(
            "SELECT attname, data_type FROM pg_stats JOIN information_schema.columns"
            " ON (table_schema, table_name, column_name) = (schemaname, tablename, attname)"
            " WHERE schemaname = ? AND tablename = ? AND data_type IN ('text', 'bytea')",
            [self._schema, table],
        ):
            restated = TYPES[str if kind == "text" else bytes]
            tx.defer(f"ALTER TABLE {identifier(table)} ALTER {identifier(column)} TYPE {restated}")

    def close(self) -> None:
        self._closed = True
        self._session.pool.close()
        self._subscribers.wake()
        if self._listener:
            self._listener.close()

    @contextmanager
    def _transaction(self, begin: str) -> Iterator[Transaction]:
        if self._closed:
            raise StorageError(f"{self.location} is closed")
        tx = Transaction(self._session, begin)
        try:
            try:
                yield tx
                if begin == WRITE:
                    tx.commit()
            finally:
                tx.close(wait=begin != READ)
        except psycopg.Error as error:
            # The driver's error holds the connection's parameters, so it is not kept as the cause.
            raise translated(error, self.location) from None
        for cid in tx.announced:
            self._subscribers.wake(cid)
