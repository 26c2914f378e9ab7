"""Checkpoints, and what comparing and merging them gives."""

from dataclasses import dataclass, field
from datetime import datetime
from typing import Any, Literal, TypeAlias
from uuid import UUID

STATE_BYTES = 16 << 20  # A judgement: room for a long transcript, in one row that is read whole.
LANGGRAPH_THREAD = "langgraph:"
"""What the LangGraph adapter puts before the name of a graph's thread."""

Side: TypeAlias = Literal["source", "target"]
"""One side of a merge: the checkpoint that is merged, or the branch that receives it."""


@dataclass(frozen=True, slots=True)
class Checkpoint:
    """An agent's saved state, with a reference to the experiences as they stood at the time.

    Attributes:
        id: The checkpoint's id.
        thread: The run or conversation that it belongs to.
        branch: The branch of that thread.
        agent: The agent whose thread it is, or None for the owner.
        parent: The checkpoint before it, or None if it is the first.
        merged_from: The checkpoint that was merged in, if a merge saved this one.
        label: The label that it was saved with, if any.
        state: The JSON object that was saved.
        experiences: The version of each experience that it names, by id. These add to what `as_of`
            covers, or override it.
        as_of: If set, it refers to all experiences as they stood at this time.
        created_at: When it was saved.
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
    """One state key or experience that differs between two checkpoints.

    Attributes:
        item: The state key, or the experience's id.
        type: How it differs.
        before: The key's old value or the experience's old version. It is None if it was added.
        after: The new value or version. It is None if it was removed.
    """

    item: str | UUID
    type: Literal["added", "removed", "changed"]
    before: Any = field(hash=False)
    after: Any = field(hash=False)


@dataclass(frozen=True, slots=True)
class CheckpointDiff:
    """The result of `checkpoints.diff`. It counts as true if anything differs.

    Attributes:
        state: The top-level state keys that differ.
        experiences: The experiences that differ.
    """

    state: tuple[Difference, ...]
    experiences: tuple[Difference, ...]

    def __bool__(self) -> bool:
        return bool(self.state or self.experiences)


@dataclass(frozen=True, slots=True)
class MergeConflict:
    """A state key or an experience that the two sides of a merge changed in different ways.

    Attributes:
        item: The state key, or the experience's id.
        base: Its value or version in the common ancestor, or None if it was absent.
        source: Its value or version in the checkpoint that is merged, or None.
        target: Its value or version in the branch that receives the merge, or None.
    """

    item: str | UUID
    base: Any = field(hash=False)
    source: Any = field(hash=False)
    target: Any = field(hash=False)


@dataclass(frozen=True, slots=True)
class MergeResult:
    """The result of `checkpoints.merge`. It counts as false if conflicts stopped the merge.

    Attributes:
        checkpoint: The target branch's latest checkpoint after the merge, or None if it stopped.
        conflicts: The conflicts that were found, including those that `prefer` settled.
    """

    checkpoint: Checkpoint | None
    conflicts: tuple[MergeConflict, ...]

    def __bool__(self) -> bool:
        return self.checkpoint is not None
