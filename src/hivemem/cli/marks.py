"""How commands show that a memory is pinned, superseded or stale."""

from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple
from uuid import UUID

from hivemem.cli import output
from hivemem.flows.marks import Marks
from hivemem.flows.spool import batched
from hivemem.flows.stale import Change
from hivemem.model.experience import Experience

BATCH = 500  # Memories looked up at once. Larger batches take fewer queries and more memory.


class Marked(NamedTuple):
    memory: Experience
    superseded_by: UUID | None
    stale: dict[str, Change] | None

    def labelled(self, text: str, *, disputed: bool = False) -> str:
        """As in "(pinned, stale) text"."""
        marks = {
            "pinned": self.memory.pinned,
            "superseded": self.superseded_by,
            "stale": self.stale,
            "disputed": disputed,
        }
        words = ", ".join(word for word, holds in marks.items() if holds)
        return f"({words}) {text}" if words else text

    def as_dict(self) -> dict[str, Any]:
        """The memory's fields, and the marks that it has."""
        marks = {"superseded_by": self.superseded_by, "stale": self.stale}
        return output.as_dict(self.memory) | {name: mark for name, mark in marks.items() if mark}


def marked(marks: Marks, memories: Iterable[Experience]) -> Iterator[Marked]:
    for batch in batched(memories, BATCH):
        corrections, changes = marks.superseded(batch), marks.stale(batch)
        for one in batch:
            yield Marked(one, corrections.get(one.id), changes.get(one.id))


def print_memories(marks: Marks, memories: Iterable[Experience], as_json: bool) -> None:
    found = marked(marks, memories)
    if as_json:
        output.print_json_array(one.as_dict() for one in found)
    else:
        output.table(("id", "created", "agent", "content"), map(_row, found))


def _row(one: Marked) -> tuple[object, ...]:
    memory = one.memory
    return memory.id, memory.created_at.date(), memory.agent, one.labelled(memory.content)
