"""Holds batches between their preparation and the transaction that writes them, in flat memory."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from itertools import chain, islice
from typing import TypeVar

from hivemem.errors import StorageError

T = TypeVar("T")
BATCHES_IN_MEMORY = 8  # Ordinary writes never touch the disk, and large ones use little memory.


def batched(items: Iterable[T], size: int) -> Iterator[list[T]]:
    iterator = iter(items)
    while batch := list(islice(iterator, size)):
        yield batch


def batched_by_size(
    items: Iterable[T], count: int, size_of: Callable[[T], int], size: int
) -> Iterator[list[T]]:
    """A batch ends at `count` items, or sooner once their sizes add up to `size`."""
    batch: list[T] = []
    total = 0
    for item in items:
        batch.append(item)
        total += size_of(item)
        if len(batch) == count or total >= size:
            yield batch
            batch, total = [], 0
    if batch:
        yield batch


@contextmanager
def spooled(batches: Iterable[T]) -> Iterator[Iterator[T]]:
    """Reads all of `batches` on entry and replays them, spilling to a temporary file if large."""
    pending = iter(batches)
    first = list(islice(pending, BATCHES_IN_MEMORY))
    if len(first) < BATCHES_IN_MEMORY:
        yield iter(first)
        return
    import pickle
    import tempfile

    with tempfile.TemporaryFile(buffering=0) as file:
        sizes = []
        for batch in pending:
            data = pickle.dumps(batch, pickle.HIGHEST_PROTOCOL)
            try:
                whole = file.write(data) == len(data)
            except OSError:
                whole = False
            if not whole:
                raise StorageError(f"the temporary folder {tempfile.gettempdir()} is full")
            sizes.append(len(data))
        file.seek(0)
        yield chain(first, (pickle.loads(file.read(size)) for size in sizes))
