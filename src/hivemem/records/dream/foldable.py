"""Which memories may be folded. A dream and the later checks of its folds both ask here.

Conditions are on the alias `e`. Only links that the dreamer can see count,
or its report would reveal the hidden ones.
"""

from typing import Any

from hivemem.kernel.access import visibility
from hivemem.kernel.experience_row import REDACTED, ExperienceRow, parsed_labels
from hivemem.kernel.filters import NOT_ARCHIVED
from hivemem.kernel.record_type import RecordType
from hivemem.kernel.view import View
from hivemem.model.session import DREAM_SOURCE, TURN_SOURCE
from hivemem.ranking import statements
from hivemem.records import insights, notes
from hivemem.records.access.grants import GRANTS
from hivemem.records.graph.mentions import MENTIONS
from hivemem.records.graph.relations import RELATIONS, SUPERSEDES
from hivemem.sql.clause import TRUE, Clause

DERIVED_FROM = "derived_from"
DUPLICATE_OF = "duplicate_of"
REFERENCES = (
    (RELATIONS, "source"),
    (RELATIONS, "target"),
    (MENTIONS, "experience"),
    (GRANTS, "experience"),
    (insights.SOURCES, "experience"),
)
"""The columns that can make an experience `anchored`."""


def readers_of(row: ExperienceRow) -> tuple[str | None, ...]:
    """Memories fold only where the same readers see them, and "I" means the same person."""
    return row.scope, row.agent if row.scope == "private" else None, row.user, row.speaker


def described_by(copy: ExperienceRow, keeper: ExperienceRow) -> bool:
    """Whether folding loses no tier, kind, details or metadata. A dreamt copy may lose them."""
    return copy.source == DREAM_SOURCE or (
        copy.tier == keeper.tier
        and copy.kind in ("generic", keeper.kind)
        and copy.details in (None, keeper.details)
        and copy.metadata in (None, keeper.metadata)
    )


def covered_by(copy: ExperienceRow, keeper: ExperienceRow) -> bool:
    """The keeper, as it is, says all that the copy does, to the same readers."""
    return (
        readers_of(copy) == readers_of(keeper)
        and described_by(copy, keeper)
        and {*parsed_labels(copy.tags or "[]")} <= {*parsed_labels(keeper.tags or "[]")}
        and {*parsed_labels(copy.files or "[]")} <= {*parsed_labels(keeper.files or "[]")}
        and statements.alike(statements.words_of(keeper.content), statements.words_of(copy.content))
    )


def memories(view: View) -> Clause:
    """What a dream may fold or evict. Remembered turns are a transcript, and so are left out."""
    no_turn = Clause("coalesce(e.source, '') <> ?", TURN_SOURCE)
    return visibility.readable(view) & NOT_ARCHIVED & no_turn


def comparable(view: View) -> Clause:
    """The memories that a dream compares, to find duplicates."""
    lasting = Clause("e.expires_at IS NULL AND e.content <> ?", REDACTED)
    corrected = _linked(view, RELATIONS, Clause("r.target = e.id AND r.type = ?", SUPERSEDES))
    return memories(view) & lasting & (Clause("e.superseded = 0") | ~corrected) & ~notes.IS_A_NOTE


def set_apart(view: View) -> Clause:
    """Comparable memories that must be left alone. It is slow, so test only candidates."""
    # A live duplicate of a live keeper was folded once, and someone chose to restore it.
    restored = Clause("r.source = e.id AND r.type = ?", DUPLICATE_OF)
    restored &= visibility.experience_at("target", visibility.NOT_DELETED)
    # A private memory that a grant or a delegation names has other readers than its duplicates.
    # They must neither lose it nor be shown the duplicates' labels.
    shared = Clause(
        "e.scope = 'private' AND (e.id IN (SELECT k.target FROM access_links k WHERE k.cid = ?)"
        " OR e.num IN (SELECT l.num FROM labels l WHERE l.cid = ? AND l.field = 'tags'"
        " AND l.label IN (SELECT k.tag FROM access_links k WHERE k.cid = ?)))",
        *[view.cid] * 3,
    )
    return _linked(view, RELATIONS, restored) | shared


def anchored(view: View) -> Clause:
    """Memories that are pinned, have a key or are referred to, and so must not be removed."""
    found = Clause("e.pinned = 1") | Clause("e.key IS NOT NULL")
    for end in ("source", "target"):
        related = Clause(f"r.{end} = e.id AND r.type NOT IN (?, ?)", DERIVED_FROM, DUPLICATE_OF)
        found |= _linked(view, RELATIONS, related)
    for table in (MENTIONS, GRANTS):
        found |= _linked(view, table, Clause("r.experience = e.id"))
    drawn = "SELECT s.insight FROM insight_sources s WHERE s.cid = e.cid AND s.experience = e.id"
    return found | _linked(view, insights.INSIGHTS, Clause(f"r.id IN ({drawn})"))


def _linked(view: View, table: RecordType[Any], link: Clause) -> Clause:
    link &= table.known(view) if view.agent and table.known else TRUE
    sql = f"EXISTS (SELECT 1 FROM {table.name} r WHERE r.cid = e.cid AND {link.sql})"
    return Clause(sql, *link.args)
