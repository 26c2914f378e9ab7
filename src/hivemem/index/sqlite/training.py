"""Makes clusters: finds their centres, fills them, and measures how many a search must read."""

import math
from collections.abc import Callable, Iterable, Iterator
from typing import Any, TypeVar

import numpy as np
from numpy.typing import NDArray
from rabitqlib import IvfIndex

from hivemem.index.protocol import Floats, Ints
from hivemem.index.sqlite.clusters import Clusters
from hivemem.index.sqlite.codes import BITS, padded, similarity_at
from hivemem.index.sqlite.exact import Growing, products

CLUSTER_SIZE = 256
"""Vectors in a cluster. Smaller ones save little scanning, and make choosing clusters slower."""
MOST_CLUSTERS = 4096
"""The distances between all the centres, which the second copies need, then take 64 MB."""
ROUNDS, SAMPLE = 3, 32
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
FOUND_SHARE = 0.993
"""The recall aimed at: the share of the true hits that lie in the clusters which are read."""

T = TypeVar("T")
COPY = np.dtype([("entry", np.int32), ("cluster", np.int16), ("radius", np.float16)])
Sampler = Callable[[int], Iterator[Floats]]
"""Gives about this many of the collective's vectors, drawn afresh, in batches."""
Mapper = Callable[[Callable[[Any], Any], Iterable[Any]], Iterator[Any]]
"""`map`, or one that uses threads."""


class Trainer:
    """Give it all the vectors with `assign`, any `unfilled` ones with `fill`, and then `finish`.

    A large collective is filled in a second pass, a cluster at a time. Adding to thousands of
    clusters at once takes rabitqlib three times as long, and nearly twice the memory.
    """

    def __init__(self, size: int, sample: Sampler, mapper: Mapper) -> None:
        self._sample, self._map = sample, mapper
        self._centres = _k_means(min(size // CLUSTER_SIZE + 1, MOST_CLUSTERS), sample, mapper)
        self._finder = _Finder(self._centres, mapper)
        self._squares = np.einsum("ij,ij->i", self._centres, self._centres)
        count, dimension = self._centres.shape
        self._apart: Floats | None = None
        """The squared distances between the centres, if vectors get second copies."""
        if size >= SPILL_FROM and count >= SOAR_CHOICES:
            rows = mapper(self._distances_from, self._centres)
            self._apart = np.fromiter(rows, np.dtype((np.float32, count)), count)
        self._ivf = IvfIndex(dimension, count, nbits=BITS, routing="flat_rabitq", seed=0)
        self._ivf.set_centroids(self._centres, num_threads=1)
        self._assigned = Growing(np.empty((0, 2), np.int16))
        """Each entry's two clusters. They are the same if it has no second copy."""
        self._filled: list[NDArray[np.void]] = []

    def assign(self, vectors: Floats) -> None:
        choices = 1 if self._apart is None else SOAR_CHOICES
        clusters, distances = self._finder.nearest(padded(vectors), choices)
        assigned, start = clusters[:, [0, 0]], len(self._assigned.values)
        if self._apart is None:
            self.fill(_copies(np.arange(len(vectors)) + start, clusters[:, 0]), vectors)
        else:
            rows, second = _second_choices(distances, self._apart[clusters[:, :1], clusters])
            assigned[rows, 1] = clusters[rows, second]
        self._assigned = self._assigned.appended(assigned)

    def unfilled(self) -> NDArray[np.void]:
        """The copies that `fill` must be given, in this order."""
        if self._apart is None:
            return np.empty(0, COPY)
        first, second = self._assigned.values.T
        spilled = np.flatnonzero(first != second)
        clusters = np.concatenate([first, second[spilled]])
        entries = np.concatenate([np.arange(len(first)), spilled])
        return _copies(entries, clusters)[clusters.argsort(kind="stable")]

    def fill(self, copies: NDArray[np.void], vectors: Floats) -> None:
        vectors, clusters = padded(vectors), copies["cluster"].astype(np.int64)
        self._ivf.add(vectors, cluster_ids=clusters, num_threads=1, fast_quantization=True)
        offsets = self._centres[clusters]
        offsets -= vectors
        copies["radius"] = np.sqrt(np.einsum("ij,ij->i", offsets, offsets))
        self._filled.append(copies)

    def finish(self, proceed: Callable[[], object]) -> Clusters:
        """`proceed` is called between steps, and may raise to stop the work."""
        copies, assigned = np.concatenate(self._filled), self._assigned.values
        entries, radii = copies["entry"].copy(), copies["radius"].copy()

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
        radius = float(np.quantile(radii.astype(np.float32), 0.9))
        return Clusters(self._ivf, len(assigned), entries, radii, radius, calibration)

    def _distances_from(self, point: Floats) -> Floats:
        """The squared distance of each centre."""
        found: Floats = self._squares - 2 * products(self._centres, point) + point @ point
        return found


def _copies(entries: Ints, clusters: Ints) -> NDArray[np.void]:
    copies = np.zeros(len(entries), COPY)
    copies["entry"], copies["cluster"] = entries, clusters
    return copies


def _second_choices(distances: Floats, apart: Floats) -> tuple[Ints, Ints]:
    """The vectors that get a second copy, and which of their nearest clusters holds it.

    This is SOAR (Sun, Simcha, Dopson, Guo and Kumar, 2023). If a vector's differences from two
    centres are nearly orthogonal, a query that is far from one centre is seldom far from both.
    `apart` has each of those centres' squared distance from the nearest.
    """
    first = distances[:, :1].clip(1e-9)
    overlaps = (distances + first - apart) / 2
    losses = ((distances + SOAR_WEIGHT * overlaps**2 / first) / first)[:, 1:]
    rows = losses.min(axis=1).argsort()[: math.ceil(len(losses) * SPILLED_SHARE)]
    return rows, losses[rows].argmin(axis=1) + 1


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
        _move_to_means(centres, sample(count * SAMPLE), mapper)
    return centres


def _move_to_means(centres: Floats, batches: Iterator[Floats], mapper: Mapper) -> None:
    finder = _Finder(centres, mapper)
    sums, sizes = np.zeros_like(centres), np.zeros(len(centres))

    def count_in(vectors: Floats) -> None:
        clusters = finder.nearest(vectors, 1)[0].ravel()
        for cluster, vector in zip(clusters.tolist(), vectors, strict=True):
            sums[cluster] += vector
        np.add.at(sizes, clusters, 1)

    for _ in alongside(count_in, map(padded, batches), mapper):
        pass
    centres[sizes > 0] = sums[sizes > 0] / sizes[sizes > 0, None]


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


def alongside(work: Callable[[T], None], items: Iterator[T], mapper: Mapper) -> Iterator[T]:
    """Pass the items on, and work on each in turn. With threads, the caller goes on meanwhile."""
    working: Iterator[None] = iter(())
    for item in items:
        list(working)
        working = mapper(work, [item])
        yield item
    list(working)
