"""The handle on several collectives that are read as one."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from hivemem.flows import embedding as embeddings
from hivemem.flows.search.query import query_of
from hivemem.kernel import tracing
from hivemem.model import validate

if TYPE_CHECKING:
    from datetime import datetime, tzinfo

    from hivemem.kernel.store import Actor, Store
    from hivemem.model.context import Context
    from hivemem.model.experience import Vector
    from hivemem.model.filter import Filter
    from hivemem.model.results import Hit, Mode, Rerank


class Across:
    """Reads several collectives of one embedder as if they were one, from one snapshot."""

    def __init__(self, store: Store, members: Sequence[Actor]) -> None:
        self._store = store
        self._members = members

    def __repr__(self) -> str:
        return f"<Across {[member.state.collective.name for member in self._members]}>"

    def search(
        self,
        query: str | None = None,
        *,
        embedding: Vector | None = None,
        k: int = 10,
        where: Filter | None = None,
        mode: Mode | None = None,
        min_similarity: float | None = None,
        energy_weight: float = 0.0,
        rerank: Rerank | bool | None = None,
        include_embedding: bool = False,
        timezone: tzinfo | str | None = None,
        as_of: datetime | None = None,
    ) -> list[Hit]:
        """As `Collective.search`. Scores compare, and each hit names its `collective`."""
        from hivemem.flows.search.pipeline import search

        with tracing.span(self._store, "search") as count:
            k = validate.integer("k", k, 1, validate.TOP_K)
            prepared = query_of(
                embeddings.state_to_embed(self._members, query),
                query,
                embedding,
                mode=mode,
                where=where,
                min_similarity=min_similarity,
                energy_weight=energy_weight,
                timezone=timezone,
                as_of=as_of,
            )
            hits = search(self._members, prepared, k, rerank, include_embedding)
            count(hits=len(hits))
        return hits

    def context(
        self,
        query: str | None = None,
        *,
        embedding: Vector | None = None,
        where: Filter | None = None,
        similar: int = 20,
        recent: int = 10,
        insights: int = 5,
        include_entities: bool = False,
        include_neighbours: bool = False,
        include_wisdom: bool = False,
        timezone: tzinfo | str | None = None,
        pinned: int = 50,
        as_of: datetime | None = None,
    ) -> Context:
        """As `Collective.context`. Each count is a total, and the collectives' pins take turns."""
        from hivemem.flows.context import gather

        with tracing.span(self._store, "context") as count:
            context = gather(
                self._members,
                query,
                embedding,
                where=where,
                similar=similar,
                recent=recent,
                insights=insights,
                include_entities=include_entities,
                include_neighbours=include_neighbours,
                include_wisdom=include_wisdom,
                timezone=timezone,
                pinned=pinned,
                as_of=as_of,
            )
            count(hits=len(context.similar))
        return context
