"""Vectors grouped around centres, so that a search reads only the nearest clusters (an IVF index).

Each vector is held as its difference from a centre, at two bits for each dimension. Clusters never
change once they are built, so threads share them without a lock.
"""

import math
import sys
from functools import cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from rabitqlib import IvfIndex

from hivemem.index.protocol import Floats
from hivemem.index.sqlite.codes import (
    BITS,
    DEVIATIONS,
    ERROR,
    LEAST_DIMENSION,
    padded,
    similarity_at,
)
from hivemem.index.sqlite.exact import Shortlist

ROUNDING = 0.01
"""Added to a squared distance in a margin, for the error of rounding the query to 8 bits."""
GLANCE_SHARE = 1 / 128
"""Reading this part of the clusters costs little, and shows about how near the hits will be."""


@cache
def can_cluster() -> bool:
    """Where this is False, searches scan all the codes."""
    # Filling clusters starts rabitqlib's OpenMP runtime, even for one thread. On macOS a second
    # such runtime, as PyTorch has, aborts the process.
    if sys.platform == "darwin":
        return False
    trial, vectors = IvfIndex(LEAST_DIMENSION, 1, nbits=BITS), padded(np.eye(2, dtype=np.float32))
    try:
        trial.set_centroids(vectors[:1], num_threads=1)
        trial.add(vectors, num_threads=1)
        trial.search(vectors, 1)
    except RuntimeError:  # An x86 processor without AVX2.
        return False
    return True


class Clusters(NamedTuple):
    ivf: IvfIndex
    size: int
    """How many entries it holds. Some have a copy in a second cluster."""
    entries: NDArray[np.int32]
    """The entry of each copy, by the number that rabitqlib gave it."""
    radii: NDArray[np.float16]
    """Each copy's distance from its centre."""
    radius: float
    """A distance from the centre that nine in ten copies are within."""
    calibration: Floats
    """Two rows: similarities in rising order, and the clusters to read for hits that similar."""
    checksum: int = 0
    """The checksum of the file that holds `ivf`, or 0 until it is saved."""

    @property
    def nbytes(self) -> int:
        return len(self.radii) * (self.ivf.dim * BITS // 8 + 30)  # With its factors and ids.

    def probes_for(self, similarity: float) -> int:
        """How many clusters to read. All of them, for hits further off than were calibrated."""
        similarities, probes = self.calibration
        everything = self.ivf.num_clusters
        calibrated = math.ceil(float(np.interp(similarity, similarities, probes, left=everything)))
        # A glance's worth costs little, and helps a query that lies between well-separated groups.
        return max(calibrated, self._glance_probes)

    def glance(self, query: Floats, rank: int) -> float:
        """Roughly the similarity of the vector at this rank. It errs on the low side."""
        _, distances = self.ivf.search(
            padded(query[None]), self._copies_of(rank), self._glance_probes
        )
        return float(similarity_at(distances[0, -1]))

    def search(self, query: Floats, count: int, probes: int) -> tuple[Shortlist, float]:
        """Search the `probes` nearest clusters for the best `count` entries, or a few more.

        It also returns a ceiling on the similarity of the other entries in those clusters.
        """
        [ids], [distances] = self.ivf.search(padded(query[None]), self._copies_of(count), probes)
        whole = ids[-1] < 0
        if whole:
            ids, distances = ids[ids >= 0], distances[ids >= 0]
        # The error grows with the part of (query - centre) that is orthogonal to (vector - centre),
        # and that is no longer than (query - vector).
        scales = np.sqrt(np.abs(distances) + ROUNDING)
        scales *= DEVIATIONS * ERROR / math.sqrt(self.ivf.dim)
        estimates = similarity_at(distances)
        shortlist = Shortlist(self.entries[ids], estimates + scales * self.radii[ids])
        return shortlist, -math.inf if whole else float(estimates[-1] + scales[-1] * self.radius)

    @property
    def _glance_probes(self) -> int:
        return math.ceil(self.ivf.num_clusters * GLANCE_SHARE) + 2

    def _copies_of(self, count: int) -> int:
        return count * len(self.entries) // self.size
