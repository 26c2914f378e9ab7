"""The seam between features and backends: a transaction, and the few places where SQL differs.

Shared SQL uses `?` placeholders, and `= ANY(?)` with a list of ints, of text or of bytes.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import AbstractContextManager
from pathlib import Path
from typing import Any, Protocol

from hivemem.sql.clause import Clause
from hivemem.sql.table import Index, Table

Args = Sequence[Any]
BUSY = "is busy:"
"""In the message of each `StorageError` that means a lock was not free in time."""


class JsonTests(Protocol):
    """Conditions on what the JSON object in `column` has under `key`. None is ever NULL.

    If it has no such key, a key with dots is a path through nested objects.
    """

    def exists(self, column: str, key: str) -> Clause: ...

    def is_among(self, column: str, key: str, values: Sequence[Any]) -> Clause: ...

    def contains(self, column: str, key: str, value: object) -> Clause:
        """The stored value is a list, and one of its entries equals `value`."""

    def compares(self, column: str, key: str, operator: str, value: float | str) -> Clause:
        """The stored value has the type of `value`, and is `<`, `<=`, `>` or `>=` it."""


class Dialect(Protocol):
    for_update: str
    """Ends a SELECT whose rows other writers must wait for."""
    numbers: str
    """SQL that turns a list-of-ints argument into a table with one column, `value`."""
    stored_table: str
    """Put before a table's name, to mean that table inside a WITH query of the same name."""

    @property
    def types(self) -> Mapping[Any, str]:
        """The column type for each Python type."""

    @property
    def json(self) -> JsonTests: ...

    def locking(self, table: Table[Any]) -> str:
        """Reads the row with a given `cid`, and makes its other writers wait."""

    def create(self, table: Table[Any]) -> Iterator[str]:
        """The statements that create a table, its indexes and its guards."""

    def add_column(self, table: Table[Any], name: str) -> Iterator[str]:
        """The statements that add a declared column to a table which was created without it."""

    def add_index(self, table: Table[Any], index: Index) -> Iterator[str]:
        """The same for a declared index."""

    def guard(self, table: Table[Any]) -> Iterator[str]:
        """The statements that make a table append-only, in place of any earlier ones."""

    def in_set(self, expression: str, values: Sequence[Any]) -> Clause:
        """Like `= ANY(?)`, for a long list that many rows are tested against."""

    def json_texts(self, column: str) -> str:
        """A table to select from, with one column `value`, made of a JSON list of text."""


class Tx(Protocol):
    """One transaction. Results are complete lists, so no cursor outlives it."""

    @property
    def dialect(self) -> Dialect: ...

    def rows(self, sql: str, args: Args = ()) -> list[Any]: ...

    def value(self, sql: str, args: Args = ()) -> Any:
        """The first column of the first row, or None."""

    def execute(self, sql: str, args: Args = ()) -> int:
        """Returns the number of rows changed."""

    def execute_many(self, sql: str, rows: Iterable[Args]) -> None: ...

    def insert(self, table: Table[Any], rows: Sequence[Args]) -> None:
        """Add rows that hold a value for each of `table.columns`."""

    def create(self, table: Table[Any]) -> None:
        """Add a table, with the permissions and the sharding that the others have."""

    def add_column(self, table: Table[Any], name: str) -> None:
        """Add a declared column to a table which was created without it."""

    def has_table(self, name: str) -> bool: ...

    def is_distributed(self) -> bool:
        """Whether the collectives are spread over a cluster."""

    def announce(self, cid: int) -> None:
        """Wake a collective's subscribers, in every process, once this transaction commits."""


class Engine(Protocol):
    """A thread-safe handle on one database. It raises our errors, never the driver's."""

    name: str
    """The backend's name."""
    location: str
    """Where the database is, safe to show: it holds no password."""
    read_only: bool

    @property
    def poll_interval(self) -> float:
        """Seconds that a subscriber may sleep, in case a wake-up goes missing."""

    def read(self) -> AbstractContextManager[Tx]:
        """A consistent snapshot that includes every commit made before its first statement."""

    def write(self) -> AbstractContextManager[Tx]:
        """Commits unless its block raises. Each statement sees all that was committed before it."""

    def alter(self) -> AbstractContextManager[Tx]:
        """A write that may change the schema. Only one runs at a time."""

    def require_cluster(self) -> None:
        """Raise an error that says why, if `distribute` is not possible here."""

    def distribute(self, shards: int | None) -> dict[str, int]:
        """Spread the collectives over a cluster. Returns how many shards each node holds."""

    def subscribe(self, cid: int, wake: Callable[[], None]) -> Callable[[], None]:
        """Have `wake` called after each commit and on close. Returns a function to unsubscribe.

        `wake` may be called from any thread.
        """

    def problems(self) -> list[str]:
        """Damage that the backend can find in its own storage."""

    def reclaim(self) -> None:
        """Give back the space of removed rows, and leave no copy of them in the data files."""

    def close(self) -> None: ...


def connect(
    target: object, *, durable: bool, read_only: bool, timeout: float, schema: str | None
) -> Engine:
    """The engine for a path, ":memory:", a PostgreSQL URL or a psycopg pool."""
    if hasattr(target, "getconn") or str(target).startswith(("postgresql://", "postgres://")):
        from hivemem.sql.postgres import connect
    else:
        from hivemem.sql.sqlite import connect
    return connect(target, durable=durable, read_only=read_only, timeout=timeout, schema=schema)


def belongs_to_a_database(path: Path) -> bool:
    """Whether an existing file is an embedded database, or the log of one."""
    # One that is open has a log, and is not read: closing it would drop this process's locks.
    if path.name.endswith(("-wal", "-shm")) or Path(f"{path}-wal").exists():
        return True
    with path.open("rb") as file:
        return file.read(16) == b"SQLite format 3\0"
