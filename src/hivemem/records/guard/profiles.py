"""Profiles and baselines, worked out from the rows when asked for.

A stored running mean would cost every write, drift under replication, and give away a purged
vector to anyone who had seen it before and after.
"""

from hivemem.index import indexes
from hivemem.index.protocol import Floats
from hivemem.kernel.access import visibility
from hivemem.kernel.experience_row import REDACTED
from hivemem.kernel.view import View
from hivemem.model.profile import Baseline, Profile
from hivemem.sql.clause import Clause

BATCH = 2000


def profiles(view: View, agent: str | None) -> list[Profile]:
    source = _recorded_by(view, agent)
    sql = f"SELECT e.agent, count(*), avg(e.importance), avg(length(e.content)) {source.sql}"
    rows = view.tx.rows(f"{sql} GROUP BY e.agent ORDER BY e.agent", source.args)
    return [Profile(name, count, weight, float(length)) for name, count, weight, length in rows]


def baseline(view: View, agent: str) -> Baseline | None:
    if not view.collective.dimension:
        return None
    import numpy as np

    source = _recorded_by(view, agent)
    nums = [num for (num,) in view.tx.rows(f"SELECT e.num {source.sql}", source.args)]
    count, sums = 0, np.zeros((2, view.collective.dimension))
    for start in range(0, len(nums), BATCH):
        vectors = directions(view, nums[start : start + BATCH]).astype(np.float64)
        count += len(vectors)
        sums += vectors.sum(axis=0), (vectors**2).sum(axis=0)
    if not count:
        return None
    mean, squares = sums / count
    variance = np.maximum(squares - mean**2, 0)
    return Baseline(agent, count, tuple(mean.tolist()), tuple(variance.tolist()))


def latest(view: View, agent: str, limit: int) -> list[tuple[int, float, int]]:
    """The number, importance and length of each of an agent's latest experiences."""
    source = _recorded_by(view, agent)
    return view.tx.rows(
        f"SELECT e.num, e.importance, length(e.content) {source.sql}"
        " ORDER BY e.created_at DESC, e.num DESC LIMIT ?",
        (*source.args, limit),
    )


def directions(view: View, nums: list[int]) -> Floats:
    from hivemem.ranking.cosine import matrix_of, unit

    stored = indexes(view).vectors.fetch(view, nums)
    return unit(matrix_of(list(stored.values()), view.collective.dimension or 0))


def _recorded_by(view: View, agent: str | None) -> Clause:
    """The FROM and WHERE for what the view can read of one agent's experiences, or of any's."""
    named = Clause("e.agent IS NOT NULL") if agent is None else Clause("e.agent = ?", agent)
    where = named & Clause("e.content <> ?", REDACTED) & visibility.readable(view)
    return Clause(f"FROM experiences e WHERE e.cid = ? AND {where.sql}", view.cid, *where.args)
