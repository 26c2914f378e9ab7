"""The handle on named things and their graph."""

import builtins
from collections.abc import Iterable, Mapping, Sequence
from typing import Any
from uuid import UUID

from hivemem.flows.guard import masking
from hivemem.kernel.store import Actor
from hivemem.model import validate
from hivemem.model.experience import Experience
from hivemem.model.graph import Direction, Entity, EntityLink, NewEntity, Subgraph
from hivemem.model.ids import Id, spelled_by
from hivemem.model.results import Page
from hivemem.records import pages
from hivemem.records.graph import entities, entity_links, mentions, traversal


class Entities:
    """Keeps a graph of named things, such as services and people. Get it from `project.entities`.

    Names must match exactly. Every agent can read every entity and link, so keep secrets out of
    them. A mention ties an entity to an experience, and is visible only to those who can read that
    experience.

    Where a call takes `direction` and `type`, it follows only the links of that direction and type.
    """

    def __init__(self, actor: Actor) -> None:
        self._actor = actor

    def upsert(
        self, name: str, type: str | None = None, *, properties: Mapping[str, Any] | None = None
    ) -> Entity:
        """Add an entity, or update the one with this name, and return it.

        Properties that you leave out are kept, and those that you give as None are removed.
        """
        return self.upsert_many([NewEntity(name, type, properties)])[0]

    def upsert_many(self, items: Iterable[NewEntity]) -> builtins.list[Entity]:
        """Do an `upsert` for each item in one transaction, and return the entities in order."""
        given = [*validate.several("items", items)]
        drafts = [*map(entities.draft_of, given)]
        if (masked := masking.entities(self._actor.state, given)) is not given:
            drafts = [*map(entities.draft_of, masked)]
        with self._actor.write() as write:
            return entities.to_models(write, entities.upsert(write, drafts))

    def get(self, name: str | UUID) -> Entity | None:
        """Return the entity with this name, alias or id, or None if there is none."""
        with self._actor.read() as view:
            family = None if isinstance(name, UUID) else entities.named(view, name)
            if family is None and (id := spelled_by(str(name))):
                family = entities.families(view, [id]).get(id)
            return entities.to_models(view, [family])[0] if family else None

    def list(
        self, *, type: str | None = None, limit: int | None = None, after: str | None = None
    ) -> Page[Entity]:
        """List all entities, or those of one type, sorted by name.

        If there are more than `limit`, pass the page's `next` as `after` to get the rest.
        """
        type = validate.optional(validate.name, "type", type)
        after = validate.optional(validate.name, "after", after)
        with self._actor.read() as view:
            return entities.page(view, type, pages.checked_limit(limit), after)

    def merge(self, name: str, into: str) -> Entity:
        """Merge the entity `name` into the entity `into`, and return the result.

        `name` becomes an alias of `into`, which gains its links, its mentions and the properties
        that `into` lacks. An agent may do this only if it made `name` and all its aliases, links
        and mentions.
        """
        name, into = validate.name("name", name), validate.name("into", into)
        with self._actor.write() as write:
            return entities.to_models(write, [entities.merge(write, name, into)])[0]

    def delete(self, name: str) -> None:
        """Erase an entity with its aliases, links and mentions.

        An agent may do this only if it made all of them.
        """
        with self._actor.write() as write:
            entities.delete(write, validate.name("name", name))

    # Links

    def link(self, source: str, target: str, type: str = "related_to") -> bool:
        """Link two existing entities, and return False if that link was already there."""
        return bool(self.link_many([(source, target, type)]))

    def link_many(self, links: Iterable[tuple[str, str, str]]) -> int:
        """Add `(source, target, type)` links in one transaction, and return how many were new."""
        triples = [_triple(*link) for link in _tuples("links", links, "source, target, type")]
        with self._actor.write() as write:
            return entity_links.link(write, triples)

    def unlink(self, source: str, target: str, type: str = "related_to") -> None:
        """Erase a link. Only the agent that made it or the owner may do so."""
        with self._actor.write() as write:
            entity_links.unlink(write, *_triple(source, target, type))

    def links(
        self, name: str | None = None, *, direction: Direction = "both", type: str | None = None
    ) -> builtins.list[EntityLink]:
        """List the links of one entity, or all links, oldest first."""
        along = traversal.route(direction, type)
        with self._actor.read() as view:
            if name is None:
                return entity_links.matching(view, along.typed)
            family = entities.named(view, name)
            return entity_links.matching(view, along.touching(family.ids)) if family else []

    def neighbours(
        self, name: str, *, direction: Direction = "both", type: str | None = None
    ) -> builtins.list[Entity]:
        """List the entities that are one link away from this one."""
        along = traversal.route(direction, type)
        unbounded = traversal.Bounds(1, validate.LARGEST_COUNT)
        with self._actor.read() as view:
            family = entities.named(view, name)
            return [*entity_links.walk(view, family, along, unbounded).nodes[1:]] if family else []

    def traverse(
        self,
        start: str,
        *,
        depth: int = 2,
        direction: Direction = "both",
        type: str | None = None,
        limit: int = 1000,
    ) -> Subgraph[Entity, EntityLink]:
        """Return `start`, the entities within `depth` links of it, and the links that lead there.

        It follows at most `limit` links. The result is empty if there is no such entity.
        """
        along, within = traversal.route(direction, type), traversal.bounds(depth, limit)
        with self._actor.read() as view:
            family = entities.named(view, start, "start")
            return entity_links.walk(view, family, along, within) if family else Subgraph()

    def path(
        self,
        source: str,
        target: str,
        *,
        depth: int = 10,
        direction: Direction = "both",
        type: str | None = None,
        limit: int = 10_000,
    ) -> Subgraph[Entity, EntityLink]:
        """Return a shortest path between two entities, in order from `source` to `target`.

        The result is empty if it finds no path of up to `depth` links after following `limit`
        links.
        """
        along, within = traversal.route(direction, type), traversal.bounds(depth, limit)
        with self._actor.read() as view:
            start = entities.named(view, source, "source")
            goal = entities.named(view, target, "target")
            if start is None or goal is None:
                return Subgraph()
            return entity_links.walk(view, start, along, within, goal)

    # Mentions

    def mention(self, name: str, experience: Id) -> bool:
        """Note that an experience mentions an entity. Return False if it was already noted."""
        return bool(self.mention_many([(name, experience)]))

    def mention_many(self, pairs: Iterable[tuple[str, Id]]) -> int:
        """Note `(name, experience)` pairs all at once, and return how many were new."""
        checked = [_pair(*pair) for pair in _tuples("pairs", pairs, "name, experience")]
        with self._actor.write() as write:
            return mentions.mention(write, checked)

    def unmention(self, name: str, experience: Id) -> None:
        """Erase a mention. Only the agent that noted it or the owner may do so."""
        with self._actor.write() as write:
            mentions.unmention(write, *_pair(name, experience))

    def mentions(
        self, name: str, *, limit: int | None = None, after: Id | None = None
    ) -> Page[Experience]:
        """List the experiences that mention an entity, archived ones too, in the order recorded.

        If there are more than `limit`, pass the page's `next` as `after` to get the rest.
        """
        limit = pages.checked_limit(limit)
        start = validate.optional(validate.identifier, "after", after)
        with self._actor.read() as view:
            family = entities.named(view, name)
            if family is None:
                return Page()
            return pages.experiences(view, mentions.mentioning(view, family), limit, start)

    def mentioned_in(self, experience: Id) -> builtins.list[Entity]:
        """List the entities that an experience mentions, sorted by name."""
        id = validate.identifier("experience", experience)
        with self._actor.read() as view:
            return entities.to_models(view, mentions.mentioned_in(view, [id]))


def _tuples(field: str, given: object, parts: str) -> Iterable[Sequence[Any]]:
    for item in validate.several(field, given):
        if not isinstance(item, tuple | list) or len(item) != parts.count(",") + 1:
            raise validate.refusal(f"each of {field}", f"must be ({parts})", item)
        yield item


def _triple(source: object, target: object, type: object) -> tuple[str, str, str]:
    return (
        validate.name("source", source),
        validate.name("target", target),
        validate.name("type", type),
    )


def _pair(name: object, experience: object) -> tuple[str, bytes]:
    return validate.name("name", name), validate.identifier("experience", experience)
