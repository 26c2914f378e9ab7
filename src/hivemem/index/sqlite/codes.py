"""Vectors at two bits for each dimension, of which any subset can be scanned.

The codes are RaBitQ's (Gao and Long, 2024), whose estimates come with a bound on their error. A
scan reads only the first bit, and the second refines the best of what it finds. Every call into
rabitqlib asks for one thread, since OpenMP's threads do not survive a fork.
"""

from functools import partial
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray
from rabitqlib import quant

from hivemem.index.protocol import Floats, Ints
from hivemem.index.sqlite.exact import Growing, Shortlist

BITS = 2
"""One bit halves the memory, but leaves several times as many candidates to read from SQLite."""
LEAST_DIMENSION = 64
"""rabitqlib takes no fewer, so shorter vectors are padded with zeros."""
DEVIATIONS = 2.5
"""A ceiling is this many standard deviations of error above the estimate.

Even where all similarities lie closer together than the error, that hides only 0.6% of the hits.
"""
SCAN_DEVIATIONS = 3
"""The same margin, for estimates from the first bit alone.

A wider one is cheap there, since the extra candidates are only refined and not read.
"""
REPORTED_DEVIATIONS = 1.9
"""How many standard deviations the error bounds that rabitqlib reports stand for."""
ERROR, SCAN_ERROR = 0.36, 0.755
"""The standard deviation of a cosine estimated from both bits, and from one, on random vectors.

The unit, from RaBitQ's analysis, is |vector - centre| * |query - centre| / sqrt(dimension).
"""


class Blocks(NamedTuple):
    """A copy of some first bits, laid out for a scan that is several times as quick (FastScan)."""

    blocks: NDArray[np.uint8]

    @property
    def nbytes(self) -> int:
        return self.blocks.nbytes


class Codes(NamedTuple):
    mean: Floats
    """Codes are of differences from this, since many models' vectors all point one way."""
    rotator: quant.Rotator
    columns: tuple[Growing, ...]
    """The first bits and their factors, then the second bits and theirs."""

    @classmethod
    def around(cls, mean: Floats) -> "Codes":
        rotator = quant.Rotator(max(len(mean), LEAST_DIMENSION), seed=0)
        bits = np.empty((0, rotator.padded_dim // 8), np.uint8)
        factors = np.empty(0, quant.FACTORS_DTYPE)
        return cls(mean, rotator, tuple(map(Growing, (bits, factors, bits, factors))))

    @property
    def nbytes(self) -> int:
        return sum(column.values.nbytes for column in self.columns)

    def appended(self, vectors: Floats) -> "Codes":
        rotated = self._rotated(vectors)
        codes = quant.quantize(rotated, nbits=BITS, fast_quantization=True, num_threads=1)
        first, second = quant.split(codes, nbits=BITS, prefix_bits=1, num_threads=1)
        more = (
            quant.pack_codes(first, nbits=1, num_threads=1),
            quant.code_factors(rotated, first, nbits=1, metric="l2", num_threads=1),
            quant.pack_codes(second, nbits=BITS - 1, num_threads=1),
            quant.code_factors(rotated, codes, nbits=BITS, metric="l2", num_threads=1),
        )
        return self._replace(columns=tuple(map(Growing.appended, self.columns, more)))

    def packed(self, entries: Ints) -> Blocks:
        bits, factors = (column.values.take(entries, axis=0) for column in self.columns[:2])
        return Blocks(quant.pack_fastscan_blocks(bits, factors, num_threads=1))

    def scan(self, query: Floats, entries: Ints, packed: Blocks | None = None) -> Shortlist:
        prepared = quant.Query(self._rotated(query[None])[0], metric="l2")
        if packed:
            estimates = prepared.estimate_fastscan(packed.blocks, num_points=len(entries))
        else:
            estimates = self._estimates(prepared, entries)
        least = estimates["error"] * -(SCAN_DEVIATIONS / REPORTED_DEVIATIONS)
        least += estimates["distance"]
        return Shortlist(entries, similarity_at(least), refine=partial(self._refine, prepared))

    def _refine(self, query: quant.Query, entries: Ints) -> Shortlist:
        first = self._estimates(query, entries)
        bits, factors = (column.values for column in self.columns[2:])
        distances = query.refine_packed(bits, factors, first, ex_bits=BITS - 1, indices=entries)
        margins = first["error"] * (DEVIATIONS / REPORTED_DEVIATIONS * ERROR / SCAN_ERROR)
        return Shortlist(entries, similarity_at(distances - margins))

    def _estimates(self, query: quant.Query, entries: Ints) -> NDArray[np.void]:
        bits, factors = (column.values for column in self.columns[:2])
        return query.estimate_bitset(bits, factors, indices=entries)

    def _rotated(self, vectors: Floats) -> Floats:
        return self.rotator.rotate(padded(vectors - self.mean), num_threads=1)


def padded(vectors: Floats) -> Floats:
    missing = LEAST_DIMENSION - vectors.shape[1]
    return np.pad(vectors, ((0, 0), (0, missing))) if missing > 0 else vectors


def similarity_at(distances: Any) -> Any:
    """The cosine of two unit vectors, from their squared distance."""
    return distances * -0.5 + 1
