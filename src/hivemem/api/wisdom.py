"""The handle on patterns that cross an owner's collectives."""

import builtins
from collections.abc import Iterable
from typing import TYPE_CHECKING

from hivemem.errors import NotFoundError
from hivemem.flows import embedding
from hivemem.flows.embedding import write_with_vector
from hivemem.flows.search.query import query_of
from hivemem.kernel.collective_row import CollectiveRow
from hivemem.kernel.store import Actor, Store
from hivemem.model import validate
from hivemem.model.ids import Id, to_uuid
from hivemem.model.knowledge import Pattern, PatternHit
from hivemem.model.results import Mode, Page
from hivemem.records import collectives, pages, wisdom
from hivemem.records.wisdom import PATTERNS, PatternRow, to_pattern
from hivemem.sql.clause import Clause, having

if TYPE_CHECKING:
    from hivemem.embed.protocol import Embedder


class Wisdom:
    """Keeps lessons that apply to more than one collective. Get it from `db.wisdom`.

    Each lesson is a `Pattern`. Collectives that were made with the same `owner` label share their
    patterns, and each call takes that label. None stands for the collectives that have no label.
    """

    def __init__(self, store: Store) -> None:
        self._store = store

    def store(
        self,
        content: str,
        *,
        category: str = "general",
        sources: Iterable[str] = (),
        confidence: float = 0.5,
        tags: Iterable[str] = (),
        owner: str | None = None,
    ) -> Pattern:
        """Store a pattern, and return it.

        An owner's first pattern fixes the embedder for all of them. It is that of the owner's
        oldest collective that has one. If none has, patterns are searched by keyword.

        Args:
            content: The lesson, as text.
            category: A label that `list` and `search` can filter by.
            sources: The names of the owner's collectives in which the pattern was seen.
            confidence: How sure you are of it, from 0 to 1.
            tags: Labels that `search` can filter by.
            owner: The `owner` label of the collectives that share it.
        """
        content, names = validate.text("content", content), validate.labels("sources", sources)
        labels = validate.labels("tags", tags)
        fields = (
            validate.name("category", category),
            validate.fraction("confidence", confidence),
            validate.to_json(names),
            validate.to_json(labels) if labels else None,
        )
        owner = validate.optional(validate.name, "owner", owner)
        with self._store.engine.read() as tx:
            wisdom.require_sources(tx, names, owner)
        actor, vector = self._find(owner), None
        if actor is None:
            actor, vector = self._create_for(owner, content)
        with write_with_vector(actor, content, vector) as (write, stored):
            row = PatternRow(write.new_id(), write.stamp, *fields, content, stored)
            write.insert(PATTERNS, [row])
        return to_pattern(row, owner)

    def get(self, id: Id, *, owner: str | None = None) -> Pattern | None:
        """Return the owner's pattern with this id, or None if there is none."""
        wanted = validate.identifier("id", id)
        if (actor := self._find(owner)) is None:
            return None
        with actor.read() as view:
            row = view.find(PATTERNS, wanted)
            return to_pattern(row, view.collective.owner) if row else None

    def list(
        self,
        *,
        category: str | None = None,
        owner: str | None = None,
        limit: int | None = None,
        after: str | None = None,
    ) -> Page[Pattern]:
        """List the owner's patterns, or those of one category, oldest first.

        If there are more than `limit`, pass the page's `next` as `after` to get the rest.
        """
        where, span = _in(category), pages.span(limit, after)
        if (actor := self._find(owner)) is None:
            return Page()
        with actor.read() as view:
            return pages.page(
                view, PATTERNS, where, span, lambda rows: [to_pattern(row, owner) for row in rows]
            )

    def search(
        self,
        query: str,
        *,
        k: int = 10,
        category: str | None = None,
        tags: Iterable[str] | None = None,
        mode: Mode | None = None,
        owner: str | None = None,
    ) -> builtins.list[PatternHit]:
        """Return the `k` patterns of the owner that best match a text, best first.

        With `tags`, a pattern must have at least one of them. `mode` works as in
        `Collective.search`.
        """
        from hivemem.flows.search import exact_index

        query, k = validate.string("query", query), validate.integer("k", k, 1, validate.TOP_K)
        where, tagged = _in(category), exact_index.any_tag(tags)
        if (actor := self._find(owner)) is None:
            return []
        prepared = query_of(actor.state, query, None, mode=mode)
        with actor.read() as view:
            found = exact_index.search(view, PATTERNS, prepared, k, where, tagged)
        return [PatternHit(to_pattern(one.row, owner), one.score, one.similarity) for one in found]

    def delete(self, id: Id, *, owner: str | None = None) -> None:
        """Erase the owner's pattern with this id.

        Raises:
            NotFoundError: The owner has no such pattern.
        """
        wanted = validate.identifier("id", id)
        if actor := self._find(owner):
            with actor.write() as write:
                if row := write.find(PATTERNS, wanted):
                    write.remove(PATTERNS, [row])
                    return
        raise NotFoundError(f"there is no pattern {to_uuid(wanted)} with the owner {owner!r}")

    def reembed(self, embedder: "Embedder", *, owner: str | None = None) -> int:
        """Switch the owner's patterns to another embedder all at once, and return their number."""
        from hivemem.flows.maintenance.reembed import reembed

        if embedder is None:
            raise validate.refusal("embedder", "must be an embedder", embedder)
        source = collectives.source_for(embedder)
        return reembed(self._find(owner) or self._create(owner, source), embedder, None)

    def _find(self, owner: str | None) -> Actor | None:
        with self._store.engine.read() as tx:
            collective = wisdom.collective_of(tx, validate.optional(validate.name, "owner", owner))
        return self._actor_for(collective) if collective else None

    def _create_for(self, owner: str | None, content: str) -> tuple[Actor, object]:
        """Create an owner's wisdom collective. It embeds first, so a failure creates nothing."""
        with self._store.engine.read() as tx:
            model = next((one for one in wisdom.owned(tx, owner) if one.embedder), None)
        if model is None:
            return self._create(owner, collectives.source_for(None)), None
        embedder = embedding.embedder_of(self._store.state_of(model), model)
        [vector] = embedding.embedded(embedder, [content])
        source = collectives.source_of(model)
        actor = self._create(owner, source)
        return actor, vector if collectives.source_of(actor.state.collective) == source else None

    def _create(self, owner: str | None, source: collectives.VectorSource) -> Actor:
        with self._store.engine.write() as tx:
            collective = wisdom.ensure_collective(self._store, tx, owner, source)
        return self._actor_for(collective)

    def _actor_for(self, collective: CollectiveRow) -> Actor:
        """Wisdom borrows its embedder from any open collective that was given the same one."""
        state = self._store.state_of(collective)
        for other in self._store.open_states():
            if other.embedder is not None:
                embedding.offer(state, other.embedder)
        return Actor(state)


def _in(category: object) -> Clause:
    return having(category=validate.optional(validate.name, "category", category))
