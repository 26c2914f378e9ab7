"""What a dream reports, and what a `DreamStore` takes and gives."""

from dataclasses import dataclass, field
from typing import Any
from uuid import UUID

from hivemem.model.session import Message


@dataclass(frozen=True, slots=True)
class DreamMemory:
    """A memory that a dream added, removed, corrected or confirmed.

    Attributes:
        id: The experience's id, or None for one that a dry run would add.
        content: Its text.
        reason: The name of the rule that found it, or `"llm"`. For a removal it is `"duplicate"` or
            `"max_entries"`.
    """

    id: UUID | None
    content: str
    reason: str


@dataclass(frozen=True, slots=True)
class DreamReport:
    """What a dream did or, in a dry run, would have done.

    Attributes:
        sessions_processed: How many sessions it turned into memories.
        sessions_pending: How many still wait for a dream, including those in `problems`.
        insights_extracted: How many findings it drew from the sessions.
        entries_added: How many memories it added.
        entries_removed: How many memories it soft-deleted.
        added: The memories that it added.
        removed: The memories that it soft-deleted.
        problems: Why some sessions were left for the next dream to try again.
        dry_run: True if nothing was really changed.
        superseded: The memories that a later fact replaces. One that was already out of date when
            the dream found it is also in `added`.
        confirmed: The stored memories that a conversation confirmed.
    """

    sessions_processed: int
    sessions_pending: int
    insights_extracted: int
    entries_added: int
    entries_removed: int
    added: tuple[DreamMemory, ...]
    removed: tuple[DreamMemory, ...]
    problems: tuple[str, ...]
    dry_run: bool
    superseded: tuple[DreamMemory, ...] = ()
    confirmed: tuple[DreamMemory, ...] = ()


@dataclass
class SessionData:
    """A whole conversation, as a `DreamStore` takes and returns it.

    Attributes:
        session_id: The session's id.
        agent_id: The name of the agent that it belongs to.
        messages: Its messages, oldest first.
        metadata: Any JSON value.
        created_at_ms: When it began, in milliseconds since 1970. 0 means now.
        updated_at_ms: When it last changed, in the same form.
    """

    session_id: str
    agent_id: str
    messages: list[Message]
    metadata: Any = None
    created_at_ms: int = 0
    updated_at_ms: int = 0


@dataclass
class MemoryEntry:
    """A long-term memory, as a `DreamStore` takes and returns it.

    Attributes:
        text: What is remembered.
        score: The confidence in it, from 0 to 1.
        metadata: Any JSON value.
        id: The id of its experience, which the store sets when it loads the memory.
        version: That experience's version. `commit` uses it to notice a later change.
    """

    text: str
    score: float = 0.5
    metadata: Any = None
    id: UUID | None = field(default=None, compare=False)
    version: int | None = field(default=None, compare=False)


@dataclass
class CurationResult:
    """The changes that `DreamStore.commit` is to make to an agent's memories.

    Attributes:
        to_add: The memories to add.
        to_remove_indices: The positions, in the `existing` list, of the memories to remove.
    """

    to_add: list[MemoryEntry] = field(default_factory=list)
    to_remove_indices: list[int] = field(default_factory=list)
