"""Finds older records that a change, such as a grant, has just made visible to an agent."""

from typing import Any

from hivemem.flows.transfer import access, gather
from hivemem.flows.transfer.gather import Wanted
from hivemem.kernel.access import resolver
from hivemem.kernel.experience_row import EXPERIENCES
from hivemem.kernel.log import ChangeRow
from hivemem.kernel.record_type import RecordType
from hivemem.kernel.view import View
from hivemem.model.access import GROUP
from hivemem.records import inbox
from hivemem.records.access.delegations import DELEGATIONS
from hivemem.records.access.groups import MEMBERS
from hivemem.records.catalog import CATALOG
from hivemem.records.insights import INSIGHTS, SOURCES
from hivemem.records.sessions.messages import MESSAGES
from hivemem.sql.clause import Clause

MOST = 5000
"""Half of the largest batch. If more is revealed, a snapshot sends it in parts."""
_ACCESS_FIELDS = ("scope", "agent", "expires_at", "deleted_at", "quarantine_reason")
_ALSO_HIDDEN_WITH: dict[RecordType[Any], list[tuple[RecordType[Any], str]]] = {
    EXPERIENCES: [(MESSAGES, "turn")]
}


def add_revealed(view: View, agent: str, entries: list[ChangeRow], wanted: Wanted) -> bool:
    """Add it to `wanted`, or return False if it could be anything, and so takes a snapshot."""
    linked = resolver.principals_of(view, agent).linked
    if linked and (DELEGATIONS in wanted or MEMBERS in wanted):
        return False
    edited = [e for e in entries if e.entity == EXPERIENCES.entity and e.type != "created"]
    access_changed = gather.with_ids(EXPERIENCES, [e.id for e in edited if e.type == "shared"])
    for field in (*_ACCESS_FIELDS, "tags") if linked else _ACCESS_FIELDS:
        access_changed |= Clause("e.clocks LIKE ?", f'%"{field}"%')
    shown = gather.with_ids(EXPERIENCES, [e.id for e in edited]) & access_changed
    revealed: Wanted = {EXPERIENCES: _receivable(view, EXPERIENCES, shown)}
    if MEMBERS in wanted:  # A group's new member can read what was sent to it before.
        joined = gather.with_ids(MEMBERS, wanted[MEMBERS]) & access.receivable(view, MEMBERS)
        if groups := [GROUP + name for name in view.column(MEMBERS, "name", joined)]:
            sent = Clause("r.recipient = ANY(?)", groups)
            revealed[inbox.MESSAGES] = _receivable(view, inbox.MESSAGES, sent)
    for table in CATALOG.record_types.values():
        children = [*CATALOG.children[table], *_ALSO_HIDDEN_WITH.get(table, ())]
        for child, field in children if revealed.get(table) else ():
            found = _receivable(view, child, gather.with_ids(child, revealed[table], field))
            revealed.setdefault(child, []).extend(found)
    if sources := revealed.get(SOURCES):
        insights = view.column(SOURCES, "insight", gather.with_ids(SOURCES, sources))
        revealed[INSIGHTS] = _receivable(view, INSIGHTS, gather.with_ids(INSIGHTS, insights))
        theirs = gather.with_ids(SOURCES, revealed[INSIGHTS], "insight")
        revealed[SOURCES] = _receivable(view, SOURCES, theirs)
    if sum(map(len, revealed.values())) > MOST or gather.size_of(view, revealed) > 16 << 20:
        return False
    for table, ids in revealed.items():
        wanted[table] = list(dict.fromkeys([*wanted.get(table, ()), *ids]))
    return True


def _receivable(view: View, table: RecordType[Any], where: Clause) -> list[bytes]:
    where &= access.receivable(view, table)
    return view.column(table, "id", where, f"LIMIT {MOST + 1}")
