"""How full the cache is."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class CacheStats:
    """`bytes` is what the entries take once compressed, and `limit` is the most that all may."""

    entries: int
    bytes: int
    limit: int
