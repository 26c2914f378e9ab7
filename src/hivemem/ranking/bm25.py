"""Okapi BM25."""

import math

import numpy as np
from numpy.typing import NDArray

SATURATION, LENGTH_WEIGHT = 1.2, 0.75  # k1 and b, at the textbook values that Lucene also uses.


def rarity(frequency: float, size: int) -> float:
    """The IDF of a term that `frequency` of `size` documents hold."""
    return math.log(1 + (size - frequency + 0.5) / (frequency + 0.5))


def weights(
    counts: NDArray[np.float64], relative_lengths: NDArray[np.float64]
) -> NDArray[np.float64]:
    """Times its rarity, this is a term's share of the score of each document that holds it."""
    damping = SATURATION * (1 - LENGTH_WEIGHT + LENGTH_WEIGHT * relative_lengths)
    return counts * (SATURATION + 1) / (counts + damping)
