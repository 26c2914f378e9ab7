"""What a peer that is one agent may receive and change: what it could if it were here.

A noun that has no rule here cannot be changed by an agent at all.
"""

import json
from collections.abc import Callable
from typing import Any

from hivemem.errors import PermissionDeniedError
from hivemem.flows.replication import keys
from hivemem.flows.replication.parcel import Record
from hivemem.kernel import visibility
from hivemem.kernel.authority import Need
from hivemem.kernel.experience_row import EXPERIENCES, ExperienceRow
from hivemem.kernel.noun import REDACTION, Noun
from hivemem.kernel.view import View
from hivemem.kernel.write import Write
from hivemem.model import ids, times
from hivemem.model.access import RANKS
from hivemem.records import experiences, messages, relations, sessions
from hivemem.sql.clause import TRUE, Clause

Rule = Callable[[Write, Any, Any], None]
"""Is given a row before and after. One is None for an insert or a removal."""


def receivable(view: View, noun: Noun[Any]) -> Clause:
    """A deleted experience is still sent, or the agent's replica would never hear of it."""
    rule = noun.known if noun is EXPERIENCES else noun.readable
    return rule(view) if rule and view.agent else TRUE


def guard(write: Write, noun: Noun[Any], old: Record | None, new: Record | None) -> None:
    if noun.entity not in _RULES:
        visibility.require_owner(write.agent, f"change {noun.name}")
    if new and new.stamps.latest() > times.LATEST:
        raise PermissionDeniedError("its clock is past the year 9999")
    if new and not old and "agent" in noun.portable and new.row.agent != write.agent:
        raise PermissionDeniedError(f"{write.agent!r} cannot write as {new.row.agent!r}")
    _RULES[noun.entity](write, old.row if old else None, new.row if new else None)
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


def _experience(write: Write, old: ExperienceRow | None, new: ExperienceRow | None) -> None:
    if old:
        _known(write, old.id)
        swept = not new and old.expires_at is not None and old.expires_at <= write.now
        if not swept:
            erasing = not new or new.deleted_at != old.deleted_at
            visibility.require(write, "delete" if erasing else "write", [old])
    if not new:
        return
    if new.quarantine_reason is not None:
        visibility.require_owner(write.agent, "quarantine an experience")
    if old:
        experiences._authorise(write, old, new)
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
    _require(row.id == relations.id_of(row.source, row.target, row.type), "its id is not its own")
    _own(write, row)
    if old and new:
        _only(old, new, "strength", "metadata", "created_at")


def _session(write: Write, old: Any, new: Any) -> None:
    if not old:
        keeper = [new.agent] if new.scope == "private" else []
        _require(new.id == ids.derived("session", new.session, *keeper), "its id is not its own")
        return
    write.require(sessions.SESSIONS, old.id)
    if not new or new._replace(updated_at=old.updated_at) != old:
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


_RULES: dict[str, Rule] = {
    "experience": _experience,
    "version": _version,
    "tally": _tally,
    "relation": _relation,
    "session": _session,
    "message": _message,
    "grant": _grant,
    "delegation": _delegation,
}
