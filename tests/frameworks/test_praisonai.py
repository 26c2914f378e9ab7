import json
import random

import pytest
from praisonaiagents import Agent, KnowledgeConfig, MemoryConfig, Session
from praisonaiagents.knowledge import Knowledge
from praisonaiagents.knowledge.protocols import KnowledgeStoreProtocol
from praisonaiagents.knowledge.vector_store import (
    InMemoryVectorStore,
    VectorStoreProtocol,
    get_vector_store_registry,
)
from praisonaiagents.memory import Memory
from praisonaiagents.memory.protocols import DeletableMemoryProtocol, ResettableMemoryProtocol
from praisonaiagents.session.protocols import SessionStoreProtocol
from praisonaiagents.session.store import DefaultSessionStore

import hivemem
from hivemem.adapters.praisonai import (
    HivememKnowledge,
    HivememMemory,
    HivememSessionStore,
    HivememVectorStore,
    register,
)
from tests import test_docs
from tests.support.openai_mock import OpenAIMock, completion
from tests.support.processes import elsewhere

PROVIDER = {"provider": "hivemem"}
CALLS = [{"id": "c1", "type": "function", "function": {"name": "add", "arguments": "{}"}}]


def prompt_for(question, answer="Noted.", **options):
    """What a real Agent sends to its model."""
    with OpenAIMock() as model, pytest.MonkeyPatch.context() as patch:
        patch.setenv("OPENAI_BASE_URL", model.url)
        patch.setenv("OPENAI_API_KEY", "mock")
        model.script(completion(answer))
        agent = Agent(name="helper", llm="scripted", **options)
        assert agent.chat(question) == answer
    return model.requests[-1].body["messages"]


def converse(target, question, answer):
    register(target)
    return prompt_for(question, answer, memory=MemoryConfig(session_id="chat", user_id="ann"))


def texts(result):
    return [item.text for item in result.results]


def test_the_stores_meet_the_protocols(project):
    assert isinstance(HivememVectorStore(project), VectorStoreProtocol)
    assert isinstance(HivememKnowledge(project), KnowledgeStoreProtocol)
    assert isinstance(HivememMemory(project), DeletableMemoryProtocol)
    assert isinstance(HivememMemory(project), ResettableMemoryProtocol)
    assert isinstance(HivememSessionStore(project), SessionStoreProtocol)


def test_a_conversation_survives_a_restart(target):
    elsewhere(converse, target, "My name is Ann.", "Hello, Ann.")
    prompt = elsewhere(converse, target, "Who am I?", "Ann.")
    assert [m["content"] for m in prompt[1:]] == ["My name is Ann.", "Hello, Ann.", "Who am I?"]
    with hivemem.open(target) as db:
        session = db.collective("default").sessions.get("chat")
    assert (session.messages, session.user, session.metadata["agent_name"]) == (4, "ann", "helper")


def test_the_session_store_agrees_with_praisonais_own(project, tmp_path):
    stores = [HivememSessionStore(project), DefaultSessionStore(session_dir=str(tmp_path))]
    dice = random.Random(1)
    for step in range(120):
        method, *args = dice.choice(
            [
                *[("add_user_message", f"question {step}"), ("add_assistant_message", "")] * 2,
                ("add_message", "assistant", "", {"n": step}, CALLS),
                *[("add_message", "tool", "3", None, None, "c1")] * 2,
                *[("get_chat_history", dice.choice([None, 0, 1, 2, 3, 4]))] * 5,
                ("set_agent_info", "helper", "ann"),
                ("session_exists",),
                dice.choice([("clear_session",), ("delete_session",)]),
            ]
        )
        id = dice.choice("ab")
        ours, theirs = (getattr(store, method)(id, *args) for store in stores)
        assert ours == theirs, (step, method, args)


