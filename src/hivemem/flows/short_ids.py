"""Finds ids by their last digits.

Only what the actor may see is found, so that a hidden record never makes a short id ambiguous.
"""

from uuid import UUID

from hivemem.kernel.access import visibility
from hivemem.kernel.experience_row import BY_SHORT_ID, EXPERIENCES
from hivemem.kernel.store import Actor
from hivemem.model.ids import to_uuid
from hivemem.records.inbox import MESSAGES
from hivemem.sql.clause import Clause


def memories(actor: Actor, short: str, *, include_deleted: bool) -> list[UUID]:
    with actor.read() as view:
        visible = visibility.reachable(view) if include_deleted else visibility.readable(view)
        # Two steps, so that no planner prefers an index that the visibility condition names.
        ending = view.column(EXPERIENCES, "id", _ending(short))
        return [*map(to_uuid, visibility.ids_where(view, ending, visible))]


def messages(actor: Actor, short: str) -> list[UUID]:
    with actor.read() as view:
        return [to_uuid(row.id) for row in view.select(MESSAGES, _ending(short))]


def _ending(short: str) -> Clause:
    return Clause(f"{BY_SHORT_ID.expression} = ?", bytes.fromhex(short))
