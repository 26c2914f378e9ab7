"""The stock `DreamStore`."""

from asyncio import run
from types import SimpleNamespace

import pytest

from hivemem import CollectiveDreamStore, DreamStore, PermissionDeniedError, ValidationError, aio
from hivemem.model.dream import CurationResult, MemoryEntry, SessionData
from tests.support.conversations import failing, said


@pytest.fixture
def store(project):
    return CollectiveDreamStore(project)


def add(store, agent, *texts):
    run(store.commit(agent, CurationResult(list(map(MemoryEntry, texts))), []))


def texts(store, agent):
    return [entry.text for entry in run(store.load_memories(agent))]


def test_sessions_come_back_until_a_commit_consolidates_them(project, store):
    assert isinstance(store, DreamStore)
    data = SessionData("s", "ann", failing(), ["any", "JSON"], 1000, 2000)
    run(store.save_session(data))
    run(store.save_session(SessionData("s", "bob", [said("his own")])))
    assert run(store.load_sessions("ann")) == [data]
    run(store.save_session(SessionData("later", "ann", [said("hello")])))
    add(store, "ann", "Quotas reset daily")
    assert project.recent(1)[0].session == "s"
    assert [one.session_id for one in run(store.load_sessions("ann"))] == ["later"]
    assert project.dream().sessions_processed == 2


def test_entries_come_back_as_given_and_only_to_their_agent(store):
    kinds = [None, {}, {"a": 1}, "text", 0, {"$value": 1}]
    entries = [MemoryEntry(f"Fact {n}", 0.25, metadata) for n, metadata in enumerate(kinds)]
    for _ in range(2):
        run(store.commit("ann", CurationResult(entries), []))
    assert run(store.load_memories("ann")) == entries
    assert run(store.search("ann", "fact 2", 1)) == [entries[2]]
    assert texts(store, "bob") == run(store.search("bob", "fact")) == []


def test_indices_mean_what_was_loaded_whatever_came_between(project, store):
    add(store, "ann", "gone", "edited", "stale", "kept")
    existing = run(store.load_memories("ann"))
    project.purge(existing[0].id)
    project.update(existing[1].id, content="improved")
    add(store, "ann", "other")
    run(store.commit("ann", CurationResult([MemoryEntry("new")], [0, 1, 2, 2]), existing))
    assert texts(store, "ann") == ["improved", "kept", "other", "new"]
    project.restore(existing[2].id)
    run(store.commit("bob", CurationResult([], [3]), existing))
    run(store.commit("ann", CurationResult([], [0]), [SimpleNamespace(text="other")]))
    assert texts(store, "ann") == ["improved", "stale", "kept", "new"]


def test_a_bad_commit_changes_nothing(store):
    add(store, "ann", "kept")
    existing = run(store.load_memories("ann"))
    for text, indices in (("new", [0, 1]), ("new", [-1]), (" ", [0])):
        with pytest.raises(ValidationError):
            run(store.commit("ann", CurationResult([MemoryEntry(text)], indices), existing))
    assert texts(store, "ann") == ["kept"]


def test_a_sharing_store_loads_nothing_private(project, store):
    sharing = CollectiveDreamStore(aio.Collective(project), scope="collective")
    run(store.save_session(SessionData("s", "ann", [said("secret")])))
    add(store, "ann", "secret fact")
    add(sharing, "ann", "open fact")
    assert run(sharing.load_sessions("ann")) == []
    assert texts(sharing, "ann") == ["open fact"]
    assert [entry.text for entry in run(sharing.search("bob", "fact"))] == ["open fact"]
    with pytest.raises(PermissionDeniedError):
        run(CollectiveDreamStore(project.as_agent("bob")).load_memories("ann"))
