import random
import uuid
from functools import partial

import pytest

import hivemem
from hivemem import ConflictError, NotFoundError, PermissionDeniedError, ValidationError
from tests.support.replicas import sync
from tests.support.work import counted_database


def noise(size):
    return random.Random(size).randbytes(size)


def test_blobs_come_back_exactly_and_are_kept_compressed(project, target, ids):
    cache = project.cache
    cache.put(b"old", model="m", prefix="p")
    cache.put(memoryview(bytes(1_000_000)), model="m", prefix="p")
    cache.put(b"", model="m", experience=ids[0], version=1)
    assert cache.get(model="m", experience=str(ids[0])) == b""
    assert cache.get(model="m", experience=ids[0], version=2) is None
    assert cache.get(model="other", prefix="p") is None
    with hivemem.open(target, read_only=True) as reader:
        assert reader.collective("project").cache.get(model="m", prefix="p") == bytes(1_000_000)
    assert cache.stats().entries == 2
    assert cache.stats().bytes < 10_000
    assert cache.delete(model="m", prefix="p")
    assert not cache.delete(model="m", prefix="p")
    assert (cache.clear(), cache.stats().bytes) == (1, 0)


def test_a_change_to_a_source_invalidates_but_a_use_does_not(project, ids):
    cache = project.cache
    cache.put(b"one", model="m", experience=ids[0])
    cache.put(b"prompt", model="m", prefix="p", sources=ids[:2])
    cache.put(b"two", model="m", experience=ids[1])
    project.reinforce(ids[0])
    assert cache.stats().entries == 3
    project.update(ids[0], content="changed")
    assert cache.get(model="m", experience=ids[0]) is cache.get(model="m", prefix="p") is None
    assert cache.get(model="m", experience=ids[1]) == b"two"
    with pytest.raises(ConflictError, match="version 2, not 1"):
        cache.put(b"late", model="m", experience=ids[0], version=1)


def test_a_blob_expires_with_its_source(project, clock):
    project.cache.put(b"x", model="m", prefix="p", sources=[project.record("brief", ttl=60).id])
    clock.advance(minutes=2)
    assert project.cache.get(model="m", prefix="p") is None


def test_the_least_recently_used_goes_first(project):
    cache = project.cache
    cache.set_limit(35_000)
    for prefix in "abc":
        cache.put(noise(10_000), model="m", prefix=prefix)
    cache.get(model="m", prefix="a")
    cache.put(noise(10_000), model="m", prefix="d")
    assert [prefix for prefix in "abcd" if cache.get(model="m", prefix=prefix)] == list("acd")
    cache.set_limit(11_000)
    assert [prefix for prefix in "abcd" if cache.get(model="m", prefix=prefix)] == ["d"]


def test_a_bad_put_evicts_nothing(project, ada):
    cache = project.cache
    cache.set_limit(1000)
    cache.put(b"kept", model="m", prefix="p")
    for error, message, data, key in [
        (ValidationError, "limit of 1,000", noise(2000), {"prefix": "p"}),
        (ValidationError, "limit of 268,435,456", bytes((256 << 20) + 1), {"prefix": "p"}),
        (ValidationError, "must be bytes", "text", {"prefix": "p"}),
        (ValidationError, "either", b"x", {}),
        (ValidationError, "version", b"x", {"prefix": "p", "version": 1}),
        (NotFoundError, "no experience", b"x", {"prefix": "p", "sources": [uuid.uuid4()]}),
    ]:
        with pytest.raises(error, match=message):
            cache.put(data, model="m", **key)
    with pytest.raises(PermissionDeniedError):
        ada.cache.set_limit(0)
    assert cache.get(model="m", prefix="p") == b"kept"


def test_an_agent_is_served_only_by_itself_the_owner_and_the_author(project, ada, bob):
    lesson = {"model": "m", "experience": ada.record("lesson").id}
    prompt = {"model": "m", "prefix": "p"}
    bob.cache.put(b"bob's", **lesson)
    bob.cache.put(b"bob's", **prompt)
    assert ada.cache.get(**lesson) is ada.cache.get(**prompt) is None
    assert (ada.cache.stats().entries, ada.cache.clear()) == (0, 0)
    ada.cache.put(b"ada's", **lesson)
    project.cache.put(b"owner's", **prompt)
    cy = project.as_agent("cy")
    assert (cy.cache.get(**lesson), cy.cache.get(**prompt)) == (b"ada's", b"owner's")
    assert bob.cache.get(**lesson) == bob.cache.get(**prompt) == b"bob's"


def test_a_put_costs_the_same_however_many_blobs_there_are(monkeypatch):
    with counted_database(monkeypatch) as (db, work_of):
        put = partial(db.collective("c", embedder=None).cache.put, b"blob", model="m")
        steps = [work_of(partial(put, prefix=str(n))).steps for n in range(100)]
    assert steps[-1] <= steps[10]


def test_a_blob_goes_when_a_concurrent_edit_is_merged(db, project, laptop, local):
    note = project.record("Call the bank", metadata={"pin": 1234})
    sync(laptop, db)
    local.update(note.id, metadata={})
    project.update(note.id, importance=1)
    project.cache.put(b"1234", model="m", experience=note.id)
    sync(laptop, db)
    assert project.get(note.id).metadata == {}
    assert project.cache.get(model="m", experience=note.id) is None
