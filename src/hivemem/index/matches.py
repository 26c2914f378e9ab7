"""Scores every document that matches a query, with work bounded by document frequency."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from hivemem.index import indexes
from hivemem.index.documents import LENGTH_BITS, LENGTH_STEPS, REPEATS, repeated
from hivemem.index.protocol import Ints
from hivemem.kernel.view import View
from hivemem.ranking import bm25

MOST_TERMS = 64
COMMON_POSTINGS = 3000
COMMON_SHARE = 0.01
"""A term is common when it is in more documents than both of these."""


class Matches(NamedTuple):
    nums: Ints
    """Ascending."""
    scores: NDArray[np.float64]
    complete: bool
    """False if documents that hold only common terms were left out."""

    def of(self, nums: Sequence[int]) -> NDArray[np.float64]:
        """The score of each of these documents; 0 for one that does not match."""
        if not len(self.nums):
            return np.zeros(len(nums))
        places = np.searchsorted(self.nums, nums).clip(max=len(self.nums) - 1)
        return np.where(self.nums[places] == nums, self.scores[places], 0.0)

    def best(self, count: int) -> list[int]:
        """Best first, and among equals the newest first."""
        places = np.arange(len(self.nums))
        if count < len(places):
            places = np.flatnonzero(self.scores >= np.partition(self.scores, -count)[-count])
        ranked = places[np.argsort(self.scores[places], kind="stable")[::-1][:count]]
        best: list[int] = self.nums[ranked].tolist()
        return best


def matches_of(view: View, terms: Sequence[str], *, exhaustive: bool = False) -> Matches:
    """Unless `exhaustive`, a common term only adds to the scores of what rarer terms found."""
    keywords = indexes(view).keywords
    size = max(view.head.size, 1)
    limit = None if exhaustive else max(COMMON_POSTINGS, int(size * COMMON_SHARE))
    terms = sorted(terms, key=len, reverse=True)[:MOST_TERMS]
    found = {term: keywords.postings(view, term, limit=limit) for term in terms}
    found = {term: postings for term, postings in found.items() if len(postings)}
    frequency = {term: _frequency(view, postings, limit) for term, postings in found.items()}
    rare = [term for term, postings in found.items() if len(postings) != limit]
    if found and not rare:
        rare = [min(found, key=frequency.__getitem__)]
        found[rare[0]] = keywords.postings(view, rare[0])
    mean_length = max(view.head.words / size, 1)
    all_postings, all_scores = [np.empty(0, np.int64)], [np.empty(0)]
    for term, postings in found.items():
        beside = () if term in rare else rare
        if beside:
            postings = keywords.postings(view, term, beside=beside)
        counts = np.ones(len(postings))
        for times in REPEATS:
            again = keywords.postings(view, repeated(term, times), beside=beside)
            if not len(again):
                break
            counts[np.searchsorted(postings, again)] = times
        lengths = np.exp2((postings & ((1 << LENGTH_BITS) - 1)) / LENGTH_STEPS)
        all_postings.append(postings)
        all_scores.append(bm25.scores(counts, lengths / mean_length, frequency[term], size))
    nums, places = np.unique(np.concatenate(all_postings) >> LENGTH_BITS, return_inverse=True)
    scores = np.bincount(places, np.concatenate(all_scores), len(nums)).astype(np.float64)
    return Matches(nums, scores, complete=len(rare) == len(found))


def _frequency(view: View, postings: Ints, limit: int | None) -> float:
    """How many documents hold a term: counted, or estimated from how far its first postings go."""
    if len(postings) != limit:
        return len(postings)
    reached = (int(postings[-1]) >> LENGTH_BITS) - view.head.numbers.start
    return min(len(postings) * view.head.numbered / reached, view.head.size)
