import asyncio
import copy
import random
from datetime import UTC, datetime, timedelta, timezone

import numpy as np
import pytest
from crewai import LLM, Agent, Crew, Memory, Task
from crewai.memory.storage.backend import StorageBackend
from crewai.memory.storage.factory import set_memory_storage_factory
from crewai.memory.storage.lancedb_storage import LanceDBStorage
from crewai.memory.types import MemoryRecord

import hivemem
from hivemem.adapters.crewai import HivememStorage
from tests import test_docs
from tests.support.embedder import WordsEmbedder
from tests.support.openai_mock import OpenAIMock, completion

START = datetime(2026, 1, 1, tzinfo=UTC).replace(tzinfo=None)
SCOPES = ["/", "/a", "/a/b", "/a/b/c", "/d", "/d/100%_'s"]
KNOWN = {"scope": "/ops", "categories": ["deploys"], "importance": 0.5}
embed = WordsEmbedder().embed


@pytest.fixture
def storage(db):
    return HivememStorage(db)


def record(id, **fields):
    return MemoryRecord(**{"id": id, "content": f"about {id}", "embedding": [1, 0], **fields})


def dumped(records):
    return [record.model_dump() for record in records]


def recalled(memory, query, **options):
    return [match.record.content for match in memory.recall(query, depth="shallow", **options)]


def test_it_agrees_with_crewais_own_storage(storage, tmp_path):
    assert isinstance(storage, StorageBackend)
    oracle, dice = LanceDBStorage(path=tmp_path / "lance"), random.Random(1)

    def direction():
        vector = np.array([dice.gauss(0, 1) for _ in range(8)])
        return (vector / np.linalg.norm(vector)).tolist()

    def drawn(number):
        return record(
            f"r{number}",
            scope=dice.choice(SCOPES),
            categories=dice.sample(["x", "y", "scope:/a"], dice.randrange(3)),
            metadata={"n": dice.randrange(3), "deep": {"$gt": [number]}},
            importance=dice.choice([0, 0.25, 1]),
            created_at=START + timedelta(hours=number),
            source=dice.choice([None, "ann"]),
            private=dice.random() < 0.3,
            embedding=direction(),
        )

    def both(method, *args, **options):
        return [getattr(store, method)(*args, **options) for store in (storage, oracle)]

    def compare():
        for scope in SCOPES:
            for method in ("count", "list_scopes", "list_categories", "get_scope_info"):
                ours, theirs = both(method, scope)
                assert ours == theirs, (method, scope)
            ours, theirs = both("list_records", scope, 7, 2)
            assert dumped(ours) == dumped(theirs)
            filters = dice.choice([{}, {"categories": ["x", "y"]}, {"metadata_filter": {"n": 1}}])
            ours, theirs = both("search", direction(), scope, limit=50, min_score=0.3, **filters)
            assert dumped(r for r, _ in ours) == dumped(r for r, _ in theirs)
            assert [s for _, s in ours] == pytest.approx([s for _, s in theirs], abs=1e-4)

    compare()
    both("save", [drawn(number) for number in range(40)])
    compare()
    for number in range(0, 40, 5):
        both("update", drawn(number))
    compare()
    for conditions in (
        {"record_ids": ["r3", "r4", "missing"]},
        {"metadata_filter": {"deep": {"$gt": [20]}}},
        {"scope_prefix": "/a", "categories": ["x"]},
        {"older_than": START + timedelta(hours=9)},
    ):
        ours, theirs = both("delete", **conditions)
        assert ours == theirs > 0
    both("reset", "/a/b")
    compare()


def test_memory_remembers_updates_and_forgets_across_a_restart(target):
    memory = Memory(storage=HivememStorage(target), embedder=embed)
    kept = memory.remember("deploys need two approvals", **KNOWN)
    memory.remember_many(["lunch is at noon"], **KNOWN | {"scope": "/office"})
    memory.remember("my salary is high", source="ann", private=True, **KNOWN)
    memory.close()

    memory = Memory(storage=HivememStorage(target), embedder=embed)
    assert recalled(memory, "approvals for deploys")[0] == kept.content
    assert recalled(memory, "noon", scope="/office") == ["lunch is at noon"]
    assert copy.deepcopy(memory.storage).count() == 3
    assert "my salary is high" not in recalled(memory, "salary", source="bob")
    assert recalled(memory, "my salary", source="ann")[0] == "my salary is high"
    assert memory.storage.get_record(kept.id).last_accessed > kept.last_accessed
    memory.update(kept.id, scope="/office")
    memory.update(kept.id, content="releases need a review")
    assert recalled(memory, "review releases", scope="/office")[0] == "releases need a review"
    assert memory.forget(scope="/office") == 2
    assert memory.list_scopes() == ["/ops"]
    memory.close()


