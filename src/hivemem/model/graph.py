"""Relations between experiences, entities and their links, and what a walk over either finds."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any, Generic, Literal, TypeAlias, TypeVar
from uuid import UUID

Direction: TypeAlias = Literal["outgoing", "incoming", "both"]
"""Which links to follow: those that start at a node, those that end at it, or both."""
N = TypeVar("N")
L = TypeVar("L")


@dataclass(frozen=True, slots=True)
class Relation:
    """A link between two experiences. It reads as a sentence, such as "source supports target".

    Attributes:
        id: The relation's own id.
        source: The id of the experience that it starts from.
        target: The id of the experience that it leads to.
        type: What `source` does to `target`, such as `"supports"` or `"supersedes"`.
        strength: How strong the link is, from 0 to 1.
        metadata: The JSON object that was stored with it.
        agent: The agent that added it, or None for the owner.
        created_at: When it was added.
    """

    id: UUID
    source: UUID
    target: UUID
    type: str
    strength: float
    metadata: dict[str, Any] = field(hash=False)
    agent: str | None
    created_at: datetime


@dataclass(frozen=True, slots=True)
class Entity:
    """A named thing that experiences can mention, such as a service or a person.

    Attributes:
        id: The entity's id.
        name: Its name, which is unique in the collective.
        type: What sort of thing it is, in your own words.
        properties: A JSON object of facts about it.
        aliases: The names of the entities that were merged into it.
        agent: The agent that added it, or None for the owner.
        created_at: When it was added.
        updated_at: When it last changed.
    """

    id: UUID
    name: str
    type: str | None
    properties: dict[str, Any] = field(hash=False)
    aliases: tuple[str, ...]
    agent: str | None
    created_at: datetime
    updated_at: datetime


@dataclass(frozen=True)
class NewEntity:
    """An entity to add or update with `entities.upsert_many`.

    Attributes:
        name: Its name.
        type: What sort of thing it is. None keeps the type of an existing entity.
        properties: The properties to set. One whose value is None is removed.
    """

    name: str
    type: str | None = None
    properties: Mapping[str, Any] | None = None


@dataclass(frozen=True, slots=True)
class EntityLink:
    """A link between two entities.

    Attributes:
        id: The link's own id.
        source: The name of the entity that it starts from.
        target: The name of the entity that it leads to.
        type: How they are related, in your own words.
        agent: The agent that added it, or None for the owner.
        created_at: When it was added.
    """

    id: UUID
    source: str
    target: str
    type: str
    agent: str | None
    created_at: datetime


@dataclass(frozen=True)
class Subgraph(Generic[N, L]):
    """The result of `traverse` or `path`. It counts as false if it has no nodes.

    Attributes:
        nodes: The experiences or entities that were found, nearest to the start first.
        depths: For each node, how many links away from the start it is.
        links: The relations or links that were followed.
        truncated: True if the walk stopped at its `limit`, so that there may be more.
    """

    nodes: tuple[N, ...] = ()
    depths: tuple[int, ...] = ()
    links: tuple[L, ...] = ()
    truncated: bool = False

    def __bool__(self) -> bool:
        return bool(self.nodes)
