"""The vector store: LangChain's own suite, and what that leaves out."""

import pytest
from langchain_core.documents import Document
from langchain_core.embeddings import DeterministicFakeEmbedding
from langchain_core.vectorstores import InMemoryVectorStore
from langchain_tests.integration_tests import VectorStoreIntegrationTests

import hivemem
from hivemem.adapters.langchain import HivememVectorStore
from tests.support.facts import month

pytestmark = pytest.mark.anyio

FAKE = DeterministicFakeEmbedding(size=12)
TEXTS = [f"note {n}" for n in range(30)]
FIELDS = [{"n": n, "side": "odd" if n % 2 else "even"} for n in range(30)]
IDS = list(map(str, range(30)))


class TestLangChainsSuite(VectorStoreIntegrationTests):
    @pytest.fixture
    def vectorstore(self, db):
        return HivememVectorStore(db, self.get_embeddings())


@pytest.fixture
def ours(db):
    return HivememVectorStore.from_texts(TEXTS, FAKE, FIELDS, ids=IDS, target=db)


@pytest.fixture
def theirs():
    return InMemoryVectorStore.from_texts(TEXTS, FAKE, FIELDS, ids=IDS)


@pytest.mark.parametrize(
    ("filter", "test"),
    [
        (None, lambda n: True),
        ({"side": "odd"}, lambda n: n % 2),
        ({"side": {"$ne": "odd"}, "n": {"$gte": 10, "$lt": 20}}, lambda n: n in range(10, 20, 2)),
        ({"n": {"$in": [3, 4]}}, lambda n: n in (3, 4)),
        ({"absent": 1}, lambda n: False),
        (hivemem.Filter(key_prefix="2"), lambda n: str(n).startswith("2")),
    ],
)
async def test_filters_apply_before_the_cut(ours, theirs, filter, test):
    wanted = theirs.similarity_search_with_score("q", filter=lambda one: test(one.metadata["n"]))
    found = ours.similarity_search_with_score("q", filter=filter)
    assert found == [(one, pytest.approx(score, abs=1e-4)) for one, score in wanted]
    documents = [one for one, _ in wanted]
    assert ours.similarity_search_by_vector(FAKE.embed_query("q"), filter=filter) == documents
    assert await ours.as_retriever(search_kwargs={"filter": filter}).ainvoke("q") == documents


def test_marginal_relevance_agrees_with_langchains(ours, theirs):
    for weight in (0, 0.3, 1):
        wanted = theirs.max_marginal_relevance_search("q", 6, lambda_mult=weight)
        assert ours.max_marginal_relevance_search("q", 6, lambda_mult=weight) == wanted
        vector = FAKE.embed_query("q")
        assert ours.max_marginal_relevance_search_by_vector(vector, 6, 20, weight) == wanted


@pytest.mark.parametrize("search_type", ["similarity", "mmr"])
def test_a_retriever_takes_the_same_options_for_each_type_of_search(ours, theirs, search_type):
    options = {"search_type": search_type, "search_kwargs": {"fetch_k": 9, "lambda_mult": 0.3}}
    assert ours.as_retriever(**options).invoke("q") == theirs.as_retriever(**options).invoke("q")


def test_a_threshold_keeps_only_close_documents(ours):
    options = {"search_type": "similarity_score_threshold"}
    retriever = ours.as_retriever(**options, search_kwargs={"score_threshold": 0.99, "k": 30})
    assert [one.id for one in retriever.invoke("note 7")] == ["7"]


def test_it_reads_and_changes_what_agents_recorded(project):
    id = str(project.as_agent("ann").record("Retry on timeouts", metadata={"area": "net"}).id)
    project.record("Bananas ripen in a bag")
    store, known = HivememVectorStore(project), Document("Retry on timeouts", id=id)
    known.metadata = {"area": "net"}
    for mode in (None, "hybrid", "keyword"):
        assert store.similarity_search("timeouts", 1, mode=mode) == [known]
    assert store.get_by_ids([id]) == [known]
    store.add_texts(["Retry twice"], ids=[id])
    assert (project.get(id).content, project.count()) == ("Retry twice", 2)
    project.archive(id)
    assert len(store.get_by_ids([id])) == len(store.get_by_ids([id, "missing"])) == 1
    with pytest.raises(hivemem.PermissionDeniedError):
        HivememVectorStore(project.as_agent("bob")).delete([id])
    store.delete([id])
    assert (project.get(id), project.count()) == (None, 1)


def test_a_retriever_finds_what_holds_or_held(project):
    old = project.record("Lives in Berlin", created_at=month(1))
    project.record("Lives in Lisbon", supersedes=old.id)
    for as_of, expected in ((None, "Lives in Lisbon"), (month(3), "Lives in Berlin")):
        retriever = HivememVectorStore(project).as_retriever(search_kwargs={"as_of": as_of})
        assert [one.page_content for one in retriever.invoke("lives")] == [expected]


def test_bad_input_is_refused_and_changes_nothing(ours, db, project):
    with pytest.raises(hivemem.ValidationError, match="item 1: content must not be blank"):
        ours.add_texts(["fine", " "])
    with pytest.raises(hivemem.ValidationError, match="1 entries for 2 texts"):
        ours.add_texts(["one", "two"], ids=["1"])
    with pytest.raises(hivemem.ValidationError, match="2 entries for 1 texts"):
        ours.add_texts(["one"], ids=["1", "2"])
    with pytest.raises(hivemem.ValidationError, match="never means all"):
        ours.delete()
    with pytest.raises(hivemem.ValidationError, match="operator"):
        ours.similarity_search("q", filter={"n": {"$near": 1}})
    assert [one.content for one in ours.collective.list()] == TEXTS
    with pytest.raises(hivemem.EmbeddingError, match="uses words"):
        HivememVectorStore(project, DeterministicFakeEmbedding(size=64))
