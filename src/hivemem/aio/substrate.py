"""The narrow async interface that an agent framework builds on, and its stock implementation."""

from __future__ import annotations

from datetime import timedelta
from types import EllipsisType
from typing import TYPE_CHECKING, Protocol, runtime_checkable

from hivemem import aio
from hivemem.api.database import Database
from hivemem.errors import ConflictError, NotFoundError
from hivemem.model import validate

if TYPE_CHECKING:
    from collections.abc import AsyncIterator, Iterable
    from uuid import UUID

    from hivemem.embed.protocol import Embedder
    from hivemem.model.activity import ActiveAgent
    from hivemem.model.context import Context
    from hivemem.model.experience import Experience, NewExperience, Vector
    from hivemem.model.filter import Filter
    from hivemem.model.graph import Direction, Relation, Subgraph
    from hivemem.model.ids import Id
    from hivemem.model.knowledge import InsightHit, InsightType
    from hivemem.model.results import Change, CollectiveInfo, Hit


@runtime_checkable
class SubstrateProvider(Protocol):
    """A small async interface to shared memory, for an agent framework to build on.

    Each call names its collective, and raises `NotFoundError` if there is none of that name.
    `Substrate` is the implementation that comes with hivemem.
    """

    async def create_collective(self, name: str) -> CollectiveInfo:
        """Create a collective and describe it. Raises `ConflictError` if the name is taken."""

    async def get_or_create_collective(self, name: str) -> CollectiveInfo:
        """Describe the collective of this name, and create it first if it is missing."""

    async def list_collectives(self) -> list[CollectiveInfo]:
        """Describe all collectives, sorted by name."""

    async def store_experience(self, collective: str, experience: NewExperience) -> UUID:
        """Store an experience, or update the one with the same `key`, and return its id."""

    async def get_experience(self, collective: str, id: Id) -> Experience | None:
        """Return the experience with this id, or None if it is missing or may not be read."""

    async def search_similar(
        self,
        collective: str,
        query: str | None = None,
        *,
        embedding: Vector | None = None,
        k: int = 10,
        where: Filter | None = None,
    ) -> list[Hit]:
        """Return the `k` experiences that best match a text, a vector or both, best first."""

    async def get_recent(
        self, collective: str, limit: int = 10, where: Filter | None = None
    ) -> list[Experience]:
        """Return the `limit` newest experiences that match, newest first."""

    async def store_relation(
        self,
        collective: str,
        source: Id,
        target: Id,
        type: str = "related_to",
        *,
        strength: float = 1.0,
    ) -> UUID:
        """Link two experiences, and return the relation's id."""

    async def get_related(
        self, collective: str, id: Id, *, direction: Direction = "both", type: str | None = None
    ) -> Subgraph[Experience, Relation]:
        """Return an experience, those that are one relation away from it, and those relations."""

    async def store_insight(
        self,
        collective: str,
        content: str,
        sources: Iterable[Id],
        *,
        type: InsightType = "pattern",
        confidence: float = 0.5,
        tags: Iterable[str] = (),
        embedding: Vector | None = None,
    ) -> UUID:
        """Store a conclusion drawn from the experiences in `sources`, and return its id."""

    async def get_insights(
        self,
        collective: str,
        query: str | None = None,
        *,
        embedding: Vector | None = None,
        k: int = 10,
    ) -> list[InsightHit]:
        """Return the `k` insights that best match a text, a vector or both, best first."""

    async def get_activities(self, collective: str) -> list[ActiveAgent]:
        """List the agents that are at work, with their tasks."""

    async def get_context_candidates(
        self,
        collective: str,
        query: str | None = None,
        *,
        embedding: Vector | None = None,
        where: Filter | None = None,
        similar: int = 20,
        recent: int = 10,
    ) -> Context:
        """Gather what an agent should know before a task, as `Collective.context` does."""

    async def watch(
        self,
        collective: str,
        after: str | None = None,
        where: Filter | None = None,
        timeout: timedelta | float | None = None,
    ) -> AsyncIterator[Change]:
        """Return an async iterator of changes, as `Collective.watch` does.

        Without `after`, it starts at the moment when this call is awaited.
        """


