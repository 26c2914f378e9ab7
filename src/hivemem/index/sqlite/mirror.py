"""A process's copy of one collective's vectors. Applying the log before each use keeps it fresh."""

from contextlib import suppress

import numpy as np

from hivemem.index.protocol import Floats, Ints
from hivemem.index.sqlite import snapshot
from hivemem.index.sqlite.cells import SAMPLE, Cells, cells_for, centres_of
from hivemem.index.sqlite.numbers import changed_since, numbers
from hivemem.index.sqlite.reading import unit_vectors
from hivemem.index.sqlite.scans import Flags, needs_codes
from hivemem.index.sqlite.threads import ProcessLock
from hivemem.kernel.collective_row import CollectiveRow
from hivemem.kernel.store import CollectiveState
from hivemem.kernel.view import View


class Mirror:
    """It may be ahead of a thread's transaction, so it only proposes: the rows decide."""

    def __init__(self, state: CollectiveState) -> None:
        self._cells: Cells | None = None
        self._seq = self._epoch = -1
        self._lock = ProcessLock()

    def shortlist(
        self, view: View, query: Floats, count: int, allowed: Flags | None
    ) -> tuple[Ints, Floats]:
        with self._lock():
            return self._current(view).shortlist(query, count, allowed)

    def save_if_stale(self, view: View) -> None:
        """Writers call this, so that they and not searches wait while the cells are made anew."""
        collective = view.collective
        if not needs_codes(collective.size, collective.dimension or 0):
            return
        with self._lock():
            if snapshot.path_of(view.state) and self._snapshot_is_stale(view):
                if self._cells and len(self._cells) > 1:
                    # Its centres may owe something to vectors that a compaction has since erased.
                    self._cells = None
                if len(self._current(view)) < _cells_for(collective):
                    self._rebuild(view)
                elif self._snapshot_is_stale(view):
                    self._save(view)

    def _snapshot_is_stale(self, view: View) -> bool:
        saved = snapshot.header(view)
        return saved is None or view.collective.seq - saved.seq >= snapshot.tolerated_lag(
            view.collective
        )

    def _current(self, view: View) -> Cells:
        collective, cells = view.collective, self._cells
        if cells is not None and self._epoch == collective.epoch and self._seq >= collective.seq:
            return cells
        self._cells = None  # Until it is whole again, should this be interrupted.
        if cells is None or self._is_outdated(view, cells):
            cells = self._restored(view)
        if cells is None:
            return self._rebuild(view)
        changed = changed_since(view, self._seq) - collective.numbers.start
        cells.discard(changed)
        return self._fill(view, cells, changed)

    def _is_outdated(self, view: View, cells: Cells) -> bool:
        collective = view.collective
        if self._epoch != collective.epoch or self._seq < collective.floor:
            return True
        if not cells.compressed:
            return needs_codes(collective.size, collective.dimension or 0)
        finer = snapshot.header(view) if len(cells) < _cells_for(collective) else None
        return finer is not None and finer.cells > len(cells)

    def _restored(self, view: View) -> Cells | None:
        # A ValueError means damage, or the work of another version of turbovec.
        with suppress(OSError, ValueError), snapshot.opened(view) as (saved, pieces):
            self._seq = saved.seq
            return Cells.from_pieces(pieces, view.collective.dimension or 0)
        return None

    def _rebuild(self, view: View) -> Cells:
        self._cells = None
        collective, dimension = view.collective, view.collective.dimension or 0
        select = "SELECT num FROM experiences WHERE cid = ? ORDER BY created_at"
        places = np.sort(numbers(view, select, (view.cid,))) - collective.numbers.start
        centres = np.zeros((1, dimension), np.float32)
        if (count := _cells_for(collective)) > 1:
            drawn = np.random.default_rng(0).permutation(places)[: count * SAMPLE]
            parts = (part for _, part in unit_vectors(view, np.sort(drawn)))
            sample = np.concatenate([centres, *parts])
            centres = centres_of(sample, min(count, len(sample)))
        cells = Cells(centres, compressed=needs_codes(collective.size, dimension))
        self._fill(view, cells, places)
        self._save(view)
        return cells

    def _fill(self, view: View, cells: Cells, places: Ints) -> Cells:
        for found, vectors in unit_vectors(view, places):
            cells.add(found, vectors)
        self._cells, self._seq, self._epoch = cells, view.collective.seq, view.collective.epoch
        return cells

    def _save(self, view: View) -> None:
        if self._cells and self._cells.compressed and self._seq == view.collective.seq:
            snapshot.save(view, len(self._cells), self._cells.pieces())


def _cells_for(collective: CollectiveRow) -> int:
    return (
        cells_for(collective.size) if needs_codes(collective.size, collective.dimension or 0) else 1
    )
