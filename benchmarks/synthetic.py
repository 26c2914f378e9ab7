"""Seeded vectors in shapes that are hard for an index. Each function gives `count` of them."""

from collections.abc import Callable

import numpy as np

from benchmarks.stores import Vector

TOPICS = 300


def _noise(random: np.random.Generator, count: int, dimension: int) -> Vector:
    return random.standard_normal((count, dimension), np.float32)


def _around_topics(topics: int, spread: float) -> Callable[[np.random.Generator, int, int], Vector]:
    def draw(random: np.random.Generator, count: int, dimension: int) -> Vector:
        centres = _noise(random, topics, dimension)[random.integers(topics, size=count)]
        return centres + spread * _noise(random, count, dimension)

    return draw


def _drifting(random: np.random.Generator, count: int, dimension: int) -> Vector:
    """Each topic has its day, so later vectors are unlike all the earlier ones."""
    centres = _noise(random, TOPICS, dimension)[np.arange(count) * TOPICS // count]
    return centres + 0.6 * _noise(random, count, dimension)


def _near_duplicates(random: np.random.Generator, count: int, dimension: int) -> Vector:
    originals = _around_topics(TOPICS, 0.6)(random, count // 50 + 1, dimension)
    copies = originals[random.integers(len(originals), size=count)]
    return copies + 0.02 * _noise(random, count, dimension)


SHAPES = {
    "clustered": _around_topics(TOPICS, 0.6),
    "tight": _around_topics(TOPICS // 10, 0.05),
    "unstructured": _noise,
    "drifting": _drifting,
    "near-duplicates": _near_duplicates,
}


def rows_and_queries(shape: str, size: int, queries: int, dimension: int) -> tuple[Vector, Vector]:
    """At length 1. The queries are drawn from among the rows, and then left out of them."""
    random = np.random.default_rng(0)
    vectors = SHAPES[shape](random, size + queries, dimension)
    vectors /= np.linalg.norm(vectors, axis=1, keepdims=True)
    drawn = random.choice(len(vectors), queries, replace=False)
    return np.delete(vectors, drawn, axis=0), vectors[drawn]
