import pytest

from hivemem import PermissionDeniedError
from hivemem.model.graph import NewEntity
from tests.support.replicas import sync
from tests.support.work import counted_database

USES = {
    "link": lambda entities, secret: entities.link("mine", "old name"),
    "link out": lambda entities, secret: entities.link("proxy", "mine"),
    "hidden mention": lambda entities, secret: entities.mention("proxy", secret),
    "alias": lambda entities, secret: entities.merge("mine", "proxy"),
}
HARMS = {
    "delete": lambda entities: entities.delete("old name"),
    "merge": lambda entities: entities.merge("proxy", "junk"),
}


def graph(reader, secret):
    return (
        reader.entities.get("mine"),
        reader.entities.links(),
        reader.entities.mentioned_in(secret),
    )


@pytest.fixture(autouse=True)
def _entities(alice, bob):
    bob.entities.upsert_many(map(NewEntity, ("proxy", "old name", "junk")))
    bob.entities.merge("old name", "proxy")
    alice.entities.upsert("mine")


@pytest.mark.parametrize("use", USES)
def test_an_entity_that_others_use_is_the_owners_to_remove(project, alice, bob, secret, use):
    USES[use](alice.entities, secret)
    before = graph(alice, secret)
    for harm in HARMS.values():
        with pytest.raises(PermissionDeniedError) as refusal:
            harm(bob.entities)
        assert "alice" not in str(refusal.value)
        assert str(secret) not in str(refusal.value)
    assert graph(alice, secret) == before
    project.entities.delete("proxy")
    assert alice.entities.get("proxy") is None


@pytest.mark.parametrize("harm", HARMS)
@pytest.mark.parametrize("use", USES)
def test_a_replica_is_held_to_the_same_rule(db, alice, secret, laptop, local, use, harm):
    hub = db.replication.transport(agent="bob")
    sync(laptop, hub)
    USES[use](alice.entities, secret)
    _, links, mentioned = graph(alice, secret)
    name = alice.entities.get("mine").name
    HARMS[harm](local.as_agent("bob").entities)
    assert sync(laptop, hub).refused
    assert alice.entities.links() == links
    assert [one.id for one in alice.entities.mentioned_in(secret)] == [one.id for one in mentioned]
    assert alice.entities.get("mine").name == name


def test_an_agent_removes_what_is_all_its_own(bob, ids):
    bob.entities.link("proxy", "mine")
    bob.entities.mention("proxy", ids[0])
    bob.entities.merge("proxy", "junk")
    bob.entities.delete("junk")
    assert [one.name for one in bob.entities.list()] == ["mine"]


def test_where_a_merge_joined_two_agents_records_each_removes_its_own(project, alice, bob, ids):
    for agent, name in ((alice, "proxy"), (bob, "junk")):
        agent.entities.link(name, "mine")
        agent.entities.mention(name, ids[0])
    project.entities.merge("junk", "proxy")
    bob.entities.unlink("proxy", "mine")
    bob.entities.unmention("proxy", ids[0])
    assert [one.agent for one in project.entities.links()] == ["alice"]
    with pytest.raises(PermissionDeniedError):
        bob.entities.unmention("proxy", ids[0])
    assert project.entities.mentioned_in(ids[0])


@pytest.mark.parametrize("backend", ["sqlite"])
def test_linking_costs_work_in_step_with_the_aliases(monkeypatch):
    def work(aliases):
        entities = db.collective(str(aliases), embedder=None).entities
        for name in "ab":
            entities.upsert_many(NewEntity(f"{name}{n}") for n in range(aliases + 1))
            for n in range(aliases):
                entities.merge(f"{name}{n + 1}", f"{name}0")
        return work_of(lambda: (entities.link("a1", "b1"), entities.unlink("a2", "b2"))).steps

    with counted_database(monkeypatch) as (db, work_of):
        assert work(60) < 10 * work(6)
