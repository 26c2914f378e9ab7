"""Archiving, deleting, restoring and erasing experiences, one at a time or by filter."""

from collections.abc import Callable
from typing import Any, NamedTuple

from hivemem.kernel.access import visibility
from hivemem.kernel.experience_row import EXPERIENCES, REDACTED, ExperienceRow
from hivemem.kernel.filters import NOT_ARCHIVED, Selection, matching
from hivemem.kernel.view import View
from hivemem.kernel.write import Write
from hivemem.model.filter import Filter
from hivemem.records.experiences import versions, writing
from hivemem.records.experiences.permissions import TO_CHANGE, TO_EDIT, TO_ERASE
from hivemem.sql.clause import TRUE, Clause

Rows = list[ExperienceRow]
_REDACTABLE = ("details", "metadata", "tags", "files")
_NOT_BLANK = Clause(
    f"(e.content <> ? OR coalesce(e.{', e.'.join(_REDACTABLE)}) IS NOT NULL)", REDACTED
)


def _set(type: str, field: str, value: Callable[[Write], object]) -> Callable[[Write, Rows], None]:
    def apply(write: Write, rows: Rows) -> None:
        edits = [(row, row._replace(**{field: value(write)})) for row in rows]  # type: ignore[arg-type]
        versions.save_revisions(write, [(old, new) for old, new in edits if old != new], type)

    return apply


def _restore(write: Write, rows: Rows) -> None:
    for row in rows:
        if row.deleted_at is not None:
            writing.require_free_key(write, row.id, row.key)
    _set("restored", "deleted_at", lambda write: None)(write, rows)


def _redact(write: Write, rows: Rows) -> None:
    """Erase what an experience says, and keep who recorded it, when, and its links."""
    blank: dict[str, Any] = dict.fromkeys(_REDACTABLE)
    edits = [
        (
            row,
            row._replace(
                content=REDACTED, vector_stamp=max(write.stamp, row.vector_stamp + 1), **blank
            ),
        )
        for row in rows
    ]
    versions.save_revisions(write, edits, "redacted")
    versions.erase(write, [row.id for row in rows])


def _purge(write: Write, rows: Rows) -> None:
    write.remove(EXPERIENCES, rows, "purged")


class Action(NamedTuple):
    permission: str
    applies_to: Callable[[View], Clause]
    apply: Callable[[Write, Rows], None]
    pending: Clause = TRUE
    """It has not been done already."""


ACTIONS = {
    "archive": Action(
        TO_EDIT, visibility.readable, _set("archived", "archived", lambda write: 1), NOT_ARCHIVED
    ),
    "unarchive": Action(
        TO_EDIT, visibility.readable, _set("unarchived", "archived", lambda write: 0)
    ),
    "delete": Action(
        TO_CHANGE["deleted_at"],
        visibility.readable,
        _set("deleted", "deleted_at", lambda write: write.now),
    ),
    "restore": Action(TO_CHANGE["deleted_at"], visibility.reachable, _restore),
    "redact": Action(TO_ERASE, visibility.known, _redact, _NOT_BLANK),
    "purge": Action(TO_ERASE, visibility.known, _purge),
}


def apply_to(write: Write, id: bytes, name: str) -> None:
    action = ACTIONS[name]
    rows = write.stored(EXPERIENCES, Clause("e.id = ?", id) & action.applies_to(write))
    if not rows:
        raise write.missing(EXPERIENCES.entity, id)
    visibility.require(write, action.permission, rows)
    action.apply(write, rows)


def targets(view: View, where: Filter, name: str) -> Selection:
    """The matches that an action would change. Forbidden ones are left alone."""
    action = ACTIONS[name]
    allowed = action.applies_to(view) & visibility.may(view, action.permission) & action.pending
    return matching(view, where).narrowed(allowed)
