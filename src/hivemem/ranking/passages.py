"""Scores the passages of one search's hits against each other.

Rarity is counted among these passages alone. So a word that is all over a text, and that found the
text, does little to choose a passage within it.
"""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from hivemem.ranking import bm25

Scores = NDArray[np.float64]

TERMS, GRAMS, MEANING = 1.0, 2.0, 0.1
"""The weights: for having all the query's terms, all its grams, and each standard deviation of
cosine. They are round numbers from a plateau on XQuAD. The method is in
docs/explanation/search-quality.md."""
NEIGHBOUR, FIRST_HIT = 0.3, 0.3  # From the same plateau. See `in_context`.


def by_terms(counts: Scores, lengths: Scores) -> Scores:
    """BM25, scaled so that a passage with each term once has about 1.

    `counts` has a row for each term.
    """
    size = len(lengths)
    relative = lengths / max(lengths.mean(), 1)
    total, attainable = np.zeros(size), 0.0
    for row in counts:
        frequency = int(np.count_nonzero(row))
        # What no passage has counts too, so that a few chance matches do not outweigh meaning.
        attainable += (rarity := bm25.rarity(frequency or 1, size))
        if frequency:
            total += rarity * bm25.weights(row, relative)
    return total / (attainable or 1)


def by_grams(texts: Sequence[str], grams: Sequence[bytes]) -> Scores:
    """The same for runs of bytes, which also match compounds and endings that a stemmer misses."""
    lowered = [f" {text.lower()} ".encode() for text in texts]
    counts = np.array([[gram in text for text in lowered] for gram in grams], np.float64)
    return by_terms(counts, np.array(list(map(len, lowered)), np.float64))


def combined(terms: Scores, grams: Scores, cosines: Scores) -> Scores:
    """A cosine is NaN where a passage has no vector of its own."""
    scores = TERMS * terms + GRAMS * grams
    known = ~np.isnan(cosines)
    if known.any() and (spread := cosines[known].std()):
        scores[known] += MEANING * (cosines[known] - cosines[known].mean()) / spread
    return scores


def in_context(scores: Scores, sizes: Sequence[int]) -> Scores:
    """Adds a share of the better neighbour's score, and a little for the hit's rank.

    An answer often lies just before or after the words of its question. `sizes` counts each hit's
    passages, best hit first.
    """
    ranks = np.repeat(np.arange(len(sizes)), sizes)
    adjacent = ranks[1:] == ranks[:-1]
    before, after = np.append(0, scores[:-1] * adjacent), np.append(scores[1:] * adjacent, 0)
    total: Scores = scores + NEIGHBOUR * np.maximum(before, after).clip(0) + FIRST_HIT / (1 + ranks)
    return total
