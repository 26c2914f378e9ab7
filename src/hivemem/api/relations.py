"""The handle on the links between experiences."""

from collections.abc import Mapping
from typing import Any

from hivemem.flows.guard import masking
from hivemem.kernel.store import Actor
from hivemem.model import validate
from hivemem.model.experience import Experience
from hivemem.model.graph import Direction, Relation, Subgraph
from hivemem.model.ids import Id
from hivemem.model.results import Page
from hivemem.records import pages
from hivemem.records.graph import relations, traversal
from hivemem.records.graph.relations import RELATIONS, to_relation


class Relations:
    """`project.relations`. A relation can be read only while both of its ends can."""

    def __init__(self, actor: Actor) -> None:
        self._actor = actor

    def add(
        self,
        source: Id,
        target: Id,
        type: str = "related_to",
        *,
        strength: float = 1.0,
        metadata: Mapping[str, Any] | None = None,
    ) -> Relation:
        """Say that `source` supports, contradicts, elaborates, supersedes or implies `target`.

        Any other `type` is kept as given. A repeat raises `ConflictError`.
        """
        masked_object = masking.added_to(validate.json_object, self._actor.state)
        fields = (
            validate.identifier("source", source),
            validate.identifier("target", target),
            validate.name("type", type),
            validate.fraction("strength", strength),
            validate.optional(masked_object, "metadata", metadata),
        )
        with self._actor.write() as write:
            return to_relation(relations.add(write, *fields))

    def remove(self, id: Id) -> None:
        """Erase a relation. Its author may, the owner, and the author of what it supersedes."""
        with self._actor.write() as write:
            relations.remove(write, validate.identifier("id", id))

    def get(self, id: Id) -> Relation | None:
        """None if it is missing or may not be seen."""
        with self._actor.read() as view:
            row = view.find(RELATIONS, validate.identifier("id", id))
            return to_relation(row) if row else None

    def list(
        self,
        experience: Id | None = None,
        *,
        direction: Direction = "both",
        type: str | None = None,
        limit: int | None = None,
        after: str | None = None,
    ) -> Page[Relation]:
        """One experience's relations, or all, oldest first. `after` takes a page's `next`."""
        along = traversal.route(direction, type)
        end = validate.optional(validate.identifier, "experience", experience)
        where = along.touching([end]) if end else along.typed
        with self._actor.read() as view:
            span = pages.span(limit, after)
            return pages.page(view, RELATIONS, where, span, lambda rows: [*map(to_relation, rows)])

    def traverse(
        self,
        start: Id,
        *,
        depth: int = 2,
        direction: Direction = "both",
        type: str | None = None,
        limit: int = 1000,
    ) -> Subgraph[Experience, Relation]:
        """`start` and all within `depth` steps of it, following at most `limit` relations."""
        along, within = traversal.route(direction, type), traversal.bounds(depth, limit)
        with self._actor.read() as view:
            return relations.walk(view, validate.identifier("start", start), along, within)

    def path(
        self,
        source: Id,
        target: Id,
        *,
        depth: int = 10,
        direction: Direction = "both",
        type: str | None = None,
        limit: int = 10_000,
    ) -> Subgraph[Experience, Relation]:
        """A shortest path, in order. It is empty if none was found within `depth` and `limit`."""
        along, within = traversal.route(direction, type), traversal.bounds(depth, limit)
        start, goal = validate.identifier("source", source), validate.identifier("target", target)
        with self._actor.read() as view:
            return relations.walk(view, start, along, within, goal)
