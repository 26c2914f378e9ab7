"""How full the cache is."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class CacheStats:
    """How full the cache is.

    Attributes:
        entries: The number of blobs.
        bytes: Their size, as compressed.
        limit: The most bytes that the whole cache may hold.
    """

    entries: int
    bytes: int
    limit: int
