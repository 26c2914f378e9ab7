"""The async interface on which a framework dreams by itself, and its stock implementation."""

from __future__ import annotations

import asyncio
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any, Protocol, TypeVar, runtime_checkable

from hivemem import aio
from hivemem.aio import workers
from hivemem.aio.handle import sync_of
from hivemem.api.collective import Collective
from hivemem.api.internals import actor_of
from hivemem.flows.dream import store
from hivemem.model import validate
from hivemem.model.dream import CurationResult, MemoryEntry, SessionData
from hivemem.model.experience import Scope
from hivemem.model.filter import Filter
from hivemem.model.patch import SCOPES

T = TypeVar("T")


@runtime_checkable
class DreamStore(Protocol):
    """Each agent's sessions and long-term memories."""

    async def save_session(self, data: SessionData) -> None:
        """Keep a whole conversation, in place of any with its id."""

    async def load_sessions(self, agent_id: str) -> list[SessionData]:
        """The agent's 20 newest sessions that are not yet consolidated, newest first."""

    async def load_memories(self, agent_id: str) -> list[MemoryEntry]:
        """All of the agent's memories, oldest first."""

    async def commit(
        self, agent_id: str, result: CurationResult, existing: Sequence[MemoryEntry]
    ) -> None:
        """Add and remove memories, and consolidate the sessions last loaded: all or nothing.

        A memory that has changed since it was loaded into `existing` is not removed.
        """

    async def search(self, agent_id: str, query: str, top_k: int = 5) -> list[MemoryEntry]:
        """The memories that best match, best first."""


class CollectiveDreamStore(DreamStore):
    """A `DreamStore` in a collective, sync or async. Each call acts as the agent that it names.

    What it stores is private to that agent. With `scope="collective"` it is shared: searches then
    cover the whole collective, and nothing private is loaded. With `user`, it labels what it
    stores, and finds only that user's.
    """

    def __init__(
        self,
        collective: Collective | aio.Collective,
        *,
        scope: Scope = "private",
        user: str | None = None,
    ) -> None:
        if not isinstance(collective, Collective | aio.Collective):
            raise validate.refusal("collective", "must be a collective", collective)
        self._collective: Collective = sync_of(collective)
        self._labels = store.Labels(
            validate.choice("scope", scope, SCOPES), validate.optional(validate.name, "user", user)
        )
        self._loaded: dict[str, store.Loaded] = {}

    async def save_session(self, data: SessionData) -> None:
        await self._run(store.save_session, data.agent_id, data)

    async def load_sessions(self, agent_id: str) -> list[SessionData]:
        sessions, self._loaded[agent_id] = await self._run(store.load_sessions, agent_id)
        return sessions

    async def load_memories(self, agent_id: str) -> list[MemoryEntry]:
        return await self._run(store.load_memories, agent_id)

    async def commit(
        self, agent_id: str, result: CurationResult, existing: Sequence[MemoryEntry]
    ) -> None:
        loaded = self._loaded.get(validate.name("agent_id", agent_id), {})
        await self._run(store.commit, agent_id, result, existing, loaded)
        if self._loaded.get(agent_id) is loaded:
            del self._loaded[agent_id]

    async def search(self, agent_id: str, query: str, top_k: int = 5) -> list[MemoryEntry]:
        agent = aio.Collective(self._acting(agent_id))
        if not (validate.string("query", query).strip() and validate.integer("top_k", top_k)):
            return []
        scope, user = self._labels
        where = Filter(agent=agent_id) if scope == "private" else Filter(scope="collective")
        hits = await agent.search(query, k=top_k, where=replace(where, user=user))
        return [store.entry_of(hit.experience) for hit in hits]

    def _acting(self, agent_id: str) -> Collective:
        return self._collective.as_agent(validate.name("agent_id", agent_id))

    async def _run(self, step: Callable[..., T], agent_id: str, *args: Any) -> T:
        actor = actor_of(self._acting(agent_id))
        work = workers.submit(actor.state.store, step, step, actor, self._labels, *args)
        return await asyncio.wrap_future(work)
