"""The filtered index: some of the entries of an in-memory index, ready to be scanned alone."""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from hivemem.index.protocol import Floats, Ints
from hivemem.index.sqlite.exact import NO_INTS, ExactIndex, Shortlist

if TYPE_CHECKING:
    from hivemem.index.sqlite.codes import Blocks, Codes

RECENT_SHARE = 1 / 8
"""Recent entries are slower to scan. Past this part, they cost as much as copying all afresh."""


class FilteredIndex(NamedTuple):
    entries: Ints = NO_INTS
    copy: ExactIndex | Blocks | None = None
    """The vectors of `entries`, side by side."""
    recent: Ints = NO_INTS
    """Entries that were added since."""

    @property
    def nbytes(self) -> int:
        return self.entries.nbytes + self.recent.nbytes + (self.copy.nbytes if self.copy else 0)

    def extended(self, entries: Ints) -> FilteredIndex:
        recent = np.concatenate([self.recent, entries])
        if self.copy and len(recent) <= len(self.entries) * RECENT_SHARE:
            return self._replace(recent=recent)
        return FilteredIndex(np.concatenate([self.entries, recent]))

    def packed(self, vectors: ExactIndex | Codes) -> FilteredIndex:
        if self.copy or isinstance(vectors, ExactIndex) or not len(self.entries):
            return self
        return self._replace(copy=vectors.packed(self.entries))

    def scan(self, vectors: ExactIndex | Codes, query: Floats) -> list[Shortlist]:
        if isinstance(self.copy, ExactIndex):
            found = [self.copy.scan_as(query, self.entries)]
        elif self.copy and not isinstance(vectors, ExactIndex):
            found = [vectors.scan(query, self.entries, self.copy)]
        else:
            found = [vectors.scan(query, self.entries)] if len(self.entries) else []
        return [*found, vectors.scan(query, self.recent)] if len(self.recent) else found
