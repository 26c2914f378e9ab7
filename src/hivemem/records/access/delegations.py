"""Delegation lets another agent use one of your permissions, on all your memories or on some."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from hivemem.errors import PermissionDeniedError
from hivemem.kernel.access import chains, visibility
from hivemem.kernel.access.chains import LinkRow, Requirement
from hivemem.kernel.experience_row import EXPERIENCES
from hivemem.kernel.record_type import Edit, RecordType
from hivemem.kernel.view import View
from hivemem.kernel.write import Write
from hivemem.model import times
from hivemem.model.access import RANKS, Delegation, holder_of
from hivemem.model.ids import split_ids, to_uuid
from hivemem.records.access import links
from hivemem.records.authorship import author_only
from hivemem.sql.clause import Clause, having


class DelegationRow(NamedTuple):
    id: bytes
    delegate: str
    permission: str
    depth: int
    expires_at: int | None
    tag: str | None
    agent: str | None
    created_at: int
    experiences: bytes | None
    """The ids of the experiences that it is limited to, concatenated. None means no such limit."""


def _readable(view: View) -> Clause:
    return having(agent=view.agent) | having(delegate=view.agent)


DELEGATIONS = RecordType(
    "delegation",
    "delegations",
    DelegationRow,
    readable=_readable,
    audience=lambda view, row: row.delegate,
)
authorize = author_only(DELEGATIONS)
"""Any agent may delegate: a delegation of what the agent does not hold has no effect."""


def delegate(
    write: Write,
    to: str,
    permission: str,
    *,
    depth: int,
    expiry: int | None,
    tag: str | None,
    ids: list[bytes] | None,
) -> DelegationRow:
    if ids is not None:
        if unseen := set(ids).difference(visibility.readable_among(write, ids)):
            raise write.missing(EXPERIENCES.entity, min(unseen))
        required = Requirement(RANKS[permission], steps=depth + 1, delegating=True)
        if refused := visibility.first_lacking(write, required, ids):
            raise PermissionDeniedError(
                f"{write.agent!r} cannot delegate {permission} on experience {to_uuid(refused)}"
                f" with depth {depth}: that takes the permission itself, and either a grant of"
                " delegate or a delegation of greater depth"
            )
    listed = None if ids is None else b"".join(sorted(set(ids)))
    terms = (to, permission, depth, expiry, tag)
    row = DelegationRow(write.new_id(), *terms, write.agent, write.now, listed)
    write.insert(DELEGATIONS, [row])
    return row


def revoke(write: Write, id: bytes) -> None:
    row = write.require(DELEGATIONS, id)
    authorize(write, [(row, None)])
    write.remove(DELEGATIONS, [row], "revoked")


def listed(view: View) -> list[DelegationRow]:
    return view.select(DELEGATIONS, links.unexpired(view), order="r.id")


def to_delegation(view: View, row: Any) -> Delegation:
    """The result lists only the experiences that the view can read."""
    ids = (
        None if row.experiences is None else sorted(visibility.readable_among(view, _targets(row)))
    )
    return Delegation(
        to_uuid(row.id),
        row.delegate,
        row.permission,
        row.agent,
        row.tag,
        None if ids is None else tuple(map(to_uuid, ids)),
        row.depth,
        times.to_datetime(row.created_at),
        times.to_optional_datetime(row.expires_at),
    )


def links_of(row: DelegationRow) -> list[LinkRow]:
    return links.links_for(row, holder_of(row.delegate), _targets(row), row.depth, row.tag)


def link(write: Write, edits: Sequence[Edit[DelegationRow]]) -> None:
    links.update(write, edits, links_of)


def _targets(row: DelegationRow) -> list[bytes]:
    return [chains.ANY_EXPERIENCE] if row.experiences is None else split_ids(row.experiences)
