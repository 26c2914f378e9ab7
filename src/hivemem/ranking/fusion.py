"""Puts signals of different scales on one, so that they can be added."""

import numpy as np
from numpy.typing import NDArray


def standardised(scores: NDArray[np.float64]) -> NDArray[np.float64]:
    spread = scores.std()
    standard: NDArray[np.float64] = (scores - scores.mean()) / (spread if spread > 1e-9 else 1)
    return standard
