"""Makes a compressed index, from a snapshot or from the rows.

The rows are read in many short transactions, since a long one holds up forks and keeps SQLite from
emptying its log. What changes meanwhile is read again at the end.
"""

import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from hivemem.errors import StorageError
from hivemem.index.protocol import Floats, Ints
from hivemem.index.sqlite import files, snapshot, stored
from hivemem.index.sqlite.clusters import Clusters, can_cluster
from hivemem.index.sqlite.codes import Codes
from hivemem.index.sqlite.filtered import FilteredIndex
from hivemem.index.sqlite.in_memory import InMemoryIndex
from hivemem.index.sqlite.stored import Batch
from hivemem.index.sqlite.training import Mapper, Trainer, alongside
from hivemem.kernel.store import Actor, CollectiveState
from hivemem.kernel.view import View

MEAN_SAMPLE = 512
"""Vectors sampled for the mean. It is then off by a twentieth of their spread, which is harmless.
"""
CATCH_UP_ROUNDS = 3
"""Each round reads what was written during the one before. Reading is quicker, so few are needed.
"""


class Abandoned(StorageError):
    """The index that was being made is no longer wanted, or could not be brought up to date."""


class Builder:
    def __init__(
        self,
        state: CollectiveState,
        *,
        view: View | None = None,
        stopped: Callable[[], bool] = lambda: False,
    ) -> None:
        """With a `view`, it reads only that. It gives up soon after `stopped` returns True."""
        self._state, self._view, self._stopped = state, view, stopped
        self._collective = view.collective if view else state.collective
        self._dimension = self._collective.dimension or 1
        self._random = np.random.default_rng(0)
        self._draft: Path | None = None

    def load(self, known: Clusters | None, tolerated_lag: int) -> InMemoryIndex:
        """Read the snapshot and bring it up to date. Save it again if it was far behind."""
        with files.draft(self._state, "load") as draft:
            saved = snapshot.read(self._state, known)
            index = saved and self._caught_up(saved)
            if saved and index and index.size - saved.size < tolerated_lag:
                return index
            index = index or self.encode()
            if draft:
                snapshot.save_codes(self._state, index, draft)
            return index

    def encode(self) -> InMemoryIndex:
        """Make an index with codes but no clusters, in a fraction of the time of `rebuild`."""
        empty, keys = self._begin()
        return self._finish(empty.extended(self._batches(keys), empty.position))

    def rebuild(self, mapper: Mapper = map) -> InMemoryIndex:
        """Make a new index and snapshot from the rows alone."""
        with files.draft(self._state, "rebuild") as self._draft:
            index = self._cluster(mapper) if can_cluster() else self.encode()
            return snapshot.save_rebuilt(self._state, index, self._draft) if self._draft else index

    def _cluster(self, mapper: Mapper) -> InMemoryIndex:
        empty, keys = self._begin()
        trainer = Trainer(len(keys), lambda count: self._sample(keys, count), mapper)
        batches = alongside(lambda one: trainer.assign(one.vectors), self._batches(keys), mapper)
        index = empty.extended(batches, empty.position)
        copies = stored.in_batches(trainer.unfilled(), self._dimension)
        read = (self._with_vectors(some, index.keys.values) for some in copies)
        for _ in alongside(lambda pair: trainer.fill(*pair), read, mapper):
            pass
        clusters = trainer.finish(self._proceed)
        return self._finish(replace(index, clusters=clusters, unclustered=FilteredIndex()))

    def _with_vectors(
        self, copies: NDArray[np.void], keys: Ints
    ) -> tuple[NDArray[np.void], Floats]:
        """The copies and their vectors, leaving out experiences removed since the first pass."""
        wanted = keys[copies["entry"]]
        found, vectors = self._read(np.unique(wanted))
        present = np.isin(wanted, found)
        return copies[present], vectors[found.searchsorted(wanted[present])]

    def _begin(self) -> tuple[InMemoryIndex, Ints]:
        with self._reading() as view:
            keys, position = stored.all_keys(view), stored.position_of(view)
        sample = list(self._batches(self._drawn(keys, MEAN_SAMPLE)))
        total = sum((batch.vectors.sum(axis=0) for batch in sample), np.zeros(self._dimension))
        mean = total / max(sum(len(batch.keys) for batch in sample), 1)
        return InMemoryIndex(position, Codes.around(mean.astype(np.float32))), keys

    def _finish(self, index: InMemoryIndex) -> InMemoryIndex:
        if current := self._caught_up(index):
            return current
        raise Abandoned("the log was trimmed while the index was being made")

    def _caught_up(self, index: InMemoryIndex) -> InMemoryIndex | None:
        """Apply what the log has after the index's position. None if the log no longer has it.

        The last round is one transaction, so the result matches its new position exactly.
        """
        rounds = CATCH_UP_ROUNDS
        while True:
            with self._reading() as view:
                if (changed := stored.changed_between(view, index.position)) is None:
                    return None
                if not rounds or len(changed) * self._dimension <= stored.BATCH_FLOATS:
                    return index.following(view, changed)
                index = index.without(stored.first_keys(view, changed))
                keys, position = stored.keys_of(view, changed), stored.position_of(view)
            index, rounds = index.extended(self._batches(keys), position), rounds - 1

    def _sample(self, keys: Ints, count: int) -> Iterator[Floats]:
        """Random vectors, at least one. Some keys, such as those of redacted rows, have none."""
        while True:
            vectors = (batch.vectors for batch in self._batches(self._drawn(keys, count)))
            if (first := next(vectors, None)) is not None:
                yield first
                yield from vectors
                return
            if count >= len(keys):
                raise Abandoned("the collective has no vectors")
            count *= 4

    def _drawn(self, keys: Ints, count: int) -> Ints:
        drawn = self._random.choice(keys, min(count, len(keys)), replace=False, shuffle=False)
        return np.sort(drawn)

    def _batches(self, keys: Ints) -> Iterator[Batch]:
        batches = map(self._read, stored.in_batches(keys, self._dimension))
        return (batch for batch in batches if len(batch.keys))

    def _read(self, keys: Ints) -> Batch:
        with self._reading() as view:
            return stored.read_in_order(view, keys)

    @contextmanager
    def _reading(self) -> Iterator[View]:
        self._proceed()
        if self._view:
            yield self._view
            return
        with Actor(self._state).read() as view:
            if view.collective.epoch != self._collective.epoch:
                raise Abandoned("the collective was re-embedded while its index was being made")
            yield view

    def _proceed(self) -> None:
        if self._stopped():
            raise Abandoned("the database is closing")
        try:
            if self._draft:
                os.utime(self._draft)
        except OSError:
            raise Abandoned("a compaction or another rebuild has overtaken this one") from None
