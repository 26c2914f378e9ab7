"""Chains of checkpoints. Each agent has its own threads, even where two use the same name."""

import json
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from hivemem.kernel.access import visibility
from hivemem.kernel.experience_row import EXPERIENCES
from hivemem.kernel.record_type import OWNER_ONLY, Edit, RecordType
from hivemem.kernel.view import View
from hivemem.kernel.write import Write
from hivemem.model import ids, times
from hivemem.model.checkpoint import Checkpoint
from hivemem.records.authorship import author_only, own
from hivemem.sql.clause import TRUE, Clause
from hivemem.sql.table import Index

ABSENT = 0
"""The version of an experience that a checkpoint does not hold."""


class CheckpointRow(NamedTuple):
    id: bytes
    created_at: int
    thread: str
    agent: str | None
    branch: str
    parent: bytes | None
    merged_from: bytes | None
    as_of: int | None
    label: str | None
    state: str


class PinRow(NamedTuple):
    """The version of an experience that a checkpoint holds, whatever its `as_of` would give."""

    id: bytes
    checkpoint: bytes
    experience: bytes
    version: int


def _pin_readable(view: View) -> Clause:
    readable = visibility.experience_at("experience", visibility.readable(view))
    if view.agent is None:
        return readable
    return readable & Clause(
        "EXISTS (SELECT 1 FROM checkpoints c"
        " WHERE c.cid = r.cid AND c.id = r.checkpoint AND c.agent = ?)",
        view.agent,
    )


CHECKPOINTS = RecordType(
    "checkpoint",
    "checkpoints",
    CheckpointRow,
    indexes=[
        Index(("thread", "agent", "branch", "id")),
        Index(("thread", "label", "id"), "label IS NOT NULL"),
        Index(("parent",)),
        Index(("merged_from",), "merged_from IS NOT NULL"),
    ],
    readable=own,
    audience=lambda view, row: row.agent or OWNER_ONLY,
    editable=("parent", "merged_from"),
)
PINS = RecordType(
    "checkpoint_pin",
    "checkpoint_pins",
    PinRow,
    indexes=[Index(("checkpoint",)), Index(("experience",))],
    readable=_pin_readable,
    quiet=True,
    cascade={"checkpoint": CHECKPOINTS, "experience": EXPERIENCES},
)
authorize = author_only(CHECKPOINTS)


def authorize_pin(write: Write, edits: Sequence[Edit[PinRow]]) -> None:
    """Whoever can read a checkpoint, which is its agent or the owner, may set its pins."""


def on_thread(thread: str, agent: str | None, branch: str | None = None) -> Clause:
    whose = Clause("r.agent IS NULL") if agent is None else Clause("r.agent = ?", agent)
    which = TRUE if branch is None else Clause("r.branch = ?", branch)
    return Clause("r.thread = ?", thread) & whose & which


def head(view: View, thread: str, agent: str | None, branch: str) -> CheckpointRow | None:
    """The latest checkpoint of a branch."""
    # Ordering by the index's other columns too makes PostgreSQL use it when the agent is NULL.
    order = "r.agent DESC, r.branch DESC, r.id DESC"
    rows = view.select(CHECKPOINTS, on_thread(thread, agent, branch), order=order, limit=1)
    return rows[0] if rows else None


def add(write: Write, row: CheckpointRow, pins: Mapping[bytes, int]) -> CheckpointRow:
    """Store a row, with a new id and time, as the head of its branch."""
    row = row._replace(id=write.new_id(), created_at=write.now)
    write.insert(CHECKPOINTS, [row])
    write.insert(PINS, [PinRow(write.new_id(), row.id, *pin) for pin in sorted(pins.items())])
    return row


def pins_of(view: View, row: CheckpointRow) -> dict[bytes, int]:
    """The pinned version of each experience, including those that the view may not read."""
    pins = view.stored(PINS, Clause("r.checkpoint = ?", row.id))
    return {pin.experience: pin.version for pin in pins}


def common_ancestor(view: View, one: CheckpointRow, other: CheckpointRow) -> CheckpointRow | None:
    """The latest ancestor of both. A checkpoint counts as its own ancestor."""
    thread = on_thread(one.thread, one.agent)
    sql = f"SELECT id, parent, merged_from FROM checkpoints r WHERE cid = ? AND {thread.sql}"
    parents = {id: links for id, *links in view.tx.rows(sql, (view.cid, *thread.args))}

    def lineage(start: bytes) -> set[bytes]:
        seen, waiting = set(), [start]
        while waiting:
            if (id := waiting.pop()) in parents and id not in seen:
                seen.add(id)
                waiting += parents[id]
        return seen

    shared = lineage(one.id) & lineage(other.id)
    return view.find(CHECKPOINTS, max(shared)) if shared else None


def delete(write: Write, rows: Sequence[CheckpointRow]) -> None:
    """Erase checkpoints. Their children are attached to the nearest ancestor that is left."""
    new_parent: dict[bytes | None, bytes | None] = {}
    for row in sorted(rows):  # A parent's id sorts before its child's.
        new_parent[row.id] = new_parent.get(row.parent, row.parent)
    write.remove(CHECKPOINTS, rows)
    for link in ("parent", "merged_from") if rows else ():
        for row in write.stored(CHECKPOINTS, Clause(f"r.{link} = ANY(?)", list(new_parent))):
            write.update(CHECKPOINTS, row, **{link: new_parent[getattr(row, link)]})


def to_models(view: View, rows: Sequence[CheckpointRow]) -> list[Checkpoint]:
    named: dict[bytes, list[PinRow]] = {row.id: [] for row in rows}
    held = Clause("r.checkpoint = ANY(?) AND r.version <> ?", list(named), ABSENT)
    for pin in view.select(PINS, held, order="r.id") if rows else ():
        named[pin.checkpoint].append(pin)
    return [
        Checkpoint(
            id=ids.to_uuid(row.id),
            thread=row.thread,
            branch=row.branch,
            agent=row.agent,
            parent=ids.to_uuid(row.parent) if row.parent else None,
            merged_from=ids.to_uuid(row.merged_from) if row.merged_from else None,
            label=row.label,
            state=json.loads(row.state),
            experiences={ids.to_uuid(pin.experience): pin.version for pin in named[row.id]},
            as_of=times.to_optional_datetime(row.as_of),
            created_at=times.to_datetime(row.created_at),
        )
        for row in rows
    ]
