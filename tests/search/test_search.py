import numpy as np
import pytest

from hivemem import NewExperience, ValidationError
from tests.support.reading import contents, state_of
from tests.support.vectors import cosines, fill, random_vectors


@pytest.fixture
def raw(db):
    raw = db.collective("raw", dimension=2)
    for content, vector in {"opposite": [-2, 0], "same": [5, 0], "orthogonal": [0, 1]}.items():
        raw.record(content, embedding=vector)
    return raw


def test_similarity_is_the_cosine_best_first(raw):
    hits = raw.search(embedding=[1, 0])
    assert contents(hits) == ["same", "orthogonal", "opposite"]
    assert [hit.similarity for hit in hits] == pytest.approx([1, 0, -1])
    assert contents(raw.search(embedding=[1, 0], min_similarity=0.5)) == ["same"]


@pytest.mark.parametrize("scale", [1e-40, 1e-25, 1e25, 3e38])
def test_the_length_of_a_vector_does_not_matter(raw, scale):
    raw.record("diagonal", embedding=[scale, scale])
    for query in ([1, 1], [scale, scale]):
        [hit] = raw.search(embedding=query, k=1)
        assert (hit.experience.content, hit.similarity) == ("diagonal", pytest.approx(1))


def test_without_an_embedder_text_is_keywords_and_with_a_vector_hybrid(raw):
    [hit] = raw.search("opposite")
    assert (hit.similarity, list(hit.parts)) == (None, ["keyword"])
    hits = raw.search("orthogonal", embedding=[1, 0.9])
    assert contents(hits) == ["orthogonal", "same", "opposite"]
    assert hits[0].score == pytest.approx(sum(hits[0].parts.values()))
    assert "keyword" in hits[0].explain()
    assert "vector" in hits[0].explain()


def test_each_mode_finds_the_best_and_none_writes(project):
    project.record_many(map(NewExperience, ["retry the upload", "pin the version", "warm a cache"]))
    before = state_of(project)
    for mode, count in {None: 3, "hybrid": 3, "vector": 3, "keyword": 1}.items():
        hits = project.search("version pin", mode=mode)
        assert (contents(hits)[0], len(hits)) == ("pin the version", count)
    assert state_of(project) == before


def test_any_text_is_a_query_and_its_literal_words_match(db):
    notes = db.collective("notes", embedder=None)
    texts = {
        "fixed BUG-12 today": ["BUG-12", "fixing"],
        "we can't": ["can't"],
        "ratio a:b": ["a:b"],
        "C++ templates": ["C++"],
        "do NOT touch": ["NOT"],
        "昨天redis缓存失效了": ["缓存", "redis"],
        "Café crème": ["cafe", "CRÈME"],
    }
    notes.record_many(map(NewExperience, texts))
    for text, queries in texts.items():
        assert [contents(notes.search(query))[0] for query in queries] == [text] * len(queries)
    for query in ['"', "*", "", " ", "(", "'", "\\", "%", "NEAR(", "^", "&|!"]:
        assert notes.search(query) == []


def test_energy_and_a_rerank_function_reorder(project):
    project.record("same words", importance=1, key="strong")
    project.record("same words", importance=0.1, key="weak")
    assert project.search("same words", energy_weight=1)[0].experience.key == "strong"
    [hit] = project.search(
        "words", k=1, rerank=lambda query, hits: [-hit.experience.importance for hit in hits]
    )
    assert (hit.experience.key, hit.score) == ("weak", -0.1)


def test_a_search_that_cannot_be_made_names_the_cause(db, raw):
    for cause, arguments in {
        "query or an embedding": {},
        "2 dimensions": {"embedding": [1, 2, 3]},
        "zeros": {"embedding": [0, 0]},
        "finite": {"embedding": [1e39, 0]},
        "10,000": {"query": "x", "k": 10_001},
        "at least 1": {"query": "x", "k": 0},
        "mode": {"query": "x", "mode": "fuzzy"},
        "no embedder": {"query": "x", "mode": "vector"},
        "NUL": {"query": "a\0"},
        "surrogate": {"query": "\ud83d"},
        "Filter": {"query": "x", "where": {"tags": ["a"]}},
    }.items():
        with pytest.raises(ValidationError, match=cause):
            raw.search(**arguments)
    assert len(raw.search(embedding=[1, 0], k=10_000)) == 3


def shaped(shape, count, dimension):
    noise, centres = random_vectors(count, dimension), random_vectors(8, dimension, seed=1)
    around = centres[np.arange(count) % 8]
    return {
        "spread": noise,
        "tight clusters": around + 0.02 * noise,
        "one cone": centres[0] + 0.2 * noise,
        "duplicates": noise[np.arange(count) // 40],
    }[shape]


@pytest.mark.parametrize(
    ("shape", "count", "dimension"),
    [
        ("spread", 1500, 768),
        ("spread", 800, 1536),
        ("spread", 400, 3072),
        ("spread", 300, 4096),
        ("spread", 1100, 1001),
        ("spread", 1000, 3),
        ("tight clusters", 3000, 385),
        ("one cone", 1500, 768),
        ("duplicates", 1500, 768),
    ],
)
def test_recall_at_10_is_at_least_99_percent(db, shape, count, dimension):
    vectors, raw = shaped(shape, count + 30, dimension), db.collective("v", dimension=dimension)
    vectors, queries = vectors[:count], vectors[count:]
    fill(raw, vectors)
    right = 0
    for query in queries:
        exact, hits = cosines(vectors, query), raw.search(embedding=query)
        found = exact[list(map(int, contents(hits)))]
        assert [hit.similarity for hit in hits] == pytest.approx(found, abs=1e-5)
        right += np.sum(found >= np.sort(exact)[-10] - 1e-6)
    assert right / (10 * len(queries)) >= 0.99


@pytest.mark.filterwarnings("error")
def test_a_rerank_function_may_return_a_model_s_float32_scores(project):
    project.record("some words")
    [hit] = project.search("words", rerank=lambda query, hits: np.array([0.5], np.float32))
    assert hit.score == 0.5
