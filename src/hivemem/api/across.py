"""The handle on several collectives that are read as one."""

from collections.abc import Sequence

from hivemem.api.recall import Recall
from hivemem.kernel import tracing
from hivemem.kernel.store import Actor, Store


class Across(Recall):
    """Searches several collectives as if they were one. Get it from `db.across`.

    Each call reads all of them from one snapshot. Scores can be compared between collectives, and
    each hit names the `collective` that it came from. In `context`, each limit is a total for all
    the collectives, which take turns to supply the pinned experiences.
    """

    def __init__(self, store: Store, actors: Sequence[Actor]) -> None:
        self._store = store
        self._actors = actors

    def __repr__(self) -> str:
        return f"<Across {[actor.state.collective.name for actor in self._actors]}>"

    def _span(self, operation: str) -> tracing.Span:
        return tracing.span(self._store, operation)
