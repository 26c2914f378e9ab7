"""A vector search: shortlist from the compressed scan, check in SQL, and rescore exactly."""

import numpy as np

from hivemem.index.protocol import Floats
from hivemem.index.sqlite.allowed import Allowed
from hivemem.index.sqlite.mirror import Mirror
from hivemem.index.sqlite.vectors import NUMBERED
from hivemem.kernel import experience_row
from hivemem.kernel.experience_row import ExperienceRow
from hivemem.kernel.filters import Selection
from hivemem.kernel.view import View
from hivemem.ranking.cosine import cosines

MISSED_SHARE = 0.005
"""Scoring goes on until the scan's errors can be expected to hide at most this part of the hits."""
BROAD_SHARE = 0.3
LEAST_ERRORS = 8
TIE = 1e-6
BATCH = 2048


def nearest(
    view: View, query: Floats, k: int, among: Selection
) -> list[tuple[ExperienceRow, float]]:
    search = _Search(view, query, k, among)
    while True:
        best = search.best()
        rows = experience_row.fetch_by_num(view, [num for _, num in best], among.test)
        if len(rows) == len(best):
            return [(rows[num], similarity) for similarity, num in best]
        search.start_checking()


class _Search:
    def __init__(self, view: View, query: Floats, k: int, among: Selection) -> None:
        self._view, self._query, self._k, self._test = view, query, k, among.test
        self._allowed = Allowed(view, among)
        self._tried: set[int] = set()
        self._scanned = False
        # Most filters refuse nothing, and then only the best candidates' rows need be read.
        self._checking = self._allowed.has_refused
        self._exact: dict[int, float] = {}

    def best(self) -> list[tuple[float, int]]:
        count = 2 * self._k + 44
        while not self._settle(count):
            count *= 4
        return sorted(zip(self._exact.values(), self._exact, strict=True), reverse=True)[: self._k]

    def start_checking(self) -> None:
        self._checking, self._tried, self._exact = True, set(), {}

    def _settle(self, count: int) -> bool:
        """Score as much of a shortlist as is needed. False if it leaves the top k in doubt."""
        k = self._k
        if (few := self._allowed.few()) is not None:
            self._score(few)
            return True
        nums, estimates, whole = self._shortlist(count)
        if not nums:
            return whole
        done, due = 0, min(k + k // 2 + 5, len(nums))
        while done < due:
            self._score(nums[done:due])
            # Past `count` the list has gaps, so it serves only if a filter has left enough before.
            if due > count and not whole and len(self._exact.keys() & nums[:count]) < 2 * k:
                return False
            done, due = due, self._due(nums, estimates, due)
            if due > len(nums):
                if done == len(nums):
                    return whole
                due = len(nums)
        return True

    def _shortlist(self, count: int) -> tuple[list[int], Floats, bool]:
        """Candidates, best first, their estimated similarities, and whether there are no others."""
        view, flags, share = self._view, self._allowed.flags, self._allowed.share
        if copied := self._allowed.shortlist(self._query, count):
            places, estimates = copied
            return (places + view.collective.numbers.start).tolist(), estimates, len(places) < count
        # A scan with a mask is slower, so a broad filter is first applied afterwards.
        masked = share < BROAD_SHARE or self._scanned
        count = count if masked else int(count / min(share, 1))
        mirror, self._scanned = view.state.cached(Mirror), True
        places, estimates = mirror.shortlist(view, self._query, count, flags if masked else None)
        whole = len(places) < count
        if flags is not None and not masked:
            kept = flags.take(places, mode="clip")
            places, estimates = places[kept], estimates[kept]
        return (places + view.collective.numbers.start).tolist(), estimates, whole

    def _score(self, nums: list[int]) -> None:
        """Find the exact similarity of those that are not seen to fail the filter."""
        untried = [num for num in nums if num not in self._tried]
        self._tried.update(untried)
        known = len(self._exact)
        for start in range(0, len(untried), BATCH):
            if rows := self._vectors(untried[start : start + BATCH]):
                passed, stored = zip(*rows, strict=True)
                self._exact.update(zip(passed, cosines(stored, self._query).tolist(), strict=True))
        self._allowed.refused(len(untried) - (len(self._exact) - known))

    def _vectors(self, nums: list[int]) -> list[tuple[int, bytes]]:
        if not self._checking:
            return self._view.tx.rows(NUMBERED, (nums,))
        source = experience_row.among(self._view, nums, self._test, "CROSS JOIN vectors v")
        sql = f"SELECT v.num, v.vector {source.sql} AND v.num = e.num"
        return self._view.tx.rows(sql, source.args)

    def _due(self, nums: list[int], estimates: Floats, done: int) -> int:
        """How far down the shortlist to score, judging by the scan's errors on the first `done`."""
        exact = self._exact
        pairs = zip(nums, estimates[:done].tolist(), strict=False)
        # A set, since copies of one vector tell no more than it does.
        errors = {exact[num] - estimate for num, estimate in pairs if num in exact}
        if len(exact) < self._k or len(errors) < LEAST_ERRORS:
            return 2 * done
        bias = sum(errors) / len(errors)
        spread = (sum((error - bias) ** 2 for error in errors) / (len(errors) - 1)) ** 0.5
        spread *= 1 + 1.5 / len(errors) ** 0.5  # It is itself only an estimate.
        gaps = (sorted(exact.values())[-self._k] + TIE - bias - estimates) / (spread + TIE / 8)
        chances = np.exp(-0.5 * np.maximum(gaps, 0) ** 2) / (2 + 1.6 * np.maximum(gaps, 0))
        # Those beyond the list count for as many again as its last.
        room = MISSED_SHARE * self._k - len(nums) * chances[-1]
        if room < 0:
            return len(nums) + 1
        return len(nums) - int(np.cumsum(chances[::-1]).searchsorted(room))
