"""How an experience is stored. Its alias in SQL is always `e`."""

import json
from collections.abc import Sequence
from typing import Any, NamedTuple

from hivemem.kernel.access import visibility
from hivemem.kernel.record_type import RecordType
from hivemem.kernel.view import View
from hivemem.model.experience import Experience
from hivemem.model.ids import to_uuid
from hivemem.model.kinds import stored_details
from hivemem.model.times import to_datetime, to_optional_datetime
from hivemem.sql.clause import Clause
from hivemem.sql.table import Index, Table

REDACTED = "[redacted]"


class ExperienceRow(NamedTuple):
    # The fields that can be long come last, so that testing the others never reads past a page.
    num: int
    """Its key in the search indexes."""
    id: bytes
    created_at: int
    updated_at: int
    version: int = 1
    key: str | None = None
    kind: str = "generic"
    tier: str = "episodic"
    scope: str = "collective"
    importance: float = 0.5
    confidence: float = 0.5
    agent: str | None = None
    user: str | None = None
    task: str | None = None
    session: str | None = None
    speaker: str | None = None
    source: str | None = None
    expires_at: int | None = None
    deleted_at: int | None = None
    archived: int = 0
    pinned: int = 0
    quarantine_reason: str | None = None
    vector_stamp: int = 0
    """When its vector was last replaced, so that a merge can tell whose vector wins."""
    superseded: int = 0
    """How many experiences supersede it, visible or not."""
    access_count: int = 0
    accessed_at: int | None = None
    applications: int = 0
    reinforced_at: int | None = None
    tags: str | None = None
    files: str | None = None
    details: str | None = None
    metadata: str | None = None
    content: str = ""


class LabelRow(NamedTuple):
    """An index of tags and files."""

    field: str
    label: str
    num: int


INDEXED_NAMES = ("session", "task", "user", "agent")
EXPERIENCES = RecordType(
    "experience",
    "experiences",
    ExperienceRow,
    key=("num",),
    alias="e",
    indexes=[
        Index(("id",), unique=True),
        Index(("created_at", "num")),
        Index(("key",), '"key" IS NOT NULL'),
        Index(("expires_at",), "expires_at IS NOT NULL"),
        Index(("deleted_at",), "deleted_at IS NOT NULL"),
        Index(("quarantine_reason",), "quarantine_reason IS NOT NULL"),
        Index(("archived",), "archived = 1"),
        Index(("scope",), "scope = 'private'"),
        *(Index((name, "created_at", "num"), f'"{name}" IS NOT NULL') for name in INDEXED_NAMES),
    ],
    readable=visibility.readable,
    known=visibility.known,
    audience=visibility.audience,
    editable=None,
    local=("num", "superseded", "access_count", "accessed_at", "applications", "reinforced_at"),
)
LABELS = Table("labels", LabelRow, key=("field", "label", "num"), narrow=True)


def among(view: View, nums: Sequence[int], where: Clause, joins: str = "") -> Clause:
    """The FROM and WHERE of a query for the experiences with these numbers that match."""
    # CROSS JOIN keeps SQLite from starting at an index that `where` names.
    return Clause(
        f"FROM {view.tx.dialect.numbers} CROSS JOIN experiences e {joins}"
        f" WHERE e.num = value AND e.cid = ? AND {where.sql}",
        *(list(nums), view.cid, *where.args),
    )


def fetch_by_num(view: View, nums: Sequence[int], where: Clause) -> dict[int, ExperienceRow]:
    """The rows with these numbers that match."""
    source = among(view, nums, where)
    rows = view.tx.rows(f"SELECT {EXPERIENCES.fields_sql} {source.sql}", source.args)
    return {row[0]: ExperienceRow._make(row) for row in rows}


def to_experience(row: Any, embedding: tuple[float, ...] | None = None) -> Experience:
    return Experience(
        id=to_uuid(row.id),
        key=row.key,
        version=row.version,
        content=row.content,
        kind=row.kind,
        details=stored_details(row.kind, row.details),
        tier=row.tier,
        tags=tuple(json.loads(row.tags)) if row.tags else (),
        files=tuple(json.loads(row.files)) if row.files else (),
        metadata=json.loads(row.metadata) if row.metadata else {},
        importance=row.importance,
        confidence=row.confidence,
        agent=row.agent,
        user=row.user,
        task=row.task,
        session=row.session,
        speaker=row.speaker,
        source=row.source,
        scope=row.scope,
        created_at=to_datetime(row.created_at),
        updated_at=to_datetime(row.updated_at),
        expires_at=to_optional_datetime(row.expires_at),
        deleted_at=to_optional_datetime(row.deleted_at),
        archived=bool(row.archived),
        pinned=bool(row.pinned),
        quarantine_reason=row.quarantine_reason,
        access_count=row.access_count,
        accessed_at=to_optional_datetime(row.accessed_at),
        applications=row.applications,
        reinforced_at=to_optional_datetime(row.reinforced_at),
        embedding=embedding,
    )
