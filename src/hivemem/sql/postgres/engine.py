"""Transactions on one schema of a PostgreSQL database."""

import re
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager

import psycopg

from hivemem.errors import ReadOnlyError, StorageError
from hivemem.sql.postgres import citus, privileges, server
from hivemem.sql.postgres.address import Address
from hivemem.sql.postgres.dialect import OUR_TABLES, RETIRED, drop_samples, identifier
from hivemem.sql.postgres.failures import translated
from hivemem.sql.postgres.listener import Listener
from hivemem.sql.postgres.pools import CallersPool, OwnPool, Pool
from hivemem.sql.postgres.transaction import Session, Transaction
from hivemem.sql.subscribers import Subscribers, poll_interval

READ = "BEGIN ISOLATION LEVEL REPEATABLE READ, READ ONLY"
WRITE = "BEGIN ISOLATION LEVEL READ COMMITTED"
IN_USE = (
    "SELECT string_agg(relname, ' ') FROM pg_class c JOIN pg_namespace n ON n.oid = relnamespace"
    " WHERE nspname = {} AND relkind = 'r' AND (pg_relation_size(c.oid) > 0"
    " OR relname IN (SELECT tablename FROM pg_stats WHERE schemaname = nspname))"
)
"""The tables of a schema that hold rows, or samples of rows."""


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
            # Release 1's manual had some of the tables sharded by hand.
            if citus.is_sharded(tx, "experiences") and not tx.is_distributed():
                citus.distribute(tx, self._schema)
            yield tx
        for table, statement in tx.for_shards:
            with self.write() as later:
                citus.on_every_shard(later, table, statement)

    def require_cluster(self) -> None:
        with self.read() as tx:
            citus.require_cluster(tx, self.location)

    def distribute(self, shards: int | None) -> dict[str, int]:
        self.require_cluster()
        with self.alter() as tx:
            citus.distribute(tx, self._schema, shards)
            return citus.shards_by_node(tx)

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
            privileges.require_vacuum(tx, self._schema, self.location)
            tables = tx.rows(f"SELECT relname, mark FROM ({OUR_TABLES}) ours", [self._schema])
            in_use = self._tables_in_use(tx)
        for name, mark in tables:
            if mark != RETIRED and name not in in_use:
                continue
            table = f"{identifier(self._schema)}.{identifier(name)}"
            with self.write() as tx:
                if mark == RETIRED:
                    tx.execute(f"DROP TABLE IF EXISTS {table}")
                    continue
                # Behind a pooler VACUUM has no timeout of ours, so the waiting is done by LOCK.
                tx.defer(f"LOCK {table}")
                if not tx.rows(f"SELECT 1 FROM {table} LIMIT 1"):
                    drop_samples(tx, table)
            with self._transaction("") as tx:
                tx.execute(f"VACUUM (FULL, ANALYZE) {table}")

    def _tables_in_use(self, tx: Transaction) -> set[str]:
        query = IN_USE.format(tx.value("SELECT quote_literal(?)", [self._schema]))
        if not tx.is_distributed():
            return set((tx.value(query) or "").split())
        names = " ".join(citus.on_every_node(tx, query)).split()
        return {re.sub(r"_\d+$", "", shard) for shard in names}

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
        tx = Transaction(self._session, begin, writing=begin == WRITE)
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
