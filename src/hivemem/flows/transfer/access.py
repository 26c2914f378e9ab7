"""What a peer that is one agent may receive and change: what it could if it were here.

A noun that has no rule here cannot be changed by an agent at all.
"""

import json
from collections.abc import Callable
from typing import Any

from hivemem.errors import PermissionDeniedError
from hivemem.flows.transfer import keys
from hivemem.flows.transfer.parcel import Record
from hivemem.kernel.access import visibility
from hivemem.kernel.access.chains import Need
from hivemem.kernel.experience_row import EXPERIENCES, ExperienceRow
from hivemem.kernel.record_type import REDACTION, RecordType
from hivemem.kernel.view import View
from hivemem.kernel.write import Write
from hivemem.model import times
from hivemem.model.access import RANKS
from hivemem.records import insights
from hivemem.records.checkpoints import CHECKPOINTS
from hivemem.records.experiences import writing
from hivemem.records.graph import entities, entity_links, mentions, relations
from hivemem.records.guard import screening
from hivemem.records.sessions import messages, sessions
from hivemem.sql.clause import TRUE, Clause

Rule = Callable[[Write, Any, Any], None]
"""Is given a row before and after. One is None for an insert or a removal."""
LARGEST_COUNT = 1 << 32
"""Far enough under what a peer accepts that no edit or sum can take a count past that."""


def receivable(view: View, record_type: RecordType[Any]) -> Clause:
    """A deleted experience is still sent, or the agent's replica would never hear of it."""
    rule = record_type.known if record_type is EXPERIENCES else record_type.readable
    if not (rule and view.agent):
        return TRUE
    if record_type is insights.SOURCES:  # Alone, it would tell of an insight that is hidden.
        shown = receivable(view, insights.INSIGHTS)
        return Clause(
            "EXISTS (SELECT 1 FROM (SELECT r.insight) AS source CROSS JOIN insights r"
            f" WHERE r.cid = ? AND r.id = source.insight AND {shown.sql})",
            *(view.cid, *shown.args),
        )
    return rule(view)


def guard(
    write: Write, record_type: RecordType[Any], old: Record | None, new: Record | None
) -> None:
    if record_type.entity not in _RULES:
        visibility.require_owner(write.agent, f"change {record_type.name}")
    if new:
        _require(new.stamps.latest() <= times.LATEST, "its clock is past the year 9999")
        for field in ("version", "access_count", "applications"):
            count = getattr(new.row, field) if field in record_type.portable else 0
            _require(count <= LARGEST_COUNT, f"its {field} is over {LARGEST_COUNT:,}")
    if new and not old and "agent" in record_type.portable and new.row.agent != write.agent:
        other = "the owner" if new.row.agent is None else repr(new.row.agent)
        raise PermissionDeniedError(f"{write.agent!r} cannot write as {other}")
    _RULES[record_type.entity](write, old.row if old else None, new.row if new else None)
    if old and new and old.stamps.by_field().get(REDACTION) != new.stamps.by_field().get(REDACTION):
        visibility.require(write, "delete", [old.row])


def _known(view: View, id: bytes) -> ExperienceRow:
    """Even if it has been deleted or has expired, which the agent may not have heard yet."""
    rows = view.stored(EXPERIENCES, Clause("e.id = ?", id) & visibility.known(view))
    if not rows:
        raise view.missing(EXPERIENCES.entity, id)
    return rows[0]


def _only(old: Any, new: Any, *changeable: str) -> None:
    for field in old._fields:
        if field not in changeable and getattr(old, field) != getattr(new, field):
            raise PermissionDeniedError(f"its {field} cannot be changed")


def _require(holds: object, reason: str) -> None:
    if not holds:
        raise PermissionDeniedError(reason)


def _own(write: Write, row: Any) -> None:
    _require(row.agent == write.agent, f"{write.agent!r} did not make it")


def _identified(row: Any, id: bytes) -> None:
    _require(row.id == id, "its id is not its own")


def _experience(write: Write, old: ExperienceRow | None, new: ExperienceRow | None) -> None:
    if old:
        _known(write, old.id)
        swept = not new and old.expires_at is not None and old.expires_at <= write.now
        if not swept:
            erasing = not new or new.deleted_at != old.deleted_at
            visibility.require(write, "delete" if erasing else "write", [old])
    if not new:
        return
    if new.quarantine_reason is not None and not screening.guard_of(write):
        visibility.require_owner(write.agent, "quarantine an experience")
    if old:
        writing.authorise(write, old, new)
    claims = not old or (old.key, old.scope, old.deleted_at) != (new.key, new.scope, None)
    if claims and new.key and new.deleted_at is None:  # Settling the key may delete its holder.
        rivals = [row for row in keys.holders(write, [new.key]) if keys.clash(row, new)]
        visibility.require(write, "delete", rivals)


