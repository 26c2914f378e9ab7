"""The promises hold on the paths that large collectives take, here reached by small ones."""

from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

import hivemem
from hivemem import Filter, NewExperience
from hivemem.index.sqlite.cache import IndexCache
from tests.support.embedder import WordsEmbedder
from tests.support.vectors import clustered, cosines, fill, finish_upkeep, random_vectors

DIMENSION = 64
pytestmark = pytest.mark.usefixtures("any_index")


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


def test_a_much_used_filter_follows_every_change(raw, target, monkeypatch):
    monkeypatch.setattr("hivemem.index.sqlite.codes.DEVIATIONS", 6)  # No hit is missed by chance.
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


@pytest.mark.parametrize("change", ["purge", "move", "untag"])
def test_a_search_is_complete_when_another_thread_has_taken_the_index_further(
    raw, monkeypatch, change
):
    vectors, where = clustered(600), Filter(tags=["x"])
    ids = fill(raw, vectors, tags=["x"])
    expected = raw.search(embedding=vectors[0], where=where)
    current = IndexCache.current

    def overtake():
        if change == "purge":
            raw.purge(ids[0])
        else:
            raw.update(ids[0], **{"embedding": -vectors[0]} if change == "move" else {"tags": []})
        raw.record("later", embedding=vectors[0], tags=["x"])
        assert raw.search(embedding=vectors[0], where=where)[0].experience.content == "later"

    def overtaken(cache, view):
        monkeypatch.setattr(IndexCache, "current", current)
        with ThreadPoolExecutor(1) as thread:
            thread.submit(overtake).result()
        return current(cache, view)

    monkeypatch.setattr(IndexCache, "current", overtaken)
    assert raw.search(embedding=vectors[0], where=where) == expected
    assert raw.search(embedding=vectors[0], where=where)[0].experience.content == "later"


def test_threads_find_their_own_writes_while_the_index_is_rebuilt(raw):
    vectors = random_vectors(500, DIMENSION)
    fill(raw, vectors[:400])

    def write_and_find(at):
        id = raw.record("new", embedding=vectors[at], tags=[str(at % 2)]).id
        for where in (None, Filter(tags=[str(at % 2)])):
            assert raw.search(embedding=vectors[at], where=where, k=1)[0].experience.id == id

    with ThreadPoolExecutor(4) as threads:
        list(threads.map(write_and_find, range(400, 500)))
    finish_upkeep()
    assert len(raw.search(embedding=vectors[0], k=1000)) == 500


def test_many_threads_search_at_once(raw):
    vectors = clustered(1200)
    ids = fill(raw, vectors)
    raw.forget(Filter(ids=ids[::2]), action="purge")

    def nearest(at):
        where = Filter(ids=ids[1:100:2]) if at < 100 else None
        return raw.search(embedding=vectors[at], where=where, k=1)[0].experience.id

    with ThreadPoolExecutor(8) as threads:
        assert list(threads.map(nearest, range(1, 400, 2))) == ids[1:400:2]


def test_a_reader_stays_fresh_while_another_handle_outgrows_its_index(raw, target):
    vectors = clustered(2400)
    with hivemem.open(target, durability="fast") as other:
        writer = other.collective("raw")
        for start in range(0, len(vectors), 300):
            ids = fill(writer, vectors[start : start + 300])
            for at in (0, 299):
                assert raw.search(embedding=vectors[start + at], k=1)[0].experience.id == ids[at]
    assert len(raw.search(embedding=vectors[0], k=10_000)) == len(vectors)
