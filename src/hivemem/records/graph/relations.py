"""Typed links between two experiences."""

import json
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from typing import NamedTuple

from hivemem.errors import ConflictError, ValidationError
from hivemem.kernel.access import visibility
from hivemem.kernel.experience_row import EXPERIENCES, ExperienceRow, to_experience
from hivemem.kernel.record_type import Edit, RecordType
from hivemem.kernel.view import View
from hivemem.kernel.write import Write
from hivemem.model import ids
from hivemem.model.experience import Experience
from hivemem.model.graph import Relation, Subgraph
from hivemem.model.ids import to_uuid
from hivemem.model.times import to_datetime
from hivemem.records.authorship import author_only
from hivemem.records.experiences import dependents
from hivemem.records.graph.traversal import Bounds, Route, Walk
from hivemem.sql.clause import Clause
from hivemem.sql.table import Index

SUPERSEDES, CONTRADICTS = "supersedes", "contradicts"
Triple = tuple[bytes, bytes, str]
"""A relation's source, target and type."""


class RelationRow(NamedTuple):
    id: bytes
    source: bytes
    target: bytes
    type: str
    strength: float
    agent: str | None
    created_at: int
    metadata: str | None


def _both_ends(rule: Callable[[View], Clause], view: View) -> Clause:
    end = rule(view)
    return visibility.experience_at("source", end) & visibility.experience_at("target", end)


RELATIONS = RecordType(
    "relation",
    "relations",
    RelationRow,
    indexes=[Index(("source", "target")), Index(("target", "type")), Index(("created_at", "id"))],
    readable=partial(_both_ends, visibility.readable),
    known=partial(_both_ends, visibility.known),
    audience=lambda view, row: dependents.common_audience(view, [row.source, row.target]),
    cascade={"source": EXPERIENCES, "target": EXPERIENCES},
    id_of=lambda row: id_of(row.source, row.target, row.type),
    editable=("strength", "metadata", "created_at"),
)


def authorize(write: Write, edits: Sequence[Edit[RelationRow]]) -> None:
    """Besides a relation's author, the author of a superseded experience may remove the link."""
    for old, new in edits:
        if old and not new and old.type == SUPERSEDES:
            [target] = write.stored_by_id(EXPERIENCES, [old.target])
            if target.agent == write.agent:
                continue
        author_only(RELATIONS)(write, [(old, new)])


def id_of(source: bytes, target: bytes, type: str) -> bytes:
    return ids.derived("relation", source, target, type)


def add(
    write: Write, source: bytes, target: bytes, type: str, strength: float, metadata: str | None
) -> RelationRow:
    if source == target:
        raise ValidationError(f"experience {to_uuid(source)} cannot be related to itself")
    dependents.required(write, [source, target])
    id = id_of(source, target, type)
    if write.find(RELATIONS, id):
        raise ConflictError(
            f"there is already a {type!r} relation from {to_uuid(source)} to {to_uuid(target)}"
        )
    row = RelationRow(id, source, target, type, strength, write.agent, write.now, metadata)
    write.insert(RELATIONS, [row])
    return row


def link(write: Write, links: Iterable[Triple], agent: str | None = None) -> None:
    """Add those that are not there yet. The caller must have checked that their ends exist.

    The owner may add them in an agent's name.
    """
    author = visibility.acting_name(write, agent)
    wanted = {id_of(*one): one for one in links}
    for row in write.stored_by_id(RELATIONS, list(wanted)) if wanted else ():
        del wanted[row.id]
    write.insert(
        RELATIONS,
        [RelationRow(id, *one, 1.0, author, write.now, None) for id, one in wanted.items()],
    )


def remove(write: Write, id: bytes) -> None:
    row = write.require(RELATIONS, id)
    authorize(write, [(row, None)])
    write.remove(RELATIONS, [row])


def among(view: View, readable: Sequence[bytes]) -> list[RelationRow]:
    """The relations between experiences that the view has already read, oldest first."""
    ends = list(readable)
    rows = view.stored(RELATIONS, Clause("r.source = ANY(?) AND r.target = ANY(?)", ends, ends))
    return sorted(rows, key=lambda row: (row.created_at, row.id))


def walk(
    view: View, start: bytes, along: Route, within: Bounds, goal: bytes | None = None
) -> Subgraph[Experience, Relation]:
    if view.find(EXPERIENCES, start) is None:
        return Subgraph()
    return Walk(start, partial(along.links, view, RELATIONS), within, goal).to_models(
        lambda found: list(map(to_experience, dependents.required(view, found))), to_relation
    )


def to_relation(row: RelationRow) -> Relation:
    return Relation(
        to_uuid(row.id),
        to_uuid(row.source),
        to_uuid(row.target),
        row.type,
        row.strength,
        json.loads(row.metadata or "{}"),
        row.agent,
        to_datetime(row.created_at),
    )


def problems(view: View) -> Iterator[str]:
    """Searches trust the count of corrections, which the audit chain does not cover."""
    links = (
        "SELECT count(*) FROM relations r WHERE r.cid = e.cid AND r.target = e.id AND r.type = ?"
    )
    if wrong := view.count(EXPERIENCES, Clause(f"e.superseded <> ({links})", SUPERSEDES)):
        yield f"{wrong} experiences miscount the relations that supersede them"


def blank_metadata(write: Write, edits: Sequence[Edit[ExperienceRow]]) -> None:
    """A redacted experience keeps its links, but their metadata may quote it."""
    if redacted := dependents.redacted(edits):
        rows = write.stored(RELATIONS, Route().touching(redacted))
        write.update_many(RELATIONS, [(row, row._replace(metadata=None)) for row in rows])


def count_corrections(write: Write, edits: Sequence[Edit[RelationRow]]) -> None:
    """A trigger. It counts on each experience the `supersedes` links that point at it.

    Most searches can then skip this table. The change is not logged, because a watcher would learn
    of links that it may not see.
    """
    steps = [
        (step, write.cid, row.target)
        for edit in edits
        for step, row in zip((-1, 1), edit, strict=True)
        if row and row.type == SUPERSEDES
    ]
    if steps:
        sql = "UPDATE experiences SET superseded = superseded + ? WHERE cid = ? AND id = ?"
        write.tx.execute_many(sql, steps)
        write.amend(corrected=1)
