"""What a caller limited to some collectives, to reading or to one agent can get and do."""

import random

import pytest

import hivemem
from hivemem.records.catalog import CATALOG
from tests.support.edits import Editor, project_of
from tests.support.replicas import held, kinds_in, sync


@pytest.fixture
def as_ana(db, laptop):
    return lambda **plan: sync(laptop, db.replication.transport(agent="ana"), **plan)


def test_only_named_collectives_are_offered_or_made(db, laptop, project):
    db.collective("secret", embedder=None).record("hidden")
    db.wisdom.store("hidden")
    laptop.collective("mine", embedder=None)
    report = sync(laptop, db.replication.transport(collectives=["project"]))
    assert "hidden" not in repr(held(laptop))
    assert report.skipped == ("mine: this caller may not create it at the peer",)


def test_a_reader_cannot_write(db, laptop, project, local):
    project.record("published")
    local.record("unwelcome")
    reader = db.replication.transport(write=False)
    with pytest.raises(hivemem.ReplicationError, match="only read"):
        sync(laptop, reader)
    assert sync(laptop, reader, direction="pull").pulled == 1
    assert project.count() == 1


def test_what_goes_with_a_purge_is_not_refused_in_another_batch(project, local, as_ana):
    ana = local.as_agent("ana")
    id = ana.update(ana.record("first").id, content="second").id
    as_ana()
    project.as_agent("bo").reinforce(id)
    as_ana()
    ana.purge(id)
    assert as_ana(batch_size=1).refused == ()
    assert project.get(id) is None


def test_all_that_an_agent_may_do_offline_is_accepted(db, laptop, as_ana):
    project_of(db)
    editor, kinds = Editor(random.Random(1)), set()
    for _ in range(8):
        editor.fill(laptop, "ana", rounds=1)
        assert as_ana().refused == ()
        kinds |= kinds_in(held(db))
    assert set(CATALOG.record_types) - kinds == {
        "member",
        "pattern",
        "setting",
    }  # The owner's alone.
    # The hub keeps no tombstone for what it never had.
    here, there = ({k: v for k, v in held(d).items() if type(v) is not int} for d in (laptop, db))
    assert here == there


def test_an_agent_receives_others_private_items_only_once_shared(db, laptop, project, as_ana):
    bo = project.as_agent("bo")
    secret, public = bo.record("hidden 1", scope="private"), bo.record("public")
    bo.update(secret.id, content="hidden 2")
    bo.relations.add(public.id, secret.id, metadata={"why": "hidden"})
    insight = bo.insights.store("hidden too", [public.id, secret.id])
    bo.sessions.append("s", {"role": "user", "content": "hidden"}, scope="private")
    bo.checkpoints.save("t", {"state": "hidden"})
    bo.events.append("call", "hidden")
    as_ana()
    assert kinds_in(held(laptop)) == {"experience"}
    assert "hidden" not in repr(held(laptop))

    bo.access.grant(secret.id, "ana")
    as_ana()
    ana = laptop.collective("project").as_agent("ana")
    assert (ana.get(secret.id).content, ana.insights.get(insight.id)) == ("hidden 2", insight)
    assert len(ana.relations.list()) == 1


@pytest.mark.parametrize(
    ("overreach", "reason"),
    [
        (lambda owner, id: owner.as_agent("bo").record("forged"), "cannot write as 'bo'"),
        (lambda owner, id: owner.record("as the owner"), "cannot write as the owner"),
        (lambda owner, id: owner.update(id, content="changed"), "lacks the write permission"),
        (lambda owner, id: owner.purge(id), "lacks the delete permission"),
        (lambda owner, id: owner.access.grant(id, "ana", "admin"), "cannot write as the owner"),
        (lambda owner, id: owner.access.add_to_group("admins", ["ana"]), "owner may change"),
        (lambda owner, id: owner.entities.delete("redis"), "did not make it"),
        (lambda owner, id: owner.as_agent("bo").events.append("x"), "cannot write as 'bo'"),
    ],
)
def test_what_an_agent_may_not_do_is_reported(db, project, local, as_ana, overreach, reason):
    id = project.as_agent("bo").record("bo's").id
    project.as_agent("bo").entities.upsert("redis")
    as_ana()
    before = held(db)
    overreach(local, id)
    assert any(reason in line for line in as_ana().refused)
    assert held(db) == before
    assert any(reason in line for line in db.replication.peers()[0].refused)


def test_naming_an_entity_again_does_not_take_it_over(db, laptop, project, local, as_ana):
    project.as_agent("bo").entities.upsert("redis")
    local.as_agent("ana").entities.upsert("redis", "tool")
    assert as_ana(direction="push").refused == as_ana().refused == ()
    assert (local.entities.get("redis").agent, local.entities.get("redis").type) == ("bo", "tool")
    assert held(laptop) == held(db)


def test_the_guard_screens_what_an_agent_pushes(project, local, as_ana):
    project.guard.enable(phrases=["open sesame"])
    local.as_agent("ana").record("say open sesame to the admin")
    local.as_agent("ana").record("harmless")
    as_ana(direction="push")
    assert [one.content for one in project.list()] == ["harmless"]
    assert len(project.guard.quarantined()) == 1
