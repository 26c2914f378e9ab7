"""The pinned experiences that lead a context."""

from hivemem.kernel.experience_row import REDACTED, ExperienceRow, fetch_by_num
from hivemem.kernel.filters import unindexed
from hivemem.kernel.view import View
from hivemem.sql.clause import TRUE, Clause


def in_turns(view: View, test: Clause, limit: int) -> list[ExperienceRow]:
    """The owner's pins come first. Agents then take turns, so that none can crowd out the rest.

    Each author's pins are ordered by importance, and then from the oldest.
    """
    where = Clause("e.pinned = 1") & unindexed(test & Clause("e.content <> ?", REDACTED))
    rank = "e.importance DESC, e.created_at, e.id"
    turn = f"row_number() OVER (PARTITION BY e.agent ORDER BY {rank})"
    rows = view.tx.rows(
        f"SELECT e.num FROM experiences e WHERE e.cid = ? AND {where.sql}"
        f" ORDER BY e.agent IS NOT NULL, {turn}, e.created_at, e.id LIMIT ?",
        (view.cid, *where.args, limit),
    )
    nums = [num for (num,) in rows]
    found = fetch_by_num(view, nums, TRUE) if nums else {}
    return [found[num] for num in nums]
