"""A store and a checkpointer for LangGraph."""

from hivemem._extras import needs_extra

with needs_extra("langgraph"):
    from hivemem.adapters.langgraph._saver import HivememSaver
    from hivemem.adapters.langgraph._store import HivememStore

__all__ = ["HivememSaver", "HivememStore"]
