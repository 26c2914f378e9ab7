"""The exact index: vectors as they are, scanned with numpy."""

from collections.abc import Callable
from functools import cache
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from hivemem.index.protocol import Floats, Ints

EXACT_FLOATS = 1 << 20
"""4 MB. A scan of more outgrows the processor's cache, and is slower than one of codes."""
NO_INTS: Ints = np.empty(0, np.int64)


class Shortlist(NamedTuple):
    """Entries of an index that may be near a query, in any order."""

    entries: Ints
    ceilings: Floats
    """For each, a similarity that it is unlikely to exceed."""
    exact: bool = False
    """True if the ceilings are the exact similarities."""
    refine: "Callable[[Ints], Shortlist] | None" = None
    """Gives lower ceilings for some of the entries, more cheaply than reading their vectors."""


class Growing:
    """An array with room to spare, so that appending seldom copies it.

    A longer one shares memory with the shorter, which stays valid. Append only to the longest.
    """

    __slots__ = ("_buffer", "values")

    def __init__(self, buffer: NDArray[Any], size: int | None = None) -> None:
        self._buffer = buffer
        self.values = buffer[:size]

    def appended(self, more: NDArray[Any]) -> "Growing":
        buffer, used = self._buffer, len(self.values)
        size = used + len(more)
        if size > len(buffer):
            buffer = np.empty((size + used // 2, *buffer.shape[1:]), buffer.dtype)
            buffer[:used] = self.values
        buffer[used:size] = more
        return Growing(buffer, size)


class ExactIndex(NamedTuple):
    vectors: Growing

    @classmethod
    def empty(cls, dimension: int) -> "ExactIndex":
        return cls(Growing(np.empty((0, dimension), np.float32)))

    @property
    def nbytes(self) -> int:
        return self.vectors.values.nbytes

    def appended(self, vectors: Floats) -> "ExactIndex":
        return ExactIndex(self.vectors.appended(vectors))

    def scan(self, query: Floats, entries: Ints) -> Shortlist:
        vectors = self.vectors.values
        if len(entries) < len(vectors) // 8:  # Copying a vector costs several times its product.
            return Shortlist(entries, products(vectors[entries], query), exact=True)
        return Shortlist(entries, products(vectors, query)[entries], exact=True)

    def scan_as(self, query: Floats, entries: Ints) -> Shortlist:
        """Scan all the vectors, which are copies of these entries of another index."""
        return Shortlist(entries, products(self.vectors.values, query), exact=True)


def products(vectors: Floats, query: Floats) -> Floats:
    """`vectors @ query`, a row at a time: equal rows then score alike, and BLAS uses no threads."""
    found: Floats = np.matmul(vectors[:, None, :], query[:, None]).ravel()
    return found


def stays_exact(count: int, dimension: int) -> bool:
    """Whether a collective with this many vectors is searched without compressing them."""
    return count * dimension <= EXACT_FLOATS or not can_compress()


@cache
def can_compress() -> bool:
    """rabitqlib has no wheel for some systems."""
    try:
        import rabitqlib  # noqa: F401
    except ImportError:
        return False
    return True
