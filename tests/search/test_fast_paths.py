"""The promises hold on the paths that large collectives take, here reached by small ones."""

import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

import hivemem
from hivemem import Filter, NewExperience
from hivemem.index.sqlite import allowed, cells, excerpt, scans, snapshot
from tests.support.embedder import WordsEmbedder
from tests.support.reading import contents
from tests.support.vectors import cosines, fill, random_vectors

DIMENSION = 64


@pytest.fixture
def backend():
    return "sqlite"


@pytest.fixture(autouse=True, params=["one cell", "many cells"])
def low_thresholds(request, monkeypatch):
    monkeypatch.setattr(scans, "FLAT_FLOATS", 0)
    monkeypatch.setattr(snapshot, "LEAST_LAG", 500)
    monkeypatch.setattr(allowed, "FEW", 4)
    if request.param == "many cells":
        monkeypatch.setattr(cells, "SPLIT_SIZE", 200)
        monkeypatch.setattr(cells, "CELL_SIZE", 30)


@pytest.fixture
def raw(db):
    return db.collective("raw", dimension=DIMENSION)


def clustered(count, seed=0):
    centres = random_vectors(40, DIMENSION, seed=99)
    return centres[np.arange(count) % 40] + 0.7 * random_vectors(count, DIMENSION, seed)


def recall(collective, vectors, queries, among, where=None):
    right = 0
    for query in queries:
        best = among[np.argsort(-cosines(vectors[among], query))[:10]]
        found = list(map(int, contents(collective.search(embedding=query, where=where))))
        assert len(found) == len(best)
        assert set(found) <= set(among)
        right += len(set(found) & set(best))
    return right / (len(queries) * min(10, len(among)))


@pytest.mark.parametrize("make", [clustered, lambda n, seed=0: random_vectors(n, DIMENSION, seed)])
def test_filters_of_every_breadth_keep_recall(raw, make):
    vectors, queries = make(2000), make(30, seed=1)
    chance = np.random.default_rng(0).random(len(vectors))
    tagged = {f"{share}": chance < share for share in (0.003, 0.02, 0.1, 0.5, 0.9)}
    tagged["opposed"] = cosines(vectors, queries[0]) < -0.1
    raw.record_many(
        NewExperience(str(at), embedding=vector, tags=[t for t, has in tagged.items() if has[at]])
        for at, vector in enumerate(vectors)
    )
    assert recall(raw, vectors, queries, np.arange(len(vectors))) >= 0.99
    for tag, has in tagged.items():
        assert recall(raw, vectors, queries, np.flatnonzero(has), Filter(tags=[tag])) >= 0.99


def test_a_filter_that_is_only_applied_after_the_scan_keeps_recall(raw, monkeypatch):
    monkeypatch.setattr(allowed, "WASTE_SHARE", 1000)
    monkeypatch.setattr(cells, "CELL_SIZE", 200)
    vectors, queries = clustered(8000), clustered(60, seed=1)
    has = np.random.default_rng(0).random(len(vectors)) < 0.1
    raw.record_many(
        NewExperience(str(at), embedding=vector, tags=["some"] if has[at] else [])
        for at, vector in enumerate(vectors)
    )
    assert recall(raw, vectors, queries, np.flatnonzero(has), Filter(tags=["some"])) >= 0.99


def test_recall_holds_after_half_is_replaced_by_vectors_of_another_kind(raw, target):
    vectors = np.concatenate([clustered(1200), 1 + random_vectors(600, DIMENSION, seed=2)])
    ids = fill(raw, vectors[:1200])
    raw.search(embedding=vectors[0])
    raw.forget(Filter(ids=ids[::2]), action="purge")
    raw.record_many(NewExperience(str(at), embedding=vectors[at]) for at in range(1200, 1800))
    left = np.array([*range(1, 1200, 2), *range(1200, 1800)])
    queries = vectors[::60] + 0.3 * random_vectors(30, DIMENSION, seed=3)
    assert recall(raw, vectors, queries, left) >= 0.99
    with hivemem.open(target) as other:
        assert recall(other.collective("raw"), vectors, queries, left) >= 0.99


@pytest.mark.parametrize("where", [Filter(tags=["x"]), Filter(metadata={"x": True})])
def test_a_repeated_filter_sees_every_later_change(raw, target, where):
    vectors = clustered(600)
    ids = fill(raw, vectors)
    matching = {"tags": ["x"], "metadata": {"x": True}}
    for id in ids[:8]:
        raw.update(id, **matching)

    def found():
        return {hit.experience.id for hit in raw.search(embedding=vectors[0], where=where, k=20)}

    assert found() == set(ids[:8])
    with hivemem.open(target) as other:
        writer = other.collective("raw")
        writer.update(ids[100], **matching)
        writer.update(ids[0], tags=[], metadata={})
        writer.delete(ids[1])
        new = writer.record("new", embedding=-vectors[0], **matching)
        assert found() == {*ids[2:8], ids[100], new.id}
        writer.restore(ids[1])
        assert found() == {*ids[1:8], ids[100], new.id}


