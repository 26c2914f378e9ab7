"""One transaction. Statements with no result are queued, and sent with the next query."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any, cast

import psycopg
from psycopg.pq.abc import PGresult

from hivemem.sql.engine import Args, Tx
from hivemem.sql.postgres import citus, privileges, settings
from hivemem.sql.postgres.dialect import RETIRED, PostgresDialect, identifier
from hivemem.sql.postgres.pipeline import Pipeline, Statement
from hivemem.sql.postgres.pools import Pool
from hivemem.sql.postgres.values import BYTEA, SCALARS
from hivemem.sql.table import Table

COPY_FROM = 24  # From about this many rows, COPY saves more than its extra round trips cost.
MAX_ARGS = 4000  # Of one INSERT. A judgement: more saves round trips, and takes memory to plan.
MAX_QUEUED = 2000  # Bounds the queue's memory, while a round trip is still shared by many.
# A longer list gets a custom plan, which hashes it. A generic plan may scan it for every row.
LONG_LIST = 2048
CUSTOM_PLANS = settings.set_config((("plan_cache_mode", "force_custom_plan"),), local=True)
FIRST_ANALYSIS = 256  # Rows. A smaller table is a few pages, on which any plan is quick.


class Session:
    """What all transactions of one handle share."""

    def __init__(self, pool: Pool, schema: str) -> None:
        self.pool = pool
        self.schema = schema
        self.settings: settings.Pairs = ()
        self.distributed = False
        """True once the schema is known to be spread over Citus, which is never undone."""
        self.inserted: Counter[str] = Counter()


class Transaction:
    dialect = PostgresDialect()

    def __init__(self, session: Session, begin: str, *, writing: bool) -> None:
        self.announced: set[int] = set()
        self.before_commit: list[Callable[[], None]] = []
        self.for_shards: list[tuple[str, str]] = []
        """Tables, each with a statement that its shards are to run after the commit."""
        self.seen_distributed = session.distributed
        """The last known answer of `is_distributed`. It may be stale, so it only chooses plans."""
        self._session = session
        self._begin = begin
        self._writing = writing
        self._pipeline: Pipeline | None = None
        self._queue: list[Statement] = []

    def rows(self, sql: str, args: Args = ()) -> list[Any]:
        pipeline, result = self._run(sql, args)
        return pipeline.rows_of(result)

    def value(self, sql: str, args: Args = ()) -> Any:
        rows = self.rows(sql, args)
        return rows[0][0] if rows else None

    def execute(self, sql: str, args: Args = ()) -> int:
        return self._run(sql, args)[1].command_tuples or 0

    def defer(self, sql: str, args: Args = ()) -> None:
        """Run a statement before the next one. If it fails, that one raises."""
        self._queue.append((sql, args))
        if len(self._queue) >= MAX_QUEUED:
            self._flush()

    def execute_many(self, sql: str, rows: Iterable[Args]) -> None:
        for row in rows:
            self.defer(sql, row)

    def insert(self, table: Table[Any], rows: Sequence[Args]) -> None:
        self.insert_into(table.name, [SCALARS[c.type][0] or BYTEA for c in table.columns], rows)
        if rows:
            self._analyse_if_grown(table, rows)

    def insert_into(self, table: str, types: Sequence[int], rows: Sequence[Args]) -> None:
        sql, slots = f"INSERT INTO {table} VALUES ", f"({','.join('?' * len(types))})"
        if self.is_distributed() if len(rows) >= COPY_FROM else self.seen_distributed:
            # Each statement is a round trip to the worker, and COPY would commit in two phases.
            step = MAX_ARGS // len(types)
            for start in range(0, len(rows), step):
                batch = rows[start : start + step]
                self.defer(sql + ",".join([slots] * len(batch)), [v for r in batch for v in r])
                if len(batch) >= COPY_FROM:
                    self._flush()
        elif len(rows) < COPY_FROM:
            self.execute_many(sql + slots, rows)
        else:
            self._copy(table, types, rows)

    def create(self, table: Table[Any]) -> None:
        for statement in self.dialect.create(table):
            self.defer(statement)
        privileges.copy_to(self, table.name)
        if not table.shared and self.is_distributed():
            citus.shard(self, table.name)

    def add_column(self, table: Table[Any], name: str) -> None:
        adding, *tuning = self.dialect.add_column(table, name)
        self.execute(adding)
        for statement in tuning:
            with citus.coordinator_only(self):  # Citus refuses to pass on statistics targets.
                self.execute(statement)
            if citus.is_sharded(self, table.name):
                self.for_shards.append((table.name, statement.replace(table.name, "%s", 1)))

    def is_distributed(self) -> bool:
        if not (self.seen_distributed or self._connected().plain):
            self.seen_distributed = citus.is_sharded(self, "collectives")
            if self.seen_distributed and not self._writing:  # What a write sees may yet be undone.
                self._session.distributed = True
        return self.seen_distributed

    @contextmanager
    def savepoint(self) -> Iterator[None]:
        """If a statement in the block fails, only the block is undone."""
        self.execute("SAVEPOINT block")
        try:
            yield
            self.execute("RELEASE block")
        except psycopg.Error:
            self.execute("ROLLBACK TO block")
            raise

    def _copy(self, table: str, types: Sequence[int], rows: Iterable[Args]) -> None:
        pipeline = self._flush()[0] if self._queue else self._connected()
        pipeline.exit_pipeline_mode()
        statement = f"COPY {table} FROM STDIN (FORMAT binary)".encode()
        with psycopg.Cursor(pipeline.connection) as cursor, cursor.copy(statement) as copy:
            copy.set_types(types)
            for row in rows:
                copy.write_row(row)

    def has_table(self, name: str) -> bool:
        sql = "SELECT 1 FROM pg_tables WHERE schemaname = ? AND tablename = ?"
        return bool(self.rows(sql, (self._session.schema, name)))

    def announce(self, cid: int) -> None:
        self.announced.add(cid)

    def set(self, values: Mapping[str, str]) -> None:
        """Change the server's settings until the transaction ends."""
        pairs = tuple(values.items())
        if self._connected().plain:
            self._queue.append(settings.set_config(pairs, local=True))
        else:
            self._queue += settings.set_local(pairs)

    def retire(self, table: str) -> None:
        """Leave a table for `reclaim` to drop, since readers with older snapshots still need it."""
        self.defer(f"COMMENT ON TABLE {table} IS '{RETIRED}'")

    def commit(self) -> None:
        for action in self.before_commit:
            action()
        if self._pipeline or self._queue:
            if not self._pipeline:  # Only what comes before a COMMIT may be sent twice.
                self._flush()
            pipeline, result = self._run("COMMIT", ())
            if result.command_status != b"COMMIT":
                raise psycopg.errors.InFailedSqlTransaction("an earlier statement failed")
            if self.seen_distributed:
                self._session.distributed = True
            # Inside the transaction, NOTIFY would hold a server-wide lock while the commit syncs.
            channel = identifier(self._session.schema)
            pipeline.send(*(f"NOTIFY {channel}, '{cid}'" for cid in self.announced))
            self._release(pipeline)

    def close(self, *, wait: bool) -> None:
        """Undo whatever is not committed. A reader has no reason to `wait` for that."""
        if pipeline := self._pipeline:
            try:
                if not pipeline.busy:
                    pipeline.send("ROLLBACK", wait=wait)
            finally:
                self._release(pipeline)

    def _release(self, pipeline: Pipeline) -> None:
        self._pipeline = None
        pipeline.trim_prepared()
        self._session.pool.give_back(pipeline)

    def _run(self, sql: str, args: Args) -> tuple[Pipeline, PGresult]:
        long = any(type(arg) is list and len(arg) > LONG_LIST for arg in args)
        if long:
            self._queue.append(CUSTOM_PLANS)
        self._queue.append((sql, args))
        answer = self._flush()
        if long:
            self._queue.append(settings.usual_plans(local=True))
        return answer

    def _connected(self) -> Pipeline:
        return self._pipeline or self._flush()[0]

    def _flush(self) -> tuple[Pipeline, PGresult]:
        statements, self._queue = self._queue, []
        if self._pipeline:
            return self._pipeline, self._pipeline.run(statements)
        try:
            return self._start(statements)
        except psycopg.OperationalError:
            if not (self._pipeline and self._pipeline.connection.closed):
                raise
        # The connection died while idle, as in a restart. Nothing has been seen or committed.
        self._release(self._pipeline)
        self._session.pool.refresh()
        return self._start(statements)

    def _start(self, statements: list[Statement]) -> tuple[Pipeline, PGresult]:
        self._pipeline = pipeline = self._session.pool.take()
        opening: list[Statement] = [(self._begin, ())] if self._begin else []
        if (ours := self._session.settings) and not pipeline.configured:
            local = not pipeline.exclusive
            setting = [settings.set_config(ours, local=local), settings.usual_plans(local=local)]
            if pipeline.exclusive:
                pipeline.run(setting)
                pipeline.configured = True
            elif self._begin:
                opening += setting
        if self._begin and not pipeline.plain:
            opening += settings.for_workers(ours, writing=self._writing)
        return pipeline, pipeline.run(opening + statements)

    def _analyse_if_grown(self, table: Table[Any], rows: Sequence[Args]) -> None:
        """Plans made for a small table would outlast a bulk load: autovacuum comes too late."""
        before = self._session.inserted[table.name]
        after = self._session.inserted[table.name] = before + len(rows)
        if _size_class(after) == _size_class(before):
            return
        if not self.is_distributed():
            self.defer(f"ANALYZE (SKIP_LOCKED) {table.name}")
        elif not table.shared:
            sql = "SELECT hivemem_analyse(?, cid) FROM collectives WHERE cid = ?"
            self.defer(sql, (table.name, rows[0][0]))


def native(tx: Tx) -> Transaction:
    """For the indexes of this backend, which need more than the shared protocol."""
    return cast(Transaction, tx)


def _size_class(count: int) -> int:
    """Goes up at `FIRST_ANALYSIS`, and again each time the count has grown fourfold."""
    return ((count // FIRST_ANALYSIS).bit_length() + 1) // 2
