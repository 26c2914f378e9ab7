import numpy as np
import pytest

import hivemem
from hivemem import Filter, NewExperience
from tests.support.embedder import WordsEmbedder
from tests.support.reading import contents
from tests.support.vectors import cosines, fill, random_vectors


@pytest.fixture
def graphs(sql, schema):
    """The definitions of the HNSW indexes."""
    query = "SELECT indexdef FROM pg_indexes WHERE schemaname = %s AND indexdef LIKE '%%hnsw%%'"
    return lambda: [definition for (definition,) in sql(query, [schema])]


def like_text(count, dimension):
    """As embeddings do, these vary in far fewer directions than they have."""
    return random_vectors(count, 8) @ random_vectors(8, dimension, seed=1)


def best(vectors, query, among=slice(None), k=10):
    places = np.arange(len(vectors))[among]
    return [str(place) for place in places[np.argsort(-cosines(vectors[places], query))[:k]]]


def recall(collective, vectors, queries, among=slice(None), where=None):
    right = 0
    for query in queries:
        wanted = best(vectors, query, among)
        found = contents(collective.search(embedding=query, where=where))
        assert len(found) == len(wanted)
        right += len({*found} & {*wanted}) / len(wanted)
    return right / len(queries)


def test_collectives_of_any_dimension_share_a_database(db, graphs):
    sizes = {3: 50, 16: 4100, 3072: 1010, 4096: 1010}
    data = {dimension: like_text(size + 10, dimension) for dimension, size in sizes.items()}
    for dimension, vectors in data.items():
        fill(db.collective(str(dimension), dimension=dimension), vectors[:-10])
    assert sorted("halfvec(3072)" in one for one in graphs()) == [False, True]
    for dimension, vectors in data.items():
        raw = db.collective(str(dimension))
        assert recall(raw, vectors[:-10], vectors[-10:]) >= 0.99
        [hit] = raw.search(embedding=vectors[7], k=1, include_embedding=True)
        assert hit.experience.embedding == tuple(vectors[7].tolist())
    assert db.check().problems == ()


def test_a_filtered_search_of_a_graph_is_complete(db, graphs):
    raw, vectors = db.collective("raw", dimension=16), like_text(5000, 16)
    places, query = np.arange(len(vectors)), vectors[0]
    farness = (-cosines(vectors, query)).argsort().argsort()
    groups = {
        "three": places % 2000 == 1,
        "hundredth": places % 100 == 1,
        "tenth": places % 10 == 1,
        "farthest": farness >= 4988,
        "not near": farness >= 700,
    }
    raw.record_many(
        NewExperience(
            str(at),
            embedding=vectors[at],
            tags=[name for name, members in groups.items() if members[at]],
            metadata={name: bool(members[at]) for name, members in groups.items()},
            scope="collective" if groups["farthest"][at] else "private",
            agent="keeper",
        )
        for at in range(len(vectors))
    )
    assert len(graphs()) == 1
    for name, members in groups.items():
        for where in (Filter(tags=[name]), Filter(metadata={name: True})):
            assert recall(raw, vectors, vectors[:10], members, where) >= 0.99, where
    assert recall(raw.as_agent("guest"), vectors, [query], groups["farthest"]) == 1
    assert raw.search(embedding=query, where=Filter(metadata={"absent": 1})) == []
    for k in (400, 2000):
        assert len(set(contents(raw.search(embedding=query, k=k)))) == k
    raw.forget(Filter(metadata={"not near": False}), action="purge")
    assert recall(raw, vectors, [query], groups["not near"]) >= 0.9


def test_a_stored_vector_finds_its_true_neighbours_in_shapeless_data(db):
    raw, vectors = db.collective("raw", dimension=1024), random_vectors(1100, 1024)
    fill(raw, vectors)
    assert recall(raw, vectors, vectors[:20]) >= 0.99


def test_vectors_are_found_by_code_that_would_not_have_moved_them(db, target, graphs, monkeypatch):
    vectors = random_vectors(1010, 1100)
    monkeypatch.setattr("hivemem.index.postgres.tables.BUILD_WIDTH", 32)
    fill(db.collective("raw", dimension=1100), vectors)
    assert len(graphs()) == 1
    monkeypatch.setattr("hivemem.index.postgres.tables.SCANNED_FLOATS", 1 << 30)
    with hivemem.open(target) as retuned:
        assert len(retuned.collective("raw").search(embedding=vectors[0], k=2000)) == len(vectors)


def test_other_handles_follow_a_collective_into_its_graph_and_out(db, target, graphs, sql):
    model = WordsEmbedder(dimension=1024)
    notes = db.collective("notes", embedder=model)
    notes.record_many(NewExperience(f"note {n}") for n in range(1024))
    with hivemem.open(target) as other:
        theirs = other.collective("notes", embedder=model)
        assert contents(theirs.search("note 5", mode="vector", k=1)) == ["note 5"]
        assert graphs() == []
        notes.record("the last straw")
        theirs.record("one more")
        assert len(graphs()) == 1
        for text in ("note 5", "the last straw", "one more"):
            assert contents(theirs.search(text, mode="vector", k=1)) == [text]
        notes.reembed(smaller := WordsEmbedder("smaller", 32))
        theirs = other.collective("notes", embedder=smaller)
        assert contents(theirs.search("one more", mode="vector", k=1)) == ["one more"]
    db.compact()
    assert (graphs(), db.check().problems) == ([], ())
    assert sql("SELECT count(*) FROM vectors").fetchone() == (1026,)
