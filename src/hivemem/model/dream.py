"""What a dream reports, and what a `DreamStore` takes and gives."""

from dataclasses import dataclass, field
from typing import Any
from uuid import UUID

from hivemem.model.session import Message


@dataclass(frozen=True, slots=True)
class DreamMemory:
    """A memory that a dream added or removed. One that a dry run would add has no id."""

    id: UUID | None
    content: str
    reason: str
    """The rule or "llm" that found it; for a removal, "duplicate" or "max_entries"."""


@dataclass(frozen=True, slots=True)
class DreamReport:
    """What a dream did or, in a dry run, would do."""

    sessions_processed: int
    sessions_pending: int
    """Those that still wait, the ones in `problems` included."""
    insights_extracted: int
    entries_added: int
    entries_removed: int
    added: tuple[DreamMemory, ...]
    removed: tuple[DreamMemory, ...]
    problems: tuple[str, ...]
    """Why sessions were left to be tried again."""
    dry_run: bool
    superseded: tuple[DreamMemory, ...] = ()
    """Those that a later fact replaces. An old fact that was learned late is in `added` too."""
    confirmed: tuple[DreamMemory, ...] = ()


@dataclass
class SessionData:
    """A whole conversation. A time of 0 means now."""

    session_id: str
    agent_id: str
    messages: list[Message]
    metadata: Any = None
    created_at_ms: int = 0
    updated_at_ms: int = 0


@dataclass
class MemoryEntry:
    """A memory, whose `score` is its confidence. A store sets `id` and `version` as it loads."""

    text: str
    score: float = 0.5
    metadata: Any = None
    id: UUID | None = field(default=None, compare=False)
    version: int | None = field(default=None, compare=False)


@dataclass
class CurationResult:
    """`to_remove_indices` are offsets in the list of existing memories that was curated."""

    to_add: list[MemoryEntry] = field(default_factory=list)
    to_remove_indices: list[int] = field(default_factory=list)
