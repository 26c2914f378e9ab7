"""The experiences of a session, as a sequence of turns."""

from collections.abc import Sequence

from hivemem.kernel.access import visibility
from hivemem.kernel.view import View


def exist(view: View) -> bool:
    sql = "SELECT 1 FROM experiences e WHERE e.cid = ? AND e.session >= '' LIMIT 1"
    return bool(view.tx.value(sql, (view.cid,)))


def neighbours(
    view: View, nums: Sequence[int], offsets: Sequence[int]
) -> dict[int, list[int | None]]:
    """For each turn, the numbers of the readable turns at these offsets in its session."""
    readable = visibility.readable(view)
    columns = []
    for offset in offsets:
        side, order = ("<", "DESC") if offset < 0 else (">", "ASC")
        columns.append(
            "(SELECT e.num FROM experiences e WHERE e.cid = t.cid AND e.session = t.session"
            f" AND (e.created_at, e.num) {side} (t.created_at, t.num) AND {readable.sql}"
            f" ORDER BY e.created_at {order}, e.num {order} LIMIT 1 OFFSET {abs(offset) - 1})"
        )
    rows = view.tx.rows(
        f"SELECT t.num, {', '.join(columns)} FROM {view.tx.dialect.numbers}"
        " CROSS JOIN experiences t WHERE t.num = value AND t.cid = ?",
        (*readable.args * len(offsets), list(nums), view.cid),
    )
    return {num: around for num, *around in rows}
