"""Permissions on single experiences.

A grant is never edited, and its id is never used again. So a replica cannot undo a revocation.
"""

from collections.abc import Sequence
from typing import Any, NamedTuple

from hivemem.errors import PermissionDeniedError
from hivemem.kernel.access import chains, resolver, visibility
from hivemem.kernel.access.chains import LinkRow, Requirement
from hivemem.kernel.experience_row import EXPERIENCES
from hivemem.kernel.record_type import OWNER_ONLY, Edit, RecordType
from hivemem.kernel.view import View
from hivemem.kernel.write import Write
from hivemem.model import times
from hivemem.model.access import RANKS, Grant, grantee_of
from hivemem.model.ids import to_uuid
from hivemem.records.access import links
from hivemem.records.authorship import removable
from hivemem.sql.clause import TRUE, Clause
from hivemem.sql.table import Index


class GrantRow(NamedTuple):
    id: bytes
    experience: bytes
    holder: str
    permission: str
    agent: str | None
    created_at: int
    expires_at: int | None


def _visible(view: View, state: Clause) -> Clause:
    """A grant is visible to its giver, its holder and the experience's admins.

    `state` is the condition that the experience must meet too, such as being readable.
    """
    if view.agent is not None:
        holders = resolver.principals_of(view, view.agent).holders
        party = Clause("(r.agent = ? OR r.holder = ANY(?))", view.agent, holders)
        state &= party | visibility.may(view, "admin")
    return TRUE if state is TRUE else visibility.experience_at("experience", state)


def _audience(view: View, row: GrantRow) -> str:
    to = grantee_of(row.holder)
    return to if isinstance(to, str) else row.agent or OWNER_ONLY


GRANTS = RecordType(
    "grant",
    "grants",
    GrantRow,
    indexes=[Index(("experience",))],
    readable=lambda view: _visible(view, visibility.readable(view)),
    known=lambda view: _visible(view, visibility.known(view)),
    audience=_audience,
    cascade={"experience": EXPERIENCES},
)


def authorize(write: Write, edits: Sequence[Edit[GrantRow]]) -> None:
    """To grant a permission, an agent needs both that permission and `share`.

    To revoke a grant that another agent gave, it needs `admin`.
    """
    for old, new in edits:
        if new:
            required = Requirement(max(RANKS[new.permission], RANKS["share"]), steps=1)
            if visibility.first_lacking(write, required, [new.experience]):
                raise PermissionDeniedError(
                    f"{write.agent!r} cannot grant {new.permission} on experience"
                    f" {to_uuid(new.experience)}: that takes share, the permission itself and, if"
                    " they were delegated, a step of depth"
                )
        elif old and old.agent != write.agent:
            visibility.require(write, "admin", write.stored_by_id(EXPERIENCES, [old.experience]))


def grant(write: Write, id: bytes, holder: str, permission: str, expiry: int | None) -> GrantRow:
    """Add a grant, in place of any that the writer gave this holder on this experience."""
    write.require(EXPERIENCES, id)
    row = GrantRow(write.new_id(), id, holder, permission, write.agent, write.now, expiry)
    authorize(write, [(None, row)])
    earlier = [row for row in _given_to(write, id, holder) if row.agent == write.agent]
    write.remove(GRANTS, earlier, "revoked")
    write.insert(GRANTS, [row])
    return row


def revoke(write: Write, id: bytes, holder: str) -> int:
    """Remove those of the holder's grants that the writer may revoke. Returns how many."""
    # This must work on a deleted experience too, or restoring it would bring the grant back.
    found = write.stored(EXPERIENCES, Clause("e.id = ?", id) & visibility.known(write))
    if not found:
        raise write.missing(EXPERIENCES.entity, id)
    rows = removable(write, _given_to(write, id, holder), authorize)
    if not rows:  # Only an admin may learn that there was nothing to revoke.
        visibility.require(write, "admin", found)
    write.remove(GRANTS, rows, "revoked")
    return len(rows)


def listed(view: View, id: bytes | None) -> list[GrantRow]:
    where = Clause("r.experience = ?", id) if id else TRUE
    return view.select(GRANTS, where & links.unexpired(view), order="r.id")


def to_grant(row: Any) -> Grant:
    return Grant(
        to_uuid(row.id),
        to_uuid(row.experience),
        grantee_of(row.holder),
        row.permission,
        row.agent,
        times.to_datetime(row.created_at),
        times.to_optional_datetime(row.expires_at),
    )


def links_of(row: GrantRow) -> list[LinkRow]:
    return links.links_for(row, row.holder, [row.experience], chains.GRANT_DEPTH, None)


def link(write: Write, edits: Sequence[Edit[GrantRow]]) -> None:
    links.update(write, edits, links_of)


def announce(write: Write, edits: Sequence[Edit[GrantRow]]) -> None:
    """Log the experience again, since the grantee's watchers were not shown its creation."""
    if shared := [new.experience for old, new in edits if new and not old]:
        rows = write.stored_by_id(EXPERIENCES, shared)
        stamps = [stamps for _, stamps in write.seqs_and_stamps(EXPERIENCES, rows)]
        write.update_many(EXPERIENCES, [(row, row) for row in rows], "shared", stamps)


def _given_to(view: View, id: bytes, holder: str) -> list[GrantRow]:
    return view.stored(GRANTS, Clause("r.experience = ? AND r.holder = ?", id, holder))
