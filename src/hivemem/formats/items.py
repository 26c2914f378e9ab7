"""What a reader finds in a file. Every item has a location, as "notes.csv, line 12"."""

import hashlib
import json
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any

ROLES = ("system", "developer", "user", "assistant", "tool", "function")


@dataclass(frozen=True, slots=True)
class Memory:
    """Keyword arguments for `record`, always with `content` and `key`."""

    location: str
    fields: dict[str, Any]
    archived: bool = False
    in_release_1: dict[str, Any] = field(default_factory=dict)
    """The fields that release 1 read differently, by which a rerun knows what that stored."""


@dataclass(frozen=True, slots=True)
class Entity:
    location: str
    name: str
    type: str | None
    properties: dict[str, Any] = field(default_factory=dict)


@dataclass(frozen=True, slots=True)
class Link:
    """Joins two entities by name. The file may declare either one later, or never."""

    location: str
    source: str
    target: str
    type: str


@dataclass(frozen=True, slots=True)
class Mention:
    """Joins an entity to the key of a memory, and comes after both."""

    location: str
    entity: str
    key: str


@dataclass(frozen=True, slots=True)
class Message:
    """One turn. `body` is a chat message or a Responses item; `key` is stable across runs."""

    key: str
    body: dict[str, Any]
    created_at: datetime | None = None


@dataclass(frozen=True, slots=True)
class Conversation:
    """Messages in order. A later item with the same `session` continues this one."""

    location: str
    session: str
    metadata: dict[str, Any]
    messages: tuple[Message, ...]


@dataclass(frozen=True, slots=True)
class Skipped:
    location: str
    reason: str


@dataclass(frozen=True, slots=True)
class Notice:
    """Something that the user should know about what was imported."""

    location: str
    reason: str


Item = Memory | Entity | Link | Mention | Conversation | Skipped | Notice


def derived_key(prefix: str, *identity: object) -> str:
    """A key for a thing that came without one. Changing this duplicates every earlier import."""
    canonical = json.dumps(identity, sort_keys=True, separators=(",", ":"), default=str)
    return f"{prefix}:{hashlib.sha256(canonical.encode()).hexdigest()[:32]}"
