"""Two ways to hold unit vectors in memory and list those likely to be nearest to a query."""

from typing import Protocol

import numpy as np

from hivemem.index.protocol import Floats, Ints

FLAT_FLOATS = 1 << 20
"""Up to this many numbers, an exact scan is as quick as a compressed one."""
FLAT_DIMENSION = 64
"""Below this, two bits for each dimension say too little."""


class Scan(Protocol):
    def __len__(self) -> int: ...

    def add(self, nums: Ints, vectors: Floats) -> None: ...

    def discard(self, nums: Ints) -> None: ...

    def shortlist(self, query: Floats, count: int, allowed: Ints | None) -> tuple[Ints, Floats]:
        """The min(count, held) best numbers, best first, and their estimated similarities."""


def needs_codes(size: int, dimension: int) -> bool:
    return dimension >= FLAT_DIMENSION and size * dimension > FLAT_FLOATS


class Flat:
    """The vectors themselves."""

    def __init__(self, dimension: int) -> None:
        self._vectors = np.empty((0, dimension), np.float32)
        self._nums = np.empty(0, np.int64)
        self._size = 0

    def __len__(self) -> int:
        return self._size

    def add(self, nums: Ints, vectors: Floats) -> None:
        start, self._size = self._size, self._size + len(nums)
        if self._size > len(self._nums):
            room = self._size * 3 // 2
            self._vectors = np.resize(self._vectors, (room, vectors.shape[1]))
            self._nums = np.resize(self._nums, room)
        self._vectors[start : self._size] = vectors
        self._nums[start : self._size] = nums

    def discard(self, nums: Ints) -> None:
        for place in np.flatnonzero(np.isin(self._nums[: self._size], nums))[::-1]:
            self._size -= 1
            self._vectors[place] = self._vectors[self._size]
            self._nums[place] = self._nums[self._size]

    def shortlist(self, query: Floats, count: int, allowed: Ints | None) -> tuple[Ints, Floats]:
        nums, scores = self._nums[: self._size], self._vectors[: self._size] @ query
        if allowed is not None:
            kept = np.isin(nums, allowed)
            nums, scores = nums[kept], scores[kept]
        if count < len(nums):
            top = np.argpartition(scores, -count)[-count:]
            nums, scores = nums[top], scores[top]
        order = np.argsort(-scores)
        return nums[order], scores[order]


class Codes:
    """Two bits for each dimension, scanned by turbovec."""

    def __init__(self, dimension: int, saved: bytes | None = None) -> None:
        from turbovec import IdMapIndex

        self._padding = -dimension % 8  # turbovec takes only multiples of 8.
        self._index = (
            IdMapIndex.from_bytes(saved) if saved else IdMapIndex(dimension + self._padding, 2)
        )

    def __len__(self) -> int:
        return len(self._index)

    def add(self, nums: Ints, vectors: Floats) -> None:
        self._index.add_with_ids(self._padded(vectors), nums.view(np.uint64))

    def discard(self, nums: Ints) -> None:
        for num in nums.tolist():
            self._index.remove(num)

    def shortlist(self, query: Floats, count: int, allowed: Ints | None) -> tuple[Ints, Floats]:
        if not len(self._index if allowed is None else allowed):
            return np.empty(0, np.int64), np.empty(0, np.float32)
        try:
            listed = None if allowed is None else allowed.view(np.uint64)
            scores, nums = self._index.search(self._padded(query[None]), count, allowlist=listed)
        except KeyError:  # Some have no vector, such as redacted ones.
            assert allowed is not None
            held = np.fromiter(filter(self._index.contains, allowed.tolist()), np.int64)
            return self.shortlist(query, count, held)
        return nums[0].view(np.int64), scores[0]

    def to_bytes(self) -> bytes:
        saved: bytes = self._index.to_bytes()
        return saved

    def _padded(self, vectors: Floats) -> Floats:
        return np.pad(vectors, ((0, 0), (0, self._padding))) if self._padding else vectors
