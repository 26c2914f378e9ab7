"""How an experience is stored. Its alias in SQL is always `e`."""

import json
from collections.abc import Sequence
from functools import lru_cache
from typing import Any, NamedTuple, cast

from hivemem.kernel.access import visibility
from hivemem.kernel.record_type import REDACTION, RecordType
from hivemem.kernel.view import View
from hivemem.model.experience import Experience
from hivemem.model.ids import to_uuid
from hivemem.model.kinds import stored_details
from hivemem.model.times import to_datetime
from hivemem.sql.clause import Clause
from hivemem.sql.table import Index, Table

REDACTED = "[redacted]"
EVER_REDACTED = Clause("e.clocks LIKE ?", f'%"{REDACTION}"%')
"""The experience was redacted at some time, even if it has been given new content since."""


class ExperienceRow(NamedTuple):
    # The fields that can be long come last, so that testing the others never reads past a page.
    num: int
    """The number by which the search indexes know this experience."""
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
PINNED_INDEX = Index(("pinned",), "pinned = 1")
BY_SHORT_ID = Index(("short_id",), expression="substr(id, 13)")  # The last 4 of its 16 bytes.
EXPERIENCES = RecordType(
    "experience",
    "experiences",
    ExperienceRow,
    key=("num",),
    alias="e",
    indexes=[
        Index(("id",), unique=True),
        BY_SHORT_ID,
        Index(("created_at", "num")),
        Index(("key",), '"key" IS NOT NULL'),
        Index(("expires_at",), "expires_at IS NOT NULL"),
        Index(("deleted_at",), "deleted_at IS NOT NULL"),
        Index(("quarantine_reason",), "quarantine_reason IS NOT NULL"),
        Index(("archived",), "archived = 1"),
        PINNED_INDEX,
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
    # `dialect.numbers` makes a table of a list, with the one column `value`.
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


@lru_cache(maxsize=1024)
def parsed_labels(stored: str) -> tuple[str, ...]:
    """The tags or files in a column. Many rows have the same ones."""
    return tuple(json.loads(stored))


class _Unfrozen:
    """An `Experience` being filled in. A frozen dataclass's `__init__` is five times as slow."""

    __slots__ = Experience.__slots__


def to_experience(row: Any, embedding: tuple[float, ...] | None = None) -> Experience:
    made: Any = _Unfrozen()
    made.id = to_uuid(row.id)
    made.key = row.key
    made.version = row.version
    made.content = row.content
    made.kind = row.kind
    made.details = row.details and stored_details(row.kind, row.details)
    made.tier = row.tier
    made.tags = parsed_labels(row.tags) if row.tags else ()
    made.files = parsed_labels(row.files) if row.files else ()
    made.metadata = json.loads(row.metadata) if row.metadata else {}
    made.importance = row.importance
    made.confidence = row.confidence
    made.agent = row.agent
    made.user = row.user
    made.task = row.task
    made.session = row.session
    made.speaker = row.speaker
    made.source = row.source
    made.scope = row.scope
    made.created_at = to_datetime(row.created_at)
    made.updated_at = to_datetime(row.updated_at)
    made.expires_at = None if row.expires_at is None else to_datetime(row.expires_at)
    made.deleted_at = None if row.deleted_at is None else to_datetime(row.deleted_at)
    made.archived = bool(row.archived)
    made.pinned = bool(row.pinned)
    made.quarantine_reason = row.quarantine_reason
    made.access_count = row.access_count
    made.accessed_at = None if row.accessed_at is None else to_datetime(row.accessed_at)
    made.applications = row.applications
    made.reinforced_at = None if row.reinforced_at is None else to_datetime(row.reinforced_at)
    made.embedding = embedding
    made.__class__ = Experience
    return cast("Experience", made)
