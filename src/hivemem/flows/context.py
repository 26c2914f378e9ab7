"""Gathers all the parts of a `Context` in one read transaction."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from datetime import datetime
from functools import partial

from hivemem.flows.search.query import Query, query_of
from hivemem.kernel.experience_row import EXPERIENCES, REDACTED, ExperienceRow, to_experience
from hivemem.kernel.filters import compile_filter, matching
from hivemem.kernel.record_type import RecordType
from hivemem.kernel.store import Actor
from hivemem.kernel.view import View
from hivemem.model import validate
from hivemem.model.context import Context
from hivemem.model.filter import Filter, checked_filter, has_conditions, up_to
from hivemem.model.knowledge import Pattern
from hivemem.model.results import Hit
from hivemem.records import activity, wisdom
from hivemem.records.experiences import listing
from hivemem.records.experiences.pinned import in_turns
from hivemem.records.graph import entities, mentions, relations
from hivemem.records.graph.corrections import Corrections, disputes
from hivemem.records.graph.traversal import Route
from hivemem.records.insights import INSIGHTS, every_source, to_insight
from hivemem.sql.clause import TRUE, Clause
from hivemem.sql.table import R

MAX_NEIGHBOURS = 20  # A judgement: more would crowd the matches out of a prompt.
LINKS_CONSIDERED = 500  # A judgement: ample to choose the neighbours from, yet bounded at a hub.
MAX_PATTERNS = 5  # A judgement: wisdom is general, so it gets little of a prompt.


def gather(
    actor: Actor,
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
        query = query_of(actor.state, text, given, where=where, timezone=timezone, as_of=as_of)
    if query and similar:
        from hivemem.flows.search.speakers import with_vector_for_turns

        query = with_vector_for_turns(actor, query)
    with actor.read() as view:
        hits = _similar(view, query, similar) if query and similar else []
        latest = _recent(view, where, moment, recent) if recent else []
        pins = _pinned(view, where, moment, pinned) if pinned else []
        ids = [*(hit.experience.id.bytes for hit in hits), *(row.id for row in latest)]
        linked = _neighbours(view, where, moment, ids) if include_neighbours and ids else []
        ids = list({*ids, *(row.id for row in (*linked, *pins))})
        by_then = TRUE if moment is None else Clause("r.created_at <= ?", moment)
        drawn_from = every_source(matching(view, where).test) if has_conditions(where) else TRUE
        drawn = _best(view, INSIGHTS, query, insights, drawn_from & by_then)
        working = [one for one in activity.active(view) if not as_of or one.started_at <= as_of]
        disputed = _disputes(view, where, moment, ids)
        named = mentions.mentioned_in(view, ids) if include_entities else []
        return Context(
            similar=tuple(hits),
            recent=tuple(map(to_experience, latest)),
            insights=tuple(map(to_insight, drawn)),
            relations=tuple(map(relations.to_relation, relations.among(view, ids))),
            active_agents=tuple(working),
            entities=tuple(entities.to_models(view, named)),
            neighbours=tuple(map(to_experience, linked)),
            wisdom=tuple(_wisdom(view, query, by_then) if include_wisdom else ()),
            disputes=tuple(map(relations.to_relation, disputed)),
            query=text,
            pinned=tuple(map(to_experience, pins)),
        )


def _similar(view: View, query: Query, count: int) -> list[Hit]:
    from hivemem.flows.search.pipeline import best_candidates, hits_of

    return hits_of(view, query, best_candidates(view, query, count))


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


def _disputes(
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
) -> list[R]:
    """The records that best match the query or, without a query, the latest."""
    if not count:
        return []
    if query is None:
        return view.select(record_type, where, order="r.created_at DESC, r.id DESC", limit=count)
    from hivemem.flows.search import exact_index

    return [found.row for found in exact_index.search(view, record_type, query, count, where)]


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
    found = [wisdom.to_pattern(row, collective.owner) for row in rows]
    if view.agent is None:
        return found
    # An agent belongs to one collective, and is not told the names of the others.
    return [replace(one, sources=tuple({view.collective.name} & {*one.sources})) for one in found]
