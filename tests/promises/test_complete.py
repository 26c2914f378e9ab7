"""A vector search returns min(k, visible matches) hits, however selective the filter."""

from datetime import UTC, datetime

import numpy as np

from hivemem import Filter
from tests.faults.scale import scaled
from tests.support.vectors import cosines, fill, random_vectors

CROWD = scaled(1200, 5000)
QUERY = random_vectors(1, 64, seed=9)[0]
LONG_AGO = datetime(2001, 1, 1, tzinfo=UTC)
MINE = {
    "tags": ["mine"],
    "user": "me",
    "speaker": "me",
    "importance": 1,
    "metadata": {"mine": True},
    "created_at": LONG_AGO,
}
FILTERS = [
    Filter(tags=["mine"]),
    Filter(user="me"),
    Filter(speaker="me"),
    Filter(min_importance=0.9),
    Filter(metadata={"mine": True}),
    Filter(until=LONG_AGO.replace(year=2002)),
]


def found(db, k, where=None, agent=None):
    raw = db.collective("raw")
    hits = (raw.as_agent(agent) if agent else raw).search(embedding=QUERY, k=k, where=where)
    return [hit.experience.id for hit in hits]


def best_first(ids, vectors):
    return [ids[at] for at in np.argsort(-cosines(vectors, QUERY))]


def test_far_matches_are_found_behind_a_crowd_that_is_filtered_forbidden_or_dead(db, peer):
    raw, far = db.collective("raw", dimension=64), random_vectors(6, 64, seed=1) - QUERY
    fill(raw, QUERY + random_vectors(CROWD, 64), agent="others", scope="private")
    mine = best_first(fill(raw, far, **MINE), far)
    for k in (1, 5, 10):
        for where in FILTERS:
            assert peer(found, k, where) == mine[:k], where
        assert peer(found, k, None, "me") == mine[:k]
    assert peer(found, 10, Filter(tags=["absent"])) == []
    assert len(set(peer(found, 10_000))) == CROWD + 6
    for action in ("archive", "delete", "purge"):
        assert raw.forget(Filter(agent="others"), action=action) == CROWD
        assert (peer(found, 5), peer(found, 10)) == (mine[:5], mine), action


def test_identical_vectors_all_count(db, peer):
    ids = fill(db.collective("raw", dimension=64), [QUERY] * 300)
    for k in (10, 250, 400):
        hits = peer(found, k)
        assert len(set(hits) & set(ids)) == len(hits) == min(k, 300)
