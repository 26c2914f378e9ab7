import asyncio
import json
import random

import pytest
from deepstrike.memory.in_memory_store import InMemoryDreamStore
from deepstrike.memory.protocols import CurationResult, DreamStore, MemoryEntry, SessionData

from hivemem.adapters.deepstrike import HivememDreamStore, HivememMemoryStore
from tests import test_docs
from tests.support.deepstrike import CONVERSATION, Scripted, drained, fields, runner

run = asyncio.run


@pytest.fixture
def store(project):
    return HivememDreamStore(project)


def test_it_meets_the_protocol_of_this_release_alone(store, project):
    assert isinstance(store, DreamStore)
    with pytest.raises(ImportError, match=r"has no MemoryStore: pip install 'deepstrike==0\.2\.62"):
        HivememMemoryStore(project)


def test_curation_agrees_with_deepstrikes_own_store(store):
    oracle, dice = InMemoryDreamStore(), random.Random(1)
    for step in range(40):
        agent = dice.choice(["ann", "bob"])
        held = run(oracle.load_memories(agent))
        assert run(store.load_memories(agent)) == held
        result = CurationResult(
            [
                MemoryEntry(f"lesson {step}.{n}", dice.random(), dice.choice([None, {"n": n}, [n]]))
                for n in range(dice.randrange(4))
            ],
            dice.sample(range(len(held)), len(held) // 3),
        )
        for one in (store, oracle):
            run(one.commit(agent, result, run(one.load_memories(agent))))


def test_native_messages_come_back_as_they_were(store):
    run(store.save_session(SessionData("s", "ann", CONVERSATION, ["any"], 1000, 2000)))
    [data] = run(store.load_sessions("ann"))
    assert [*map(fields, data.messages)] == [*map(fields, CONVERSATION)]
    assert data == SessionData("s", "ann", data.messages, ["any"], 1000, 2000)
    assert run(store.load_sessions("bob")) == []


def test_sessions_from_elsewhere_load_as_text(store, project):
    parts = {"role": "user", "content": [{"type": "input_text", "text": "hello"}]}
    project.as_agent("ann").sessions.append("s", [parts, {"role": "developer", "content": None}])
    [data] = run(store.load_sessions("ann"))
    assert [(m.role, m.content) for m in data.messages] == [("user", "hello"), ("system", "")]


def test_a_memory_that_changed_since_it_was_loaded_is_spared(store, project):
    run(store.commit("ann", CurationResult([MemoryEntry("old", 0.5)]), []))
    loaded = run(store.load_memories("ann"))
    project.update(project.list()[0].id, confidence=0.9)
    run(store.commit("ann", CurationResult(to_remove_indices=[0]), loaded))
    assert run(store.load_memories("ann")) == [MemoryEntry("old", 0.9)]


def test_a_runner_saves_its_session_and_dreams_of_it_once(store, project):
    insights = json.dumps({"insights": [{"text": "Deploys need approval", "confidence": 0.9}]})
    provider = Scripted("Ask for approval first.", insights)
    run(drained(runner(provider, dream_store=store, max_tokens=4096).run(goal="How to deploy?")))

    async def dream():
        later = runner(provider, dream_store=HivememDreamStore(project))
        return (await drained(await later.dream("ann")))[-1].dream_result

    assert run(dream()).sessions_processed == 1
    assert "Ask for approval first." in provider.contexts[-1].turns[-1].content
    assert run(store.search("ann", "approval"))[0].text == "Deploys need approval"
    assert run(store.search("bob", "approval")) == []
    assert run(dream()).sessions_processed == 0


def test_the_manual(tmp_path):
    test_docs.test_the_examples_run("docs/reference/frameworks/deepstrike-dreams.md", tmp_path)


def test_a_store_labels_its_sessions_with_its_user(project):
    run(HivememDreamStore(project, user="ann").save_session(SessionData("s", "a", CONVERSATION)))
    assert project.users.list() == ["ann"]
