"""What the replica of one agent may receive and send: the same as the agent may do locally."""

from typing import Any

from hivemem.errors import PermissionDeniedError
from hivemem.flows.transfer import gather, keys
from hivemem.flows.transfer.parcel import Record
from hivemem.kernel import log
from hivemem.kernel.access import visibility
from hivemem.kernel.experience_row import EXPERIENCES
from hivemem.kernel.record_type import RecordType
from hivemem.kernel.view import View
from hivemem.kernel.write import Write
from hivemem.model import times
from hivemem.records import insights
from hivemem.records.catalog import CATALOG
from hivemem.records.dream.derivations import DERIVATIONS
from hivemem.records.experiences import permissions
from hivemem.records.sessions import messages, sessions
from hivemem.sql.clause import TRUE, Clause

LARGEST_COUNT = 1 << 32
"""Far enough under what a peer accepts that no edit or sum can take a count past that."""


def receivable(view: View, table: RecordType[Any]) -> Clause:
    """The records to send. Deleted experiences are among them, so that the replica deletes too."""
    rule = table.known if table is EXPERIENCES else table.readable
    if not (rule and view.agent):
        return TRUE
    if table is insights.SOURCES:  # By itself it would reveal a hidden insight.
        visible = receivable(view, insights.INSIGHTS)
        return Clause(
            "EXISTS (SELECT 1 FROM (SELECT r.insight) AS source CROSS JOIN insights r"
            f" WHERE r.cid = ? AND r.id = source.insight AND {visible.sql})",
            *(view.cid, *visible.args),
        )
    return rule(view)


def authorize(write: Write, table: RecordType[Any], old: Record | None, new: Record | None) -> None:
    """Raise unless the agent could have made this change here. `old` or `new` may be None."""
    if table not in CATALOG.rules:
        visibility.require_owner(write.agent, f"change {table.name}")
    if new:
        _require_possible(write, table, old, new)
    before, after = old and old.row, new and new.row
    if table is not DERIVATIONS:  # It must stay with its memory, even one that was quarantined.
        _require_visible(write, table, before, after)
    CATALOG.rules[table](write, [(before, after)])
    if old and new and old.stamps.redacted_at() != new.stamps.redacted_at():
        visibility.require(write, permissions.TO_ERASE, [old.row])
    if table is EXPERIENCES and new:
        permissions.authorize(write, keys.displaced_by(write, before, new.row))


def tombstones_allowed(
    view: View, table: RecordType[Any], stamps: dict[bytes, int]
) -> dict[bytes, int]:
    """Which of an agent's tombstones to accept, for records that this database does not have.

    It accepts only those that `derivations.erase_sources` made for the agent's own sessions. Any
    other could block an id that someone else has yet to use.
    """
    if table is not DERIVATIONS or not stamps:
        return {}
    own = sessions.erasure_ids(view, sessions.belonging_to(view.agent, None))
    in_own = Clause("r.id = ANY(?) AND r.thread = ANY(?)", list(stamps), list(own))
    allowed = {*own.values(), *view.column(messages.MESSAGES, "id", in_own)}
    return {id: stamps[id] for id in stamps.keys() & allowed}


def recorded_by_others(view: View, swept: list[bytes]) -> set[bytes]:
    """Those of these experiences that the agent may not bring back, going by the audit chain."""
    if not (view.agent and swept):
        return set()
    own = Clause(
        "r.id = ANY(?) AND r.entity = ? AND r.type = 'created' AND r.agent = ?",
        *(swept, EXPERIENCES.entity, view.agent),
    )
    return set(swept).difference(view.column(log.AUDIT, "id", own))


def _require_possible(
    write: Write, table: RecordType[Any], old: Record | None, new: Record
) -> None:
    """Refuse what no call of the API produces, and so no permission rule has to consider."""
    if new.stamps.latest() > times.LATEST:
        raise PermissionDeniedError("its clock is past the year 9999")
    for field in ("version", "access_count", "applications"):
        if field in table.portable and getattr(new.row, field) > LARGEST_COUNT:
            raise PermissionDeniedError(f"its {field} is over {LARGEST_COUNT:,}")
    if not old and "agent" in table.portable and new.row.agent != write.agent:
        other = "the owner" if new.row.agent is None else repr(new.row.agent)
        raise PermissionDeniedError(f"{write.agent!r} cannot write as {other}")
    if table.id_of and table.id_of(new.row) != new.row.id:
        raise PermissionDeniedError("its id does not follow from its fields")
    if old and table.editable is not None:
        for field in table.portable:
            if field not in table.editable and getattr(old.row, field) != getattr(new.row, field):
                raise PermissionDeniedError(f"its {field} cannot be changed")


def _require_visible(view: View, table: RecordType[Any], old: Any, new: Any) -> None:
    """The agent must see the record's parents or, if it has none, the record that it changes.

    A deleted or expired experience counts as seen, since the agent may not have heard of that yet.
    """
    needed = [(parent, id) for _, parent, ids in gather.parents(table) for id in ids(old or new)]
    for parent, id in needed or ([(table, old.id)] if old else []):
        where = gather.with_ids(parent, [id]) & (parent.known(view) if parent.known else TRUE)
        if not view.column(parent, "id", where):
            raise view.missing(parent.entity, id)
