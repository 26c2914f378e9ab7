"""CrewAI's memory storage: `Memory(storage=HivememStorage("crew.hive"))`."""

import asyncio
from collections import Counter
from collections.abc import Iterable
from contextlib import suppress
from datetime import UTC, datetime
from typing import Any, Self

from hivemem import Experience, Filter, NewExperience, NotFoundError, ValidationError
from hivemem._extras import needs_extra
from hivemem.adapters._base import Target
from hivemem.adapters._keys import equal_to
from hivemem.adapters._vectors import VectorAdapter
from hivemem.model import validate

with needs_extra("crewai"):
    from crewai.memory.types import MemoryRecord, ScopeInfo

__all__ = ["HivememStorage"]

_KEY = "crewai:"
_SCOPE = "scope:"
_CATEGORY = "category:"
_OWN = "$crewai"
"""The metadata key for those fields of a record that an experience has no exact place for."""


class HivememStorage(VectorAdapter):
    """A `StorageBackend` for CrewAI's `Memory`, which keeps each record as an experience.

    Args:
        target: A path, a PostgreSQL URL, a database or a collective.
        collective: The name of the collective to use, which is `"crewai"` by default. If it is
            missing, the first save creates it, with the length of that record's vector.
        user: An end user. The storage labels new records with this, and finds only theirs.
    """

    def __init__(
        self, target: Target, *, collective: str | None = None, user: str | None = None
    ) -> None:
        super().__init__(target, collective, "crewai", user=user)

    def __deepcopy__(self, memo: object) -> Self:
        # CrewAI copies a `Memory` with its storage, and the copy is to reach the same records.
        return self

    def save(self, records: list[MemoryRecord]) -> None:
        """Store the records in one transaction. Each replaces any that has the same id."""
        self._record([NewExperience(**_fields_of(record)) for record in records])

    def update(self, record: MemoryRecord) -> None:
        """Replace a record. If it has no embedding and the same content, the stored one stays."""
        if not record.embedding and (known := self._list(Filter(keys=_KEY + record.id))):
            self.collective.update(known[0].id, **_fields_of(record))
        else:
            self.save([record])

    def touch_records(self, record_ids: list[str]) -> None:
        """Note that each of these records was accessed now."""
        for memory in self._list(_matching(ids=record_ids)):
            with suppress(NotFoundError):  # It was deleted meanwhile.
                self.collective.touch(memory.id)

    def get_record(self, record_id: str) -> MemoryRecord | None:
        """Return a record with its embedding, which searches and lists leave out, or None."""
        if not self._exists():
            return None
        memory = self._by_key(_KEY + record_id, include_embedding=True)
        return _record_of(memory) if memory else None

    def search(
        self,
        query_embedding: list[float],
        scope_prefix: str | None = None,
        categories: list[str] | None = None,
        metadata_filter: dict[str, Any] | None = None,
        limit: int = 10,
        min_score: float = 0.0,
    ) -> list[tuple[MemoryRecord, float]]:
        """Return the nearest records, each with a score on the scale of CrewAI's own storage."""
        where = _matching(scope_prefix, categories or None, metadata=metadata_filter)
        return [
            (_record_of(hit.experience), score)
            for hit in self._nearest(query_embedding, limit, where)
            if (score := 1 / (3 - 2 * (hit.similarity or 0))) >= min_score
        ]

    def list_records(
        self, scope_prefix: str | None = None, limit: int = 200, offset: int = 0
    ) -> list[MemoryRecord]:
        """List the records in a scope and below it, newest first."""
        end = validate.integer("offset", offset) + validate.integer("limit", limit)
        if not (limit and self._exists()):
            return []
        where = self._for_user(_matching(scope_prefix))
        return list(map(_record_of, self.collective.recent(end, where)[offset:]))

    def count(self, scope_prefix: str | None = None) -> int:
        """Return how many records are in a scope and below it."""
        return self._count(_matching(scope_prefix))

    def list_scopes(self, parent: str = "/") -> list[str]:
        """List the scopes that are directly below `parent`."""
        return _children(parent, self._list(_matching(parent)))

    def list_categories(self, scope_prefix: str | None = None) -> dict[str, int]:
        """Return each category with the number of its records."""
        return dict(Counter(_tagged(_CATEGORY, self._list(_matching(scope_prefix)))))

    def get_scope_info(self, scope: str) -> ScopeInfo:
        """Summarise a scope and those below it."""
        memories = self._list(_matching(scope))
        times = [_naive(memory.created_at) for memory in memories]
        return ScopeInfo(
            path=scope.rstrip("/") or "/",
            record_count=len(memories),
            categories=sorted(set(_tagged(_CATEGORY, memories))),
            oldest_record=min(times, default=None),
            newest_record=max(times, default=None),
            child_scopes=_children(scope, memories),
        )

    def delete(
        self,
        scope_prefix: str | None = None,
        categories: list[str] | None = None,
        record_ids: list[str] | None = None,
        older_than: datetime | None = None,
        metadata_filter: dict[str, Any] | None = None,
    ) -> int:
        """Erase the records that meet every given condition, and return how many there were.

        An empty list matches nothing.
        """
        where = _matching(scope_prefix, categories, record_ids, older_than, metadata_filter)
        return self._forget(where)

    def reset(self, scope_prefix: str | None = None) -> None:
        """Erase all the records in a scope and below it."""
        self.delete(scope_prefix)

    async def asave(self, records: list[MemoryRecord]) -> None:
        """Run `save` without blocking the event loop."""
        await asyncio.to_thread(self.save, records)

    async def asearch(self, *args: Any, **options: Any) -> list[tuple[MemoryRecord, float]]:
        """Run `search` without blocking the event loop."""
        return await asyncio.to_thread(self.search, *args, **options)

    async def adelete(self, *args: Any, **options: Any) -> int:
        """Run `delete` without blocking the event loop."""
        return await asyncio.to_thread(self.delete, *args, **options)


