"""deepstrike 0.2.62's `MemoryStore`."""

from __future__ import annotations

import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from datetime import UTC, datetime
from typing import Any

from deepstrike.memory import protocols

from hivemem import Collective, ConflictError, Experience, Filter, NotFoundError
from hivemem.adapters._base import Adapter, Target
from hivemem.adapters._keys import prefix_of
from hivemem.adapters._stores import purge_all
from hivemem.adapters.deepstrike._messages import to_dict
from hivemem.adapters.deepstrike._release import require
from hivemem.model import validate
from hivemem.model.experience import Scope
from hivemem.model.patch import SCOPES

CANDIDATES = 100  # Hits that deepstrike's rules then rescore. More is slower, and misses fewer.
STALE_DAYS = 2  # As in deepstrike's own store.


class HivememMemoryStore(Adapter):
    """The `MemoryStore` of deepstrike 0.2.62. Each call acts as the agent that it names.

    Args:
        target: A path, a PostgreSQL URL, a database or a collective.
        collective: The name of the collective to use, which is `"default"` by default.
        scope: With `"collective"`, other agents can read the records and sessions through hivemem.
        min_similarity: The lowest cosine similarity at which a search finds a record that shares no
            word with the query.
        user: An end user. The store labels new records with this, and finds only theirs.
    """

    def __init__(
        self,
        target: Target,
        *,
        collective: str | None = None,
        scope: Scope = "private",
        min_similarity: float = 0.3,
        user: str | None = None,
    ) -> None:
        require("MemoryStore", "0.2.62")
        validate.choice("scope", scope, SCOPES)
        self._scope = scope
        self._min_similarity = validate.fraction("min_similarity", min_similarity)
        super().__init__(target, collective, user=user)

    async def put(self, agent_id: str, record: protocols.MemoryRecord) -> None:
        """Store a record, replacing any that has the same scope, kind and name."""
        metadata = vars(record) | {
            "scope": vars(record.scope),
            "provenance": vars(record.provenance),
        }
        content, confidence, pinned = map(metadata.pop, ("content", "confidence", "pinned"))
        await self._off_loop(
            self._acting(agent_id).record,
            validate.string("content", content) + _heading(metadata),
            key=_prefix(agent_id, record.scope, record.kind) + record.name,
            tags=[_tag(record.record_id)],
            metadata=metadata,
            confidence=confidence,
            pinned=pinned,
            tier="semantic",
            scope=self._scope,
            user=self.user,
        )

    async def get(self, agent_id: str, record_id: str) -> protocols.MemoryRecord | None:
        """Return the record with this id, or None if it is missing."""
        found = await self._off_loop(
            self._acting(agent_id).list, self._with_id(agent_id, record_id)
        )
        return _record_of(found[0]) if found else None

    async def delete(self, agent_id: str, record_id: str) -> None:
        """Erase the record with this id, if there is one."""
        where = self._with_id(agent_id, record_id)
        await self._off_loop(purge_all, self._acting(agent_id), where)

    async def search(
        self, agent_id: str, query: protocols.MemoryQuery
    ) -> list[protocols.MemoryRecall]:
        """Return the best matches, scored from 0 to 1 by deepstrike's own rules."""
        return await self._off_loop(self._search, agent_id, query)

    async def record_recall(
        self, agent_id: str, recalls: list[protocols.MemoryRecallLifecycle]
    ) -> None:
        """Store how often each record has been recalled, and when it last was."""
        for recall in recalls:
            await self._off_loop(self._amend, agent_id, recall.record_id, vars(recall))

    async def set_pinned(self, agent_id: str, record_id: str, pinned: bool) -> None:
        """Pin or unpin a record."""
        await self._off_loop(self._amend, agent_id, record_id, {}, pinned=pinned)

    async def save_session(self, data: protocols.SessionData) -> None:
        """Append the messages to their session. The runner passes only those of its last run."""
        ended = datetime.fromtimestamp(data.updated_at_ms / 1000, UTC)
        boxed = not isinstance(data.metadata, dict | None)
        await self._off_loop(
            self._acting(data.agent_id).sessions.append,
            data.session_id,
            [*map(to_dict, data.messages)],
            scope=self._scope,
            user=self.user,
            times=[ended if data.updated_at_ms else None] * len(data.messages),
            metadata={"$value": data.metadata} if boxed else data.metadata,
        )

    def _acting(self, agent_id: str) -> Collective:
        return self.collective.as_agent(agent_id)

    def _with_id(self, agent_id: str, record_id: str) -> Filter:
        return self._for_user(Filter(agent=agent_id, tags=[_tag(record_id)]))

    def _amend(
        self, agent_id: str, record_id: str, metadata: dict[str, Any], **fields: Any
    ) -> None:
        agent = self._acting(agent_id)
        while True:
            # A `put` or `delete` that comes between the read and the write must not be undone.
            with suppress(ConflictError, NotFoundError):
                for one in agent.list(self._with_id(agent_id, record_id)):
                    merged = one.metadata | metadata
                    agent.update(one.id, expected_version=one.version, metadata=merged, **fields)
                return

    def _search(self, agent_id: str, query: protocols.MemoryQuery) -> list[protocols.MemoryRecall]:
        agent, top_k = self._acting(agent_id), validate.integer("top_k", query.top_k)
        where = self._for_user(Filter(agent=agent_id, key_prefix=_prefix(agent_id, query.scope)))
        if query.kinds:
            where = replace(where, metadata={"kind": {"$in": list(query.kinds)}})
        if query.query.strip():
            hits = agent.search(query.query, k=max(top_k, CANDIDATES), where=where)
            similarities = {hit.experience.id: hit.similarity or 0.0 for hit in hits}
            memories = sorted((hit.experience for hit in hits), key=lambda memory: memory.id)
        else:
            similarities, memories = {}, agent.list(where)
        recalls = {
            hit.value.id: hit for hit in _ranked(query.query, memories, lambda one: one.content)
        }
        # A match in meaning scores as a match of every word would, times its cosine.
        close = [m for m in memories if similarities.get(m.id, -1) >= self._min_similarity]
        for hit in _ranked("all", close, lambda _: "all"):
            cosine, lexical = similarities[hit.value.id], recalls.get(hit.value.id)
            score = hit.score * min(cosine, 1)
            if lexical is None or score > lexical.score:
                recalls[hit.value.id] = replace(hit, score=score, why=f"similarity {cosine:.2f}")
        return [
            protocols.MemoryRecall(_record_of(hit.value), hit.score, hit.why)
            for hit in sorted(recalls.values(), key=lambda hit: -hit.score)[:top_k]
            if hit.score >= (query.min_score or 0)
        ]


