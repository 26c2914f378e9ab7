"""Recall holds whatever the data's shape and whatever the filter."""

import numpy as np
import pytest

import hivemem
from benchmarks.synthetic import SHAPES, rows_and_queries
from hivemem import Filter, NewExperience
from hivemem.index.sqlite import filters
from tests.support.vectors import clustered, cosines, fill, random_vectors, recall

pytestmark = pytest.mark.usefixtures("compressed")


@pytest.mark.parametrize("shape", SHAPES)
@pytest.mark.parametrize("dimension", [3, 100])
def test_recall_holds_on_any_shape(db, shape, dimension):
    vectors, queries = rows_and_queries(shape, 2000, 40, dimension)
    raw = db.collective("raw", dimension=dimension)
    fill(raw, vectors)
    assert recall(raw, vectors, queries) >= 0.98
    assert recall(raw, vectors, random_vectors(20, dimension)) >= 0.98


def test_vectors_of_any_length_and_exact_copies_are_ranked_by_direction(raw):
    vectors = clustered(600)
    vectors[300:] = vectors[0]
    lengths = np.float32([1e-25, 1, 1e25])[np.arange(600) % 3, None]
    fill(raw, vectors * lengths)
    assert recall(raw, vectors, vectors[:20]) >= 0.99


@pytest.mark.parametrize(
    ("make", "field"), [(clustered, "tags"), (random_vectors, "tags"), (clustered, "metadata")]
)
@pytest.mark.parametrize("kept", [0, 32], ids=["first use", "repeated"])
def test_filters_of_every_breadth_keep_recall(raw, monkeypatch, make, field, kept):
    monkeypatch.setattr(filters, "LIST_COST", 1)  # As if the collective were 40 times as large.
    if not kept:
        monkeypatch.setattr(filters, "_key_of", lambda *_: object())
    vectors, queries = make(2000, 64), make(15, 64, seed=1)
    chance = np.random.default_rng(0).random(len(vectors))
    groups = {f"p{share * 1000:.0f}": chance < share for share in (0.003, 0.02, 0.2, 0.5, 0.9)}
    groups["opposed"] = cosines(vectors, queries[0]) < -0.1

    def naming(names):
        return {field: names if field == "tags" else dict.fromkeys(names, True)}

    raw.record_many(
        NewExperience(str(at), embedding=one, **naming([g for g in groups if groups[g][at]]))
        for at, one in enumerate(vectors)
    )
    for name, has in groups.items():
        assert recall(raw, vectors, queries, np.flatnonzero(has), Filter(**naming([name]))) >= 0.98


@pytest.mark.parametrize("visible", [2, 100], ids=["half", "few"])
def test_an_agent_gets_the_best_of_what_it_may_see(raw, visible):
    vectors = clustered(2000)
    scopes = ["collective" if at // 40 % visible == 1 else "private" for at in range(2000)]
    raw.record_many(
        NewExperience(str(at), embedding=vector, agent="author", scope=scopes[at])
        for at, vector in enumerate(vectors)
    )
    among = np.flatnonzero(np.array(scopes) == "collective")
    assert recall(raw.as_agent("reader"), vectors, clustered(40, seed=1), among) >= 0.99


def test_recall_holds_after_half_is_replaced_by_vectors_of_another_kind(raw, target):
    vectors = np.concatenate([clustered(1200), 1 + random_vectors(600, 64, seed=2)])
    ids = fill(raw, vectors[:1200])
    raw.search(embedding=vectors[0])
    for start in range(0, 1200, 400):
        raw.forget(Filter(ids=ids[start : start + 400 : 2]), action="purge")
        new = range(1200 + start // 2, 1400 + start // 2)
        raw.record_many(NewExperience(str(at), embedding=vectors[at]) for at in new)
    left = np.array([*range(1, 1200, 2), *range(1200, 1800)])
    queries = vectors[::60] + 0.3 * random_vectors(30, 64, seed=3)
    assert recall(raw, vectors, queries, left) >= 0.99
    with hivemem.open(target) as other:
        assert recall(other.collective("raw"), vectors, queries, left) >= 0.99
