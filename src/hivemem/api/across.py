"""The handle on several collectives that are read as one."""

from collections.abc import Sequence

from hivemem.api.recall import Recall
from hivemem.kernel import tracing
from hivemem.kernel.store import Actor, Store


class Across(Recall):
    """Reads several collectives of one embedder as if they were one, from one snapshot."""

    def __init__(self, store: Store, actors: Sequence[Actor]) -> None:
        self._store = store
        self._actors = actors

    def __repr__(self) -> str:
        return f"<Across {[actor.state.collective.name for actor in self._actors]}>"

    def _span(self, operation: str) -> tracing.Span:
        return tracing.span(self._store, operation)
