"""Exact cosine similarity between stored vectors."""

import math
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray


def matrix_of(stored: Sequence[bytes], dimension: int) -> NDArray[np.float32]:
    return np.frombuffer(b"".join(stored), "<f4").reshape(len(stored), dimension)


def unit(vectors: NDArray[np.float32]) -> NDArray[np.float32]:
    """Each vector, or the one vector, scaled to length 1."""
    # In double precision, since the squares of a valid vector can leave float32's range.
    wide = vectors.astype(np.float64)
    if wide.ndim == 1:  # A query. This takes half the time of the general form.
        wide /= math.sqrt(wide.dot(wide))
    else:
        wide /= np.sqrt(np.einsum("ij,ij->i", wide, wide))[:, None]
    return wide.astype(np.float32)


def cosines(stored: Sequence[bytes], query: NDArray[np.float32]) -> NDArray[np.float64]:
    """The similarity of each stored vector to a unit vector."""
    wide = matrix_of(stored, len(query)).astype(np.float64)
    products = np.einsum("ij,j->i", wide, query.astype(np.float64))
    found: NDArray[np.float64] = products / np.sqrt(np.einsum("ij,ij->i", wide, wide))
    return np.minimum(np.maximum(found, -1), 1)