def _ranked(query: str, memories: list[Experience], text: Callable[[Experience], str]) -> Any:
    from deepstrike.memory.ranking import rank_memories  # 0.2.39 has no such module.

    return rank_memories(
        query,
        memories,
        len(memories),
        searchable_text=text,
        updated_at=lambda memory: memory.metadata["updated_at"],
        recall_count=lambda memory: memory.metadata["recall_count"],
        ttl_days=lambda memory: memory.metadata["ttl_days"],
        now_ms=int(time.time() * 1000),
        stale_warning_days=STALE_DAYS,
    )


def _prefix(agent_id: str, scope: protocols.MemoryScope, *kind: str) -> str:
    return prefix_of("deepstrike", agent_id, scope.tenant_id, scope.namespace, *kind)


def _tag(record_id: str) -> str:
    return f"deepstrike:{record_id}"


def _heading(metadata: dict[str, Any]) -> str:
    """It follows the content, because a search must also find a record's name and description."""
    return f"\n\n{metadata['name']}: {metadata['description']}"


def _record_of(memory: Experience) -> protocols.MemoryRecord:
    metadata = memory.metadata
    return protocols.MemoryRecord(
        **metadata
        | {
            "scope": protocols.MemoryScope(**metadata["scope"]),
            "provenance": protocols.MemoryProvenance(**metadata["provenance"]),
        },
        content=memory.content.removesuffix(_heading(metadata)),
        confidence=memory.confidence,
        pinned=memory.pinned,
    )
