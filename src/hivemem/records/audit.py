"""Reading the audit chain's entries."""

from hivemem.kernel.log import AUDIT, AuditRow
from hivemem.kernel.view import View
from hivemem.model.audit import AuditEntry, spelled_head
from hivemem.model.ids import to_uuid
from hivemem.model.results import Page
from hivemem.model.times import to_datetime
from hivemem.sql.clause import Clause


def page(view: View, where: Clause, limit: int, after: int) -> Page[AuditEntry]:
    rows = view.stored(AUDIT, where & Clause("r.seq > ?", after), order="r.seq", limit=limit + 1)
    following = spelled_head(rows[-2].seq, rows[-2].hash) if len(rows) > limit else None
    return Page(map(_to_entry, rows[:limit]), following)


def latest(view: View, where: Clause) -> str | None:
    rows = view.stored(AUDIT, where, order="r.seq DESC", limit=1)
    return spelled_head(rows[0].seq, rows[0].hash) if rows else None


def _to_entry(row: AuditRow) -> AuditEntry:
    what = (row.entity, to_uuid(row.id), row.type)
    return AuditEntry(row.seq, to_datetime(row.at), row.agent, row.session, *what, row.hash.hex())
