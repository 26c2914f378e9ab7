"""Opening a database, and what concerns all of it."""

from __future__ import annotations

from os import PathLike
from types import EllipsisType
from typing import TYPE_CHECKING, Any, Literal, Self

from hivemem.api.collective import Collective
from hivemem.api.collectives import Collectives
from hivemem.errors import ConflictError, NotFoundError, ValidationError
from hivemem.flows import embedding
from hivemem.kernel.store import Actor, Store
from hivemem.kernel.tracing import tracer_for
from hivemem.model import validate
from hivemem.records import collectives, schemas
from hivemem.sql.engine import connect

if TYPE_CHECKING:
    from collections.abc import Callable, Iterable
    from contextlib import ExitStack
    from datetime import timedelta

    from opentelemetry.trace import TracerProvider
    from psycopg_pool import ConnectionPool

    from hivemem.api.across import Across
    from hivemem.api.replication import Replication
    from hivemem.api.tokens import Tokens
    from hivemem.api.wisdom import Wisdom
    from hivemem.embed.protocol import Embedder
    from hivemem.model.dump import DumpReport
    from hivemem.model.results import CheckReport


def open(
    target: str | PathLike[str] | ConnectionPool[Any],
    *,
    durability: Literal["full", "fast"] = "full",
    read_only: bool = False,
    timeout: timedelta | float = 60.0,
    schema: str | None = None,
    tracing: TracerProvider | bool | None = None,
) -> Database:
    """Open a database, and create it if it does not exist.

    Args:
        target: The path of a SQLite file, `":memory:"`, a `postgresql://` URL or a psycopg pool.
        durability: With `"full"`, every commit survives a power cut. With `"fast"`, a power cut may
            lose the last commits, but does not corrupt the database.
        read_only: Makes every write raise `ReadOnlyError`.
        timeout: How long a write waits for other writers before it raises `StorageError`.
        schema: The PostgreSQL schema that holds the tables.
        tracing: An OpenTelemetry provider to send spans to, or True for the global one. By default
            tracing is off, unless the variable `HIVEMEM_TRACING` is 1.

    Raises:
        StorageError: The database cannot be reached, is damaged, or is of a newer format.
    """
    tracer = tracer_for(tracing)
    engine = connect(
        target,
        durable=validate.choice("durability", durability, ("full", "fast")) == "full",
        read_only=bool(validate.flag("read_only", read_only)),
        timeout=validate.seconds("timeout", timeout),
        schema=validate.optional(validate.name, "schema", schema),
    )
    store = schemas.open_store(engine)
    store.tracer = tracer
    return Database(store)


