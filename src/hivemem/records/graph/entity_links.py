"""Typed links between entities. Reads give each end as the entity that it was merged into."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from hivemem.errors import NotFoundError, ValidationError
from hivemem.kernel.record_type import RecordType
from hivemem.kernel.view import View
from hivemem.kernel.write import Write
from hivemem.model import ids
from hivemem.model.graph import Entity, EntityLink, Subgraph
from hivemem.model.times import to_datetime
from hivemem.records.authorship import author_only, removable
from hivemem.records.graph import entities
from hivemem.records.graph.entities import ENTITIES, Family
from hivemem.records.graph.traversal import Bounds, Route, Walk
from hivemem.sql.clause import Clause
from hivemem.sql.table import Index


class LinkRow(NamedTuple):
    id: bytes
    source: bytes
    target: bytes
    type: str
    agent: str | None
    created_at: int


LINKS = RecordType(
    "entity_link",
    "entity_links",
    LinkRow,
    indexes=[Index(("source", "type")), Index(("target", "type"))],
    cascade={"source": ENTITIES, "target": ENTITIES},
    id_of=lambda row: id_of(row.source, row.target, row.type),
    editable=None,
)
authorize = author_only(LINKS, anyone_edits=True)  # Two replicas may both add it.


def id_of(source: bytes, target: bytes, type: str) -> bytes:
    return ids.derived("link", source, target, type)


def link(write: Write, triples: Sequence[tuple[str, str, str]]) -> int:
    """Add each (source, target, type) that is not there yet. Returns how many that was."""
    found = entities.required(write, (name for triple in triples for name in triple[:2]))
    wanted: dict[bytes, LinkRow] = {}
    for source, target, type in triples:
        if source == target:
            raise ValidationError(f"the entity {source!r} cannot be linked to itself")
        ends = found[source].canonical.id, found[target].canonical.id
        if ends[0] != ends[1]:  # If they were merged into one, there is nothing to link.
            id = id_of(*ends, type)
            wanted[id] = LinkRow(id, *ends, type, write.agent, write.now)
    present = _stored_as(write, list(wanted), found.values())
    new = [row for id, row in wanted.items() if id not in present]
    write.insert(LINKS, new)
    return len(new)


def unlink(write: Write, source: str, target: str, type: str) -> None:
    found = entities.required(write, [source, target])
    id = id_of(found[source].canonical.id, found[target].canonical.id, type)
    rows = _stored_as(write, [id], found.values()).get(id)
    if not rows:
        what = f"{type!r} link from {source!r} to {target!r}"
        raise NotFoundError(f"there is no {what} in {write.collective.name!r}")
    write.remove(LINKS, removable(write, rows, authorize))


def matching(view: View, where: Clause) -> list[EntityLink]:
    """Oldest first."""
    known: dict[bytes, Family] = {}
    return list(map(_to_link(known), _resolve_aliases(view, view.stored(LINKS, where), known)))


def walk(
    view: View, start: Family, along: Route, within: Bounds, goal: Family | None = None
) -> Subgraph[Entity, EntityLink]:
    known = {start.canonical.id: start}

    def step(frontier: list[bytes], limit: int) -> tuple[list[LinkRow], bool]:
        rows, cut = along.links(
            view, LINKS, [id for one in frontier for id in known[one].ids], limit
        )
        return _resolve_aliases(view, rows, known), cut

    return Walk(start.canonical.id, step, within, goal.canonical.id if goal else None).to_models(
        lambda found: entities.to_models(view, [known[id] for id in found]), _to_link(known)
    )


def _stored_as(view: View, ids: list[bytes], ends: Iterable[Family]) -> dict[bytes, list[LinkRow]]:
    """The stored rows of these links, by the id that each has between its canonical ends.

    A link that was made before a merge is still stored under an alias, and so under another id.
    `ends` has the families at both ends of every link.
    """
    canonical = entities.canonical_ids(ends)
    rows = view.stored_by_id(LINKS, ids)
    if aliases := [id for id, merged_into in canonical.items() if id != merged_into]:
        for near, far in (("source", "target"), ("target", "source")):
            within = view.tx.dialect.in_set(f"r.{far}", list(canonical))
            rows += view.stored(LINKS, Clause(f"r.{near} = ANY(?)", aliases) & within)
    found = defaultdict(list)
    for row in dict.fromkeys(rows):
        found[id_of(canonical[row.source], canonical[row.target], row.type)].append(row)
    return found


def _resolve_aliases(view: View, rows: list[LinkRow], known: dict[bytes, Family]) -> list[LinkRow]:
    """The links with each end replaced by its canonical entity, and without loops or repeats.

    It also adds the family of each end to `known`.
    """
    ends = {end for row in rows for end in (row.source, row.target)}
    known |= entities.families(view, ends - known.keys())
    distinct: dict[bytes, LinkRow] = {}
    for row in sorted(rows, key=lambda row: (row.created_at, row.id)):
        source, target = known[row.source].canonical.id, known[row.target].canonical.id
        if source != target:
            id = id_of(source, target, row.type)
            distinct.setdefault(id, row._replace(id=id, source=source, target=target))
    return list(distinct.values())


def _to_link(known: dict[bytes, Family]) -> Callable[[LinkRow], EntityLink]:
    return lambda row: EntityLink(
        ids.to_uuid(row.id),
        known[row.source].canonical.name,
        known[row.target].canonical.name,
        row.type,
        row.agent,
        to_datetime(row.created_at),
    )
