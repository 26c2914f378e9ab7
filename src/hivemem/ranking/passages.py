"""Scores the passages of one search's hits against each other.

Rarity is counted among these passages alone. So a word that is all over a text, and that found the
text, does little to choose a passage within it.
"""

from collections.abc import Iterable, Sequence

import numpy as np
from numpy.typing import NDArray

from hivemem.ranking import bm25

Scores = NDArray[np.float64]

TERMS, GRAMS, MEANING = 1.0, 2.0, 0.1
"""The weights: for having all the query's terms, all its grams, and each standard deviation of
cosine. They are round numbers from a plateau on XQuAD; docs/passages.md has the method."""


def counted(passages: Iterable[list[str]], terms: Sequence[str]) -> tuple[Scores, Scores]:
    """How often each passage has each term, in a row for each term, and the passages' lengths."""
    wanted = {term: at for at, term in enumerate(terms)}
    found, lengths = [], []
    for at, own in enumerate(passages):
        found += [(wanted[term], at, own.count(term)) for term in wanted.keys() & own]
        lengths.append(len(own))
    counts = np.zeros((len(terms), len(lengths)))
    for row, at, count in found:
        counts[row, at] = count
    return counts, np.array(lengths, np.float64)


def by_terms(passages: Iterable[list[str]], terms: Sequence[str]) -> Scores:
    """BM25, scaled so that a passage with each of the terms once has about 1."""
    return _scaled_bm25(*counted(passages, terms))


def by_grams(texts: Sequence[str], grams: Sequence[bytes]) -> Scores:
    """The same for runs of bytes, which also match compounds and endings that a stemmer misses."""
    lowered = [f" {text.lower()} ".encode() for text in texts]
    counts = np.array([[gram in text for text in lowered] for gram in grams], np.float64)
    return _scaled_bm25(counts, np.array(list(map(len, lowered)), np.float64))


def combined(terms: Scores, grams: Scores, cosines: Scores) -> Scores:
    """A cosine is NaN where a passage has no vector of its own."""
    scores = TERMS * terms + GRAMS * grams
    known = ~np.isnan(cosines)
    if known.any() and (spread := cosines[known].std()):
        scores[known] += MEANING * (cosines[known] - cosines[known].mean()) / spread
    return scores


def _scaled_bm25(counts: Scores, lengths: Scores) -> Scores:
    """`counts` has a row for each term."""
    size = len(lengths)
    relative = lengths / max(lengths.mean(), 1)
    total, attainable = np.zeros(size), 0.0
    for row in counts:
        if frequency := int(np.count_nonzero(row)):
            rarity = bm25.rarity(frequency, size)
            total += rarity * bm25.weights(row, relative)
            attainable += rarity
    return total / (attainable or 1)
