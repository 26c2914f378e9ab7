"""PraisonAI's vector, knowledge, memory and session stores: `register("agents.hive")`."""

from hivemem._extras import needs_extra

with needs_extra("praisonai"):
    from hivemem.adapters.praisonai._knowledge import HivememKnowledge
    from hivemem.adapters.praisonai._memory import HivememMemory
    from hivemem.adapters.praisonai._registries import register
    from hivemem.adapters.praisonai._sessions import HivememSessionStore
    from hivemem.adapters.praisonai._vector_store import HivememVectorStore

__all__ = [
    "HivememKnowledge",
    "HivememMemory",
    "HivememSessionStore",
    "HivememVectorStore",
    "register",
]
