"""deepstrike 0.2.39's `DreamStore`: hivemem's own, with deepstrike's types."""

from __future__ import annotations

from deepstrike.memory import protocols

from hivemem import CollectiveDreamStore, MemoryEntry, SessionData
from hivemem.adapters._base import Adapter, Target
from hivemem.adapters.deepstrike._messages import to_dict, to_message
from hivemem.adapters.deepstrike._release import require
from hivemem.model.experience import Scope


class HivememDreamStore(Adapter):
    """The `DreamStore` of deepstrike 0.2.39. Each call acts as the agent that it names.

    It wraps `CollectiveDreamStore`, which explains `scope` and `user`.
    """

    def __init__(
        self,
        target: Target,
        *,
        collective: str | None = None,
        scope: Scope = "private",
        user: str | None = None,
    ) -> None:
        require("DreamStore", "0.2.39")
        super().__init__(target, collective, user=user)
        self._store = CollectiveDreamStore(self.collective, scope=scope, user=user)

    async def save_session(self, data: protocols.SessionData) -> None:
        """Store a whole conversation, replacing any that has the same id."""
        messages = [*map(to_dict, data.messages)]
        await self._store.save_session(SessionData(**vars(data) | {"messages": messages}))

    async def load_sessions(self, agent_id: str) -> list[protocols.SessionData]:
        """Return up to 20 of the agent's sessions that no commit has covered, newest first."""
        return [
            protocols.SessionData(**vars(data) | {"messages": [*map(to_message, data.messages)]})
            for data in await self._store.load_sessions(agent_id)
        ]

    async def load_memories(self, agent_id: str) -> list[protocols.MemoryEntry]:
        """Return all of the agent's memories, oldest first."""
        return [*map(_entry_of, await self._store.load_memories(agent_id))]

    async def commit(
        self, agent_id: str, result: protocols.CurationResult, existing: list[protocols.MemoryEntry]
    ) -> None:
        """Add and remove memories, and mark the last loaded sessions as done, all at once."""
        await self._store.commit(agent_id, result, existing)

    async def search(
        self, agent_id: str, query: str, top_k: int = 5
    ) -> list[protocols.MemoryEntry]:
        """Return the `top_k` memories that best match a text, best first."""
        return [*map(_entry_of, await self._store.search(agent_id, query, top_k))]


def _entry_of(memory: MemoryEntry) -> protocols.MemoryEntry:
    entry = protocols.MemoryEntry(memory.text, memory.score, memory.metadata)
    # With these, `commit` keeps a memory that has changed since it was loaded.
    vars(entry).update(id=memory.id, version=memory.version)
    return entry
