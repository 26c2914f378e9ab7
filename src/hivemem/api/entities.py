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
    """`project.entities`. Every agent sees every entity and link, and names them exactly."""

    def __init__(self, actor: Actor) -> None:
        self._actor = actor

    def upsert(
        self, name: str, type: str | None = None, *, properties: Mapping[str, Any] | None = None
    ) -> Entity:
        """Add an entity, or set the given type and properties of a known one.

        Other properties are kept. A property given as None is removed.
        """
        return self.upsert_many([NewEntity(name, type, properties)])[0]

    def upsert_many(self, items: Iterable[NewEntity]) -> builtins.list[Entity]:
        """Upsert all in one transaction, or none. Returns them in order."""
        given = [*validate.several("items", items)]
        drafts = [*map(entities.draft_of, given)]
        if (masked := masking.entities(self._actor.state, given)) is not given:
            drafts = [*map(entities.draft_of, masked)]
        with self._actor.write() as write:
            return entities.to_models(write, entities.upsert(write, drafts))

    def get(self, name: str | UUID) -> Entity | None:
        """The entity with this name or alias, or None. A `Change`'s id finds it too."""
        with self._actor.read() as view:
            family = None if isinstance(name, UUID) else entities.named(view, name)
            if family is None and (id := spelled_by(str(name))):
                family = entities.families(view, [id]).get(id)
            return entities.to_models(view, [family])[0] if family else None

    def list(
        self, *, type: str | None = None, limit: int | None = None, after: str | None = None
    ) -> Page[Entity]:
        """By name. If `limit` cut them, pass the page's `next` as `after`."""
        type = validate.optional(validate.name, "type", type)
        after = validate.optional(validate.name, "after", after)
        with self._actor.read() as view:
            return entities.page(view, type, pages.checked_limit(limit), after)

    def merge(self, name: str, into: str) -> Entity:
        """Make `name` an alias of `into`, which gains its links, mentions and other properties.

        An agent must have made `name`, and all its aliases, links and mentions.
        """
        name, into = validate.name("name", name), validate.name("into", into)
        with self._actor.write() as write:
            return entities.to_models(write, [entities.merge(write, name, into)])[0]

    def delete(self, name: str) -> None:
        """Erase it with its aliases, links and mentions. An agent must have made them all."""
        with self._actor.write() as write:
            entities.delete(write, validate.name("name", name))

    # Links

    def link(self, source: str, target: str, type: str = "related_to") -> bool:
        """Join two entities. False if they were already joined in this way."""
        return bool(self.link_many([(source, target, type)]))

    def link_many(self, links: Iterable[tuple[str, str, str]]) -> int:
        """Add each (source, target, type) in one transaction. Returns how many were new."""
        triples = [_triple(*link) for link in _tuples("links", links, "source, target, type")]
        with self._actor.write() as write:
            return entity_links.link(write, triples)

    def unlink(self, source: str, target: str, type: str = "related_to") -> None:
        """Erase a link. Only its author or the owner may."""
        with self._actor.write() as write:
            entity_links.unlink(write, *_triple(source, target, type))

    def links(
        self, name: str | None = None, *, direction: Direction = "both", type: str | None = None
    ) -> builtins.list[EntityLink]:
        """One entity's links, or all, oldest first."""
        along = traversal.route(direction, type)
        with self._actor.read() as view:
            if name is None:
                return entity_links.matching(view, along.typed)
            family = entities.named(view, name)
            return entity_links.matching(view, along.touching(family.ids)) if family else []

    def neighbours(
        self, name: str, *, direction: Direction = "both", type: str | None = None
    ) -> builtins.list[Entity]:
        """All the entities that are one link away."""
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
        """`start` and all within `depth` steps of it, following at most `limit` links."""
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
        """A shortest path, in order. It is empty if none was found within `depth` and `limit`."""
        along, within = traversal.route(direction, type), traversal.bounds(depth, limit)
        with self._actor.read() as view:
            start = entities.named(view, source, "source")
            goal = entities.named(view, target, "target")
            if start is None or goal is None:
                return Subgraph()
            return entity_links.walk(view, start, along, within, goal)

    # Mentions

    def mention(self, name: str, experience: Id) -> bool:
        """Note that an experience mentions an entity. False if that was already known."""
        return bool(self.mention_many([(name, experience)]))

    def mention_many(self, pairs: Iterable[tuple[str, Id]]) -> int:
        """Add each (name, experience) in one transaction. Returns how many were new."""
        checked = [_pair(*pair) for pair in _tuples("pairs", pairs, "name, experience")]
        with self._actor.write() as write:
            return mentions.mention(write, checked)

    def unmention(self, name: str, experience: Id) -> None:
        """Erase a mention. Only its author or the owner may."""
        with self._actor.write() as write:
            mentions.unmention(write, *_pair(name, experience))

    def mentions(
        self, name: str, *, limit: int | None = None, after: Id | None = None
    ) -> Page[Experience]:
        """The experiences that mention an entity, in the order recorded, archived ones too."""
        limit = pages.checked_limit(limit)
        start = validate.optional(validate.identifier, "after", after)
        with self._actor.read() as view:
            family = entities.named(view, name)
            if family is None:
                return Page()
            return pages.experiences(view, mentions.mentioning(view, family), limit, start)

    def mentioned_in(self, experience: Id) -> builtins.list[Entity]:
        """The entities that an experience mentions, by name."""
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
