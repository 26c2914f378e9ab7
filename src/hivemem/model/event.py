"""Something that an agent did, as the event log keeps it."""

from dataclasses import dataclass, field
from datetime import datetime
from typing import Any
from uuid import UUID


@dataclass(frozen=True, slots=True)
class Event:
    """Something that an agent did, as `events.append` logged it.

    Attributes:
        id: The event's id.
        type: Your name for the kind of event.
        payload: The JSON value that was logged with it.
        agent: The agent that acted, or None for the owner.
        session: The id of the conversation that it belongs to.
        run: The name of the run that it belongs to.
        parent: The id of the event that caused it.
        trace_id: The id of its trace in your tracing system.
        span_id: The id of its span in that trace.
        model: The name of the model that was called.
        input_tokens: How many tokens the model read.
        output_tokens: How many tokens the model wrote.
        latency: How long it took, in seconds.
        cost: What it cost, in the unit that you chose.
        created_at: When it was logged.
        embedding: The vector that was logged with it.
    """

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
