"""Finds experiences by the last digits of their ids."""

from hivemem.kernel.access import visibility
from hivemem.kernel.experience_row import BY_SHORT_ID, EXPERIENCES
from hivemem.kernel.store import Actor
from hivemem.sql.clause import Clause


def ids_ending(actor: Actor, short: str, *, include_deleted: bool) -> list[bytes]:
    """Only those that the actor may see, so that hidden ones never make a short id ambiguous."""
    with actor.read() as view:
        visible = visibility.reachable(view) if include_deleted else visibility.readable(view)
        # Two steps, so that no planner prefers an index that the visibility condition names.
        ending = Clause(f"{BY_SHORT_ID.expression} = ?", bytes.fromhex(short))
        return visibility.ids_where(view, view.column(EXPERIENCES, "id", ending), visible)
