"""Like arguments are taken alike by every call."""

from datetime import UTC, datetime, timedelta

import pytest

import hivemem
from hivemem import Filter, Group, ValidationError
from tests.support.embedder import WordsEmbedder


@pytest.mark.parametrize(
    "metadata",
    [{"$or": [{"$in": [1]}]}, {"$gt": 1}, {"$not": {"$eq": 1}}, {"$nin": [1]}],
)
def test_an_operator_is_not_taken_for_a_key(metadata):
    with pytest.raises(ValidationError, match="in place of a key"):
        Filter(metadata=metadata)


def test_a_key_with_a_dollar_is_matched_through_an_operator(project):
    note = project.record("x", metadata={"$crewai": 1})
    assert project.list(Filter(metadata={"$crewai": {"$eq": 1}})) == [note]


def test_no_ttl_ends_an_expiry_only_in_update(project):
    id, end = project.record("x", key="k", ttl=60).id, datetime(2999, 1, 1, tzinfo=UTC)
    assert project.record("y", key="k", ttl=None).expires_at
    assert project.update(id, ttl=None, expires_at=end).expires_at == end
    assert project.update(id, ttl=None).expires_at is None


def test_a_timeout_may_be_a_timedelta(target):
    hivemem.OpenAIEmbedder("model", dimension=3, timeout=timedelta(seconds=5))
    with hivemem.open(target, timeout=timedelta(seconds=5)) as db:
        assert list(db.collective("c", embedder=None).watch(timeout=timedelta(0))) == []


def test_a_missing_file_is_a_bad_argument(db, project, tmp_path):
    for read in (db.load, project.import_file):
        with pytest.raises(ValidationError, match="missing"):
            read(tmp_path / "missing.jsonl")


def test_a_group_is_taken_where_its_name_is(project):
    project.access.add_to_group(Group("ops"), ["ann", "bob"])
    project.access.remove_from_group(Group("ops"), "ann")
    assert project.access.groups() == {"ops": ["bob"]}


@pytest.mark.parametrize("name", ["everyone", "*", "group:ops"])
def test_a_name_for_many_is_no_agents(db, project, name):
    for call in (
        project.as_agent,
        project.access.delegate,
        lambda agent: project.access.add_to_group("ops", agent),
        lambda agent: db.tokens.create(collectives=None, agent=agent),
        lambda agent: db.replication.transport(agent=agent),
    ):
        with pytest.raises(ValidationError, match="one agent's name"):
            call(name)


def test_reembedding_wisdom_counts_its_patterns(db, project):
    for text in ("one", "two"):
        db.wisdom.store(text)
    assert db.wisdom.reembed(WordsEmbedder()) == 2


@pytest.mark.parametrize("asked", [{"embedder": None}, {"dimension": 3}])
def test_reembedding_is_not_advised_where_it_cannot_help(db, project, asked):
    with pytest.raises(hivemem.EmbeddingError, match="by its name alone"):
        db.collective("project", **asked)


def test_the_id_of_a_change_finds_a_session_or_an_entity(project, bob):
    ann = project.as_agent("ann")
    ann.sessions.append("chat", {"role": "user", "content": "hi"}, scope="private")
    ann.entities.upsert("proxy")
    ids = {change.entity: change.id for change in project.changes()}
    for form in (lambda id: id, str):
        session, entity = form(ids["session"]), form(ids["entity"])
        assert ann.sessions.get(session).id == project.sessions.get(session).id == "chat"
        assert bob.sessions.get(session) is None
        assert bob.entities.get(entity).name == "proxy"
        assert bob.entities.get(session) is None
