"""Searching and gathering a context, which work alike on one collective and on several."""

from __future__ import annotations

import builtins
from typing import TYPE_CHECKING

from hivemem.flows.embedding import state_to_embed
from hivemem.flows.search.query import query_of
from hivemem.model import validate

if TYPE_CHECKING:
    from collections.abc import Sequence
    from datetime import datetime, tzinfo

    from hivemem.kernel.store import Actor
    from hivemem.kernel.tracing import Span
    from hivemem.model.context import Context
    from hivemem.model.experience import Vector
    from hivemem.model.filter import Filter
    from hivemem.model.results import Hit, Mode, Rerank


class Recall:
    """A base of `Collective` and `Across`."""

    _actors: Sequence[Actor]
    """The reader, once for each collective that is read."""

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
    ) -> builtins.list[Hit]:
        """As `Collective.search`. Scores compare, and each hit names its `collective`."""
        from hivemem.flows.search.pipeline import search

        with self._span("search") as count:
            k = validate.integer("k", k, 1, validate.TOP_K)
            prepared = query_of(
                state_to_embed(self._actors, query),
                query,
                embedding,
                mode=mode,
                where=where,
                min_similarity=min_similarity,
                energy_weight=energy_weight,
                timezone=timezone,
                as_of=as_of,
            )
            hits = search(self._actors, prepared, k, rerank, include_embedding)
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

        with self._span("context") as count:
            context = gather(
                self._actors,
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

    def _span(self, operation: str) -> Span:
        """The tracing span around an operation."""
        raise NotImplementedError
