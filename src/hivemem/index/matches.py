"""The documents that best match a query's terms, by exact BM25.

Most documents that hold only frequent terms are never scored. The method is MaxScore (Turtle and
Flood, 1995): terms whose best scores together fall short of the top cannot put a document there.
"""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from math import inf
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from hivemem.index import indexes
from hivemem.index.postings import SHAPE_COUNTS, SHAPE_LENGTHS, PostingList, posting_list
from hivemem.index.protocol import Ints
from hivemem.index.terms import QueryTerms
from hivemem.kernel.view import View
from hivemem.ranking import bm25

Scores = NDArray[np.float64]

MAX_TERMS = 64  # Each costs a posting list, so this bounds the work for a pasted page.
COUNTED_UP_TO = 1000  # A term in this many documents is not rare, whatever its exact count.
FEW_POSTINGS = 4000  # Up to here, adding up every list takes about as long as skipping some.
LONG_TERMS = 150  # A document with more is worth judging by its passages, which have about 70.
ROUNDING = 1e-9  # Allows for the same scores being added in another order.


class Term(NamedTuple):
    postings: PostingList
    rarity: float
    weights: Scores  # By shape. A document's score is the rarity times its weight.

    def scores_of(self, nums: Ints) -> Scores:
        """The term's share of the score of each of these documents."""
        holders, shapes = self.postings.nums, self.postings.shapes
        if not len(holders):
            return np.zeros(len(nums))
        at = holders.searchsorted(nums)
        weights = self.weights.take(shapes.take(at, mode="clip"))
        scores: Scores = self.rarity * weights * (holders.take(at, mode="clip") == nums)
        return scores

    def best_score(self) -> float:
        return self.rarity * float(self.weights.take(self.postings.distinct_shapes).max())


class Corpus(NamedTuple):
    """The statistics of several collectives together, to score by in place of one's own."""

    size: int
    words: int
    frequencies: Mapping[str, int]  # Of the query's terms.


class Matches:
    def __init__(
        self,
        view: View,
        query: QueryTerms,
        language: str,
        corpus: Corpus | None = None,
        longest: float = inf,
    ) -> None:
        self._arguments = view, query, language, corpus
        totals = corpus or view.collective
        self.size = max(totals.size, 1)
        self._usual_length = max(totals.words / self.size, 1)
        weights = _weights(self._usual_length, longest)
        words, variants = query
        asked = words + variants
        used = (
            [one for one in asked if one in corpus.frequencies] if corpus else _rarest(view, asked)
        )
        self.terms: dict[str, Term] = {}
        for term in used:
            postings = posting_list(view, language, term)
            frequency = corpus.frequencies[term] if corpus else len(postings.nums)
            if frequency or term in words:
                self.terms[term] = Term(postings, bm25.rarity(frequency, self.size), weights)
        held = [term for term in self.terms.values() if len(term.postings.nums)]
        self._rarest_first = sorted(held, key=lambda term: -term.rarity)
        self.has_long = any(term.postings.longest > LONG_TERMS for term in held)

    def unpenalised(self) -> "Matches":
        """The same matches, scored as if no document were longer than `LONG_TERMS`."""
        return Matches(*self._arguments, longest=LONG_TERMS)

    def of_counts(self, counts: Scores, lengths: Scores) -> Scores:
        """Like `by_term`, for texts that are not in the index. `counts` has a row for each term."""
        rarities = np.array([[term.rarity] for term in self.terms.values()])
        scores: Scores = rarities * bm25.weights(counts, lengths / self._usual_length)
        return scores

    def by_term(self, nums: Sequence[int]) -> Scores:
        """A row for each term, and a column for each of these documents."""
        wanted = np.array(nums, np.int64)
        rows = [term.scores_of(wanted) for term in self.terms.values()]
        return np.array(rows).reshape(len(rows), len(wanted))

    def best(self, count: int) -> list[int]:
        """Best first, and among equals the newest first."""
        if not self._rarest_first:
            return []
        essential, optional, bar = self._split(count)
        nums, scores = _summed(essential)
        still_possible = sum(best for _, best in optional)
        for term, best in optional:
            bar = max(bar, _kth_largest(scores, count))
            [hopeful] = (scores >= bar - still_possible - ROUNDING).nonzero()
            nums = nums[hopeful]
            scores = scores[hopeful] + term.scores_of(nums)
            still_possible -= best
        [top] = (scores >= _kth_largest(scores, count)).nonzero()
        ranked: list[int] = nums[top[scores[top].argsort(kind="stable")[::-1][:count]]].tolist()
        return ranked

    def _split(self, count: int) -> tuple[list[Term], list[tuple[Term, float]], float]:
        """Split the terms for MaxScore into (essential, optional, bar).

        At least `count` documents score `bar` or more. The optional terms, each given with its best
        score, cannot reach that together. So a top document must have an essential term.
        """
        essential = self._rarest_first.copy()
        if sum(len(term.postings.nums) for term in essential) <= FEW_POSTINGS:
            return essential, [], 0.0
        # The documents of the rarest terms are likely to score well, so they set the bar.
        newest = np.concatenate([term.postings.nums[-count:] for term in essential[:4]])
        sample = np.array(sorted(set(newest.tolist())))  # `np.unique` imports for 20 ms.
        bar = _kth_largest(np.sum([term.scores_of(sample) for term in essential], axis=0), count)
        optional: list[tuple[Term, float]] = []
        room = bar - ROUNDING
        while (room := room - (best := essential[-1].best_score())) > 0:
            optional.insert(0, (essential.pop(), best))
        return essential, optional, bar


def _rarest(view: View, terms: list[str]) -> list[str]:
    """If there are more than `MAX_TERMS`, keep the rarest of those that any document has.

    Among equally rare terms the later ones win, since a question tends to follow the text that was
    pasted for it.
    """
    if len(terms) <= MAX_TERMS:
        return terms
    counts = indexes(view).keywords.frequencies(view, terms, COUNTED_UP_TO)
    return sorted(filter(counts.get, reversed(terms)), key=counts.__getitem__)[:MAX_TERMS]


def _summed(terms: list[Term]) -> tuple[Ints, Scores]:
    """Every document that holds one of these terms, ascending, and its score from them."""
    nums = np.concatenate([term.postings.nums for term in terms])
    scores = np.concatenate(
        [term.rarity * term.weights.take(term.postings.shapes) for term in terms]
    )
    order = nums.argsort(kind="stable")  # A merge sort, which is quick on lists that are sorted.
    nums = nums[order]
    is_first = np.concatenate(([True], nums[1:] != nums[:-1]))
    return nums[is_first], np.bincount(is_first.cumsum() - 1, scores[order]).astype(
        float, copy=False
    )


def _kth_largest(scores: Scores, k: int) -> float:
    return float(np.partition(scores, -k)[-k]) if len(scores) >= k else 0.0


@lru_cache(maxsize=16)
def _weights(mean_length: float, longest: float) -> Scores:
    return bm25.weights(SHAPE_COUNTS, SHAPE_LENGTHS.clip(max=longest) / mean_length)
