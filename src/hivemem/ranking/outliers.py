"""How far a value lies from an agent's usual ones, in standard deviations."""

import numpy as np
from numpy.typing import ArrayLike, NDArray


def excess(value: float, usual: ArrayLike, min_spread: float) -> float:
    """`min_spread` keeps a history of equal values from making every other one an outlier."""
    values = np.asarray(usual, np.float64)
    return float((value - values.mean()) / max(values.std(), min_spread))


def remoteness(vector: NDArray[np.float32], usual: NDArray[np.float32]) -> float:
    """The z-score of a unit vector's squared distance from the mean of the usual ones."""
    mean, count = usual.mean(axis=0), len(usual)
    # Each usual vector pulls the mean towards itself. Scaling gives its distance from the others'.
    distances = ((usual - mean) ** 2).sum(axis=1) * (count / (count - 1)) ** 2
    return excess(float(((vector - mean) ** 2).sum()), distances, 0.02)
