"""The handle on derived knowledge."""

import builtins
from collections.abc import Iterable
from typing import get_args

from hivemem.flows.embedding import write_with_vector
from hivemem.flows.guard import masking
from hivemem.flows.search.query import query_of
from hivemem.kernel.store import Actor
from hivemem.model import validate
from hivemem.model.experience import Vector
from hivemem.model.ids import Id
from hivemem.model.knowledge import Insight, InsightHit, InsightType
from hivemem.model.results import Mode, Page
from hivemem.records import insights, pages
from hivemem.records.insights import INSIGHTS, to_insight
from hivemem.sql.clause import TRUE, Clause


class Insights:
    """Keeps conclusions that were drawn from experiences. Get it from `project.insights`.

    An agent can read an insight only while it can read all of the insight's sources.
    """

    def __init__(self, actor: Actor) -> None:
        self._actor = actor

    def store(
        self,
        content: str,
        sources: Iterable[Id],
        *,
        type: InsightType = "pattern",
        confidence: float = 0.5,
        tags: Iterable[str] = (),
        embedding: Vector | None = None,
    ) -> Insight:
        """Store an insight, and return it.

        Args:
            content: The conclusion, as text.
            sources: The ids of the 1 to 100 experiences that it was drawn from. Purging or
                redacting any of them erases the insight.
            type: What sort of conclusion it is.
            confidence: How sure you are of it, from 0 to 1.
            tags: Labels that `search` can filter by.
            embedding: Your own vector for the text.
        """
        state = self._actor.state
        content = masking.added_to(validate.text, state)("content", content)
        ids = insights.checked_sources(sources)
        kind = validate.choice("type", type, get_args(InsightType))
        confidence = validate.fraction("confidence", confidence)
        labels = validate.labels("tags", tags, masking.added_to(validate.name, state))
        with write_with_vector(self._actor, content, embedding) as (write, vector):
            row = insights.store(
                write, content, ids, type=kind, confidence=confidence, tags=labels, embedding=vector
            )
            return to_insight(row)

    def get(self, id: Id) -> Insight | None:
        """Return the insight with this id, or None if it is missing or may not be read."""
        with self._actor.read() as view:
            row = view.find(INSIGHTS, validate.identifier("id", id))
            return to_insight(row) if row else None

    def list(
        self,
        *,
        type: InsightType | None = None,
        source: Id | None = None,
        limit: int | None = None,
        after: str | None = None,
    ) -> Page[Insight]:
        """List all insights, or those drawn from the experience `source`, oldest first.

        If there are more than `limit`, pass the page's `next` as `after` to get the rest.
        """
        where = _of_type(type)
        with self._actor.read() as view:
            if source is not None:
                where &= insights.derived_from(view, validate.identifier("source", source))
            span = pages.span(limit, after)
            return pages.page(view, INSIGHTS, where, span, lambda rows: [*map(to_insight, rows)])

    def search(
        self,
        query: str | None = None,
        *,
        embedding: Vector | None = None,
        k: int = 10,
        type: InsightType | None = None,
        tags: Iterable[str] | None = None,
        mode: Mode | None = None,
        min_similarity: float | None = None,
    ) -> builtins.list[InsightHit]:
        """Return the `k` insights that best match a text, a vector or both, best first.

        With `tags`, an insight must have at least one of them. `embedding`, `mode` and
        `min_similarity` work as in `Collective.search`.
        """
        from hivemem.flows.search import exact_index

        k, where = validate.integer("k", k, 1, validate.TOP_K), _of_type(type)
        tagged = exact_index.any_tag(tags)
        prepared = query_of(
            self._actor.state, query, embedding, mode=mode, min_similarity=min_similarity
        )
        with self._actor.read() as view:
            found = exact_index.search(view, INSIGHTS, prepared, k, where, tagged)
        return [InsightHit(to_insight(row), score, similarity) for row, score, similarity in found]

    def delete(self, id: Id) -> None:
        """Erase an insight. Only its author or the owner may do so."""
        with self._actor.write() as write:
            insights.delete(write, validate.identifier("id", id))


def _of_type(type: object) -> Clause:
    if type is None:
        return TRUE
    return Clause("r.type = ?", validate.choice("type", type, get_args(InsightType)))