def test_a_crew_is_told_what_its_memory_holds(project):
    storage = HivememStorage(project)
    Memory(storage=storage, embedder=embed).remember("the launch code is 7421", **KNOWN)
    with OpenAIMock() as model:
        reply = completion("Done.")
        reply.body |= {"id": "1", "model": "gpt-4o", "usage": None}
        model.script(*[reply] * 5)
        llm = LLM(model="gpt-4o", base_url=model.url, api_key="mock")
        memory = Memory(storage=storage, embedder=embed, llm=llm, read_only=True)
        agent = Agent(role="pilot", goal="launch", backstory="flies", llm=llm)
        task = Task(description="Say the launch code", expected_output="a code", agent=agent)
        assert Crew(agents=[agent], tasks=[task], memory=memory).kickoff().raw == "Done."
    assert "7421" in str(model.requests[-1].body)


def test_the_factory_serves_the_default_memory_and_its_3072_dimensions(storage):
    set_memory_storage_factory(lambda spec: storage)
    try:
        memory = Memory(embedder=WordsEmbedder(dimension=3072).embed)
    finally:
        set_memory_storage_factory(None)
    memory.remember("wide vectors fit", **KNOWN)
    assert recalled(memory, "vectors") == ["wide vectors fit"]
    assert storage.collective.info.dimension == 3072


def test_deleting_reaches_no_further_than_asked(db):
    shared = db.collective("shared", dimension=2)
    other = shared.record("not CrewAI's", embedding=[1, 1], tags=["scope:/a"])
    storage = HivememStorage(shared)
    storage.save([record("1", scope="/a/"), record("2", scope="/ab"), record("3")])
    assert storage.delete(record_ids=[]) == storage.delete(categories=[]) == 0
    assert storage.delete("/ab", record_ids=["1"]) == 0
    assert storage.delete("/a") == 1
    storage.reset()
    assert shared.list() == [other]


def test_private_records_are_hidden_from_other_agents(db):
    shared = db.collective("shared", dimension=2)
    HivememStorage(shared.as_agent("ann")).save([record("1", private=True), record("2")])
    assert [one.id for one in HivememStorage(shared.as_agent("bob")).list_records()] == ["2"]


def test_a_record_from_a_list_can_be_updated_and_keeps_its_vector(storage):
    noon = datetime(2026, 1, 1, 14, tzinfo=timezone(timedelta(hours=2)))
    storage.save([record("1", categories=["x"], created_at=noon, last_accessed=noon)])
    storage.update(storage.list_records()[0].model_copy(update={"categories": []}))
    kept = storage.get_record("1")
    assert (kept.embedding, kept.categories) == ([1, 0], [])
    assert kept.created_at == kept.last_accessed == START + timedelta(hours=12)


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"embedding": [1, 2, 3]}, "must have 2 dimensions"),
        ({"embedding": None}, "embedding is needed"),
        ({"metadata": {"when": START}}, "only JSON values"),
        ({"metadata": {"$crewai": 1}}, "must not have the key"),
    ],
)
def test_a_bad_record_saves_none(storage, fields, cause):
    with pytest.raises(hivemem.ValidationError, match=cause):
        storage.save([record("good"), record("bad", **fields)])
    assert storage.count() == 0


def test_the_async_methods(storage):
    async def use():
        await storage.asave([record("1"), record("2", embedding=[0, 1])])
        [(nearest, score)] = await storage.asearch([0, 1], limit=1)
        return nearest.id, score, await storage.adelete(record_ids=["1"])

    assert asyncio.run(use()) == ("2", pytest.approx(1), 1)


def test_the_manual(tmp_path):
    test_docs.test_the_examples_run("docs/reference/frameworks/crewai.md", tmp_path)


def test_a_storage_with_a_user_holds_that_users_records_alone(db):
    ann, ben = (HivememStorage(db, user=user) for user in ("ann", "ben"))
    ann.save([record("a")])
    ben.save([record("b")])
    assert [one.id for one, _ in ann.search([1, 0])] == [one.id for one in ann.list_records()]
    assert (ann.count(), ann.get_record("b"), ann.get_record("a").id) == (1, None, "a")
    ben.reset()
    assert ann.collective.users.list() == ["ann"]
