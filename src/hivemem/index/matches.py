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

MAX_TERMS = 64  # Each costs a look-up, so this bounds the time of a query that is a pasted page.
COMMON_POSTINGS, COMMON_SHARE = 3000, 0.01
"""A term is common when more documents than both hold it. Lower is quicker, but can miss a hit."""


class Term(NamedTuple):
    nums: Ints  # The documents that hold it, ascending.
    scores: NDArray[np.float64]
    rarity: float

    def scores_of(self, nums: Ints) -> NDArray[np.float64]:
        """The term's share of the score of each of these documents."""
        if not len(self.nums):
            return np.zeros(len(nums))
        offsets = np.minimum(self.nums.searchsorted(nums), len(self.nums) - 1)
        return np.where(self.nums[offsets] == nums, self.scores[offsets], 0.0)


class Matches(NamedTuple):
    terms: dict[str, Term]
    nums: Ints
    scores: NDArray[np.float64]
    complete: bool  # False if documents that hold only common terms were left out.

    def by_term(self, nums: Sequence[int]) -> NDArray[np.float64]:
        """A row for each term, and a column for each of these documents."""
        wanted = np.array(nums, np.int64)
        rows = [term.scores_of(wanted) for term in self.terms.values()]
        return np.array(rows).reshape(len(rows), len(wanted))

    def best(self, count: int) -> list[int]:
        """Best first, and among equals the newest first."""
        offsets = np.arange(len(self.nums))
        if count < len(offsets):
            offsets = np.flatnonzero(self.scores >= np.partition(self.scores, -count)[-count])
        ranked = offsets[np.argsort(self.scores[offsets], kind="stable")[::-1][:count]]
        best: list[int] = self.nums[ranked].tolist()
        return best


def matches_of(view: View, terms: Sequence[str], *, exhaustive: bool = False) -> Matches:
    """Unless `exhaustive`, a common term only adds to the scores of what rarer terms found."""
    keywords = indexes(view).keywords
    size = max(view.collective.size, 1)
    limit = None if exhaustive else max(COMMON_POSTINGS, int(size * COMMON_SHARE))
    terms = sorted(terms, key=len, reverse=True)[:MAX_TERMS]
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
        with_any = () if term in rare else rare
        if with_any:
            postings = keywords.postings(view, term, with_any=with_any)
        counts = np.ones(len(postings))
        for times in REPEATS:
            again = keywords.postings(view, repeated(term, times), with_any=with_any)
            if not len(again):
                break
            counts[postings.searchsorted(again)] = times
        lengths = np.exp2((postings & ((1 << LENGTH_BITS) - 1)) / LENGTH_STEPS) / mean_length
        scores = bm25.scores(counts, lengths, frequency[term], size)
        scored[term] = Term(postings >> LENGTH_BITS, scores, bm25.rarity(frequency[term], size))
    every_nums, every_scores, _ = zip(absent, *scored.values(), strict=True)
    nums, offsets = np.unique(np.concatenate(every_nums), return_inverse=True)
    sums = np.bincount(offsets, np.concatenate(every_scores), len(nums)).astype(np.float64)
    return Matches(scored, nums, sums, complete=len(rare) == len(found))


def _frequency(view: View, postings: Ints, limit: int | None) -> float:
    """How many documents hold a term. If its list was cut short, extrapolate from the part read."""
    if len(postings) != limit:
        return len(postings)
    reached = (int(postings[-1]) >> LENGTH_BITS) - view.collective.numbers.start
    return min(len(postings) * view.collective.numbered / reached, view.collective.size)
