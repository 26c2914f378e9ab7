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
    wide /= np.sqrt(np.einsum("...i,...i->...", wide, wide))[..., None]
    return wide.astype(np.float32)


def unit_if_valid(vector: object, dimension: int | None) -> NDArray[np.float32] | None:
    """`unit`, if this is a float32 array that needs no other check. Its length shows whether it
    holds a NaN or an infinity, or only zeros."""
    if not (type(vector) is np.ndarray and vector.shape == (dimension,) and vector.dtype == "f"):
        return None
    wide = vector.astype(np.float64)
    length = math.sqrt(wide.dot(wide))
    return (wide / length).astype(np.float32) if 0 < length < math.inf else None


def cosines(stored: Sequence[bytes], query: NDArray[np.float32]) -> NDArray[np.float64]:
    """The similarity of each stored vector to a unit vector."""
    wide = matrix_of(stored, len(query)).astype(np.float64)
    products = np.einsum("ij,j->i", wide, query.astype(np.float64))
    found: NDArray[np.float64] = products / np.sqrt(np.einsum("ij,ij->i", wide, wide))
    return np.minimum(np.maximum(found, -1), 1)