class Database:
    """An open database, which holds any number of collectives. Get it from `open`.

    Threads may share it and all its handles, and several processes may open the same database.
    Close it when you are done, or use it as a context manager.
    """

    def __init__(self, store: Store) -> None:
        self._store = store

    def __repr__(self) -> str:
        return f"<Database {self._store.engine.location}>"

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def close(self) -> None:
        """Close the database's connections and end its watches. Closing twice is harmless."""
        self._store.close()

    @property
    def backend(self) -> str:
        """The kind of database: `"sqlite"` or `"postgres"`."""
        return self._store.engine.name

    @property
    def collectives(self) -> Collectives:
        """The handle that lists, renames and deletes collectives."""
        return Collectives(self._store)

    @property
    def wisdom(self) -> Wisdom:
        """The handle on lessons that are shared between the collectives of one owner."""
        from hivemem.api.wisdom import Wisdom

        return Wisdom(self._store)

    @property
    def replication(self) -> Replication:
        """The handle that syncs this database with others."""
        from hivemem.api.replication import Replication

        return Replication(self._store, _local_transport)

    @property
    def tokens(self) -> Tokens:
        """The handle on the bearer tokens that this database's server accepts."""
        from hivemem.api.tokens import Tokens

        return Tokens(self._store)

    def collective(
        self,
        name: str,
        *,
        embedder: Embedder | EllipsisType | None = ...,
        dimension: int | None = None,
        owner: str | None = None,
        language: str | None = None,
    ) -> Collective:
        """Return the owner's handle on a collective, and create the collective if it is missing.

        The options decide how a new collective is made. An existing one needs only its name, unless
        it uses an embedder of your own, which you pass each time that you open the database.

        Args:
            name: The collective's name.
            embedder: The model that turns text into vectors. By default it is the built-in
                `MiniLM`. With None, the collective is searched by keyword only.
            dimension: The length of its vectors. Give it without an embedder to supply all the
                vectors yourself.
            owner: A label that groups the collectives that share wisdom. It grants no rights.
            language: The language of keyword search, such as `"german"`. It is English by default.

        Raises:
            EmbeddingError: The collective exists, with another embedder or dimension.
            ConflictError: The collective exists, with another owner or language.
            NotFoundError: The collective is missing, and the database is read-only.
        """
        store = self._store
        name = validate.name("name", name)
        owner = validate.optional(validate.name, "owner", owner)
        if language is not None:
            from hivemem.index.languages import checked_language

            language = checked_language("language", language)
        by_name = embedder is ... and dimension is None
        model = None if isinstance(embedder, EllipsisType) else embedder
        source = collectives.source_for(model, dimension)
        with store.engine.read() as tx:
            collective = collectives.named(tx, name)
        if collective is None:
            if store.engine.read_only:
                raise NotFoundError(f"there is no collective named {name!r}")
            if by_name:
                from hivemem.embed.minilm import MiniLM

                source = collectives.source_for(MiniLM())
            with store.engine.write() as tx:
                collective = collectives.ensure(store, tx, name, source, owner)
        if not by_name:
            embedding.require_source(collective, source)
        if owner not in (None, collective.owner):
            raise ConflictError(f"the owner of {name!r} is {collective.owner!r}, not {owner!r}")
        state = store.state_of(collective)
        if language is not None:
            from hivemem.records.language import require_language

            require_language(Actor(state), language)
        if model is not None:
            state.embedder = model
        return Collective(Actor(state))

    def across(self, names: Iterable[str], *, agent: str | None = None) -> Across:
        """Return a handle that searches several collectives as one.

        Use it to search a user's own collective together with a shared one, for example.

        Args:
            names: The collectives, which must all have the same embedder.
            agent: The agent to read as in each of them. By default it reads as the owner.

        Raises:
            NotFoundError: One of the collectives is missing.
            EmbeddingError: Their embedders differ.
        """
        from hivemem.api.across import Across

        agent = validate.optional(validate.agent, "agent", agent)
        if not (wanted := validate.labels("names", names)):
            raise ValidationError("names must name at least one collective")
        with self._store.engine.read() as tx:
            rows = [collectives.required(tx, name) for name in wanted]
        embedding.require_one_source(rows)
        return Across(self._store, [Actor(self._store.state_of(row), agent) for row in rows])

    def check(self) -> CheckReport:
        """Look for damage in the storage, rows, indexes and audit chains. It changes nothing."""
        from hivemem.flows.maintenance.check import check

        return check(self._store)

    def backup(self, path: str | PathLike[str]) -> None:
        """Copy the database to a new SQLite file, as one snapshot. Others may go on writing.

        Raises:
            ValidationError: The file exists. A backup never overwrites one.
        """
        from hivemem.flows.maintenance.backup import backup

        backup(self._store, path)

    def export(
        self,
        path: str | PathLike[str],
        *,
        collectives: Iterable[str] | None = None,
        agent: str | None = None,
    ) -> DumpReport:
        """Write collectives to a dump: a JSON Lines file that `load` reads on either backend.

        Args:
            path: The file to write.
            collectives: The names of the collectives to export. By default it exports all.
            agent: Exports only what this agent may read, and leaves out the audit chain.
        """
        from hivemem.flows.dump import export

        return export(self._store, path, collectives, agent)

    def load(
        self, path: str | PathLike[str], *, progress: Callable[[int], object] | None = None
    ) -> DumpReport:
        """Add the contents of a dump that `export` wrote. Loading it again adds nothing.

        Args:
            path: The dump.
            progress: Called with the number of records read since its last call.

        Raises:
            ValidationError: The file cannot be opened, or is not a valid dump.
        """
        from hivemem.flows.dump import load

        return load(self._store, path, progress)

    def compact(self, *, keep_changes: int = 10_000, keep_versions: int | None = None) -> None:
        """Erase expired experiences, shorten the change feed, and free unused disk space.

        Args:
            keep_changes: How many of its latest changes each collective keeps in its feed.
            keep_versions: How many earlier versions each experience keeps. By default it keeps all.
        """
        from hivemem.flows.maintenance.compact import compact

        compact(
            self._store,
            validate.integer("keep_changes", keep_changes),
            validate.optional(validate.integer, "keep_versions", keep_versions),
        )

    def distribute(self, *, shards: int | None = None) -> dict[str, int]:
        """Spread a PostgreSQL database's collectives over the workers of a Citus cluster.

        Other calls wait while the rows are copied. Calling it again changes nothing.

        Args:
            shards: How many shards to make. By default Citus's own setting decides.

        Returns:
            How many shards each node holds.
        """
        if shards is not None:
            shards = validate.integer("shards", shards, 1, 64_000)  # Citus's own limit.
        return self._store.engine.distribute(shards)


def _local_transport(target: object, opened: ExitStack) -> object:
    """The transport into a database, a path or a URL. Any other target is returned as it is."""
    if isinstance(target, str | PathLike):
        target = opened.enter_context(open(target))
    return target.replication.transport() if isinstance(target, Database) else target
