"""Makes clusters: finds their centres, fills them, and measures how many a search must read."""

import math
import sys
from collections.abc import Callable, Iterable, Iterator
from typing import Any

import numpy as np
from numpy.typing import NDArray
from rabitqlib import IvfIndex

from hivemem.index.protocol import Floats, Ints
from hivemem.index.sqlite.clusters import Clusters
from hivemem.index.sqlite.codes import BITS, padded, similarity_at
from hivemem.index.sqlite.exact import products

CLUSTER_SIZE = 256
"""Smaller clusters spare a search few vectors more, and each adds to the cost of choosing them."""
MOST_CLUSTERS = 4096
"""The distances between all the centres, which the second copies need, then take 64 MB."""
ROUNDS, SAMPLE = 4, 32
"""Rounds of k-means, and the vectors that each reads for a cluster. More gain little."""
SPILL_FROM, SPILLED_SHARE = 250_000, 0.5
"""From this many vectors, this part of them also goes in a second cluster.

On MiniLM's vectors that halves what a search must read, and copying them all gains little more. It
doubles the cost of building, which a smaller collective's searches would not repay.
"""
SOAR_WEIGHT, SOAR_CHOICES = 3, 8
"""How much a second cluster must differ in direction from the first, and how many are tried."""
FINDER_GROUP, FINDER_SHARE = 64, 0.2
"""Centres are themselves grouped, and a vector is compared with this part of the groups.

Calibration makes up for the few vectors that then miss their nearest.
"""
QUERIES, NEIGHBOURS, BANDS = 200, 200, 16
"""Calibration sorts the neighbours of a sample into bands of similarity, with 2,500 in each."""
FOUND_SHARE = 0.99
"""Of the vectors as near as a search's last hit, this part is in the clusters that it reads."""

Sampler = Callable[[int], Iterable[Floats]]
"""Gives about this many of the collective's vectors, drawn afresh, in batches."""
Mapper = Callable[[Callable[[Any], Any], Iterable[Any]], Iterator[Any]]
"""`map`, or one that uses threads."""
CAN_CLUSTER = sys.platform != "darwin"
"""Filling clusters starts rabitqlib's OpenMP runtime, even for one thread. On macOS a second such
runtime, as PyTorch has, aborts the process. Codes do not start it, so there searches scan them."""


