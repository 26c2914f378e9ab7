"""A collective's vectors in memory, grouped by direction so that a search can leave most unread.

A vector is known here by its place: its experience's number within the collective.
"""

from collections.abc import Iterator
from functools import partial

import numpy as np
from numpy.typing import NDArray

from hivemem.index.protocol import Floats, Ints
from hivemem.index.sqlite.scans import Codes, Flags, Flat, Scan, without
from hivemem.index.sqlite.threads import on_two_cores

SPLIT_SIZE = 200_000
"""Below this, one cell holds all: a full scan is as quick, and misses nothing."""
CELL_SIZE = 3000
MOST_CELLS = 256
"""With more, a search of the same recall loses more to its calls than it saves in scanning."""
SAMPLE = 192
"""Vectors for each cell, from which its centre is found."""
PATIENCE = 9
"""A search reads this many times as far as the cells in which, on average, it found its list."""
LONG_LIST, LONG_PATIENCE = 256, 14
"""A long list is wanted for its end too, which is strewn over more cells than its head."""
LEAST_CELLS = 6
GLANCE = 8
NOWHERE = -1


def cells_for(size: int) -> int:
    """A power of two, so that a growing collective is grouped anew only when it has doubled."""
    if size < SPLIT_SIZE:
        return 1
    return min(1 << (size // CELL_SIZE).bit_length() - 1, MOST_CELLS)


def centres_of(sample: Floats, count: int) -> Floats:
    """Spherical k-means."""
    centres = sample[np.random.default_rng(0).choice(len(sample), count, replace=False)]
    for _ in range(8):
        homes = _homes(sample, centres)
        for home in np.unique(homes).tolist():
            centres[home] = sample[homes == home].mean(axis=0)
    return centres


def _homes(vectors: Floats, centres: Floats) -> Ints:
    homes: Ints = (vectors @ _directions(centres).T).argmax(axis=1)
    return homes


def _directions(centres: Floats) -> Floats:
    directions: Floats = centres / np.linalg.norm(centres, axis=1, keepdims=True).clip(1e-9)
    return directions


class Cells:
    """Each cell holds its vectors less its centre, which leaves less to lose in compression."""

    def __init__(self, centres: Floats, *, compressed: bool) -> None:
        self.compressed = compressed
        self._centres = centres
        self._lengths = np.linalg.norm(centres, axis=1).clip(1e-9)
        self._scans: list[Scan] = [(Codes if compressed else Flat)(len(one)) for one in centres]
        self._places = [np.empty(0, np.uint32) for _ in centres]
        self._homes = np.empty(0, np.int16)

    def __len__(self) -> int:
        return len(self._scans)

    @classmethod
    def from_pieces(cls, pieces: Iterator[bytes], dimension: int) -> "Cells":
        cells = cls(np.frombuffer(next(pieces), "<f4").reshape(-1, dimension), compressed=True)
        for home, places, codes in zip(range(len(cells)), pieces, pieces, strict=True):
            cells._scans[home] = Codes(dimension, codes)
            cells._settle(np.frombuffer(places, "<u4"), home)
        return cells

    def pieces(self) -> Iterator[bytes]:
        yield self._centres.astype("<f4").tobytes()
        for places, scan in zip(self._places, self._scans, strict=True):
            assert isinstance(scan, Codes)
            yield places.astype("<u4").tobytes()
            yield bytes(scan)

    def add(self, places: Ints, vectors: Floats) -> None:
        homes = _homes(vectors, self._centres)
        for home in np.unique(homes).tolist():
            here = homes == home
            self._scans[home].add(vectors[here] - self._centres[home])
            self._settle(places[here].astype(np.uint32), home)

    def discard(self, places: Ints) -> None:
        places = places[places < len(self._homes)]
        homes = set(self._homes[places].tolist()) - {NOWHERE}
        self._homes[places] = NOWHERE
        for home in homes:
            held = self._places[home]
            self._places[home] = without(self._scans[home], held, self._homes.take(held) == NOWHERE)

    def shortlist(self, query: Floats, count: int, allowed: Flags | None) -> tuple[Ints, Floats]:
        """At least min(count, allowed) of the best places seen, best first, with estimates."""
        bases = np.einsum("ij,j->i", self._centres, query)
        if len(self) == 1:
            places, scores = self._best(0, query, count, allowed)
            return places, scores + bases[0]

        def read(least: float, home: int) -> tuple[Ints, Floats]:
            # Few of a distant cell's vectors make the list, and a short answer is quicker.
            places, scores = self._best(home, query, GLANCE if least > -2 else count, allowed)
            if len(scores) == GLANCE and scores[-1] + bases[home] > least:
                places, scores = self._best(home, query, count, allowed)
            return places, scores + bases[home]

        order = np.argsort(-bases / self._lengths).tolist()
        places, scores, ranks = (
            np.empty(0, np.int64),
            np.empty(0, np.float32),
            np.empty(0, np.int64),
        )
        patience = LONG_PATIENCE if count >= LONG_LIST else PATIENCE
        done, due, least = 0, LEAST_CELLS, -np.inf
        while homes := order[done:due]:
            found = on_two_cores(partial(read, least), homes)
            new = np.arange(done, done + len(homes)).repeat([len(own) for own, _ in found]) + 1
            places, scores = map(np.concatenate, zip((places, scores), *found, strict=True))
            top = np.argsort(-scores)[: 3 * count]  # The rest come free, and can spare a scan.
            places, scores, ranks = places[top], scores[top], np.concatenate([ranks, new])[top]
            done, due = due, 3 * due
            if len(top) >= count:
                least = scores[count - 1]
                due = min(due, int(patience * ranks[:count].mean()) + LEAST_CELLS)
        return places, scores

    def _best(
        self, home: int, query: Floats, count: int, allowed: Flags | None
    ) -> tuple[Ints, Floats]:
        places = self._places[home]
        # The cells may be ahead of the caller. What clipping lets through, the rows then refuse.
        mask = None if allowed is None else allowed.take(places, mode="clip")
        slots, scores = self._scans[home].best(query, count, mask)
        return places[slots].astype(np.int64), scores

    def _settle(self, places: NDArray[np.uint32], home: int) -> None:
        self._places[home] = np.concatenate([self._places[home], places])
        if (needed := int(places.max(initial=0)) + 1) > len(self._homes):
            room = needed * 5 // 4 - len(self._homes)
            self._homes = np.pad(self._homes, (0, room), constant_values=NOWHERE)
        self._homes[places] = home