class Substrate(SubstrateProvider):
    """The `SubstrateProvider` that comes with hivemem.

    Args:
        db: An open database, sync or async. Closing it is up to you.
        agent: The agent that every call acts as. By default it acts as the owner.
        embedder: The embedder of the collectives that it creates, as in `Database.collective`.
        dimension: The length of their vectors.
        owner: Their `owner` label.
    """

    def __init__(
        self,
        db: Database | aio.Database,
        *,
        agent: str | None = None,
        embedder: Embedder | EllipsisType | None = ...,
        dimension: int | None = None,
        owner: str | None = None,
    ) -> None:
        if not isinstance(db, Database | aio.Database):
            raise validate.refusal("db", "must be an open database", db)
        self._db = aio.Database(db)
        self._agent = validate.optional(validate.agent, "agent", agent)
        self._embedder = embedder
        self._dimension = dimension
        self._owner = owner
        self._given_embedder: set[UUID] = set()

    async def create_collective(self, name: str) -> CollectiveInfo:
        if await self._db.collectives.get(name):
            raise ConflictError(f"there is already a collective named {name!r}")
        return await self.get_or_create_collective(name)

    async def get_or_create_collective(self, name: str) -> CollectiveInfo:
        found = await self._db.collectives.get(name) or await self._db.collective(
            name, embedder=self._embedder, dimension=self._dimension, owner=self._owner
        )
        return found.info

    async def list_collectives(self) -> list[CollectiveInfo]:
        return await self._db.collectives.list()

    async def store_experience(self, collective: str, experience: NewExperience) -> UUID:
        memory = await self._open(collective)
        [id] = await memory.record_many([experience])
        return id

    async def get_experience(self, collective: str, id: Id) -> Experience | None:
        memory = await self._open(collective)
        return await memory.get(id)

    async def search_similar(
        self,
        collective: str,
        query: str | None = None,
        *,
        embedding: Vector | None = None,
        k: int = 10,
        where: Filter | None = None,
    ) -> list[Hit]:
        memory = await self._open(collective)
        return await memory.search(query, embedding=embedding, k=k, where=where)

    async def get_recent(
        self, collective: str, limit: int = 10, where: Filter | None = None
    ) -> list[Experience]:
        memory = await self._open(collective)
        return await memory.recent(limit, where)

    async def store_relation(
        self,
        collective: str,
        source: Id,
        target: Id,
        type: str = "related_to",
        *,
        strength: float = 1.0,
    ) -> UUID:
        memory = await self._open(collective)
        return (await memory.relations.add(source, target, type, strength=strength)).id

    async def get_related(
        self, collective: str, id: Id, *, direction: Direction = "both", type: str | None = None
    ) -> Subgraph[Experience, Relation]:
        memory = await self._open(collective)
        return await memory.relations.traverse(id, depth=1, direction=direction, type=type)

    async def store_insight(
        self,
        collective: str,
        content: str,
        sources: Iterable[Id],
        *,
        type: InsightType = "pattern",
        confidence: float = 0.5,
        tags: Iterable[str] = (),
        embedding: Vector | None = None,
    ) -> UUID:
        memory = await self._open(collective)
        insight = await memory.insights.store(
            content, sources, type=type, confidence=confidence, tags=tags, embedding=embedding
        )
        return insight.id

    async def get_insights(
        self,
        collective: str,
        query: str | None = None,
        *,
        embedding: Vector | None = None,
        k: int = 10,
    ) -> list[InsightHit]:
        memory = await self._open(collective)
        return await memory.insights.search(query, embedding=embedding, k=k)

    async def get_activities(self, collective: str) -> list[ActiveAgent]:
        memory = await self._open(collective)
        return await memory.activity.list()

    async def get_context_candidates(
        self,
        collective: str,
        query: str | None = None,
        *,
        embedding: Vector | None = None,
        where: Filter | None = None,
        similar: int = 20,
        recent: int = 10,
    ) -> Context:
        memory = await self._open(collective)
        return await memory.context(
            query, embedding=embedding, where=where, similar=similar, recent=recent
        )

    async def watch(
        self,
        collective: str,
        after: str | None = None,
        where: Filter | None = None,
        timeout: timedelta | float | None = None,
    ) -> aio.Watch:
        memory = await self._open(collective)
        return await memory.watch(after, where, timeout)

    async def _open(self, name: str) -> aio.Collective:
        """Looked up on every call, since another process may rename or delete a collective."""
        found = await self._db.collectives.get(name)
        if found is None:
            raise NotFoundError(f"there is no collective named {name!r}")
        info, embedder = found.info, self._embedder
        ours = embedder is not None and embedder is not ... and embedder.name == info.embedder
        if ours and info.id not in self._given_embedder:  # The database stores only its name.
            await self._db.collective(name, embedder=embedder)
            self._given_embedder.add(info.id)
        return found.as_agent(self._agent) if self._agent else found
