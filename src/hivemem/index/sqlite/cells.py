"""A collective's vectors in memory, grouped by direction so that a search can leave most unread.

A vector is known here by its place: its experience's number within the collective.
"""

from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

from hivemem.index.protocol import Floats, Ints
from hivemem.index.sqlite.scans import Codes, Flags, Flat, Scan

SPLIT_SIZE = 200_000
"""Below this, one cell holds all: a full scan is as quick, and misses nothing."""
CELL_SIZE = 4096
SAMPLE = 128
"""Vectors for each cell, from which its centre is found."""
PATIENCE = 3
"""A search reads this many times the cells that it took to find its list's first quarter."""
LEAST_CELLS = 8
GLANCE = 4
NOWHERE = -1


def cells_for(size: int) -> int:
    """A power of two, so that a growing collective is grouped anew only when it has doubled."""
    return 1 if size < SPLIT_SIZE else 1 << (size // CELL_SIZE).bit_length() - 1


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
            size = len(held)
            for slot in np.flatnonzero(self._homes.take(held) == NOWHERE)[::-1].tolist():
                size -= 1
                self._scans[home].remove(slot)
                held[slot] = held[size]
            self._places[home] = held[:size]

    def shortlist(self, query: Floats, count: int, allowed: Flags | None) -> tuple[Ints, Floats]:
        """The min(count, allowed) best places that were seen, best first, with estimated scores."""
        bases = np.einsum("ij,j->i", self._centres, query)
        if len(self) == 1:
            places, scores = self._best(0, query, count, allowed)
            return places, scores + bases[0]
        places, scores = np.empty(0, np.int64), np.empty(0, np.float32)
        ranks = np.empty(0, np.int64)
        order = np.argsort(-bases / self._lengths).tolist()
        read, due, least = 0, 2, -np.inf
        while read < min(due, len(self)):
            found = [(places, scores, ranks)]
            for rank, home in enumerate(order[read:due], read + 1):
                # Few of a distant cell's vectors make the list, and a short answer is quicker.
                new, own = self._best(home, query, count if least < -2 else GLANCE, allowed)
                if len(own) == GLANCE and own[-1] + bases[home] > least:
                    new, own = self._best(home, query, count, allowed)
                found.append((new, own + bases[home], np.full(len(new), rank)))
            places, scores, ranks = map(np.concatenate, zip(*found, strict=True))
            top = np.argsort(-scores)[:count]
            places, scores, ranks, read = places[top], scores[top], ranks[top], due
            if len(top) < count:
                due *= 2
            else:
                least = scores[-1]
                needed = PATIENCE * int(ranks[: count // 4].max()) + LEAST_CELLS
                due = min(needed, 3 * read)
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
