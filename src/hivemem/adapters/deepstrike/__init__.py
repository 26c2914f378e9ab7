"""deepstrike's `MemoryStore` (0.2.62), and the `DreamStore` (0.2.39) that it replaced."""

from hivemem._extras import needs_extra

with needs_extra("deepstrike"):
    from hivemem.adapters.deepstrike._dream_store import HivememDreamStore
    from hivemem.adapters.deepstrike._memory_store import HivememMemoryStore

__all__ = ["HivememDreamStore", "HivememMemoryStore"]
