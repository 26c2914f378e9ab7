"""Seeded vectors, and the brute-force answers that searches are compared with."""

import numpy as np
import pytest

from hivemem import NewExperience

SNAPSHOT_SHAPE = (3000, 384)
"""Enough for SQLite's compressed scan, and so for a snapshot."""


def lower_thresholds(monkeypatch=None):
    """Make a few rows take the paths of many: compressed scans, excerpts, snapshots and graphs.

    Without `monkeypatch` it lasts, which suits a process of a test's own.
    """
    patch = monkeypatch or pytest.MonkeyPatch()
    patch.setattr("hivemem.index.sqlite.scans.FLAT_FLOATS", 0)
    patch.setattr("hivemem.index.sqlite.allowed.FEW", 1)
    patch.setattr("hivemem.index.sqlite.allowed.NARROW_SHARE", 1)
    patch.setattr("hivemem.index.sqlite.allowed.COPIED_SHARE", 4)
    patch.setattr("hivemem.index.sqlite.excerpt.TRIALS", 1)
    patch.setattr("hivemem.index.sqlite.cells.SPLIT_SIZE", 16)
    patch.setattr("hivemem.index.sqlite.cells.CELL_SIZE", 4)
    patch.setattr("hivemem.index.sqlite.snapshot.LEAST_LAG", 4)
    patch.setattr("hivemem.index.matches.FEW_POSTINGS", 2)
    patch.setattr("hivemem.index.postgres.tables.ALWAYS_SHARED", 4)
    patch.setattr("hivemem.index.postgres.tables.scan_limit", lambda dimension: 4)


def random_vectors(count, dimension, seed=0):
    return np.random.default_rng(seed).normal(size=(count, dimension)).astype(np.float32)


def cosines(vectors, query):
    vectors, query = np.asarray(vectors, np.float64), np.asarray(query, np.float64)
    return vectors @ query / np.linalg.norm(vectors, axis=1) / np.linalg.norm(query)


def fill(collective, vectors, **fields):
    """Record each vector, with its place as its content."""
    return collective.record_many(
        NewExperience(str(place), embedding=vector, **fields)
        for place, vector in enumerate(vectors)
    )


def nearest_id(collective, vector):
    return collective.search(embedding=vector, k=1)[0].experience.id
