import asyncio
import copy
import json
import random
import time
from dataclasses import replace

import pytest
from deepstrike.memory import DurableMemory, InMemoryMemoryStore
from deepstrike.memory.protocols import (
    MemoryProvenance,
    MemoryQuery,
    MemoryRecall,
    MemoryRecallLifecycle,
    MemoryRecord,
    MemoryScope,
    MemoryStore,
    SessionData,
)

import hivemem
from hivemem.adapters.deepstrike import HivememDreamStore, HivememMemoryStore
from tests import test_docs
from tests.support.deepstrike import CONVERSATION, Scripted, drained, runner

run = asyncio.run
SCOPE = MemoryScope("acme", "ops")
WORDS = ["tea", "coffee", "deploy", "rollback", "lunch", "budget"]
DAY = 86_400_000
NOW = int(time.time() * 1000)


def record(name, content, **fields):
    origin = MemoryProvenance("host", "host_verified", ["doc"], "s")
    made = MemoryRecord(name, SCOPE, name, "project", content, "", origin, NOW, NOW)
    return replace(made, **fields)


def test_it_meets_the_protocol_of_this_release_alone(project):
    assert isinstance(HivememMemoryStore(project), MemoryStore)
    with pytest.raises(ImportError, match=r"has no DreamStore: pip install 'deepstrike==0\.2\.39"):
        HivememDreamStore(project)


def test_without_vectors_it_agrees_with_deepstrikes_own_store(db):
    stores = [HivememMemoryStore(db.collective("words", embedder=None)), InMemoryMemoryStore()]
    dice, recalls = random.Random(1), 0

    def words():
        return " ".join(dice.sample(WORDS, dice.randrange(4)))

    for step in range(400):
        name, kind = dice.choice(WORDS[:3]), dice.choice(["user", "project"])
        scope = dice.choice([MemoryScope("a:b", "c"), MemoryScope("a", "b:c")])
        id = f"{scope}:{kind}:{name}"
        drawn = record(name, words(), record_id=id, scope=scope, kind=kind)
        drawn.description, drawn.ttl_days = words(), dice.choice([None, 5])
        drawn.updated_at -= dice.choice([0, 30 * DAY]) + step
        drawn.confidence, drawn.links = dice.random(), [id]
        kinds, least = dice.choice([[], [kind]]), dice.choice([None, 0.4])
        method, *args = dice.choice(
            [
                *[("put", drawn)] * 3,
                *[("search", MemoryQuery(scope, words(), dice.randrange(5), kinds, least))] * 3,
                ("get", id),
                ("delete", id),
                ("set_pinned", id, dice.random() < 0.5),
                ("record_recall", [MemoryRecallLifecycle(id, dice.randrange(9), step)]),
            ]
        )
        agent = dice.choice(["ann", "bob"])
        ours, theirs = (run(getattr(one, method)(agent, *copy.deepcopy(args))) for one in stores)
        assert ours == theirs, (step, method, args)
        recalls += len(ours) if method == "search" else 0
    assert recalls > 50


def test_it_finds_by_meaning_and_discounts_what_is_stale(db):
    class Topics:
        name, dimension = "topics", 2

        def embed(self, texts):
            return [[1, 0] if "tea" in text or "drink" in text else [0, 1] for text in texts]

    store = HivememMemoryStore(db.collective("topics", embedder=Topics()))
    old, new = record("old", "black tea", updated_at=0), record("new", "green tea")
    for one in (old, new, record("other", "rollbacks")):
        run(store.put("ann", one))
    assert run(store.search("ann", MemoryQuery(SCOPE, "drink"))) == [
        MemoryRecall(new, pytest.approx(0.85), "similarity 1.00"),
        MemoryRecall(old, pytest.approx(0.55), "similarity 1.00"),
    ]


@pytest.mark.parametrize(("scope", "seen"), [("private", 0), ("collective", 1)])
def test_other_agents_see_only_what_is_shared(project, scope, seen):
    store = HivememMemoryStore(project, scope=scope)
    run(DurableMemory(store, "ann", SCOPE).put(record("tea", "green tea")))
    assert len(project.as_agent("bob").search("tea")) == seen
    assert run(store.get("bob", "tea")) is None
    with pytest.raises(hivemem.PermissionDeniedError):
        run(HivememMemoryStore(project.as_agent("bob")).get("ann", "tea"))


def test_hivemem_reads_the_tool_calls_of_a_session(project):
    store = HivememMemoryStore(project)
    for messages in (CONVERSATION[:2], CONVERSATION[2:]):
        run(store.save_session(SessionData("s", "ann", messages, "note", NOW, NOW)))
    sessions = project.as_agent("ann").sessions
    _, call, result, answer = sessions.load("s")
    assert call["tool_calls"][0]["function"] == {"name": "build", "arguments": '{"fast":true}'}
    assert result["content"] == [{"type": "tool_result", "call_id": "c1", "output": "no"}]
    assert answer == {"role": "assistant", "content": "The build failed."}
    assert sessions.get("s").metadata == {"$value": "note"}


def test_a_later_runner_recalls_what_an_earlier_one_learned(project):
    def work(session, goal, *replies):
        provider, store = Scripted(*replies), HivememMemoryStore(project)
        agent = runner(provider, memory_store=store, memory_scope=SCOPE, max_tokens=4096)
        assert run(drained(agent.run(goal=goal, session_id=session)))[-1].status == "completed"
        return [turn.content for turn in provider.contexts[0].turns]

    learned = {"name": "approvals", "kind": "project", "content": "Deploys need two approvals"}
    work("first", "How to deploy?", "Get approvals.", json.dumps({"memories": [learned]}))
    assert "Deploys need two approvals" in str(work("second", "How many approvals?", "Two.", "{}"))
    assert project.list()[0].metadata["recall_count"] == 1
    work("first", "Thanks", "Welcome.", "{}")
    said = [message["content"] for message in project.as_agent("ann").sessions.load("first")]
    assert (said.count("Get approvals."), said[-1]) == (1, "Welcome.")


def test_the_manual(tmp_path):
    test_docs.test_the_examples_run("docs/reference/frameworks/deepstrike.md", tmp_path)


def test_a_store_with_a_user_holds_that_users_records_alone(project):
    ann, ben = (HivememMemoryStore(project, user=user) for user in ("ann", "ben"))
    run(ann.put("helper", record("a", "tea")))
    run(ben.put("helper", record("b", "tea")))
    run(ann.save_session(SessionData("s", "helper", CONVERSATION)))
    found = run(ann.search("helper", MemoryQuery(SCOPE, "tea")))
    assert [one.record.name for one in found] == ["a"] and run(ann.get("helper", "b")) is None
    erased = project.users.erase("ann")
    assert (erased.experiences, erased.sessions) == (1, 1)
