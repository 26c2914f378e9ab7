"""The store, with LangGraph's InMemoryStore as the oracle."""

import random

import pytest
from langchain_core.embeddings import DeterministicFakeEmbedding
from langgraph.store.base import GetOp, InvalidNamespaceError, PutOp, SearchOp
from langgraph.store.memory import InMemoryStore

import hivemem
from hivemem.adapters.langgraph import HivememStore

pytestmark = pytest.mark.anyio

INDEX = {"dims": 16, "embed": DeterministicFakeEmbedding(size=16), "fields": ["text"]}
LABELS = ["a", "ab", "a/", "%", "é"]
KEYS = ["k", "", " ", ".", "..k", "b..k", "鍵"]
FILTERS = [
    None,
    {"n": 2},
    {"n": {"$gt": 1, "$lte": 3.5}},
    {"n": {"$lt": 2}, "colour": {"$ne": "red"}},
    {"colour": None},
    {"colour": {"$ne": None}},
    {"colour": {"$eq": "red"}},
    {"box": {"w": 1}},
    {"box": {"w": {"$gte": 1}}, "n": {"$gte": 1}},
    {"box": {"$eq": {"w": 1, "h": 0}}},
    {"box": {"w": 1, "h": {"$lt": 1}}},
    {"colour": {"w": {"$ne": 1}}},
    {"box": {"d": None}},
    {"pair": [0, {"x": 1}]},
]


def namespace(chance, least=1):
    return tuple(chance.choices(LABELS, [5, 2, 1, 1, 1], k=chance.randint(least, 2)))


def value(chance):
    pair = [chance.randrange(2), {"x": chance.randrange(2), "y": 0}]
    box = {"w": chance.randrange(2), "h": chance.randrange(2)}
    colour = chance.choice([{}, {"colour": None}, {"colour": "red"}, {"colour": "blue"}])
    fields = {"text": f"{chance.random()}", "n": chance.randrange(5), "box": box, "pair": pair}
    return fields | colour


def operation(chance):
    place = namespace(chance), chance.choice(KEYS)
    search = SearchOp(namespace(chance, 0)[:1], chance.choice(FILTERS), limit=1000)
    ranked = search._replace(query="q", limit=chance.randrange(4), offset=chance.randrange(3))
    puts = [PutOp(*place, value(chance))] * 3
    return chance.choice([*puts, PutOp(*place, None), GetOp(*place), search, ranked])


def comparable(op, result):
    if isinstance(op, SearchOp) and op.query:
        return [(one.namespace, one.key, pytest.approx(one.score, abs=1e-4)) for one in result]
    if isinstance(op, SearchOp):  # LangGraph promises no order without a query.
        return sorted((one.namespace, one.key, one.value) for one in result)
    return result and (result.namespace, result.key, result.value)


@pytest.mark.parametrize("seed", range(3))
async def test_random_operations_agree_with_langgraphs_own_store(db, seed):
    chance = random.Random(seed)
    ours, theirs = HivememStore(db, index=INDEX), InMemoryStore(index=INDEX)
    for turn in range(120):
        ops = [operation(chance) for _ in range(chance.randint(1, 4))]
        results = ours.batch(ops) if turn % 2 else await ours.abatch(ops)
        for op, found, wanted in zip(ops, results, theirs.batch(ops), strict=True):
            if isinstance(op, SearchOp) and op.query:
                found = [(one.namespace, one.key, one.score) for one in found]
            else:
                found = comparable(op, found)
            assert found == comparable(op, wanted), op
    # InMemoryStore goes on listing a namespace that was emptied or only read.
    live = InMemoryStore()
    live.batch([PutOp(one.namespace, one.key, {}) for one in theirs.search((), limit=1000)])
    for _ in range(30):
        paths = [None, ("*",), ("*", "a"), ("a", "*"), namespace(chance)]
        options = {"prefix": chance.choice(paths), "suffix": chance.choice(paths)}
        options |= {
            "max_depth": chance.choice([None, 1]),
            "limit": 5,
            "offset": chance.randrange(2),
        }
        assert ours.list_namespaces(**options) == live.list_namespaces(**options), options


