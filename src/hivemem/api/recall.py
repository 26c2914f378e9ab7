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
        """Find the experiences that best match a text, a vector or both.

        The filter and the agent's permissions apply before the best `k` are chosen. If a match has
        been corrected, its correction is returned in its place. Searching changes nothing.

        Args:
            query: The text to search for. Quotes, `*` and `NOT` have no special meaning in it.
            embedding: Your own vector for the query. If you give one, the text is not embedded.
            k: The most hits to return, up to 10,000.
            where: Searches only the experiences that match this filter.
            mode: Ranks by meaning (`"vector"`), by words (`"keyword"`) or by both (`"hybrid"`). By
                default it uses both, if the query and the collective allow it.
            min_similarity: Leaves out hits whose cosine similarity to the query is lower.
            energy_weight: How much to favour experiences that are important and were recently
                reinforced, from 0 to 1.
            rerank: Scores the best hits again. Pass True for the built-in model, a `CrossEncoder`,
                or a function that takes the query and the best 50 hits (or `k`, if that is more)
                and returns a new score for each.
            include_embedding: Also returns each experience's vector.
            timezone: The time zone of dates in the query, such as "yesterday". It is a `tzinfo`, a
                name such as `"Europe/Oslo"`, or `"local"`, and is UTC by default.
            as_of: Searches what held at that time, ignoring later experiences and corrections.

        Returns:
            The hits, best first.
        """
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
        """Gather what an agent should know before a task, from one consistent snapshot.

        Call `render()` on the result to get text for a prompt.

        Args:
            query: The task or the question. With no query or embedding, nothing is searched, and
                the insights and wisdom are the latest ones.
            embedding: Your own vector for the query.
            where: A filter that every experience in the context must match.
            similar: The most search hits to include.
            recent: The most recent experiences to include.
            insights: The most insights to include.
            include_entities: Adds the entities that the included experiences mention.
            include_neighbours: Adds up to 20 experiences that are one relation away from them.
            include_wisdom: Adds the 5 best patterns of the owner's wisdom.
            timezone: The time zone of dates in the query, as in `search`.
            pinned: The most pinned experiences to include. They come first, whatever the query.
            as_of: Gathers what held at that time, as in `search`.
        """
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
