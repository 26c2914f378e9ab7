"""An experience as it is read, and as it is given to be recorded."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field
from datetime import datetime, timedelta
from os import PathLike
from typing import Any, Literal, Protocol, TypeAlias, TypedDict
from uuid import UUID

from hivemem.model.kinds import Details, Kind

Tier: TypeAlias = Literal["episodic", "semantic", "procedural", "working"]
"""What sort of memory something is: an event, a fact, a method or a short-lived note."""
Scope: TypeAlias = Literal["collective", "private"]
"""Who may read something: every agent, or only its author and those who are granted it."""


class Array(Protocol):
    def __array__(self) -> Any: ...


Vector: TypeAlias = Sequence[float] | Array
"""An embedding, as a list of numbers or a NumPy array."""


@dataclass(frozen=True, slots=True)
class Experience:
    """One stored memory. It is immutable, so call `update` to change the stored one.

    Attributes:
        id: Its id, a version 7 UUID.
        key: Your own name for it, if you gave one.
        version: Starts at 1, and goes up with each change.
        content: The text.
        kind: What it is about, such as `"solution"`.
        details: The structured fields of that kind, if any.
        tier: What sort of memory it is.
        tags: Its labels.
        files: The paths of the files that it is about.
        metadata: The JSON object that was stored with it.
        importance: How much it matters, from 0 to 1.
        confidence: How sure its author was, from 0 to 1.
        agent: The agent that recorded it, or None for the owner.
        user: The end user whose data it is.
        task: The task that it belongs to.
        session: The id of the conversation that it belongs to.
        speaker: Who said it.
        source: Where it came from.
        scope: Whether every agent may read it, or it is private.
        created_at: When it was recorded, or the time that it was given.
        updated_at: When it last changed.
        expires_at: When it expires, or None if it never does.
        deleted_at: When it was soft-deleted, or None.
        archived: Whether it is archived.
        pinned: Whether it leads every briefing.
        quarantine_reason: Why it is in quarantine, or None if it is not.
        access_count: How many times `touch` was called for it.
        accessed_at: When it was last touched.
        applications: How many times `reinforce` was called for it.
        reinforced_at: When it was last reinforced.
        embedding: Its vector. This is None unless you read it with `include_embedding=True`.
    """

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
    """The keyword arguments of `record` and `update`. `NewExperience` explains each one."""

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
    """An experience to store with `record_many`. `record` and `update` take the same fields.

    A field that you leave at None gets its default. If `key` names an experience that exists, such
    a field keeps its stored value instead.

    Attributes:
        content: The text, of up to 1 MiB. It must not be blank.
        key: Your own name for it. Recording under a key that exists updates that experience.
        embedding: Your own vector for it. By default the collective's embedder makes one.
        kind: What it is about. The default is `"generic"`.
        details: The structured fields of a kind, such as a `Solution`, which also sets `kind`.
        tier: `"episodic"` (the default) for what happened, `"semantic"` for what is true,
            `"procedural"` for how to do something, or `"working"` for a note that expires in an
            hour unless you give another expiry.
        tags: Labels to filter by.
        files: The paths of the files that it is about.
        metadata: Any JSON object, of up to 256 KiB.
        importance: How much it matters, from 0 to 1. The default is 0.5.
        confidence: How sure you are of it, from 0 to 1. The default is 0.5.
        agent: Its author. The default is the handle's agent, and only the owner may name another.
        user: The end user whose data it is, by which `users.export` and `users.erase` find it.
        task: The task that it belongs to.
        session: The id of the conversation that it belongs to.
        speaker: Who said it.
        source: Where it came from.
        scope: `"collective"` (the default) lets every agent read it. `"private"` keeps it to its
            author, the owner and those who are granted it.
        created_at: When it happened. The default is now.
        expires_at: When it expires. From then on no read returns it.
        ttl: How long until it expires, in place of `expires_at`.
        pinned: Puts it at the top of every briefing, whatever the query.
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
