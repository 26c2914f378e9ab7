"""Reads many stored vectors in flat memory."""

from collections.abc import Iterator

import numpy as np

from hivemem.errors import StorageError
from hivemem.index.protocol import Floats, Ints
from hivemem.index.sqlite.vectors import NUMBERED
from hivemem.kernel.view import View
from hivemem.ranking.cosine import matrix_of, unit

BATCH_FLOATS = 1 << 20


def unit_vectors(view: View, places: Ints) -> Iterator[tuple[Ints, Floats]]:
    """In batches, the places that have a vector, and those vectors at length 1."""
    dimension, first = view.collective.dimension or 1, view.collective.numbers.start
    step = BATCH_FLOATS // dimension
    for start in range(0, len(places), step):
        if rows := view.tx.rows(NUMBERED, ((places[start : start + step] + first).tolist(),)):
            found, stored = zip(*rows, strict=True)
            if set(map(len, stored)) != {4 * dimension}:
                raise StorageError(
                    f"a vector in {view.collective.name!r} is corrupt: run hivemem check"
                )
            yield np.array(found, np.int64) - first, unit(matrix_of(stored, dimension))