def _matching(
    scope: str | None = None,
    categories: list[str] | None = None,
    ids: list[str] | None = None,
    before: datetime | None = None,
    metadata: dict[str, Any] | None = None,
) -> Filter:
    return Filter(
        key_prefix=_KEY,
        keys=_prefixed(_KEY, "record_ids", ids),
        all_tags=_prefixed(_SCOPE, "scope", _lineage(scope or "/")[-1:]),
        tags=_prefixed(_CATEGORY, "categories", categories),
        until=before and _aware(before),
        metadata=equal_to(metadata),
    )


def _fields_of(record: MemoryRecord) -> dict[str, Any]:
    if _OWN in record.metadata:
        raise ValidationError(f"metadata must not have the key {_OWN!r}, which the storage uses")
    accessed = _naive(_aware(record.last_accessed)).isoformat()
    own = {"scope": record.scope, "source": record.source, "last_accessed": accessed}
    return {
        "content": record.content,
        "key": _KEY + record.id,
        "embedding": record.embedding or None,
        "tags": [
            *(_SCOPE + path for path in _lineage(record.scope)),
            *(_CATEGORY + name for name in record.categories),
        ],
        "metadata": {**record.metadata, _OWN: own},
        "importance": record.importance,
        "scope": "private" if record.private else "collective",
        "created_at": _aware(record.created_at),
    }


def _record_of(memory: Experience) -> MemoryRecord:
    metadata = dict(memory.metadata)
    own = metadata.pop(_OWN, {})
    saved = own.get("last_accessed")
    accessed = datetime.fromisoformat(saved) if saved else _naive(memory.created_at)
    record = MemoryRecord(
        id=(memory.key or "").removeprefix(_KEY),
        content=memory.content,
        scope=own.get("scope", "/"),
        categories=_tagged(_CATEGORY, [memory]),
        metadata=metadata,
        importance=memory.importance,
        created_at=_naive(memory.created_at),
        last_accessed=max(accessed, _naive(memory.accessed_at)) if memory.accessed_at else accessed,
        source=own.get("source"),
        private=memory.scope == "private",
    )
    if memory.embedding:
        record.embedding = list(memory.embedding)  # Assigning skips pydantic's check of each float.
    return record


def _lineage(scope: str) -> list[str]:
    """For /a/b, it is /a and /a/b. A record is tagged with each, so an index finds a subtree."""
    names = [name for name in scope.split("/") if name]
    return ["/" + "/".join(names[: depth + 1]) for depth in range(len(names))]


def _children(parent: str, memories: Iterable[Experience]) -> list[str]:
    depth = len(_lineage(parent)) + 1
    return sorted({path for path in _tagged(_SCOPE, memories) if path.count("/") == depth})


def _prefixed(prefix: str, field: str, names: list[str] | None) -> list[str] | None:
    return None if names is None else [prefix + name for name in validate.several(field, names)]


def _tagged(prefix: str, memories: Iterable[Experience]) -> list[str]:
    return [tag.removeprefix(prefix) for m in memories for tag in m.tags if tag.startswith(prefix)]


def _aware(time: datetime) -> datetime:
    return time.astimezone(UTC) if time.tzinfo else time.replace(tzinfo=UTC)


def _naive(time: datetime) -> datetime:
    """CrewAI subtracts times from a naive `utcnow()`."""
    return time.replace(tzinfo=None)
