"""Puts the stores where PraisonAI looks for them."""

from praisonaiagents.knowledge.adapters.registry import register_knowledge_factory
from praisonaiagents.knowledge.vector_store import get_vector_store_registry
from praisonaiagents.memory.adapters.registry import register_memory_factory
from praisonaiagents.session import store as session_stores

from hivemem.adapters._base import Target
from hivemem.adapters.praisonai._knowledge import HivememKnowledge
from hivemem.adapters.praisonai._memory import HivememMemory
from hivemem.adapters.praisonai._sessions import HivememSessionStore
from hivemem.adapters.praisonai._vector_store import HivememVectorStore

PROVIDER = "hivemem"


def register(
    target: Target,
    *,
    collective: str | None = None,
    remember: bool = False,
    user: str | None = None,
) -> None:
    """Make PraisonAI use hivemem. Call it once, before you create any agent.

    All of this process's sessions are then kept in hivemem, and `"hivemem"` becomes a provider that
    you can name for memory, knowledge and vectors.

    Args:
        target: A path, a PostgreSQL URL, a database or a collective.
        collective: The collective for sessions, memory and knowledge. The default is `"default"`.
        remember: Also records what the user and the assistant said as searchable experiences.
        user: An end user to label everything with, in place of any `user_id` of PraisonAI's.
    """
    sessions = HivememSessionStore(target, collective=collective, remember=remember, user=user)
    shared = sessions.collective

    def memory(collection_name: str, **_: object) -> HivememMemory:
        # PraisonAI keeps users apart by giving each a collection name of their own.
        return HivememMemory(shared, namespace=collection_name, user=user)

    def knowledge(config: dict[str, dict[str, dict[str, str]]], **_: object) -> HivememKnowledge:
        name = config["vector_store"]["config"]["collection_name"]
        return HivememKnowledge(shared, namespace=name, user=user)

    def vector_store(namespace: str | None, **_: object) -> HivememVectorStore:
        return HivememVectorStore(target, namespace=namespace or "default", user=user)

    register_memory_factory(PROVIDER, memory)
    register_knowledge_factory(PROVIDER, knowledge)
    get_vector_store_registry().register(PROVIDER, vector_store)
    # PraisonAI has no public way to replace its default session store.
    session_stores._default_store = sessions  # noqa: SLF001
