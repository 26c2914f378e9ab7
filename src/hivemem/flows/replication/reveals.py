"""Finds what a change lets an agent see that was hidden from it when the log passed by."""

from typing import Any

from hivemem.flows.replication import agents, gather
from hivemem.flows.replication.gather import Wanted
from hivemem.kernel import authority
from hivemem.kernel.catalog import catalog
from hivemem.kernel.experience_row import EXPERIENCES
from hivemem.kernel.log import ChangeRow
from hivemem.kernel.noun import Noun
from hivemem.kernel.view import View
from hivemem.records.delegations import DELEGATIONS
from hivemem.records.groups import MEMBERS
from hivemem.records.insights import INSIGHTS, SOURCES
from hivemem.records.messages import MESSAGES
from hivemem.sql.clause import Clause

MOST = 5000
_GATES = ("scope", "agent", "expires_at", "deleted_at", "quarantine_reason")
_ALSO_HIDDEN_WITH: dict[Noun[Any], list[tuple[Noun[Any], str]]] = {
    EXPERIENCES: [(MESSAGES, "turn")]
}


def add_revealed(view: View, agent: str, entries: list[ChangeRow], wanted: Wanted) -> bool:
    """Add it to `wanted`, or return False if it could be anything, and so takes a snapshot."""
    linked = authority.standing(view, agent).linked
    if linked and (DELEGATIONS in wanted or MEMBERS in wanted):
        return False
    edited = [e for e in entries if e.entity == EXPERIENCES.entity and e.type != "created"]
    gated = gather.with_ids(EXPERIENCES, [e.id for e in edited if e.type == "shared"])
    for field in (*_GATES, "tags") if linked else _GATES:
        gated |= Clause("e.clocks LIKE ?", f'%"{field}"%')
    shown = gather.with_ids(EXPERIENCES, [e.id for e in edited]) & gated
    revealed: Wanted = {EXPERIENCES: _receivable(view, EXPERIENCES, shown)}
    for noun in catalog().nouns.values():
        followers = [*catalog().followers[noun], *_ALSO_HIDDEN_WITH.get(noun, ())]
        for follower, field in followers if revealed.get(noun) else ():
            found = _receivable(view, follower, gather.with_ids(follower, revealed[noun], field))
            revealed.setdefault(follower, []).extend(found)
    if sources := revealed.get(SOURCES):
        resting = gather.column(view, SOURCES, "insight", gather.with_ids(SOURCES, sources))
        revealed[INSIGHTS] = _receivable(view, INSIGHTS, gather.with_ids(INSIGHTS, resting))
        theirs = gather.with_ids(SOURCES, revealed[INSIGHTS], "insight")
        revealed[SOURCES] = _receivable(view, SOURCES, theirs)
    if sum(map(len, revealed.values())) > MOST or gather.weight(view, revealed) > 16 << 20:
        return False
    for noun, ids in revealed.items():
        wanted[noun] = list(dict.fromkeys([*wanted.get(noun, ()), *ids]))
    return True


def _receivable(view: View, noun: Noun[Any], where: Clause) -> list[bytes]:
    where &= agents.receivable(view, noun)
    return gather.column(view, noun, "id", where, f"LIMIT {MOST + 1}")
