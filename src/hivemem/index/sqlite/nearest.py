"""Plans a vector search: shortlist from the scan, check in SQL, and rescore exactly."""

import numpy as np

from hivemem.index.protocol import Floats, Ints
from hivemem.index.sqlite.mirror import Mirror
from hivemem.index.sqlite.numbers import numbers
from hivemem.kernel import experience_row
from hivemem.kernel.experience_row import ExperienceRow
from hivemem.kernel.view import View
from hivemem.kernel.where import Selection
from hivemem.ranking.cosine import cosines
from hivemem.sql.clause import TRUE

SELECTIVE_SHARE = 0.04
"""Up to this part of a collective, listing a filter's matches is cheaper than over-fetching."""
FEW = 128
"""So few candidates are all scored exactly, with no scan."""
LONGEST_SHORTLIST = 2048
"""Past this, a scan spends its time on sorting."""
ERROR_MARGIN = 2.0
"""Standard deviations of the scan's error that a hit must lead all unscored candidates by."""
BATCH = 2048


def nearest(
    view: View, query: Floats, k: int, among: Selection
) -> list[tuple[ExperienceRow, float]]:
    search = _Search(view, query, k, among)
    allowed = _seeded(view, among)
    if allowed is None and not search.widen(None):
        # Few of the nearest pass the filter, so all that pass it are listed after all.
        select = f"SELECT e.num FROM experiences e WHERE e.cid = ? AND {among.scan.sql}"
        allowed = numbers(view, select, (view.cid, *among.scan.args))
    if allowed is not None and (len(allowed) <= FEW or not search.widen(allowed)):
        for start in range(0, len(allowed), BATCH):
            search.score(allowed[start : start + BATCH].tolist())
    best = sorted(search.similarities.items(), key=lambda hit: (-hit[1], -hit[0]))[:k]
    rows = experience_row.numbered(view, [num for num, _ in best], TRUE)
    return [(rows[num], similarity) for num, similarity in best]


def _seeded(view: View, among: Selection) -> Ints | None:
    """A short list that holds every match, if one of the filter's indexes gives one."""
    most = max(FEW, int(view.head.size * SELECTIVE_SHARE))
    for seed in among.seeds:
        # Counting is much cheaper than listing, and a broad filter would be listed in vain.
        counted = f"SELECT count(*) FROM ({seed.sql} LIMIT ?)"
        if view.tx.value(counted, (*seed.args, most + 1)) <= most:
            return numbers(view, seed.sql, seed.args)
    return None


class _Search:
    def __init__(self, view: View, query: Floats, k: int, among: Selection) -> None:
        self._view, self._query, self._k, self._test = view, query, k, among.test
        self._tried: set[int] = set()
        self.similarities: dict[int, float] = {}

    def widen(self, allowed: Ints | None) -> bool:
        """Score ever longer shortlists. False if the longest still leaves the top k in doubt."""
        mirror = self._view.space.own(Mirror)
        count = 2 * self._k + 76
        while True:
            listed, estimated = mirror.shortlist(self._view, self._query, count, allowed)
            nums, estimates = listed.tolist(), estimated.tolist()
            done, step = 0, self._k * 3 // 2 + 9
            while done < len(nums):
                self.score(nums[done : done + step])
                done += step
                if self._settled(nums[:done], estimates[:done]):
                    return True
                step = min(max(step, done // 2), BATCH)
            if len(nums) < count:
                return True
            count *= 4
            if count > max(LONGEST_SHORTLIST, 16 * self._k):
                return False

    def score(self, nums: list[int]) -> None:
        """Find the exact similarity of those that pass the filter."""
        untried = [num for num in nums if num not in self._tried]
        self._tried.update(untried)
        source = experience_row.among(self._view, untried, self._test, "CROSS JOIN vectors v")
        sql = f"SELECT v.num, v.vector {source.sql} AND v.num = e.num"
        if rows := self._view.tx.rows(sql, source.args):
            passed, stored = zip(*rows, strict=True)
            self.similarities.update(
                zip(passed, cosines(stored, self._query).tolist(), strict=True)
            )

    def _settled(self, nums: list[int], estimates: list[float]) -> bool:
        """Whether the scan's errors so far are too small to hide a better hit further down."""
        exact = self.similarities
        errors = [
            exact[num] - estimate
            for num, estimate in zip(nums, estimates, strict=True)
            if num in exact
        ]
        if len(exact) < self._k or len(errors) < 8:
            return False
        bias = sum(errors) / len(errors)
        spread: float = (sum((error - bias) ** 2 for error in errors) / len(errors)) ** 0.5
        kth = float(np.partition(list(exact.values()), -self._k)[-self._k])
        return kth >= estimates[-1] + bias + ERROR_MARGIN * spread
