"""Gathers all the parts of a `Context`, from one collective or several, in one transaction."""

import heapq
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from datetime import datetime
from functools import partial
from itertools import chain, islice, zip_longest
from typing import Any, TypeVar

from hivemem.flows import embedding
from hivemem.flows.search.query import Query, query_of
from hivemem.kernel.experience_row import EXPERIENCES, REDACTED, ExperienceRow, to_experience
from hivemem.kernel.filters import compile_filter, matching
from hivemem.kernel.record_type import RecordType
from hivemem.kernel.store import Actor, read_together
from hivemem.kernel.view import View
from hivemem.model import validate
from hivemem.model.context import Context
from hivemem.model.filter import Filter, checked_filter, has_conditions, up_to
from hivemem.model.graph import Entity
from hivemem.model.knowledge import Pattern
from hivemem.model.results import Hit
from hivemem.records import activity, wisdom
from hivemem.records.experiences import listing
from hivemem.records.experiences.pinned import in_turns
from hivemem.records.graph import entities, mentions, relations
from hivemem.records.graph.corrections import Corrections, disputes
from hivemem.records.graph.traversal import Route
from hivemem.records.insights import INSIGHTS, InsightRow, every_source, to_insight
from hivemem.sql.clause import TRUE, Clause
from hivemem.sql.table import R

T = TypeVar("T")
MAX_NEIGHBOURS = 20  # A judgement: more would crowd the matches out of a prompt.
LINKS_CONSIDERED = 500  # Ample to choose from, and a bound where a memory has very many links.
MAX_PATTERNS = 5  # A judgement: wisdom is general, so it gets little of a prompt.


def gather(
    actors: Sequence[Actor],
    text: str | None,
    given: object,
    *,
    where: Filter | None,
    similar: int,
    recent: int,
    insights: int,
    include_entities: bool,
    include_neighbours: bool,
    include_wisdom: bool,
    timezone: object = None,
    pinned: int,
    as_of: datetime | None,
) -> Context:
    pinned = validate.integer("pinned", pinned, 0, validate.TOP_K)
    similar = validate.integer("similar", similar, 0, validate.TOP_K)
    recent = validate.integer("recent", recent, 0, validate.TOP_K)
    insights = validate.integer("insights", insights, 0, validate.TOP_K)
    validate.flag("include_entities", include_entities)
    validate.flag("include_neighbours", include_neighbours)
    validate.flag("include_wisdom", include_wisdom)
    moment = validate.optional(validate.moment, "as_of", as_of)
    where = up_to(checked_filter(where), moment)
    if text is not None and not validate.string("query", text).strip():
        text = None
    query = None
    if text is not None or given is not None:
        state = embedding.state_to_embed(actors, text)
        query = query_of(state, text, given, where=where, timezone=timezone, as_of=as_of)
    if query and similar:
        from hivemem.flows.search.speakers import with_vector_for_turns

        query = with_vector_for_turns(actors, query)
    by_then = TRUE if moment is None else Clause("r.created_at <= ?", moment)
    with read_together(actors) as views:

        def from_all(part: Callable[[View], Iterable[T]]) -> list[T]:
            return [one for view in views for one in part(view)]

        hits = _similar(views, query, similar) if query and similar else []
        each = (_recent(view, where, moment, recent) for view in views if recent)
        latest = _merged(each, recent, lambda row: -row.created_at)
        pins = _pins_in_turns([_pinned(v, where, moment, pinned) for v in views if pinned], pinned)
        ids = [*(hit.experience.id.bytes for hit in hits), *(row.id for row in latest)]
        each = (
            _neighbours(view, where, moment, ids) for view in views if include_neighbours and ids
        )
        linked = _alternating(each)[:MAX_NEIGHBOURS]
        ids = list({*ids, *(row.id for row in (*linked, *pins))})
        scored = (_insights(view, query, where, by_then, insights) for view in views)
        drawn = _merged(scored, insights, lambda pair: -pair[0])
        working = [one for one in from_all(activity.active) if not as_of or one.started_at <= as_of]
        disputed = from_all(lambda view: disputes_of(view, where, moment, ids))
        links = from_all(lambda view: relations.among(view, ids))
        named = from_all(partial(_entities, ids=ids)) if include_entities else []
        owners = {view.collective.owner: view for view in reversed(views) if include_wisdom}
        patterns = _alternating(_wisdom(view, query, by_then) for view in owners.values())
        return Context(
            similar=tuple(hits),
            recent=tuple(map(to_experience, latest)),
            insights=tuple(to_insight(row) for _, row in drawn),
            relations=tuple(map(relations.to_relation, links)),
            active_agents=tuple(working),
            entities=tuple(named),
            neighbours=tuple(map(to_experience, linked)),
            wisdom=tuple(patterns[:MAX_PATTERNS]),
            disputes=tuple(map(relations.to_relation, disputed)),
            query=text,
            pinned=tuple(map(to_experience, pins)),
        )


def _merged(lists: Iterable[Iterable[T]], count: int, key: Callable[[T], Any]) -> list[T]:
    """The first `count` by `key`. Each list keeps its own order."""
    return list(islice(heapq.merge(*lists, key=key), count))


