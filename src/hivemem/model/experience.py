"""An experience as it is read, and as it is given to be recorded."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field
from datetime import datetime, timedelta
from os import PathLike
from typing import Any, Literal, Protocol, TypeAlias, TypedDict
from uuid import UUID

from hivemem.model.kinds import Details, Kind

Tier: TypeAlias = Literal["episodic", "semantic", "procedural", "working"]
Scope: TypeAlias = Literal["collective", "private"]


class Array(Protocol):
    def __array__(self) -> Any: ...


Vector: TypeAlias = Sequence[float] | Array


@dataclass(frozen=True, slots=True)
class Experience:
    """One thing that an agent learned. `embedding` is None unless it was asked for."""

    id: UUID
    key: str | None
    version: int
    content: str
    kind: Kind
    details: Details | None
    tier: Tier
    tags: tuple[str, ...]
    files: tuple[str, ...]
    metadata: dict[str, Any] = field(hash=False)
    importance: float
    confidence: float
    agent: str | None
    user: str | None
    task: str | None
    session: str | None
    speaker: str | None
    source: str | None
    scope: Scope
    created_at: datetime
    updated_at: datetime
    expires_at: datetime | None
    deleted_at: datetime | None
    archived: bool
    pinned: bool
    quarantine_reason: str | None
    access_count: int
    accessed_at: datetime | None
    applications: int
    reinforced_at: datetime | None
    embedding: tuple[float, ...] | None = field(default=None, repr=False, compare=False)


class Fields(TypedDict, total=False):
    """The keyword arguments of `record` and `update`."""

    key: str | None
    embedding: Vector | None
    kind: Kind | None
    details: Details | Mapping[str, Any] | None
    tier: Tier | None
    tags: Iterable[str] | None
    files: Iterable[str | PathLike[str]] | None
    metadata: Mapping[str, Any] | None
    importance: float | None
    confidence: float | None
    agent: str | None
    user: str | None
    task: str | None
    session: str | None
    speaker: str | None
    source: str | None
    scope: Scope | None
    created_at: datetime | None
    expires_at: datetime | None
    ttl: timedelta | float | None
    pinned: bool | None


@dataclass(frozen=True)
class NewExperience:
    """One item for `record_many`.

    A field left at None takes its default or, where `key` is already known, keeps its value.
    """

    content: str
    _: KW_ONLY
    key: str | None = None
    embedding: Vector | None = field(default=None, repr=False)
    kind: Kind | None = None
    details: Details | Mapping[str, Any] | None = None
    tier: Tier | None = None
    tags: Iterable[str] | None = None
    files: Iterable[str | PathLike[str]] | None = None
    metadata: Mapping[str, Any] | None = None
    importance: float | None = None
    confidence: float | None = None
    agent: str | None = None
    user: str | None = None
    task: str | None = None
    session: str | None = None
    speaker: str | None = None
    source: str | None = None
    scope: Scope | None = None
    created_at: datetime | None = None
    expires_at: datetime | None = None
    ttl: timedelta | float | None = None
    pinned: bool | None = None
