"""PraisonAI's `MemoryProtocol`, with its resettable and deletable extensions."""

from typing import Any, TypeAlias

from hivemem import Experience, Filter
from hivemem.adapters.praisonai._texts import Texts
from hivemem.model import validate
from hivemem.model.experience import Tier

Memory: TypeAlias = dict[str, Any]

# Short-term memories are not "working" ones, which would expire.
TIERS: dict[str, Tier] = {"short": "episodic", "long": "semantic"}


class HivememMemory(Texts):
    """PraisonAI's short-term and long-term memory, searched by meaning and by keyword.

    The store sees only the memories of its own `namespace`.
    """

    _purpose = "memory"

    def store_short_term(self, text: str, metadata: Memory | None = None, **_: Any) -> str:
        """Store a short-term memory, and return its id."""
        return self._add(text, metadata=metadata, tier=TIERS["short"])

    def store_long_term(self, text: str, metadata: Memory | None = None, **_: Any) -> str:
        """Store a long-term memory, and return its id."""
        return self._add(text, metadata=metadata, tier=TIERS["long"])

    def search_short_term(self, query: str, limit: int = 5, **_: Any) -> list[Memory]:
        """Return the short-term memories that best match, best first."""
        return self._recall("short", query, limit)

    def search_long_term(self, query: str, limit: int = 5, **_: Any) -> list[Memory]:
        """Return the long-term memories that best match, best first."""
        return self._recall("long", query, limit)

    def get_all_memories(self, **_: Any) -> list[Memory]:
        """Return all short-term and long-term memories, oldest first."""
        return list(map(self._memory, self.collective.list(self._for_user(self._matching()))))

    def delete_memory(
        self, memory_id: str, memory_type: str | None = None, *, tier: str | None = None
    ) -> bool:
        """Erase a memory, and return whether it existed.

        `memory_type` and `tier` both limit it to one term. PraisonAI calls it by either name.
        """
        return bool(self._forget(self._matching(memory_type or tier, [memory_id])))

    def delete_memories(self, memory_ids: list[str]) -> int:
        """Erase these memories, and return how many of them existed."""
        return self._forget(self._matching(ids=memory_ids))

    def reset_short_term(self) -> None:
        """Delete all short-term memories in the namespace."""
        self._forget(self._matching("short"))

    def reset_long_term(self) -> None:
        """Delete all long-term memories in the namespace."""
        self._forget(self._matching("long"))

    def _recall(self, term: str, query: str, limit: int) -> list[Memory]:
        found = self._search(query, limit, self._matching(term))
        return [self._memory(stored) | {"score": score} for stored, score in found]

    def _matching(self, term: str | None = None, ids: list[str] | None = None) -> Filter:
        term = term and validate.choice("memory_type", term.removesuffix("_term"), TIERS)
        return Filter(
            key_prefix=self._prefix,
            keys=None if ids is None else [*map(self._key, validate.several("memory_ids", ids))],
            tiers=[TIERS[term]] if term else None,
        )

    def _memory(self, stored: Experience) -> Memory:
        return {
            "id": self._id(stored),
            "text": stored.content,
            "metadata": stored.metadata,
            "type": "short_term" if stored.tier == TIERS["short"] else "long_term",
            "created_at": stored.created_at.timestamp(),
        }
