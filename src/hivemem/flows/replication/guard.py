"""Screens what an agent's replica pushes, since the guard may be off on that replica."""

from collections.abc import Iterator
from contextlib import contextmanager

from hivemem.flows.transfer.parcel import Parcel, Record
from hivemem.kernel.experience_row import EXPERIENCES, ExperienceRow
from hivemem.kernel.write import Write
from hivemem.records.experiences import versions
from hivemem.records.guard import screening


@contextmanager
def screened(write: Write, parcel: Parcel) -> Iterator[None]:
    """Wraps the merge of a parcel, and then quarantines the suspect experiences that it stored."""
    records = parcel.records.get(EXPERIENCES)
    if not (write.agent and records and screening.is_on(write)):
        yield
        return
    before = {row.id: row for row in write.stored_by_id(EXPERIENCES, [r.row.id for r in records])}
    reasons = _verdicts(write, [r for r in records if r.row.id not in before], None)
    known = [r for r in records if r.row.id in before]
    reasons |= _verdicts(write, known, [before[r.row.id] for r in known])
    yield
    edits = [
        (row, row._replace(quarantine_reason=reasons[row.id]))
        for row in write.stored_by_id(EXPERIENCES, list(reasons))
        if row != before.get(row.id) and row.quarantine_reason is None
    ]
    versions.save_revisions(write, edits, "quarantined")


def _verdicts(
    write: Write, records: list[Record], olds: list[ExperienceRow] | None
) -> dict[bytes, str]:
    vectors = None
    if records and (dimension := write.collective.dimension):
        import numpy as np

        redacted = np.ones(dimension, "<f4").tobytes()
        stored = b"".join(one.vector or redacted for one in records)
        vectors = np.frombuffer(stored, "<f4").reshape(-1, dimension)
    rows = screening.screened(write, olds, [one.row for one in records], vectors)
    return {row.id: row.quarantine_reason for row in rows if row.quarantine_reason}
