"""Checkpoints, and what comparing and merging them gives."""

from dataclasses import dataclass, field
from datetime import datetime
from typing import Any, Literal, TypeAlias
from uuid import UUID

STATE_BYTES = 16 << 20  # A judgement: room for a long transcript, in one row that is read whole.
LANGGRAPH_THREAD = "langgraph:"
"""What the LangGraph adapter puts before the name of a graph's thread."""

Side: TypeAlias = Literal["source", "target"]


@dataclass(frozen=True, slots=True)
class Checkpoint:
    """An agent's state, and a reference to the memory that went with it.

    If `as_of` is set, it refers to all experiences as they were at that time. `experiences` maps
    ids to versions, which add to that or override it.
    """

    id: UUID
    thread: str
    branch: str
    agent: str | None
    parent: UUID | None
    merged_from: UUID | None
    label: str | None
    state: dict[str, Any] = field(hash=False)
    experiences: dict[UUID, int] = field(hash=False)
    as_of: datetime | None
    created_at: datetime


@dataclass(frozen=True, slots=True)
class Difference:
    """A state key with its values, or an experience's id with its versions. Absence is None."""

    item: str | UUID
    type: Literal["added", "removed", "changed"]
    before: Any = field(hash=False)
    after: Any = field(hash=False)


@dataclass(frozen=True, slots=True)
class CheckpointDiff:
    """What differs between two checkpoints. It is true when anything does."""

    state: tuple[Difference, ...]
    experiences: tuple[Difference, ...]

    def __bool__(self) -> bool:
        return bool(self.state or self.experiences)


@dataclass(frozen=True, slots=True)
class MergeConflict:
    """A state key or an experience that both sides changed, differently. Absence is None."""

    item: str | UUID
    base: Any = field(hash=False)
    source: Any = field(hash=False)
    target: Any = field(hash=False)


@dataclass(frozen=True, slots=True)
class MergeResult:
    """The target branch's new head, or None if conflicts stopped the merge. Then it is false."""

    checkpoint: Checkpoint | None
    conflicts: tuple[MergeConflict, ...]

    def __bool__(self) -> bool:
        return self.checkpoint is not None
