"""Writes a record that keeps its own vector, embedding it before the lock is taken."""

from collections.abc import Iterator
from contextlib import contextmanager

from hivemem.flows import embedding
from hivemem.kernel.space import Actor
from hivemem.kernel.write import Write


@contextmanager
def write_with_vector(
    actor: Actor, content: str, given: object
) -> Iterator[tuple[Write, bytes | None]]:
    head = actor.space.head
    vectors = embedding.vectors_for(actor.space, head, [content], [given])
    with actor.write() as write:
        embedding.require_epoch(write, head)
        yield write, None if vectors is None else bytes(vectors[0])
