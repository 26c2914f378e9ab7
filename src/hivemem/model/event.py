"""Something that an agent did, as the event log keeps it."""

from dataclasses import dataclass, field
from datetime import datetime
from typing import Any
from uuid import UUID


@dataclass(frozen=True, slots=True)
class Event:
    """One entry of the append-only log. `latency` is in seconds."""

    id: UUID
    type: str
    payload: Any = field(hash=False)
    agent: str | None
    session: str | None
    run: str | None
    parent: UUID | None
    trace_id: str | None
    span_id: str | None
    model: str | None
    input_tokens: int | None
    output_tokens: int | None
    latency: float | None
    cost: float | None
    created_at: datetime
    embedding: tuple[float, ...] | None = field(repr=False)
