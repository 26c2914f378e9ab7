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
    """An async interface for a framework that turns conversations into memories by itself.

    The framework loads an agent's new sessions and its memories, decides what to add and remove,
    and commits the result. `CollectiveDreamStore` is the implementation that comes with hivemem.
    """

    async def save_session(self, data: SessionData) -> None:
        """Store a whole conversation, replacing any that has the same id."""

    async def load_sessions(self, agent_id: str) -> list[SessionData]:
        """Return up to 20 of the agent's sessions that no commit has covered, newest first."""

    async def load_memories(self, agent_id: str) -> list[MemoryEntry]:
        """Return all of the agent's memories, oldest first."""

    async def commit(
        self, agent_id: str, result: CurationResult, existing: Sequence[MemoryEntry]
    ) -> None:
        """Add and remove memories, and mark the last loaded sessions as done, in one transaction.

        `existing` is the list that `load_memories` returned. A memory that has changed since then
        is not removed.
        """

    async def search(self, agent_id: str, query: str, top_k: int = 5) -> list[MemoryEntry]:
        """Return the `top_k` memories that best match a text, best first."""


class CollectiveDreamStore(DreamStore):
    """A `DreamStore` that keeps its data in a collective. Each call acts as the agent it names.

    Args:
        collective: A handle on the collective, sync or async.
        scope: With `"private"`, each agent's sessions and memories are its own. With `"collective"`
            they are shared, `search` covers the whole collective, and nothing private is loaded.
        user: An end user. The store labels what it stores with this, and finds only their data.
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
