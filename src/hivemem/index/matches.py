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


class Term(NamedTuple):
    nums: Ints
    """The documents that hold it, ascending."""
    scores: NDArray[np.float64]
    rarity: float

    def of(self, nums: Ints) -> NDArray[np.float64]:
        """Its share of the score of each of these documents."""
        if not len(self.nums):
            return np.zeros(len(nums))
        places = np.minimum(self.nums.searchsorted(nums), len(self.nums) - 1)
        return np.where(self.nums[places] == nums, self.scores[places], 0.0)


class Matches(NamedTuple):
    terms: dict[str, Term]
    nums: Ints
    scores: NDArray[np.float64]
    complete: bool
    """False if documents that hold only common terms were left out."""

    def by_term(self, nums: Sequence[int]) -> NDArray[np.float64]:
        """A row for each term, and a column for each of these documents."""
        wanted = np.array(nums, np.int64)
        rows = [term.of(wanted) for term in self.terms.values()]
        return np.array(rows).reshape(len(rows), len(wanted))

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
    size = max(view.collective.size, 1)
    limit = None if exhaustive else max(COMMON_POSTINGS, int(size * COMMON_SHARE))
    terms = sorted(terms, key=len, reverse=True)[:MOST_TERMS]
    found = {term: keywords.postings(view, term, limit=limit) for term in terms}
    found = {term: postings for term, postings in found.items() if len(postings)}
    frequency = {term: _frequency(view, postings, limit) for term, postings in found.items()}
    rare = [term for term, postings in found.items() if len(postings) != limit]
    if found and not rare:
        rare = [min(found, key=frequency.__getitem__)]
        found[rare[0]] = keywords.postings(view, rare[0])
    mean_length = max(view.collective.words / size, 1)
    absent = Term(np.empty(0, np.int64), np.empty(0), bm25.rarity(0, size))
    scored = dict.fromkeys(terms, absent)
    for term, postings in found.items():
        beside = () if term in rare else rare
        if beside:
            postings = keywords.postings(view, term, beside=beside)
        counts = np.ones(len(postings))
        for times in REPEATS:
            again = keywords.postings(view, repeated(term, times), beside=beside)
            if not len(again):
                break
            counts[postings.searchsorted(again)] = times
        lengths = np.exp2((postings & ((1 << LENGTH_BITS) - 1)) / LENGTH_STEPS) / mean_length
        scores = bm25.scores(counts, lengths, frequency[term], size)
        scored[term] = Term(postings >> LENGTH_BITS, scores, bm25.rarity(frequency[term], size))
    every_nums, every_scores, _ = zip(absent, *scored.values(), strict=True)
    nums, places = np.unique(np.concatenate(every_nums), return_inverse=True)
    sums = np.bincount(places, np.concatenate(every_scores), len(nums)).astype(np.float64)
    return Matches(scored, nums, sums, complete=len(rare) == len(found))


def _frequency(view: View, postings: Ints, limit: int | None) -> float:
    """How many documents hold a term: counted, or estimated from how far its first postings go."""
    if len(postings) != limit:
        return len(postings)
    reached = (int(postings[-1]) >> LENGTH_BITS) - view.collective.numbers.start
    return min(len(postings) * view.collective.numbered / reached, view.collective.size)