def test_a_session_object_restores_its_agents(project):
    register(project, remember=True)
    first = Session(session_id="team", user_id="ann")
    first.Agent("helper", role="helps", memory=False).chat_history.extend(
        said := [{"role": "user", "content": "hello"}]
    )
    first.save_state({"step": 2})
    assert "hello" in json.dumps(project.sessions.get("team").metadata)
    second = Session(session_id="team", user_id="ann")
    assert second.Agent("helper", role="helps", memory=False).chat_history == said


def test_remembered_turns_can_be_searched(project):
    HivememSessionStore(project, remember=True).add_user_message("chat", "I drink green tea")
    assert [hit.experience.session for hit in project.search("tea")] == ["chat"]


def test_the_vector_store_agrees_with_praisonais_own(db):
    stores, dice = [HivememVectorStore(db), InMemoryVectorStore()], random.Random(1)

    def vector():
        return [dice.randrange(1, 1024) / 64 - 8 for _ in range(4)]

    def plain(answer):
        if not isinstance(answer, list) or not answer or isinstance(answer[0], str):
            return answer
        return [r.to_dict() | {"score": r.score and round(r.score, 3)} for r in answer]

    for step in range(200):
        ids = dice.choices(["1", "2", "3", "b:1", ""], k=2)
        where = dice.choice([None, {"n": 1}, {"deep": {"$ne": 1}}])
        metadata = dice.choices([{}, {"n": 1}, {"n": 2, "deep": {"$ne": 1}}], k=2)
        method, *args = dice.choice(
            [
                *[("add", [f"{step}", "text"], [vector(), vector()], metadata, ids)] * 3,
                *[("query", vector(), dice.randrange(4))] * 2,
                ("get", ids),
                ("count",),
                ("delete", dice.choice([None, ids])),
            ]
        )
        options = {"namespace": dice.choice([None, "a", "a:b"])}
        options |= {"filter": where} if method in ("query", "delete") else {}
        options |= {"delete_all": dice.random() < 0.2} if method == "delete" else {}
        ours, theirs = (getattr(store, method)(*args, **options) for store in stores)
        assert plain(ours) == plain(theirs), (step, method, args, options)


def test_the_vector_registry_gives_a_store_that_refuses_ragged_lists(db):
    get_vector_store_registry().clear()
    register(db)
    store = get_vector_store_registry().get("hivemem", namespace="docs")
    [id] = store.add(["one"], [[1, 0]])
    with pytest.raises(hivemem.ValidationError, match="embeddings has 1 entries for 2 texts"):
        store.add(["two", "three"], [[0, 1]])
    assert [found.id for found in HivememVectorStore(db).query([1, 1], namespace="docs")] == [id]
    assert store.count() == 1


def test_knowledge_through_its_registry(project):
    register(project)
    other = project.record("not PraisonAI's")
    knowledge = Knowledge({"vector_store": PROVIDER})
    id = knowledge.store("Refunds take five days", user_id="ann", metadata={"source": "faq"}).id
    knowledge.store("Refunds need a receipt", user_id="bob", agent_id="clerk", run_id="1")
    assert texts(knowledge.search("receipt"))[0] == "Refunds need a receipt"
    assert texts(knowledge.search("receipt", user_id="ann")) == ["Refunds take five days"]
    assert texts(knowledge.search("refunds", filters={"source": "faq"})) == [knowledge.get(id).text]
    assert texts(knowledge.get_all(agent_id="clerk", run_id="1")) == ["Refunds need a receipt"]
    assert texts(knowledge.get_all(run_id="2")) == []
    assert knowledge.memory.get_all(limit=1).total_count == 2
    assert knowledge.update(id, "Refunds take a week").success
    assert (knowledge.get(id).text, knowledge.get(id).source) == ("Refunds take a week", "faq")
    apart = Knowledge({"vector_store": PROVIDER | {"config": {"collection_name": "apart"}}})
    assert (texts(apart.get_all()), apart.get(id)) == ([], None)
    knowledge.delete_all(user_id="bob")
    assert texts(knowledge.get_all()) == ["Refunds take a week"]
    assert [knowledge.memory.delete(id) for _ in range(2)] == [True, False]
    assert not knowledge.update(id, "gone").success
    knowledge.store("Shops shut at six")
    assert knowledge.reset()
    assert project.list() == [other]


