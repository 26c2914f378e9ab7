"""Seeded vectors, and the brute-force answers that searches are compared with."""

import threading

import numpy as np
import pytest

from hivemem import NewExperience

SNAPSHOT_SHAPE = (3000, 384)
"""Enough for SQLite's compressed scan, and so for a snapshot."""


def lower_thresholds(monkeypatch=None):
    """Make a few rows take the paths of many: codes, clusters, filter lists and graphs.

    Without `monkeypatch` it lasts, which suits a process of a test's own.
    """
    patch = monkeypatch or pytest.MonkeyPatch()
    for name, value in {
        "exact.EXACT_FLOATS": 4 * 64,
        "cache.LEAST_LAG": 4,
        "filters.FEW": 1,
        "listing.READS_PER_SCAN": 16,
        "training.CLUSTER_SIZE": 4,
        "training.SPILL_FROM": 32,
        "upkeep.LEAST_STALE": 4,
        "upkeep.RETRY_SECONDS": 0,
    }.items():
        patch.setattr(f"hivemem.index.sqlite.{name}", value)
    patch.setattr("hivemem.index.matches.FEW_POSTINGS", 2)
    patch.setattr("hivemem.index.postgres.tables.ALWAYS_SHARED", 4)
    patch.setattr("hivemem.index.postgres.tables.scan_limit", lambda dimension: 4)


def finish_upkeep():
    """Wait for the thread that rebuilds an index in the background."""
    for thread in threading.enumerate():
        if thread.name == "hivemem-index":
            thread.join()


def clustered(count, dimension=64, seed=0, spread=0.7):
    centres = random_vectors(40, dimension, seed=99)
    return centres[np.arange(count) % 40] + spread * random_vectors(count, dimension, seed)


def recall(collective, vectors, queries, among=None, where=None):
    """Of a collective made by `fill`. Every search must return all it can, and only matches."""
    among, right = np.arange(len(vectors)) if among is None else among, []
    for query in queries:
        exact = cosines(vectors, query)
        best = np.sort(exact[among])[-10:]
        hits = collective.search(embedding=query, where=where)
        found = [int(hit.experience.content) for hit in hits]
        assert len(found) == len(set(found) & set(among)) == len(best)
        right += list(exact[found] >= best[0] - 1e-6)
    return np.mean(right)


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
