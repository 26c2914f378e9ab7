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
    """`project.insights`. An insight can be read only while all of its sources can."""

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
        """Keep a conclusion from 1 to 100 experiences. Purging or redacting one erases it."""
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
        """None if it is missing or may not be seen."""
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
        """All, or those derived from `source`, oldest first. `after` takes a page's `next`."""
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
        """The k best matches, best first, in the modes of `Collective.search`. Any tag matches."""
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
        """Erase an insight. Only its author or the owner may."""
        with self._actor.write() as write:
            insights.delete(write, validate.identifier("id", id))


def _of_type(type: object) -> Clause:
    if type is None:
        return TRUE
    return Clause("r.type = ?", validate.choice("type", type, get_args(InsightType)))
