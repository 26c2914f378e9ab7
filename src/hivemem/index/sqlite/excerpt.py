"""A finer copy of the vectors that one filter passes, which spares its searches a masked scan.

Each search that repeats the filter copies a few more, so that none waits for the whole.
"""

import numpy as np

from hivemem.index.protocol import Floats, Ints
from hivemem.index.sqlite.numbers import changed_since
from hivemem.index.sqlite.reading import unit_vectors
from hivemem.index.sqlite.scans import Codes, Flags, without
from hivemem.index.sqlite.threads import ProcessLock
from hivemem.kernel.view import View

TRIALS = 2
"""A filter is not copied until it has been used more often than this."""
STEP_SHARE = 512
"""Copying this part of a collective takes about as long as a masked scan of it."""
LEAST_STEP = 256
BITS = 4
"""A filter's matches can all be far from the query, and two bits would not tell them apart."""


class Excerpt:
    def __init__(self) -> None:
        self._uses = 0
        self._copy: _Copy | None = None
        self._lock = ProcessLock()

    def __len__(self) -> int:
        return len(copy.places) if (copy := self._copy) else 0

    def clear(self) -> None:
        self._uses, self._copy = 0, None

    def shortlist(
        self, view: View, query: Floats, count: int, allowed: Flags
    ) -> tuple[Ints, Floats] | None:
        """None until the copy is whole. Between calls, `allowed` may gain only changed rows."""
        collective = view.collective
        with self._lock():
            self._uses += 1
            if self._uses <= TRIALS:
                return None
            copy, self._copy = self._copy, None  # Until it is sound, should this be interrupted.
            if copy is None or copy.epoch != collective.epoch or copy.seq < collective.floor:
                copy = _Copy(view, allowed)
            if copy.seq < collective.seq:
                copy.follow(view, allowed)
            if copy.seq == collective.seq and len(copy.missing):
                copy.grow(view)
            self._copy = copy
            if len(copy.missing):
                return None
            slots, estimates = copy.codes.best(query, count, None)
            return copy.places[slots], estimates


class _Copy:
    def __init__(self, view: View, allowed: Flags) -> None:
        self.seq, self.epoch = view.collective.seq, view.collective.epoch
        self.codes = Codes(view.collective.dimension or 0, bits=BITS)
        self.places = np.empty(0, np.int64)
        self.missing = np.flatnonzero(allowed)

    def follow(self, view: View, allowed: Flags) -> None:
        changed = changed_since(view, self.seq) - view.collective.numbers.start
        self.places = without(self.codes, self.places, np.isin(self.places, changed))
        self.missing = np.union1d(self.missing, changed[allowed[changed]])
        self.seq = view.collective.seq

    def grow(self, view: View) -> None:
        step = max(LEAST_STEP, view.collective.size // STEP_SHARE)
        due, self.missing = np.split(self.missing, [step])
        for places, vectors in unit_vectors(view, due):
            self.codes.add(vectors)
            self.places = np.concatenate([self.places, places])
