"""Tells an agent's replica to hide or blank an experience that the agent may no longer read.

It gets a stub: a record with no words in it, whose fields date from time 0. So it changes only
what its clocks name, and a replica that lacks the experience ignores it.
"""

from hivemem.flows.transfer import gather
from hivemem.flows.transfer.parcel import Record
from hivemem.kernel.experience_row import EVER_REDACTED, EXPERIENCES, REDACTED, ExperienceRow
from hivemem.kernel.record_type import REDACTION, Stamps
from hivemem.kernel.view import View
from hivemem.sql.clause import Clause

REASON = "quarantined at the hub"
QUARANTINED_OR_REDACTED = Clause("e.quarantine_reason IS NOT NULL") | EVER_REDACTED


def stubs(view: View, hidden: list[bytes]) -> list[Record]:
    found = gather.stored(view, EXPERIENCES, hidden, QUARANTINED_OR_REDACTED) if hidden else []
    return [_stub(one.row, one.stamps) for one in found]


def is_stub(record: Record) -> bool:
    return record.stamps.stamp == 0


def _stub(row: ExperienceRow, stamps: Stamps) -> Record:
    stub = ExperienceRow(0, row.id, created_at=0, updated_at=0, content=REDACTED)
    clocks = {REDACTION: stamps.redacted_at()}
    if row.quarantine_reason is not None:
        stub = stub._replace(quarantine_reason=REASON)
        # Just before the real reason's, so that this one never replaces that.
        clocks["quarantine_reason"] = max(stamps.of_field("quarantine_reason") - 1, 0)
    return Record(stub, Stamps.of(0, clocks))
