"""Finds what has taken the place of superseded experiences."""

from collections.abc import Sequence

from hivemem.kernel.experience_row import EXPERIENCES, ExperienceRow
from hivemem.kernel.view import View
from hivemem.records.graph.relations import RELATIONS, SUPERSEDES
from hivemem.sql.clause import Clause


def corrections(
    view: View, rows: Sequence[ExperienceRow], test: Clause
) -> dict[int, ExperienceRow | None]:
    """For each superseded row, by number: its latest correction, or None if that fails `test`.

    A correction that the view cannot read supersedes nothing, and nor does a cycle of them.
    """
    starts = [row for row in rows if row.superseded]
    successor: dict[bytes, bytes] = {}
    frontier = [row.id for row in starts]
    while frontier:
        links = Clause("r.target = ANY(?) AND r.type = ?", frontier, SUPERSEDES)
        newest = {
            r.target: r.source for r in view.select(RELATIONS, links, order="r.created_at, r.id")
        }
        successor |= newest
        frontier = list(set(newest.values()) - successor.keys())
    ends = {row.num: end for row in starts if (end := _end_of_chain(successor, row.id))}
    if not ends:
        return {}
    passing = view.stored(EXPERIENCES, Clause("e.id = ANY(?)", list(ends.values())) & test)
    by_id = {row.id: row for row in passing}
    return {num: by_id.get(end) for num, end in ends.items()}


def _end_of_chain(successor: dict[bytes, bytes], start: bytes) -> bytes | None:
    seen, id = {start}, start
    while id in successor:
        id = successor[id]
        if id in seen:
            return None
        seen.add(id)
    return None if id == start else id
