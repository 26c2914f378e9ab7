"""The in-memory index: all of a collective's vectors, as they were at one position in its log.

It holds an *entry* for each vector. When an experience changes, its entries die and new ones are
appended. An index never changes: following the log makes a new one, which shares the old one's
memory. So a search needs no lock, and one that is interrupted leaves nothing half done.
"""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING

import numpy as np

from hivemem.index.protocol import Floats, Ints
from hivemem.index.sqlite import stored
from hivemem.index.sqlite.exact import NO_INTS, ExactIndex, Growing, Shortlist
from hivemem.index.sqlite.filtered import FilteredIndex
from hivemem.index.sqlite.stored import PART_BITS, PART_MASK, Batch, Position
from hivemem.kernel.view import View

if TYPE_CHECKING:
    from hivemem.index.sqlite.clusters import Clusters
    from hivemem.index.sqlite.codes import Codes


@dataclass(frozen=True, slots=True)
class InMemoryIndex:
    position: Position
    vectors: ExactIndex | Codes
    keys: Growing = field(default_factory=lambda: Growing(NO_INTS))
    live: Growing = field(default_factory=lambda: Growing(np.empty(0, np.bool_)))
    dead: int = 0
    ordered: int = 0
    """This many of the first entries are in the order of their keys."""
    clusters: Clusters | None = None
    """The clusters hold the first entries, and `unclustered` holds the rest."""
    unclustered: FilteredIndex = field(default_factory=FilteredIndex)
    numbering: object = field(default_factory=object)
    """A marker that two indexes share if an entry number means the same vector in both."""

    @property
    def size(self) -> int:
        return len(self.keys.values)

    @property
    def nbytes(self) -> int:
        held = self.keys.values.nbytes + self.vectors.nbytes + self.unclustered.nbytes
        return held + (self.clusters.nbytes if self.clusters else 0)

    def entries_of(self, first_keys: Ints) -> Ints:
        """The live entries of the experiences that have these first keys, which must ascend."""
        ordered, rest = self.keys.values[: self.ordered], self.keys.values[self.ordered :]
        entries = _between(ordered, first_keys, first_keys + PART_MASK) if len(ordered) else NO_INTS
        if len(rest):
            later = np.isin(rest >> PART_BITS, first_keys >> PART_BITS).nonzero()[0]
            entries = np.concatenate([entries, later + self.ordered])
        alive: Ints = entries[self.live.values[entries]] if self.dead else entries
        return alive

    def following(self, view: View, changed: Ints) -> InMemoryIndex:
        """The index as of the view, given the experiences that have changed, ascending."""
        keys = stored.in_batches(stored.keys_of(view, changed), view.collective.dimension or 1)
        batches = (stored.read_in_order(view, some) for some in keys)
        remaining = self.without(stored.first_keys(view, changed))
        return remaining.extended(batches, stored.position_of(view))

    def without(self, first_keys: Ints) -> InMemoryIndex:
        if not len(gone := self.entries_of(first_keys)):
            return self
        live = self.live.values.copy()
        live[gone] = False
        return replace(self, live=Growing(live), dead=self.dead + len(gone))

    def extended(self, batches: Iterable[Batch], position: Position) -> InMemoryIndex:
        """Each batch must be in the order of its keys."""
        vectors, keys, live, ordered = self.vectors, self.keys, self.live, self.ordered
        for batch in batches:
            if not len(batch.keys):
                continue
            if ordered == len(keys.values) and (not ordered or keys.values[-1] < batch.keys[0]):
                ordered += len(batch.keys)
            vectors, keys = vectors.appended(batch.vectors), keys.appended(batch.keys)
            live = live.appended(np.ones(len(batch.keys), np.bool_))
        unclustered = self.unclustered.extended(np.arange(self.size, len(keys.values)))
        return replace(
            self,
            position=position,
            vectors=vectors,
            keys=keys,
            live=live,
            ordered=ordered,
            unclustered=unclustered,
        )

    def packed(self) -> InMemoryIndex:
        """The same index, made ready for searches."""
        unclustered = self.unclustered.packed(self.vectors)
        return self if unclustered is self.unclustered else replace(self, unclustered=unclustered)

    def scan_all(self, query: Floats) -> list[Shortlist]:
        if self.clusters:
            return [self.vectors.scan(query, np.arange(self.size))]
        return self.unclustered.scan(self.vectors, query)


def _between(keys: Ints, firsts: Ints, lasts: Ints) -> Ints:
    """The places of the keys that lie in these ranges."""
    starts = keys.searchsorted(firsts)
    # Searching is slow, and most ranges hold at most one key.
    counts = (keys.take(starts, mode="clip") <= lasts).astype(np.int64)
    longer = keys.take(starts + 1, mode="clip") <= lasts
    counts[longer] = keys.searchsorted(lasts[longer]) - starts[longer]
    places: Ints = (starts + counts - counts.cumsum()).repeat(counts)
    return places + np.arange(len(places))
