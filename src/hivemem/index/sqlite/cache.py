"""What a process keeps of each collective's index, and how a search gets it up to date."""

import weakref
from collections import OrderedDict
from collections.abc import Hashable
from contextlib import suppress
from typing import TYPE_CHECKING

from hivemem.errors import StorageError
from hivemem.index.protocol import Ints
from hivemem.index.sqlite import files, stored
from hivemem.index.sqlite.exact import NO_INTS, ExactIndex, stays_exact
from hivemem.index.sqlite.in_memory import InMemoryIndex
from hivemem.index.sqlite.locks import ProcessLock
from hivemem.kernel.collective_row import CollectiveRow
from hivemem.kernel.store import CollectiveState
from hivemem.kernel.view import View

if TYPE_CHECKING:
    from hivemem.index.sqlite.clusters import Clusters
    from hivemem.index.sqlite.filters import KnownFilter

LEAST_LAG, LAG_SHARE = 4096, 1 / 64
"""A snapshot may lack this many vectors, or this part of them. Encoding those takes a new process
about as long as reading the snapshot."""
RELOAD_SHARE = 1 / 8
"""Once this share of the vectors has changed, the snapshot is read instead of the log.

Another process has probably renewed it by then.
"""
SMALL_BYTES, SMALL_BUDGET = 16 << 20, 128 << 20
"""Indexes up to the first size share the second as a budget, and the oldest are dropped.

Such an index loads again in hundredths of a second.
"""
OVERHEAD_BYTES = 4096
"""Roughly what Python's objects add to an index, so that tiny ones count too."""


def tolerated_lag(collective: CollectiveRow) -> int:
    return max(LEAST_LAG, int(collective.size * LAG_SHARE))


class IndexCache:
    def __init__(self, state: CollectiveState) -> None:
        self.index: InMemoryIndex | None = None
        self.filters: dict[Hashable, KnownFilter] = {}
        self._lock = ProcessLock()

    @property
    def clusters(self) -> "Clusters | None":
        return index.clusters if (index := self.index) else None

    def current(self, view: View) -> tuple[InMemoryIndex, Ints]:
        """An index at least as new as the view, and the experiences for which it is newer.

        It is newer if another thread, in a later transaction, has already updated it.
        """
        index = self.index
        if index and index.position == stored.position_of(view):
            return index, NO_INTS
        with self._lock():
            held = self.index
            found = held and _followed(held, view)
            if not found or _should_reload(found[0], view):
                found = _loaded(view, self.clusters)
            self._keep(found[0])
        return found

    def replace(self, index: InMemoryIndex | None) -> None:
        index = index and index.packed()
        with self._lock():
            self._keep(index)

    def _keep(self, index: InMemoryIndex | None) -> None:
        held, self.index = self.index, index
        if not (index and held and index.numbering is held.numbering):
            self.filters = {}
        _BUDGET.account_for(self)


def _followed(index: InMemoryIndex, view: View) -> tuple[InMemoryIndex, Ints] | None:
    """None if the log cannot bring it up to date, or if loading afresh would be quicker."""
    if (changed := stored.changed_between(view, index.position)) is None:
        return None
    if index.position.seq >= view.collective.seq:
        return index.packed(), changed
    if len(changed) > max(LEAST_LAG, index.size * RELOAD_SHARE):
        return None
    return index.following(view, changed).packed(), NO_INTS


def _should_reload(index: InMemoryIndex, view: View) -> bool:
    """Whether an exact index is now too large or half dead, or a compressed one is now small."""
    dimension, alive = view.collective.dimension or 1, index.size - index.dead
    if isinstance(index.vectors, ExactIndex):
        return index.dead > alive or not stays_exact(alive, dimension)
    # Twice, so that a collective at the limit does not go to and fro.
    return stays_exact(2 * max(alive, view.collective.size), dimension)


def _loaded(view: View, clusters: "Clusters | None") -> tuple[InMemoryIndex, Ints]:
    state, dimension = view.state, view.collective.dimension or 1
    if stays_exact(view.collective.size, dimension):
        keys = stored.all_keys(view)
        if stays_exact(len(keys), dimension):
            batches = (
                stored.read_in_order(view, one) for one in stored.in_batches(keys, dimension)
            )
            empty = InMemoryIndex(stored.position_of(view), ExactIndex.empty(dimension))
            return empty.extended(batches, empty.position), NO_INTS

    from hivemem.index.sqlite.building import Builder

    if files.path_of(state, "codes"):
        # Not in the view, which may hold what has since been erased, and so must not be saved.
        with suppress(StorageError):
            index = Builder(state).load(clusters, tolerated_lag(view.collective))
            if found := _followed(index, view):
                return found
    return Builder(state, view=view).encode().packed(), NO_INTS


class _Budget:
    """Bounds the memory of a process that searches very many small collectives."""

    def __init__(self) -> None:
        self._sizes: OrderedDict[weakref.ref[IndexCache], int] = OrderedDict()
        self._total = 0
        self._lock = ProcessLock()

    def account_for(self, cache: IndexCache) -> None:
        """Note the size of a cache's new index, and drop those that were updated longest ago."""
        reference, size = weakref.ref(cache), _size_if_small(cache)
        with self._lock():
            self._total += size - self._sizes.pop(reference, 0)
            if size:
                self._sizes[reference] = size
            while self._total > SMALL_BUDGET and len(self._sizes) > 1:
                reference, freed = self._sizes.popitem(last=False)
                self._total -= freed
                if (oldest := reference()) and _size_if_small(oldest):
                    oldest.index, oldest.filters = None, {}


def _size_if_small(cache: IndexCache) -> int:
    """0 if the cache has no index, or a large one."""
    index = cache.index
    return index.nbytes + OVERHEAD_BYTES if index and index.nbytes <= SMALL_BYTES else 0


_BUDGET = _Budget()
