"""The earlier states of experiences."""

import json
from collections.abc import Sequence
from typing import NamedTuple

from hivemem.errors import PermissionDeniedError
from hivemem.kernel.access import visibility
from hivemem.kernel.experience_row import EXPERIENCES, ExperienceRow
from hivemem.kernel.record_type import Edit, RecordType
from hivemem.kernel.view import View
from hivemem.kernel.write import Write
from hivemem.model import ids
from hivemem.model.validate import to_json
from hivemem.records.experiences import permissions
from hivemem.sql.clause import TRUE, Clause
from hivemem.sql.engine import Tx
from hivemem.sql.table import Index


class VersionRow(NamedTuple):
    id: bytes
    experience: bytes
    version: int
    updated_at: int
    scope: str
    body: str
    """The state's other fields, as JSON."""


def _readable(view: View) -> Clause:
    # Making an experience collective does not publish what it said while it was private.
    published = Clause("(r.scope = 'collective' OR e.scope = 'private' OR e.agent = ?)", view.agent)
    return visibility.experience_at(
        "experience", visibility.readable(view) & (TRUE if view.agent is None else published)
    )


VERSIONS = RecordType(
    "version",
    "versions",
    VersionRow,
    indexes=[Index(("experience", "version"))],
    readable=_readable,
    quiet=True,
    cascade={"experience": EXPERIENCES},
    derived_ids=True,
)
_BODY = [field for field in EXPERIENCES.portable if field not in VersionRow._fields]


def authorize(write: Write, edits: Sequence[Edit[VersionRow]]) -> None:
    """A version is added by one who may edit its experience, and trimmed only by the owner."""
    for _, new in edits:
        if new is None:
            visibility.require_owner(write.agent, "trim history")
            continue
        [current] = write.stored_by_id(EXPERIENCES, [new.experience])
        visibility.require(write, permissions.TO_EDIT, [current])
        if as_it_was(current, new).agent != current.agent:
            raise PermissionDeniedError("a version cannot name another agent")


def save_revisions(
    write: Write,
    edits: Sequence[tuple[ExperienceRow, ExperienceRow]],
    type: str,
    *,
    yielding: str | None = None,
) -> list[ExperienceRow]:
    """Make each new row the next version of the old one, which joins the history.

    The change of the field `yielding` is dated as early as it can be, so that it loses to any
    edit of that field on another replica.
    """
    kept = [_version_of(old) for old, _ in edits]
    arrived = {row.id for row in write.stored_by_id(VERSIONS, [row.id for row in kept])}
    write.insert(VERSIONS, [row for row in kept if row.id not in arrived])
    rows = [
        new._replace(version=old.version + 1, updated_at=write.edit_stamp) for old, new in edits
    ]
    pairs = [(old, row) for (old, _), row in zip(edits, rows, strict=True)]
    stamps = (
        [
            write.restamped(EXPERIENCES, type, earlier, pair).with_clock(
                yielding, earlier.of_field(yielding) + 1
            )
            for pair, (_, earlier) in zip(
                pairs, write.seqs_and_stamps(EXPERIENCES, rows), strict=True
            )
        ]
        if yielding
        else None
    )
    write.update_many(EXPERIENCES, pairs, type, stamps)
    return rows


def history(view: View, id: bytes) -> list[ExperienceRow]:
    """Oldest first, ending with the current state."""
    current = view.find(EXPERIENCES, id)
    if current is None:
        return []
    earlier = view.select(VERSIONS, Clause("r.experience = ?", id), order="r.version, r.updated_at")
    return [*(as_it_was(current, version) for version in earlier), current]


def as_it_was(current: ExperienceRow, version: VersionRow) -> ExperienceRow:
    return current._replace(
        version=version.version,
        updated_at=version.updated_at,
        scope=version.scope,
        **json.loads(version.body),
    )


def erase(write: Write, experiences: list[bytes]) -> None:
    write.remove(VERSIONS, write.stored(VERSIONS, Clause("r.experience = ANY(?)", experiences)))


def collectives_with_more_than(tx: Tx, keep: int) -> set[int]:
    """The collectives in which `surplus` finds anything."""
    sql = (
        "SELECT DISTINCT r.cid FROM versions r CROSS JOIN experiences e"
        " WHERE e.cid = r.cid AND e.id = r.experience AND r.version < e.version - ?"
    )
    return {cid for (cid,) in tx.rows(sql, (keep,))}


def surplus(view: View, keep: int, limit: int) -> list[VersionRow]:
    """Versions that are not among their experience's `keep` latest earlier ones."""
    outdated = visibility.experience_at("experience", Clause("r.version < e.version - ?", keep))
    return view.stored(VERSIONS, outdated, limit=limit)


def _version_of(row: ExperienceRow) -> VersionRow:
    id = ids.derived("version", row.id, f"{row.version} {row.updated_at}")
    body = to_json({field: getattr(row, field) for field in _BODY})
    return VersionRow(id, row.id, row.version, row.updated_at, row.scope, body)
