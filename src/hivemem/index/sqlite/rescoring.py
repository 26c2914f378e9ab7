"""Scores candidates exactly, highest ceiling first, until no ceiling reaches the kth best score.

So the work adapts to the data, where a shortlist of fixed length would fail on tight clusters and
near-duplicates. An experience counts once, by its best vector.
"""

import math
from collections.abc import Iterable

import numpy as np

from hivemem.index.protocol import Floats, Ints
from hivemem.index.sqlite import stored
from hivemem.index.sqlite.exact import Shortlist, products
from hivemem.index.sqlite.filters import Matcher
from hivemem.index.sqlite.in_memory import InMemoryIndex
from hivemem.index.sqlite.stored import PART_BITS
from hivemem.kernel.view import View

REFINED_PER_HIT = 32
"""Candidates for each hit in the first round of refining, which is cheaper than a second round."""
TIE = 1e-6
"""Rounding can put a ceiling this far below an equal score."""
UNSCORED = (-math.inf, 0)


class Rescorer:
    def __init__(
        self, view: View, index: InMemoryIndex, query: Floats, k: int, matcher: Matcher
    ) -> None:
        self._view, self._index, self._query, self._k = view, index, query, k
        self._matcher, self._first_num = matcher, view.collective.numbers.start
        self.scores: dict[int, tuple[float, int]] = {}
        """By experience, the similarity and the key of its best vector so far."""
        self.bar = -math.inf
        """The similarity that a candidate must reach to be among the best k so far."""
        self._read: set[int] = set()
        """Keys whose vectors have been read."""
        self._closed: set[int] = set()
        """Experiences to skip: the filter refused them, or they were scored from their rows."""

    def best(self) -> list[tuple[float, int]]:
        """The similarity and number of the best k. Among equals, the newest comes first."""
        return [
            (max(min(similarity, 1.0), -1.0), (key >> PART_BITS) + self._first_num)
            for similarity, key in sorted(self.scores.values(), reverse=True)[: self._k]
        ]

    def score_from_rows(self, nums: Ints) -> None:
        """Score these experiences by their stored vectors, whatever the index says of them."""
        self._closed.update(nums.tolist())
        self._score_stored(stored.keys_of(self._view, nums))

    def reject(self, nums: list[int]) -> None:
        self._closed.update(nums)
        for num in nums:
            del self.scores[num]
        self._read = {key for _, key in self.scores.values()}  # The others were under the old bar.
        self._record(())

    def drain(self, shortlist: Shortlist) -> bool:
        """Score all that could be among the best. False if the filter was listed instead."""
        entries, ceilings, exact, refine = shortlist
        step, cut = self._k * (1 if exact else REFINED_PER_HIT if refine else 2), math.inf
        while cut > self.bar:
            if cut < math.inf or self.bar > -math.inf:
                left = ((ceilings >= self.bar) & (ceilings < cut)).nonzero()[0]
                entries, ceilings = entries[left], ceilings[left]
            if not len(entries):
                break
            if cut < math.inf and self._matcher.lists_rather_than_check(min(step, len(entries))):
                return False
            cut = _about_nth_highest(ceilings, step) - 2 * TIE  # Ties are taken in the same step.
            chosen = (ceilings >= cut).nonzero()[0]
            if not refine:
                self._score(entries[chosen], ceilings[chosen], exact)
            elif not self.drain(refine(entries[chosen])):
                return False
            step *= 3
        return True

    def _score(self, entries: Ints, ceilings: Floats, exact: bool) -> None:
        index, scores, closed, first = self._index, self.scores, self._closed, self._first_num
        if index.dead:
            alive = index.live.values[entries]
            entries, ceilings = entries[alive], ceilings[alive]
        keys = index.keys.values[entries].tolist()
        # A long text's other vectors are passed over, once they cannot beat its best.
        due = {
            key: ceiling
            for key, ceiling in zip(keys, ceilings.tolist(), strict=True)
            if (num := (key >> PART_BITS) + first) not in closed
            and key not in self._read
            and ceiling > scores.get(num, UNSCORED)[0]
        }
        if self._matcher.checks:
            unchecked = {(key >> PART_BITS) + first for key in due}.difference(scores)
            closed |= self._matcher.refuses(unchecked)
            due = {key: one for key, one in due.items() if (key >> PART_BITS) + first not in closed}
        if exact:
            self._record(due.items())
        elif due:
            self._read.update(due)
            self._score_stored(np.array(sorted(due)))

    def _score_stored(self, keys: Ints) -> None:
        for some in stored.in_batches(keys, len(self._query)):
            found, vectors = stored.read(self._view, some)
            similarities = products(vectors, self._query).tolist()
            self._record(zip(found.tolist(), similarities, strict=True))

    def _record(self, similarities: Iterable[tuple[int, float]]) -> None:
        scores, first, bar = self.scores, self._first_num, self.bar
        for key, similarity in similarities:
            num = (key >> PART_BITS) + first
            if similarity >= bar and similarity > scores.get(num, UNSCORED)[0]:
                scores[num] = (similarity, key)
        enough = len(scores) >= self._k
        self.bar = sorted(scores.values())[-self._k][0] - TIE if enough else -math.inf


def _about_nth_highest(values: Floats, n: int) -> float:
    """Roughly the nth highest value. Any value is safe, so a long array is only sampled."""
    if n >= len(values):
        return -math.inf
    stride = max(n // 16, 1) if len(values) > 16 * n else 1
    return float(np.partition(values[::stride], -(n // stride))[-(n // stride)])
