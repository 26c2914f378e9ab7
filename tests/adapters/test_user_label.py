"""What an adapter with `user=` stores is that user's: found by them alone, and erased with them."""

import asyncio

import pytest
from langgraph.graph import START, MessagesState, StateGraph

from hivemem import (
    CollectiveDreamStore,
    CurationResult,
    Filter,
    MemoryEntry,
    SessionData,
    ValidationError,
)
from hivemem.adapters.langchain import HivememVectorStore
from hivemem.adapters.langgraph import HivememSaver, HivememStore
from hivemem.adapters.openai_agents import HivememSession

USERS = ("ann", "ben")


def say(saver, thread, text):
    graph = StateGraph(MessagesState).add_node("wait", lambda state: {}).add_edge(START, "wait")
    graph.compile(saver).invoke({"messages": [text]}, {"configurable": {"thread_id": thread}})


def threads(project):
    return {one.thread.removeprefix("langgraph:") for one in project.checkpoints.list()}


def test_a_store_finds_and_deletes_only_its_users_items(project):
    ann, ben = (HivememStore(project, user=user) for user in USERS)
    ann.put(("diet",), "a", {"text": "likes tea"})
    ben.put(("diet", "strict"), "b", {"text": "likes coffee"})
    for query in (None, "likes coffee"):
        assert [one.key for one in ann.search(("diet",), query=query)] == ["a"]
    assert ann.list_namespaces() == [("diet",)] and ann.get(("diet", "strict"), "b") is None
    ben.delete(("diet",), "a")
    assert len(HivememStore(project).search(("diet",))) == 2
    assert project.users.erase("ann").experiences == 1


def test_a_vector_store_finds_and_deletes_only_its_users_documents(project):
    ann, ben = (HivememVectorStore(project, user=user) for user in USERS)
    ann.add_texts(["likes tea"], ids=["a"])
    ben.add_texts(["likes coffee"], ids=["b"])
    assert [one.id for one in ann.similarity_search("likes coffee")] == ["a"]
    assert [one.id for one in ann.get_by_ids(["b"]) + ann.get_by_ids(["a", "b"])] == ["a"]
    ben.delete(["a"])
    assert project.users.erase("ann").experiences == 1
    with pytest.raises(ValidationError, match="user"):
        HivememVectorStore(project, user="")


def test_a_sessions_items_keep_the_user_that_added_them(project):
    for user in USERS:
        session = HivememSession("chat", project, remember=True, user=user)
        asyncio.run(session.add_items([{"role": "user", "content": user}]))
    project.users.erase("ann")
    assert project.sessions.load("chat") == [{"role": "user", "content": "ben"}]
    assert [(one.content, one.user) for one in project.list()] == [("ben", "ben")]


@pytest.mark.parametrize("agent", [None, "helper"])
def test_a_savers_threads_are_erased_with_their_user_or_reported(project, agent):
    handle = project.as_agent(agent) if agent else project
    ann, ben = (HivememSaver(handle, user=user) for user in USERS)
    for saver, thread in ((ann, "a"), (ben, "b"), (ann, "both"), (ben, "both"), (ann, "gone")):
        say(saver, thread, "hello")
    HivememSaver(handle).copy_thread("a", "copy")
    ann.delete_thread("gone")
    assert project.sessions.get("langgraph:gone") is None
    [left] = project.users.erase("ann").out_of_reach
    assert "'langgraph:both' has had another user too, and holds: checkpoints" in left
    assert threads(project) == {"b", "both"}
    assert project.users.erase("ben").out_of_reach == ()
    assert threads(project) == set()


def test_a_dream_store_dreams_of_its_own_user(project):
    async def dream(user):
        store = CollectiveDreamStore(project, user=user)
        chat = [{"role": "user", "content": f"{user} likes tea"}]
        await store.save_session(SessionData(f"chat {user}", "helper", chat))
        assert [one.messages for one in await store.load_sessions("helper")] == [chat]
        assert await store.load_memories("helper") == []
        await store.commit("helper", CurationResult([MemoryEntry(f"{user}: tea", 1)], []), [])
        return [one.text for one in await store.search("helper", "tea")]

    project.as_agent("helper").sessions.append("other", {}, user="cy", scope="private")
    assert [asyncio.run(dream(user)) for user in USERS] == [["ann: tea"], ["ben: tea"]]
    project.users.erase("ann")
    assert [one.content for one in project.list()] == ["ben: tea"]


def test_a_filter_for_another_user_does_not_return_the_stores_own(project):
    ann = HivememVectorStore(project, user="ann")
    ann.add_texts(["likes tea"])
    found = [ann.similarity_search("tea", filter=Filter(user=user)) for user in USERS]
    assert [len(documents) for documents in found] == [1, 0]


@pytest.mark.parametrize("order", [1, -1])
def test_agents_and_the_owner_may_use_one_thread_id_for_different_users(project, order):
    handles = {"ann": project, "ben": project.as_agent("a"), "cy": project.as_agent("b")}
    for user, handle in list(handles.items())[::order]:
        say(HivememSaver(handle, user=user), "1", "hello")
    assert project.users.list() == ["ann", "ben", "cy"]
    assert [one.user for one in handles["ben"].sessions.list()] == ["ben"]
    assert "checkpoints" in " ".join(project.users.erase("ann").out_of_reach)
    HivememSaver(handles["ben"]).delete_thread("1")
    assert project.users.list() == ["cy"]
