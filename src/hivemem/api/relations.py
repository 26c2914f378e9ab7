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
    """Links experiences to each other. Get it from `project.relations`.

    An agent can read a relation only while it can read the experiences at both ends. Where a call
    takes `direction` and `type`, it follows only the relations of that direction and type.
    """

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
        """Link two experiences, and return the relation.

        Args:
            source: The id of the experience that the relation starts from.
            target: The id of the experience that it leads to.
            type: What `source` does to `target`: `"supports"`, `"contradicts"`, `"elaborates"`,
                `"supersedes"`, `"implies"`, or a word of your own. `"supersedes"` makes `source` a
                correction, which searches return in place of `target`.
            strength: How strong the link is, from 0 to 1.
            metadata: Any JSON object.

        Raises:
            ConflictError: The same relation exists already.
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
        """Erase the relation with this id.

        Its author and the owner may do so. So may the author of an experience that it supersedes.
        """
        with self._actor.write() as write:
            relations.remove(write, validate.identifier("id", id))

    def get(self, id: Id) -> Relation | None:
        """Return the relation with this id, or None if it is missing or may not be read."""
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
        """List the relations of one experience, or all relations, oldest first.

        If there are more than `limit`, pass the page's `next` as `after` to get the rest.
        """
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
        """Return `start`, the experiences within `depth` relations of it, and those relations.

        It follows at most `limit` relations.
        """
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
        """Return a shortest path between two experiences, in order from `source` to `target`.

        The result is empty if it finds no path of up to `depth` relations after following `limit`
        relations.
        """
        along, within = traversal.route(direction, type), traversal.bounds(depth, limit)
        start, goal = validate.identifier("source", source), validate.identifier("target", target)
        with self._actor.read() as view:
            return relations.walk(view, start, along, within, goal)