def test_pages_cover_every_match_once(db):
    store = HivememStore(db.collective("words", embedder=None))
    store.batch([PutOp((f"n{n // 600}",), f"{n}", {"box": {"odd": n % 2}}) for n in range(700)])
    for filter, wanted in ((None, range(700)), ({"box": {"odd": 1}}, range(1, 700, 2))):
        pages = [store.search((), filter=filter, limit=300, offset=at) for at in (0, 300, 600)]
        assert [int(one.key) for page in pages for one in page] == list(wanted)
    assert store.list_namespaces() == [("n0",), ("n1",)]


@pytest.mark.parametrize("mode", [None, "hybrid", "keyword"])
def test_the_collectives_embedder_ranks_the_indexed_fields(project, mode):
    store = HivememStore(project, index={"fields": ["text"]}, mode=mode)
    store.put(("u",), "hidden", {"text": "green tea"}, index=False)
    store.put(("u",), "tea", {"text": "likes green tea"})
    store.put(("u",), "car", {"text": "green tea", "other": "a green car"}, index=["other"])
    project.record("green tea, and no item")
    found = store.search((), query="green tea")
    assert [one.key for one in found] == ["tea", "car", "hidden"]
    assert found[0].score > found[1].score
    assert found[2].score is None
    assert project.search("likes")[0].experience.metadata == {"text": "likes green tea"}


async def test_an_async_embedding_function_is_awaited(db):
    async def embed(texts):
        return [[1.0, len(text)] for text in texts]

    store = HivememStore(db, index={"dims": 2, "embed": embed, "fields": ["text"]})
    await store.aput(("u",), "k", {"text": "four"})
    assert (await store.asearch(("u",), query="five"))[0].score == pytest.approx(1)


def test_an_item_lives_for_its_ttl_after_it_was_last_read(project, clock):
    store = HivememStore(project, ttl={"default_ttl": 10})
    for key in ("got", "searched", "peeked", "lasting"):
        store.put((key,), "k", {})
    store.put(("lasting",), "k", {}, ttl=None)
    store.get(("got",), "k")
    assert project.get_by_key("langgraph.got..k").version == 1
    clock.advance(minutes=6)
    assert store.get(("got",), "k")
    assert store.search(("searched",))
    assert store.get(("peeked",), "k", refresh_ttl=False)
    assert HivememStore(project.as_agent("reader")).get(("peeked",), "k")
    clock.advance(minutes=6)
    assert store.list_namespaces() == [("got",), ("lasting",), ("searched",)]
    clock.advance(minutes=6)
    assert store.list_namespaces() == [("lasting",)]


def test_a_refused_batch_changes_nothing(project):
    HivememStore(project.as_agent("ann")).put(("u",), "anns", {"n": 1})
    store = HivememStore(project.as_agent("bob"))
    for bad, error, cause in (
        (PutOp(("a.b",), "k", {}), InvalidNamespaceError, "periods"),
        (PutOp(("u",), "k", {"when": object()}), hivemem.ValidationError, "only JSON values"),
        (PutOp(("u",), "k", {}, ttl=-1), hivemem.ValidationError, "ttl must be positive"),
        (SearchOp((), {"n": {"$near": 1}}), hivemem.ValidationError, "operator"),
        (PutOp(("u",), "anns", {}), hivemem.PermissionDeniedError, "bob"),
        (PutOp(("u",), "anns", None), hivemem.PermissionDeniedError, "bob"),
    ):
        with pytest.raises(error, match=cause):
            store.batch([PutOp(("u",), "fine", {}), bad])
    assert [one.value for one in store.search(())] == [{"n": 1}]
