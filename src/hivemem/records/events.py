"""The log of what agents did, which the database itself keeps from being changed.

The one change that it allows is the erasure of what an event says, when its user is erased.
"""

import json
import struct
from collections.abc import Sequence
from typing import NamedTuple

from hivemem.kernel.record_type import RecordType
from hivemem.kernel.write import Write
from hivemem.model.event import Event
from hivemem.model.ids import to_uuid
from hivemem.model.times import to_datetime
from hivemem.records.authorship import author_only, own
from hivemem.sql.table import Index


class EventRow(NamedTuple):
    id: bytes
    created_at: int
    agent: str | None
    type: str
    parent: bytes | None
    session: str | None
    run: str | None
    trace_id: str | None
    span_id: str | None
    model: str | None
    input_tokens: int | None
    output_tokens: int | None
    latency: float | None
    cost: float | None
    vector: bytes | None
    """Not an `embedding`: it is the caller's own, so it is audited and never re-embedded."""
    payload: str


EVENTS = RecordType(
    "event",
    "events",
    EventRow,
    indexes=[
        Index(("created_at", "id")),
        *(
            Index((name, "created_at", "id"), f'"{name}" IS NOT NULL')
            for name in ("agent", "session", "parent")
        ),
    ],
    append_only=True,
    erasable={"payload": "'null'", "vector": "NULL"},
    readable=own,
)
authorize = author_only(EVENTS)


def erased(row: EventRow) -> EventRow:
    return row._replace(payload="null", vector=None)


def erase_payloads(write: Write, rows: Sequence[EventRow]) -> int:
    """Returns how many had something to erase."""
    edits = [(row, erased(row)) for row in rows if row != erased(row)]
    write.update_many(EVENTS, edits)
    return len(edits)


def to_event(row: EventRow) -> Event:
    return Event(
        id=to_uuid(row.id),
        type=row.type,
        payload=json.loads(row.payload),
        agent=row.agent,
        session=row.session,
        run=row.run,
        parent=to_uuid(row.parent) if row.parent else None,
        trace_id=row.trace_id,
        span_id=row.span_id,
        model=row.model,
        input_tokens=row.input_tokens,
        output_tokens=row.output_tokens,
        latency=row.latency,
        cost=row.cost,
        created_at=to_datetime(row.created_at),
        embedding=struct.unpack(f"<{len(row.vector) // 4}f", row.vector) if row.vector else None,
    )
