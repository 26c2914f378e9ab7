"""Named sets of agents, which the owner keeps. A group exists for as long as it has a member."""

from typing import NamedTuple

from hivemem.kernel.access import visibility
from hivemem.kernel.record_type import RecordType
from hivemem.kernel.view import View
from hivemem.kernel.write import Write
from hivemem.model import ids
from hivemem.sql.clause import having
from hivemem.sql.table import Index


class MemberRow(NamedTuple):
    id: bytes
    name: str
    member: str


MEMBERS = RecordType(
    "member",
    "members",
    MemberRow,
    indexes=[Index(("member",))],
    readable=lambda view: having(member=view.agent),
    audience=lambda view, row: row.member,
    derived_ids=True,
)


def set_membership(write: Write, group: str, agents: list[str], *, member: bool) -> None:
    visibility.require_owner(write.agent, "change a group")
    rows = {MemberRow(ids.derived("member", group, agent), group, agent) for agent in agents}
    present = write.stored_by_id(MEMBERS, [row.id for row in rows])
    if member:
        write.insert(MEMBERS, sorted(rows.difference(present)))
    else:
        write.remove(MEMBERS, present)


def listed(view: View) -> dict[str, list[str]]:
    groups: dict[str, list[str]] = {}
    for row in view.select(MEMBERS, order="r.name, r.member"):
        groups.setdefault(row.name, []).append(row.member)
    return groups
