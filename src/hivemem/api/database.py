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
    """Open or create a database: a path, ":memory:", a postgresql:// URL or a psycopg pool.

    With `durability="fast"`, a power cut may lose the last commits, and never corrupts. `timeout`
    is how long a write waits for its turn. `schema` is the PostgreSQL schema to use.

    `tracing` sends OpenTelemetry spans to the given provider or, if True, to the global one. Left
    out, it is off unless HIVEMEM_TRACING is 1.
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
    """An open database. It and the handles that it gives out are thread-safe."""

    def __init__(self, store: Store) -> None:
        self._store = store

    def __repr__(self) -> str:
        return f"<Database {self._store.engine.location}>"

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def close(self) -> None:
        """End its watchers and release its connections. Closing twice is harmless."""
        self._store.close()

    @property
    def backend(self) -> str:
        """Either "sqlite" or "postgres"."""
        return self._store.engine.name

    @property
    def collectives(self) -> Collectives:
        """List, get, rename and delete collectives."""
        return Collectives(self._store)

    @property
    def wisdom(self) -> Wisdom:
        """Patterns that cross an owner's collectives."""
        from hivemem.api.wisdom import Wisdom

        return Wisdom(self._store)

    @property
    def replication(self) -> Replication:
        """Exchanges with other databases, and the peers known to this one."""
        from hivemem.api.replication import Replication

        return Replication(self._store, _local_transport)

    @property
    def tokens(self) -> Tokens:
        """The bearer tokens that this database's server accepts."""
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
        """Get or create a collective, as its owner.

        A new one embeds text with the built-in model. With `dimension` alone it takes the caller's
        vectors, and with `embedder=None` it has keywords only. By name alone, an existing one opens
        as it was made; arguments that contradict it are refused. `language`, such as "german",
        sets the stemming and stop words of keyword search, and is English by default.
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
        """Search several existing collectives as one, such as a user's own and a shared one.

        They must have the same embedder. It reads as `agent` in each, or else as the owner.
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
        """Check the storage, the rows, the indexes and the audit chain. Changes nothing."""
        from hivemem.flows.maintenance.check import check

        return check(self._store)

    def backup(self, path: str | PathLike[str]) -> None:
        """Write a consistent copy to a new file, while others go on writing."""
        from hivemem.flows.maintenance.backup import backup

        backup(self._store, path)

    def export(
        self,
        path: str | PathLike[str],
        *,
        collectives: Iterable[str] | None = None,
        agent: str | None = None,
    ) -> DumpReport:
        """Write all collectives, or the named ones, to a lossless JSONL dump.

        With `agent`, it holds only what that agent may read, and no audit chain.
        """
        from hivemem.flows.dump import export

        return export(self._store, path, collectives, agent)

    def load(
        self, path: str | PathLike[str], *, progress: Callable[[int], object] | None = None
    ) -> DumpReport:
        """Add what a dump holds, from either backend. Loading it again adds nothing.

        `progress` is called with the number of records read since its last call.
        """
        from hivemem.flows.dump import load

        return load(self._store, path, progress)

    def compact(self, *, keep_changes: int = 10_000, keep_versions: int | None = None) -> None:
        """Erase what has expired, trim the log, and give back space.

        Each collective keeps its last `keep_changes` changes. Each experience keeps all of its
        earlier versions, or the last `keep_versions`.
        """
        from hivemem.flows.maintenance.compact import compact

        compact(
            self._store,
            validate.integer("keep_changes", keep_changes),
            validate.optional(validate.integer, "keep_versions", keep_versions),
        )

    def distribute(self, *, shards: int | None = None) -> dict[str, int]:
        """Spread the collectives of a PostgreSQL database over a Citus cluster's workers.

        Other calls wait while the rows are copied, and then carry on. `shards` is by default
        Citus's own setting. Returns how many each node holds. Calling it again changes nothing.
        """
        if shards is not None:
            shards = validate.integer("shards", shards, 1, 64_000)  # Citus's own limit.
        return self._store.engine.distribute(shards)


def _local_transport(target: object, opened: ExitStack) -> object:
    """The transport into a database, a path or a URL. Any other target is returned as it is."""
    if isinstance(target, str | PathLike):
        target = opened.enter_context(open(target))
    return target.replication.transport() if isinstance(target, Database) else target