def _version(write: Write, old: Any, new: Any) -> None:
    _require(new, "only the owner may trim history")
    current = _known(write, new.experience)
    visibility.require(write, "write", [current])
    if old:
        _only(old, new)
    _require(json.loads(new.body)["agent"] == current.agent, "it names another agent")


def _tally(write: Write, old: Any, new: Any) -> None:
    _require(new, "a use cannot be taken back")
    _known(write, new.experience)
    if old:
        rising = new.access_count >= old.access_count and new.applications >= old.applications
        _require(rising and new.experience == old.experience, "a use cannot be taken back")


def _relation(write: Write, old: Any, new: Any) -> None:
    row = old or new
    _known(write, row.source)
    _known(write, row.target)
    _identified(row, relations.id_of(row.source, row.target, row.type))
    _own(write, row)
    if old and new:
        _only(old, new, "strength", "metadata", "created_at")


def _session(write: Write, old: Any, new: Any) -> None:
    if not old:
        _identified(new, sessions.id_of(new.session, new.scope, new.agent))
        return
    write.require(sessions.SESSIONS, old.id)
    if not new or new._replace(created_at=old.created_at, updated_at=old.updated_at) != old:
        sessions.require_keeper(write, old, "change")
    if new:
        _only(old, new, "created_at", "updated_at", "user", "max_messages", "metadata")


def _message(write: Write, old: Any, new: Any) -> None:
    session = write.require(sessions.SESSIONS, (old or new).thread)
    if not old:
        for turn in write.stored_by_id(EXPERIENCES, [new.turn]) if new.turn else ():
            _own(write, turn)
    elif new:
        _only(old, new, "consolidated")
    elif old.agent != write.agent:
        kept = session.max_messages and messages.latest(write, session, session.max_messages)
        if not kept or old.id >= kept[0].id:
            sessions.require_keeper(write, session, "remove another's message from")


def _grant(write: Write, old: Any, new: Any) -> None:
    _require(not (old and new), "a grant is never edited")
    row = old or new
    _known(write, row.experience)
    if new or row.agent != write.agent:
        need = Need(max(RANKS[row.permission], RANKS["share"]), 1) if new else Need(RANKS["admin"])
        lacking = visibility.first_lacking(write, need, [row.experience])
        _require(not lacking, f"{write.agent!r} lacks the right to give or revoke it")


def _delegation(write: Write, old: Any, new: Any) -> None:
    # One that lends more than its giver holds is inert.
    _require(not (old and new), "a delegation is never edited")
    _own(write, old or new)


def _insight(write: Write, old: Any, new: Any) -> None:
    _require(not (old and new), "an insight is never edited")
    _own(write, old or new)
    for source in insights.sources_of(new) if new else ():
        _known(write, source)


def _insight_source(write: Write, old: Any, new: Any) -> None:
    _require(not (old and new), "a source is never edited")
    row = old or new
    _identified(row, insights.tie_id(row.insight, row.experience))
    found = write.stored_by_id(insights.INSIGHTS, [row.insight])
    _require(found and row.experience in insights.sources_of(found[0]), "no insight rests on it")
    _own(write, found[0])


def _entity(write: Write, old: Any, new: Any) -> None:
    if not old:
        _identified(new, entities.id_of(new.name))
        return
    if not new or new.merged_into != old.merged_into:
        _own(write, entities.families(write, [old.id])[old.id].head)
    if new:
        _only(old, new, "type", "merged_into", "created_at", "updated_at")


def _entity_property(write: Write, old: Any, new: Any) -> None:
    if new:
        _identified(new, entities.property_id(new.entity, new.name))


def _entity_link(write: Write, old: Any, new: Any) -> None:
    if new:
        _identified(new, entity_links.id_of(new.source, new.target, new.type))
    else:
        _own(write, old)


def _mention(write: Write, old: Any, new: Any) -> None:
    _known(write, (old or new).experience)
    if new:
        _identified(new, mentions.id_of(new.entity, new.experience))
    else:
        _own(write, old)


def _event(write: Write, old: Any, new: Any) -> None:
    _own(write, old or new)


def _checkpoint(write: Write, old: Any, new: Any) -> None:
    _own(write, old or new)
    if old and new:
        _only(old, new, "parent", "merged_from")


def _checkpoint_pin(write: Write, old: Any, new: Any) -> None:
    _require(not (old and new), "a checkpoint's versions are never edited")
    write.require(CHECKPOINTS, (old or new).checkpoint)


_RULES: dict[str, Rule] = {
    "experience": _experience,
    "version": _version,
    "tally": _tally,
    "relation": _relation,
    "session": _session,
    "message": _message,
    "grant": _grant,
    "delegation": _delegation,
    "insight": _insight,
    "insight_source": _insight_source,
    "entity": _entity,
    "entity_property": _entity_property,
    "entity_link": _entity_link,
    "mention": _mention,
    "event": _event,
    "checkpoint": _checkpoint,
    "checkpoint_pin": _checkpoint_pin,
}
