"""Knowledge derived from experiences. An insight is exactly as visible as all of its sources."""

import json
from collections.abc import Iterator, Sequence
from itertools import islice
from typing import NamedTuple, cast

from hivemem.errors import PermissionDeniedError, ValidationError
from hivemem.kernel.access import visibility
from hivemem.kernel.experience_row import EXPERIENCES, ExperienceRow
from hivemem.kernel.record_type import Edit, RecordType
from hivemem.kernel.view import View
from hivemem.kernel.write import Write
from hivemem.model import ids, validate
from hivemem.model.ids import ID_BYTES, split_ids, to_uuid
from hivemem.model.knowledge import Insight, InsightType
from hivemem.model.times import to_datetime
from hivemem.records.authorship import author_only
from hivemem.records.experiences import dependents
from hivemem.sql.clause import TRUE, Clause
from hivemem.sql.table import Index

MOST_SOURCES = 100
"""Every read of an insight checks each of its sources, so their number is limited."""


class InsightRow(NamedTuple):
    id: bytes
    created_at: int
    agent: str | None
    type: str
    confidence: float
    sources: bytes
    """The ids of the source experiences, concatenated. They never change."""
    tags: str | None
    content: str
    embedding: bytes | None


class SourceRow(NamedTuple):
    """Links an insight to one source. Erasing the source removes this row, and so the insight."""

    id: bytes
    insight: bytes
    experience: bytes


def every_source(condition: Clause) -> Clause:
    """For an insight with the alias `r`: all of its sources exist and meet a condition on `e`."""
    return Clause(
        f"length(r.sources) = {ID_BYTES} * (SELECT count(*)"
        " FROM insight_sources s CROSS JOIN experiences e"
        " WHERE s.cid = r.cid AND s.insight = r.id AND e.cid = s.cid AND e.id = s.experience"
        f" AND {condition.sql})",
        *condition.args,
    )


def sources_of(row: InsightRow) -> list[bytes]:
    return split_ids(row.sources)


def source_rows(row: InsightRow) -> list[SourceRow]:
    return [SourceRow(ids.derived("source", row.id, one), row.id, one) for one in sources_of(row)]


INSIGHTS = RecordType(
    "insight",
    "insights",
    InsightRow,
    indexes=[Index(("created_at", "id")), Index(("seq",))],
    readable=lambda view: every_source(visibility.readable(view)),
    known=lambda view: every_source(visibility.known(view)),
    audience=lambda view, row: dependents.common_audience(view, sources_of(row)),
    embeds="content",
)
SOURCES = RecordType(
    "insight_source",
    "insight_sources",
    SourceRow,
    indexes=[Index(("insight",)), Index(("experience",))],
    readable=lambda view: visibility.experience_at("experience", visibility.readable(view)),
    quiet=True,
    cascade={"experience": EXPERIENCES},
)
authorize = author_only(INSIGHTS)


def authorize_source(write: Write, edits: Sequence[Edit[SourceRow]]) -> None:
    """A writer may add or remove a source row only if an insight of its own lists that source."""
    for row in (row for edit in edits for row in edit if row):
        found = write.stored_by_id(INSIGHTS, [row.insight])
        if not (found and row in source_rows(found[0])):
            raise PermissionDeniedError("no insight names this source")
        authorize(write, [(found[0], None)])


def checked_sources(given: object) -> list[bytes]:
    sources = list(islice(validate.several("sources", given), MOST_SOURCES + 1))
    if not 1 <= len(sources) <= MOST_SOURCES:
        count = "more" if sources else "none"
        raise ValidationError(f"sources must name 1 to {MOST_SOURCES} experiences, got {count}")
    return list(dict.fromkeys(validate.identifier("sources", id) for id in sources))


def store(
    write: Write,
    content: str,
    sources: Sequence[bytes],
    *,
    type: str,
    confidence: float,
    tags: Sequence[str],
    embedding: bytes | None,
) -> InsightRow:
    """`sources` must not repeat."""
    dependents.required(write, sources)
    id, labels = write.new_id(), validate.to_json(tags) if tags else None
    row = InsightRow(
        id,
        write.stamp,
        write.agent,
        type,
        confidence,
        b"".join(sources),
        labels,
        content,
        embedding,
    )
    write.insert(INSIGHTS, [row])
    write.insert(SOURCES, source_rows(row))
    return row


def delete(write: Write, id: bytes) -> None:
    row = write.require(INSIGHTS, id)
    authorize(write, [(row, None)])
    write.remove(INSIGHTS, [row])


def derived_from(view: View, experience: bytes) -> Clause:
    sql = "r.id IN (SELECT s.insight FROM insight_sources s WHERE s.cid = ? AND s.experience = ?)"
    return Clause(sql, view.cid, experience)


def to_insight(row: InsightRow) -> Insight:
    return Insight(
        to_uuid(row.id),
        row.content,
        cast(InsightType, row.type),
        tuple(map(to_uuid, sources_of(row))),
        row.confidence,
        tuple(json.loads(row.tags or "[]")),
        row.agent,
        to_datetime(row.created_at),
    )


def problems(view: View) -> Iterator[str]:
    if count := view.count(INSIGHTS, ~every_source(TRUE)):
        yield f"{count} insights lack a source"


def cut_redacted_sources(write: Write, edits: Sequence[Edit[ExperienceRow]]) -> None:
    """Redacting an experience removes its source rows, and so the insights drawn from it."""
    if redacted := dependents.redacted(edits):
        write.remove(SOURCES, write.stored(SOURCES, Clause("r.experience = ANY(?)", redacted)))


def erase_with_source(write: Write, edits: Sequence[Edit[SourceRow]]) -> None:
    """An insight may quote any of its sources, so erasing one erases the insight."""
    if orphans := [old.insight for old, new in edits if old and new is None]:
        write.remove(INSIGHTS, write.stored_by_id(INSIGHTS, orphans))


def release_sources(write: Write, edits: Sequence[Edit[InsightRow]]) -> None:
    """Erasing an insight removes its source rows."""
    if gone := [old.id for old, new in edits if old and new is None]:
        write.remove(SOURCES, write.stored(SOURCES, Clause("r.insight = ANY(?)", gone)))