@pytest.mark.parametrize("step", [4, 256], ids=["while it is copied", "once it is whole"])
def test_the_excerpt_of_a_much_used_filter_follows_every_change(raw, target, monkeypatch, step):
    monkeypatch.setattr(excerpt, "LEAST_STEP", step)
    vectors, fresh = clustered(1000), iter(clustered(100, seed=5))
    ids = fill(raw, vectors)
    tagged = dict(zip(ids[::30], vectors[::30], strict=True))
    for id in tagged:
        raw.update(id, tags=["x"])

    def check(query):
        hits = raw.search(embedding=query, where=Filter(tags=["x"]), k=3)
        best = np.argsort(-cosines(list(tagged.values()), query))[:3]
        assert [hit.experience.id for hit in hits] == [list(tagged)[at] for at in best]

    with hivemem.open(target) as other:
        writer = other.collective("raw")
        for at in range(1, 15):
            moved, untagged, purged = list(tagged)[:3]
            gone = tagged.pop(untagged)
            del tagged[purged], tagged[moved]
            tagged[moved], tagged[ids[at]], vector = next(fresh), vectors[at], next(fresh)
            writer.update(moved, embedding=tagged[moved])
            writer.update(untagged, tags=[])
            writer.purge(purged)
            writer.update(ids[at], tags=["x"])
            tagged[writer.record("new", embedding=vector, tags=["x"]).id] = vector
            if at == 10:
                other.compact()
            for query in (tagged[moved], gone, vectors[at], vector):
                check(query)


def test_a_much_used_filter_finds_the_new_vectors_after_reembedding(db):
    notes = db.collective("notes", embedder=WordsEmbedder(dimension=DIMENSION))
    notes.record_many(NewExperience(f"w{at} v{at}", tags=[f"{at % 30}"]) for at in range(3000))
    for dimension in (DIMENSION * 2, DIMENSION):
        for at in range(0, 300, 30):
            [hit] = notes.search(f"w{at} v{at}", mode="vector", where=Filter(tags=["0"]), k=1)
            assert hit.similarity == pytest.approx(1)
        notes.reembed(WordsEmbedder(dimension=dimension))


def test_an_agent_who_sees_little_finds_what_is_granted_later(raw):
    vectors = clustered(600)
    author, reader = raw.as_agent("author"), raw.as_agent("reader")
    ids = fill(author, vectors, scope="private")
    for granted in range(1, 8):
        author.access.grant(ids[granted * 7], "reader", "read")
        found = {hit.experience.id for hit in reader.search(embedding=vectors[0])}
        assert found == set(ids[7 : granted * 7 + 1 : 7])


def test_many_threads_search_at_once(raw):
    vectors = clustered(1200)
    ids = fill(raw, vectors)
    raw.forget(Filter(ids=ids[::2]), action="purge")

    def nearest(at):
        where = Filter(ids=ids[1:100:2]) if at < 100 else None
        return raw.search(embedding=vectors[at], where=where, k=1)[0].experience.id

    with ThreadPoolExecutor(8) as threads:
        assert list(threads.map(nearest, range(1, 400, 2))) == ids[1:400:2]


def test_a_reader_stays_fresh_while_another_handle_outgrows_its_cells(raw, target):
    vectors = clustered(2400)
    with hivemem.open(target, durability="fast") as other:
        writer = other.collective("raw")
        for start in range(0, len(vectors), 300):
            ids = fill(writer, vectors[start : start + 300])
            for at in (0, 299):
                assert raw.search(embedding=vectors[start + at], k=1)[0].experience.id == ids[at]
    assert len(raw.search(embedding=vectors[0], k=10_000)) == len(vectors)


def test_a_search_answers_while_the_interpreter_shuts_down(raw, target):
    fill(raw, clustered(600))
    script = f"""
import atexit, hivemem
from tests.support.vectors import lower_thresholds
lower_thresholds()
raw = hivemem.open({str(target)!r}).collective("raw")
atexit.register(lambda: print(len(raw.search(embedding=[1] * {DIMENSION}))))
"""
    done = subprocess.run(
        [sys.executable, "-c", script], capture_output=True, text=True, check=True
    )
    assert (done.stdout, done.stderr) == ("10\n", "")