class Trainer:
    def __init__(self, size: int, sample: Sampler, mapper: Mapper) -> None:
        self._sample, self._map = sample, mapper
        self._centres = _k_means(min(size // CLUSTER_SIZE + 1, MOST_CLUSTERS), sample, mapper)
        self._finder = _Finder(self._centres, mapper)
        self._squares = np.einsum("ij,ij->i", self._centres, self._centres)
        self._spills = size >= SPILL_FROM and len(self._centres) >= SOAR_CHOICES
        if self._spills:
            self._apart = np.empty((len(self._centres),) * 2, np.float32)
            for at, centre in enumerate(self._centres):
                self._apart[at] = self._distances_from(centre)
        count, dimension = self._centres.shape
        self._ivf = IvfIndex(dimension, count, nbits=BITS, routing="flat_rabitq", seed=0)
        self._ivf.set_centroids(self._centres, num_threads=1)
        self._size = 0
        self._entries: list[NDArray[np.int32]] = []
        self._assigned: list[NDArray[np.int16]] = []
        self._radii: list[NDArray[np.float16]] = []

    def add(self, vectors: Floats) -> None:
        vectors, rows = padded(vectors), np.arange(len(vectors))
        clusters, distances = self._finder.nearest(vectors, SOAR_CHOICES if self._spills else 1)
        self._add(vectors, rows, clusters[:, 0], distances[:, 0])
        assigned = clusters[:, [0, 0]].astype(np.int16)
        if self._spills:
            rows, choices = self._second_choices(clusters, distances)
            self._add(vectors[rows], rows, clusters[rows, choices], distances[rows, choices])
            assigned[rows, 1] = clusters[rows, choices]
        self._assigned.append(assigned)
        self._size += len(vectors)

    def finish(self, proceed: Callable[[], object]) -> Clusters:
        """`proceed` is called between steps, and may raise to stop the work."""
        entries, assigned = np.concatenate(self._entries), np.concatenate(self._assigned)

        def neighbours(query: Floats) -> tuple[Floats, Ints]:
            """Their similarities, and how many clusters must be read to reach each."""
            proceed()
            [ids], [distances] = self._ivf.search(query[None], NEIGHBOURS, len(self._centres))
            # The nearest is the query itself, which a real query would not find.
            others = (ids >= 0) & (entries[ids] != entries[ids[0]])
            ranks = self._distances_from(query).argsort().argsort() + 1
            needs = ranks[assigned[entries[ids[others]]]].min(axis=1)
            return similarity_at(distances[others]), needs

        queries = padded(np.concatenate(list(self._sample(QUERIES))))
        similarities, needs = zip(*self._map(neighbours, queries), strict=True)
        calibration = _calibration(np.concatenate(similarities), np.concatenate(needs))
        radii = np.concatenate(self._radii)
        radius = float(np.quantile(radii.astype(np.float32), 0.9))
        return Clusters(self._ivf, self._size, entries, radii, radius, calibration)

    def _add(self, vectors: Floats, rows: Ints, clusters: Ints, distances: Floats) -> None:
        self._ivf.add(vectors, cluster_ids=clusters, num_threads=1, fast_quantization=True)
        self._entries.append((rows + self._size).astype(np.int32))
        self._radii.append(np.sqrt(np.abs(distances)).astype(np.float16))

    def _second_choices(self, clusters: Ints, distances: Floats) -> tuple[Ints, Ints]:
        """The rows that get a second copy, and which of their nearest clusters holds it.

        This is SOAR (Sun, Simcha, Dopson, Guo and Kumar, 2023). If a vector's differences from two
        centres are nearly orthogonal, a query that is far from one centre is seldom far from both.
        """
        first = distances[:, :1].clip(1e-9)
        overlaps = (distances + first - self._apart[clusters[:, :1], clusters]) / 2
        losses = ((distances + SOAR_WEIGHT * overlaps**2 / first) / first)[:, 1:]
        rows = losses.min(axis=1).argsort()[: math.ceil(len(losses) * SPILLED_SHARE)]
        return rows, losses[rows].argmin(axis=1) + 1

    def _distances_from(self, point: Floats) -> Floats:
        """The squared distance of each centre."""
        found: Floats = self._squares - 2 * products(self._centres, point) + point @ point
        return found


def _calibration(similarities: Floats, needs: Ints) -> Floats:
    if len(needs) < BANDS:
        return np.array([[np.inf], [0]], np.float32)  # Every search reads all the clusters.
    bands = np.array_split(similarities.argsort(), BANDS)
    middles = [similarities[band[len(band) // 2]] for band in bands]
    probes = [np.quantile(needs[band], FOUND_SHARE) for band in bands]
    # Never fewer for hits that are further off.
    return np.array([middles, np.maximum.accumulate(probes[::-1])[::-1]], np.float32)


def _k_means(count: int, sample: Sampler, mapper: Mapper) -> Floats:
    centres = padded(np.concatenate(list(sample(count))))
    for _ in range(ROUNDS):
        finder = _Finder(centres, mapper)
        sums, sizes = np.zeros_like(centres), np.zeros(len(centres))
        for vectors in map(padded, sample(count * SAMPLE)):
            clusters = finder.nearest(vectors, 1)[0].ravel()
            for cluster, vector in zip(clusters.tolist(), vectors, strict=True):
                sums[cluster] += vector
            sizes += np.bincount(clusters, minlength=len(centres))
        centres[sizes > 0] = sums[sizes > 0] / sizes[sizes > 0, None]
    return centres


class _Finder:
    """An index of the centres, which finds a vector's nearest far sooner than a matrix product."""

    def __init__(self, centres: Floats, mapper: Mapper) -> None:
        self._map = mapper
        self._ivf = IvfIndex(centres.shape[1], len(centres) // FINDER_GROUP + 1, nbits=32, seed=0)
        self._ivf.cp.min_points_per_centroid = 1  # Or it prints a warning.
        self._ivf.add(centres, num_threads=1)

    def nearest(self, vectors: Floats, count: int) -> tuple[Ints, Floats]:
        """Each vector's nearest centres, and its squared distances from them."""
        groups = self._ivf.num_clusters
        probes = math.ceil(groups * FINDER_SHARE) + 3
        halves = np.array_split(vectors, min(2, len(vectors)))
        found = self._map(lambda half: self._ivf.search(half, count, probes), halves)
        clusters, distances = map(np.concatenate, zip(*found, strict=True))
        if len(short := np.flatnonzero(clusters[:, -1] < 0)):
            clusters[short], distances[short] = self._ivf.search(vectors[short], count, groups)
        return clusters, distances
