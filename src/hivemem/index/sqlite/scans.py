"""Two ways to hold a cell's vectors, by slot, and list those likely to be nearest to a query."""

from typing import Protocol, TypeAlias, TypeVar

import numpy as np
from numpy.typing import NDArray

from hivemem.index.protocol import Floats, Ints

Flags: TypeAlias = NDArray[np.bool_]
Place = TypeVar("Place", bound=np.integer)

FLAT_FLOATS = 1 << 20
"""Up to this many numbers, an exact scan is as quick as a compressed one."""
FLAT_DIMENSION = 64
"""Below this, two bits for each dimension say too little."""


class Scan(Protocol):
    def add(self, vectors: Floats) -> None: ...

    def remove(self, slot: int) -> None:
        """The last vector takes its slot."""

    def best(self, query: Floats, count: int, mask: Flags | None) -> tuple[Ints, Floats]:
        """Up to `count` slots, best first, and their estimated products with the query."""


def needs_codes(size: int, dimension: int) -> bool:
    return dimension >= FLAT_DIMENSION and size * dimension > FLAT_FLOATS


def without(scan: Scan, places: NDArray[Place], gone: Flags) -> NDArray[Place]:
    """Remove the flagged slots, and return `places`, which says what each slot holds, to match."""
    size = len(places)
    for slot in np.flatnonzero(gone)[::-1].tolist():
        size -= 1
        scan.remove(slot)
        places[slot] = places[size]
    return places[:size]


class Flat:
    """The vectors themselves."""

    def __init__(self, dimension: int) -> None:
        self._vectors = np.empty((0, dimension), np.float32)
        self._size = 0

    def add(self, vectors: Floats) -> None:
        start, self._size = self._size, self._size + len(vectors)
        if self._size > len(self._vectors):
            self._vectors = np.resize(self._vectors, (self._size * 3 // 2, vectors.shape[1]))
        self._vectors[start : self._size] = vectors

    def remove(self, slot: int) -> None:
        self._size -= 1
        self._vectors[slot] = self._vectors[self._size]

    def best(self, query: Floats, count: int, mask: Flags | None) -> tuple[Ints, Floats]:
        # Not `@`: for so little work, BLAS's threads cost more than they save on a busy machine.
        scores = np.einsum("ij,j->i", self._vectors[: self._size], query)
        slots = np.arange(self._size) if mask is None else np.flatnonzero(mask)
        if count < len(slots):
            slots = slots[np.argpartition(scores[slots], -count)[-count:]]
        slots = slots[np.argsort(-scores[slots])]
        return slots, scores[slots]


class Codes:
    """A few bits for each dimension, scanned by turbovec."""

    def __init__(self, dimension: int, saved: bytes | None = None, *, bits: int = 2) -> None:
        from turbovec import TurboQuantIndex

        self._padding = -dimension % 8  # turbovec takes only multiples of 8.
        self._index = (
            TurboQuantIndex.from_bytes(saved)
            if saved
            else TurboQuantIndex(dimension + self._padding, bits)
        )

    def add(self, vectors: Floats) -> None:
        self._index.add(self._padded(vectors))

    def remove(self, slot: int) -> None:
        self._index.swap_remove(slot)

    def best(self, query: Floats, count: int, mask: Flags | None) -> tuple[Ints, Floats]:
        scores, slots = self._index.search(self._padded(query[None]), count, mask=mask)
        return slots[0], scores[0]

    def __bytes__(self) -> bytes:
        saved: bytes = self._index.to_bytes()
        return saved

    def _padded(self, vectors: Floats) -> Floats:
        return np.pad(vectors, ((0, 0), (0, self._padding))) if self._padding else vectors
