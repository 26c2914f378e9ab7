"""The handle on a collective's training examples."""

from collections.abc import Iterable, Iterator
from os import PathLike

from hivemem.flows import files, training
from hivemem.kernel.store import Actor
from hivemem.model.filter import Filter
from hivemem.model.training import ExampleSource, TrainingExample


class Training:
    """`project.training`. Its examples hold only what this handle may read."""

    def __init__(self, actor: Actor) -> None:
        self._actor = actor

    def examples(
        self,
        where: Filter | None = None,
        *,
        sources: Iterable[ExampleSource] | None = None,
        min_quality: float = 0.0,
    ) -> Iterator[TrainingExample]:
        """Stream chats made from experiences, solved difficulties and sessions, or some of them."""
        return training.examples(self._actor, where, sources, min_quality)

    def export(
        self,
        path: str | PathLike[str],
        where: Filter | None = None,
        *,
        sources: Iterable[ExampleSource] | None = None,
        min_quality: float = 0.0,
    ) -> int:
        """Write `examples` as a JSONL file, whole or not at all. Returns how many it holds."""
        found = self.examples(where, sources=sources, min_quality=min_quality)
        return training.write(files.path_of(path), found)
