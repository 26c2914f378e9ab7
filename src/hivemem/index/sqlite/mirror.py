"""A process's copy of one collective's vectors. Applying the log before each use keeps it fresh."""

import os
import threading
from contextlib import suppress

import numpy as np

from hivemem.errors import StorageError
from hivemem.index.protocol import Floats, Ints
from hivemem.index.sqlite import snapshot
from hivemem.index.sqlite.numbers import numbers
from hivemem.index.sqlite.scans import Codes, Flat, Scan, needs_codes
from hivemem.kernel.space import Space
from hivemem.kernel.view import View
from hivemem.ranking.cosine import matrix_of, unit

BATCH_FLOATS = 1 << 19


class Mirror:
    """It may be ahead of a thread's transaction, so it only proposes: the rows decide."""

    def __init__(self, space: Space) -> None:
        self._scan: Scan | None = None
        self._seq = self._epoch = -1
        self._locks: dict[int, threading.Lock] = {}

    def shortlist(
        self, view: View, query: Floats, count: int, allowed: Ints | None
    ) -> tuple[Ints, Floats]:
        with self._lock():
            return self._current(view).shortlist(query, count, allowed)

    def save_if_stale(self, view: View) -> None:
        if not needs_codes(view.head.size, view.head.dimension or 0):
            return
        with self._lock():
            if snapshot.path_of(view.space) and self._snapshot_is_stale(view):
                self._current(view)
                if self._snapshot_is_stale(view):
                    self._save(view)

    def _lock(self) -> threading.Lock:
        return self._locks.setdefault(os.getpid(), threading.Lock())  # A fork needs its own.

    def _snapshot_is_stale(self, view: View) -> bool:
        saved = snapshot.position(view)
        return saved is None or view.head.seq - saved >= snapshot.tolerated_lag(view.head)

    def _current(self, view: View) -> Scan:
        head, scan = view.head, self._scan
        if scan is not None and self._epoch == head.epoch and self._seq >= head.seq:
            return scan
        self._scan = None  # Until it is whole again, should this be interrupted.
        compressed = needs_codes(head.size, head.dimension or 0)
        outgrown = compressed and isinstance(scan, Flat)
        if scan is None or outgrown or self._epoch != head.epoch or self._seq < head.floor:
            scan = self._restored(view) if compressed else None
        rebuilt = scan is None
        if scan is None:
            scan = (Codes if compressed else Flat)(head.dimension or 0)
            select = "SELECT num FROM experiences WHERE cid = ? ORDER BY created_at"
            changed = np.sort(numbers(view, select, (view.cid,)))
        else:
            select = "SELECT num FROM changes WHERE cid = ? AND seq > ? AND num IS NOT NULL"
            changed = np.unique(numbers(view, select, (view.cid, self._seq)))
            scan.discard(changed)
        _read_into(scan, view, changed)
        self._scan, self._seq, self._epoch = scan, head.seq, head.epoch
        if rebuilt:
            self._save(view)
        return scan

    def _restored(self, view: View) -> Scan | None:
        if saved := snapshot.load(view):
            self._seq, payload = saved
            with suppress(OSError, ValueError):  # Written by another version of turbovec.
                return Codes(view.head.dimension or 0, payload)
        return None

    def _save(self, view: View) -> None:
        if isinstance(self._scan, Codes) and self._seq == view.head.seq:
            snapshot.save(view, self._scan.to_bytes())


def _read_into(scan: Scan, view: View, nums: Ints) -> None:
    dimension = view.head.dimension or 1
    step = BATCH_FLOATS // dimension
    for start in range(0, len(nums), step):
        rows = view.tx.rows(
            "SELECT num, vector FROM carray(?) CROSS JOIN vectors WHERE num = value",
            (nums[start : start + step].tolist(),),
        )
        if rows:
            found, stored = zip(*rows, strict=True)
            if set(map(len, stored)) != {4 * dimension}:
                raise StorageError(f"a vector in {view.head.name!r} is corrupt: run hivemem check")
            scan.add(np.array(found, np.int64), unit(matrix_of(stored, dimension)))