def _alternating(lists: Iterable[Sequence[T]]) -> list[T]:
    return [one for one in chain(*zip_longest(*lists)) if one is not None]


def _pins_in_turns(lists: list[list[ExperienceRow]], count: int) -> list[ExperienceRow]:
    """The owner's pins come first. Collectives take turns, so that none crowds out the rest."""
    placed = _merged(map(enumerate, lists), count, lambda pin: (pin[1].agent is not None, pin[0]))
    return [row for _, row in placed]


def _similar(views: Sequence[View], query: Query, count: int) -> list[Hit]:
    from hivemem.flows.search.pipeline import best_candidates, hits_of

    return hits_of(views, query, best_candidates(views, query, count))


def _insights(
    view: View, query: Query | None, where: Filter, by_then: Clause, count: int
) -> list[tuple[float, InsightRow]]:
    drawn_from = every_source(matching(view, where).test) if has_conditions(where) else TRUE
    return _best(view, INSIGHTS, query, count, drawn_from & by_then)


def _entities(view: View, ids: list[bytes]) -> list[Entity]:
    return entities.to_models(view, mentions.mentioned_in(view, ids))


def _recent(view: View, where: Filter, as_of: int | None, count: int) -> list[ExperienceRow]:
    corrections = Corrections(view, compile_filter(view, where).test, as_of=as_of)
    return _first_current(partial(listing.recent, view, where), where, corrections, count)


def _pinned(view: View, where: Filter, as_of: int | None, count: int) -> list[ExperienceRow]:
    """A correction takes a pinned memory's place, if each link to it was authorised."""
    test = compile_filter(view, where).test
    corrections = Corrections(view, test, as_of=as_of, authorised_only=True)
    return _first_current(partial(in_turns, view, test), where, corrections, count)


def _first_current(
    first: Callable[[int], list[ExperienceRow]], where: Filter, corrections: Corrections, count: int
) -> list[ExperienceRow]:
    """Asks for more rows until enough are left, since several may share one correction."""
    limit = count
    while True:
        rows = first(limit)
        current = [row for row in _corrected(where, rows, corrections) if row.content != REDACTED]
        if len(current) >= count or len(rows) < limit:
            return current[:count]
        limit *= 2


def _neighbours(
    view: View, where: Filter, as_of: int | None, ids: list[bytes]
) -> list[ExperienceRow]:
    """Experiences one relation away: contradictions first, then by the relation's strength."""
    links, _ = Route().links(view, relations.RELATIONS, ids, LINKS_CONSIDERED)
    links.sort(key=lambda link: (link.type != "contradicts", -link.strength, link.id))
    known = set(ids)
    ends = [end for link in links for end in (link.source, link.target) if end not in known]
    test = compile_filter(view, where).test
    rows = {row.id: row for row in view.stored(EXPERIENCES, Clause("e.id = ANY(?)", ends) & test)}
    in_order = [rows[id] for id in dict.fromkeys(ends) if id in rows]
    current = _corrected(where, in_order, Corrections(view, test, as_of=as_of))
    return [row for row in current if row.id not in known][:MAX_NEIGHBOURS]


def disputes_of(
    view: View, where: Filter, as_of: int | None, ids: list[bytes]
) -> list[relations.RelationRow]:
    links = [link.id for link in disputes(view, ids, where.include_superseded, as_of)]
    rows = view.stored_by_id(relations.RELATIONS, links) if links else []
    return sorted(rows, key=lambda row: (row.created_at, row.id))


def _corrected(
    where: Filter, rows: Sequence[ExperienceRow], corrections: Corrections
) -> list[ExperienceRow]:
    successors = {} if where.include_superseded else corrections.of(rows)
    current = (successors.get(row.num, row) for row in rows)
    return list({row.num: row for row in current if row}.values())


def _best(
    view: View, record_type: RecordType[R], query: Query | None, count: int, where: Clause
) -> list[tuple[float, R]]:
    """The records that best match the query, with their scores, or else the latest, with times."""
    if not count:
        return []
    if query is None:
        order = "r.created_at DESC, r.id DESC"
        latest: list[Any] = view.select(record_type, where, order=order, limit=count)
        return [(row.created_at, row) for row in latest]
    from hivemem.flows.search import exact_index

    found = exact_index.search(view, record_type, query, count, where)
    return [(one.score, one.row) for one in found]


def _wisdom(view: View, query: Query | None, where: Clause) -> list[Pattern]:
    collective = wisdom.collective_of(view.tx, view.collective.owner)
    if collective is None:
        return []
    model = collective.embedder, collective.dimension
    if query and (
        not collective.embedder or model != (query.collective.embedder, query.collective.dimension)
    ):
        query = query._replace(mode="keyword", vector=None) if query.text else None
    theirs = View(view.state.store.state_of(collective), view.tx, collective, None)
    query = query and query._replace(collective=collective)
    rows = _best(theirs, wisdom.PATTERNS, query, MAX_PATTERNS, where)
    found = [wisdom.to_pattern(row, collective.owner) for _, row in rows]
    if view.agent is None:
        return found
    # An agent belongs to one collective, and is not told the names of the others.
    return [replace(one, sources=tuple({view.collective.name} & {*one.sources})) for one in found]
