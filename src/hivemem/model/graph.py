"""Relations between experiences, entities and their links, and what a walk over either finds."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any, Generic, Literal, TypeAlias, TypeVar
from uuid import UUID

Direction: TypeAlias = Literal["outgoing", "incoming", "both"]
N = TypeVar("N")
L = TypeVar("L")


@dataclass(frozen=True, slots=True)
class Relation:
    """Reads as a sentence: `source` supports, contradicts or supersedes `target`."""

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
    """A named thing. `aliases` are the names of the entities that were merged into it."""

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
    """One item for `entities.upsert_many`."""

    name: str
    type: str | None = None
    properties: Mapping[str, Any] | None = None


@dataclass(frozen=True, slots=True)
class EntityLink:
    """Joins two entities, which it names."""

    id: UUID
    source: str
    target: str
    type: str
    agent: str | None
    created_at: datetime


@dataclass(frozen=True)
class Subgraph(Generic[N, L]):
    """What a walk found, nearest first. It is false when it has no nodes.

    `depths` has each node's distance from the start. `truncated` says that the walk reached its
    limit of links, so there may be more.
    """

    nodes: tuple[N, ...] = ()
    depths: tuple[int, ...] = ()
    links: tuple[L, ...] = ()
    truncated: bool = False

    def __bool__(self) -> bool:
        return bool(self.nodes)