def test_memory_through_its_registry_keeps_users_and_terms_apart(project):
    register(project)
    ann, bob = (Memory(PROVIDER | {"user_id": user}) for user in ("ann", "bob"))
    short = ann.store_short_term("the kettle is on")
    long = ann.store_long_term("Ann drinks green tea", metadata={"topic": "drinks"})
    bob.store_long_term("Bob drinks black tea")
    [found] = ann.search_long_term("green tea", relevance_cutoff=0.5)
    assert (found["id"], found["metadata"]["topic"]) == (long, "drinks")
    assert [one["id"] for one in ann.search_short_term("kettle")] == [short]
    assert [one["type"] for one in ann.get_all_memories()] == ["short_term", "long_term"]
    assert not bob.delete_long_term(long)
    assert not ann.delete_long_term(short)
    assert ann.delete_short_term(short)
    ann.store_short_term("the kettle is off")
    ann.reset_long_term()
    assert [one["text"] for one in ann.get_all_memories()] == ["the kettle is off"]
    ann.reset_short_term()
    [left] = bob.get_all_memories()
    assert bob.memory_adapter.delete_memories([left["id"], "missing"]) == 1
    assert project.count() == 0


def test_an_agent_is_told_its_memory_and_knowledge(project):
    register(project)
    memory = MemoryConfig(backend="hivemem", user_id="ann")
    Memory(PROVIDER | {"collection_name": "memory_ann"}).store_long_term("Ann drinks green tea")
    agent = Agent(name="helper", memory=memory)
    assert "green tea" in agent.get_memory_context("What does Ann drink?")
    knowledge = KnowledgeConfig(sources=["Refunds take five days"], vector_store=PROVIDER)
    assert "five days" in str(prompt_for("How long do refunds take?", knowledge=knowledge))
    assert project.count() == 2


def test_the_manual(tmp_path):
    test_docs.test_the_examples_run("docs/reference/frameworks/praisonai.md", tmp_path)


def test_an_agent_is_told_when_it_may_not_delete_all():
    with hivemem.open(":memory:") as db:
        texts, vectors = db.collective("texts", embedder=None), db.collective("v", dimension=2)
        HivememKnowledge(texts.as_agent("ann")).add("hers")
        HivememVectorStore(vectors.as_agent("ann")).add(["hers"], [[1.0, 0.0]])
        with pytest.raises(hivemem.PermissionDeniedError):
            HivememKnowledge(texts.as_agent("bob")).delete_all()
        with pytest.raises(hivemem.PermissionDeniedError):
            HivememVectorStore(vectors.as_agent("bob")).delete(delete_all=True)
        assert texts.count() == vectors.count() == 1


def test_a_users_store_refuses_to_erase_for_another_user(project):
    knowledge = HivememKnowledge(project, user="ann")
    knowledge.add("Ann likes coffee")
    with pytest.raises(hivemem.ValidationError, match="passages of 'ann', not 'ben'"):
        knowledge.delete_all(user_id="ben")
    assert knowledge.get_all().total_count == 1
    knowledge.delete_all(user_id="ann")
    assert knowledge.get_all().total_count == 0


def test_stores_with_a_user_hold_that_users_records_alone(db, project):
    for user in ("ann", "ben"):
        memory, knowledge = HivememMemory(project, user=user), HivememKnowledge(project, user=user)
        vectors = HivememVectorStore(db, user=user)
        memory.store_long_term(f"{user} likes tea")
        knowledge.add(f"{user} likes coffee")
        vectors.add([user], [[1, 0]])
        HivememSessionStore(project, user=user).add_user_message("chat", user)
        assert len(memory.search_long_term("likes")) == len(memory.get_all_memories()) == 1
        assert len(knowledge.search("likes").results) == knowledge.get_all().total_count == 1
        assert [one.text for one in vectors.query([1, 0])] == [user]
    erased = project.users.erase("ann")
    assert (erased.experiences, erased.messages) == (2, 1)
