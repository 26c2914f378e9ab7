"""The handle on a collective's training examples."""

from collections.abc import Iterable, Iterator
from os import PathLike

from hivemem.flows import files, training
from hivemem.kernel.store import Actor
from hivemem.model.filter import Filter
from hivemem.model.training import ExampleSource, TrainingExample


class Training:
    """Turns memories into chats for fine-tuning a model. Get it from `project.training`.

    The examples hold all that this handle may read, so the owner's include agents' private data.
    """

    def __init__(self, actor: Actor) -> None:
        self._actor = actor

    def examples(
        self,
        where: Filter | None = None,
        *,
        sources: Iterable[ExampleSource] | None = None,
        min_quality: float = 0.0,
    ) -> Iterator[TrainingExample]:
        """Yield the examples one by one.

        Args:
            where: Selects the experiences and the sessions to use.
            sources: What to make examples from: `"experiences"`, `"difficulties"` that have a
                linked solution, or `"sessions"`. By default it uses all three.
            min_quality: Leaves out examples whose quality, from 0 to 1, is lower.
        """
        return training.examples(self._actor, where, sources, min_quality)

    def export(
        self,
        path: str | PathLike[str],
        where: Filter | None = None,
        *,
        sources: Iterable[ExampleSource] | None = None,
        min_quality: float = 0.0,
    ) -> int:
        """Write what `examples` yields to a JSON Lines file, and return how many there were.

        The file is written completely or not at all.
        """
        found = self.examples(where, sources=sources, min_quality=min_quality)
        return training.write(files.path_of(path), found)
