"""PraisonAI's `KnowledgeStoreProtocol`."""

from typing import Any

from praisonaiagents.knowledge.models import AddResult, SearchResult, SearchResultItem

from hivemem import Experience, Filter, ValidationError
from hivemem.adapters._keys import equal_to
from hivemem.adapters.praisonai._texts import Texts


class HivememKnowledge(Texts):
    """PraisonAI's knowledge store: passages that are searched by meaning and by keyword.

    The keywords `user_id`, `agent_id` and `run_id` label a new passage, and limit other calls to
    the passages with those labels. The store sees only the passages of its own `namespace`.
    """

    _purpose = "knowledge"

    def add(
        self, content: str, *, metadata: dict[str, Any] | None = None, **labels: Any
    ) -> AddResult:
        """Store a passage."""
        return AddResult(self._add(content, metadata=metadata, tier="semantic", **_fields(labels)))

    def search(
        self, query: str, *, limit: int = 10, filters: dict[str, Any] | None = None, **labels: Any
    ) -> SearchResult:
        """Return the best matches among the passages whose metadata has the values in `filters`."""
        found = self._search(query, limit, self._matching(labels, filters))
        items = [self._item(passage, score) for passage, score in found]
        return SearchResult(items, query=query, total_count=len(items))

    def get(self, item_id: str, **_: Any) -> SearchResultItem | None:
        """Return the passage with this id, or None if it is missing."""
        passage = self._by_key(self._key(item_id))
        return self._item(passage) if passage else None

    def get_all(self, *, limit: int = 100, **labels: Any) -> SearchResult:
        """Return up to `limit` passages, oldest first. `total_count` counts all of them."""
        where = self._for_user(self._matching(labels))
        passages = self.collective.list(where, limit=limit) if limit else []
        return SearchResult([*map(self._item, passages)], total_count=self.collective.count(where))

    def update(self, item_id: str, content: str, **_: Any) -> AddResult:
        """Replace a passage's text."""
        passage = self._by_key(self._key(item_id))
        if passage is None:
            return AddResult(item_id, success=False, message=f"there is no passage {item_id!r}")
        self.collective.update(passage.id, content=content)
        return AddResult(item_id)

    def delete(self, item_id: str, **_: Any) -> bool:
        """Erase a passage, and return whether it existed."""
        return bool(self._forget(Filter(keys=self._key(item_id))))

    def delete_all(self, **labels: Any) -> bool:
        """Erase the passages with these labels. With no label, it erases all in the namespace."""
        # Reads ignore another `user_id`, as PraisonAI makes one up. An erasure must not guess.
        if self.user and (other := labels.get("user_id")) not in (None, self.user):
            raise ValidationError(f"this store holds the passages of {self.user!r}, not {other!r}")
        self._forget(self._matching(labels))
        return True

    def reset(self) -> None:
        """Erase all the passages in the namespace."""
        self.delete_all()

    def _matching(self, labels: dict[str, Any], values: dict[str, Any] | None = None) -> Filter:
        return Filter(key_prefix=self._prefix, metadata=equal_to(values), **_fields(labels))

    def _item(self, passage: Experience, score: float = 0.0) -> SearchResultItem:
        return SearchResultItem(
            id=self._id(passage),
            text=passage.content,
            score=score,
            metadata=passage.metadata,
            source=passage.metadata.get("source"),
            filename=passage.metadata.get("filename"),
            created_at=passage.created_at.isoformat(),
            updated_at=passage.updated_at.isoformat(),
        )


def _fields(labels: dict[str, Any]) -> dict[str, Any]:
    """`agent_id` is a tag, since only the owner may record under the name of another agent."""
    agent = labels.get("agent_id")
    return {
        "user": labels.get("user_id"),
        "task": labels.get("run_id"),
        "tags": None if agent is None else [f"agent:{agent}"],
    }
