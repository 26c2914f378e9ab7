"""Experiences held back from every read until the owner has reviewed them."""

from hivemem.errors import ConflictError
from hivemem.kernel.experience_row import EXPERIENCES, ExperienceRow
from hivemem.kernel.view import View
from hivemem.kernel.write import Write
from hivemem.model.ids import to_uuid
from hivemem.records.dream import derivations
from hivemem.records.experiences import versions, writing
from hivemem.sql.clause import TRUE, Clause


def held(view: View, where: Clause = TRUE) -> list[ExperienceRow]:
    pending = Clause(
        "e.quarantine_reason >= '' AND (e.expires_at IS NULL OR e.expires_at > ?)", view.now
    )
    return sorted(view.stored(EXPERIENCES, pending & where), key=lambda row: row.id)


def hold(write: Write, id: bytes, reason: str) -> None:
    row = write.require(EXPERIENCES, id)
    versions.save_revisions(write, [(row, row._replace(quarantine_reason=reason))], "quarantined")


def release(write: Write, id: bytes) -> ExperienceRow:
    row = _required(write, id)
    if derivations.has_quarantined_source(write, id):
        raise ConflictError(
            f"experience {to_uuid(id)} was dreamt from a turn that is in quarantine:"
            " release or reject that turn"
        )
    writing.require_free_key(write, id, row.key)
    return versions.save_revisions(
        write, [(row, row._replace(quarantine_reason=None))], "released"
    )[0]


def reject(write: Write, id: bytes) -> None:
    write.remove(EXPERIENCES, [_required(write, id)], "purged")


def _required(view: View, id: bytes) -> ExperienceRow:
    rows = held(view, Clause("e.id = ?", id))
    if not rows:
        raise view.missing("quarantined experience", id)
    return rows[0]
