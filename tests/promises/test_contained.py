"""Contained: no dream or sync destroys, hides or publishes what it should not.

The same promise for one database is in tests/dream, tests/graph and tests/machine.
"""

import pytest

import hivemem
from hivemem import Filter
from tests.support.edits import quoting
from tests.support.replicas import held, sync

RULE = "Always rotate the keys"
SECRET = {"role": "user", "content": "note1x"}


def contents(project):
    return sorted(one.content for one in project.list())


@pytest.fixture
def meet(db, laptop, project, local):
    """An exchange as trusted replicas, after which both hold the same."""

    def meet(**plan):
        assert sync(laptop, db, **plan).refused == ()
        assert held(laptop) == held(db)

    return meet


@pytest.fixture
def as_bob(db, laptop, project, local):
    return lambda **plan: sync(laptop, db.replication.transport(agent="bob"), **plan)


def test_replicas_that_fold_each_others_keeper_are_left_with_one(project, local, meet):
    older = project.record(RULE)
    project.record(RULE)
    meet()
    project.reinforce(older.id)
    assert project.dream().removed[0].id != local.dream().removed[0].id
    meet(batch_size=1)
    assert contents(project) == [RULE]


@pytest.mark.parametrize(
    ("change", "left"),
    [
        (lambda local, copy, keeper: local.purge(keeper), [RULE]),
        (lambda local, copy, keeper: local.update(copy, content="News"), [RULE, "News"]),
        (lambda local, copy, keeper: (local.delete(copy), local.delete(keeper)), []),
    ],
)
def test_a_fold_gives_way_to_what_another_replica_did(project, local, meet, change, left):
    copy, keeper = project.record(RULE).id, project.record(RULE).id
    meet()
    change(local, copy, keeper)
    project.dream()
    meet()
    assert contents(project) == left


def test_an_agents_replica_that_removes_a_keeper_brings_back_the_copy(
    project, alice, bob, local, as_bob
):
    copy, keeper = alice.record(RULE), bob.record(RULE)
    project.dream()
    as_bob()
    local.as_agent("bob").purge(keeper.id)
    assert as_bob().refused == ()
    assert [one.id for one in project.list()] == [one.id for one in local.list()] == [copy.id]


@pytest.mark.parametrize("direction", ["both", "push"])
@pytest.mark.parametrize("how", ["purge", "redact"])
def test_erased_words_do_not_return_from_a_replica(
    db, laptop, project, local, meet, how, direction
):
    project.sessions.append("s", SECRET, remember=True)
    [turn], other = project.list(), project.record("other")
    meet()
    local.dream(quoting)
    local.insights.store("so note1x", [turn.id])
    local.relations.add(other.id, turn.id, metadata={"why": "note1x"})
    getattr(project, how)(turn.id)
    sync(laptop, db, direction=direction, batch_size=1)
    assert "note1x" not in repr(held(db))
    meet()


@pytest.mark.parametrize("eraser", ["hub", "agent's replica"])
def test_erasing_a_session_reaches_what_was_dreamt_of_it_elsewhere(
    db, laptop, bob, local, as_bob, eraser
):
    bob.sessions.append("s", SECRET)
    as_bob()
    erasing, dreaming = (bob, local.as_agent("bob"))[:: 1 if eraser == "hub" else -1]
    assert dreaming.dream(quoting).added
    erasing.sessions.delete("s", purge_turns=True)
    as_bob()
    assert "note1x" not in repr([held(db), held(laptop)])


def test_quarantine_reaches_a_dream_from_another_replica(project, local, meet):
    project.sessions.append("s", SECRET, remember=True)
    [turn] = project.list()
    meet()
    local.dream(quoting)
    project.guard.quarantine(turn.id, "odd")
    meet()
    assert contents(project) == []
    local.guard.release(turn.id)
    meet()
    assert contents(project) == ["note1x", "saw note1x"]


def test_quarantine_and_release_reach_an_agents_replica(laptop, project, alice, local, as_bob):
    suspect, private = alice.record("suspect"), alice.record("note1x", scope="private")
    as_bob()
    for one in (suspect, private):
        project.guard.quarantine(one.id, "note2x")
    assert as_bob().refused == () and contents(local) == []
    assert "note" not in repr(held(laptop))
    assert [one.quarantine_reason for one in project.guard.quarantined()] == ["note2x"] * 2
    project.guard.release(suspect.id)
    assert as_bob().refused == () and contents(local) == ["suspect"]


def test_a_redaction_reaches_a_replica_whose_agent_has_lost_its_grant(laptop, alice, as_bob):
    note = alice.record("note1x", scope="private")
    alice.access.grant(note.id, "bob")
    as_bob()
    alice.access.revoke(note.id, "bob")
    alice.redact(note.id)
    assert as_bob().refused == ()
    assert "note1x" not in repr(held(laptop))


@pytest.mark.parametrize("publishing_first", [False, True])
@pytest.mark.parametrize("edit", [{"content": "note1x"}, {"metadata": {"pin": "note1x"}}])
def test_what_was_written_in_private_stays_private(alice, bob, local, meet, edit, publishing_first):
    note = alice.record("draft", scope="private")
    meet()
    steps = [
        lambda: local.as_agent("alice").update(note.id, **edit),
        lambda: alice.update(note.id, scope="collective"),
    ]
    for step in steps[:: -1 if publishing_first else 1]:
        step()
    meet()
    assert bob.get(note.id) is None
    assert "note1x" in repr(alice.get(note.id))
    alice.update(note.id, scope="collective")
    meet()
    assert "note1x" in repr(bob.get(note.id))


def test_an_extended_expiry_brings_back_all_that_a_sweep_took(db, project, local, meet, clock):
    note, other = project.record("first", ttl=60), project.record("other")
    project.update(note.id, content="second")
    project.relations.add(other.id, note.id)
    project.insights.store("both", [note.id, other.id])
    project.reinforce(note.id)
    meet()
    local.update(note.id, ttl=None)
    clock.advance(minutes=2)
    db.compact()
    meet(batch_size=2)
    assert [one.content for one in project.history(note.id)] == ["first", "second", "second"]
    assert project.get(note.id).applications == 1
    assert len(project.relations.list()) == len(project.insights.list()) == 1
    assert db.check().problems == ()


@pytest.mark.parametrize("how", ["purge", "redact", "shorten"])
def test_an_extension_does_not_beat_an_erasure(db, laptop, project, local, meet, clock, how):
    note = project.record("note1x", ttl=600)
    meet()
    local.update(note.id, ttl=None)
    project.update(note.id, ttl=60) if how == "shorten" else getattr(project, how)(note.id)
    clock.advance(hours=1)
    db.compact()
    meet()
    assert "note1x" not in repr(held(laptop))


def test_an_agents_replica_extends_its_own_and_sweeps_nobody_elses(
    db, laptop, project, alice, bob, local, as_bob, clock
):
    his, hers = bob.record("his", ttl=60), alice.record("hers", ttl=60)
    as_bob()
    local.as_agent("bob").update(his.id, ttl=None)
    alice.update(hers.id, ttl=None)
    clock.advance(minutes=2)
    db.compact(), laptop.compact()
    assert as_bob(direction="push").refused == as_bob().refused == ()
    assert contents(project) == contents(local) == ["hers", "his"]


def test_an_agent_cannot_take_over_the_id_of_what_was_swept(
    db, project, alice, local, as_bob, clock
):
    hers = alice.record("hers", ttl=60)
    as_bob()
    local.update(hers.id, ttl=None, agent="bob")
    clock.advance(minutes=2)
    db.compact()
    assert "was another's" in as_bob().refused[0]
    assert contents(project) == []


def test_taking_a_key_on_another_replica_deletes_nothing_of_anothers(project, alice, local, meet):
    first = alice.record("hers", key="policy", pinned=True)
    local.as_agent("bob").record("his", key="policy")
    meet()
    assert project.get_by_key("policy").id == first.id
    assert contents(project) == ["hers", "his"] and project.count(Filter(keys=["policy"])) == 1


def test_an_agents_purge_holds_at_a_hub_that_gets_the_experience_later(
    db, laptop, project, local, as_bob
):
    note = local.as_agent("bob").record("note1x")
    as_bob(direction="pull")
    with hivemem.open(":memory:") as other:
        sync(other, laptop, direction="pull")
        local.as_agent("bob").purge(note.id)
        as_bob()
        sync(db, other, direction="pull")
    assert project.get(note.id)
    as_bob()
    assert "note1x" not in repr(held(db))


@pytest.mark.parametrize(
    "hide",
    [
        lambda owner, id: owner.guard.quarantine(id, "odd"),
        lambda owner, id: owner.delete(id),
        lambda owner, id: owner.update(id, scope="private"),
    ],
)
def test_a_sweep_does_not_undo_the_hiding_of_an_experience(
    db, project, alice, bob, local, meet, clock, hide
):
    note = alice.record("suspect", ttl=60)
    meet()
    local.update(note.id, ttl=None)
    hide(project, note.id)
    clock.advance(minutes=2)
    db.compact()
    meet()
    assert contents(bob) == []


@pytest.mark.parametrize(("extended", "left"), [(True, ["note1x", "saw note1x"]), (False, [])])
def test_a_dream_is_swept_and_returns_with_its_turn(
    db, project, local, meet, clock, extended, left
):
    project.sessions.append("s", SECRET, remember=True)
    [turn] = project.list()
    project.dream(quoting)
    project.update(turn.id, ttl=60)
    meet()
    if extended:
        local.update(turn.id, ttl=None)
    clock.advance(minutes=2)
    db.compact()
    assert "note1x" not in repr(held(db))
    meet()
    assert contents(project) == left


@pytest.mark.parametrize(
    "refer",
    [
        lambda local, copy: local.update(copy, tags=["new"]),
        lambda local, copy: local.access.grant(copy, "bob"),
        lambda local, copy: local.insights.store("so", [copy]),
        lambda local, copy: local.relations.add(copy, local.record("old").id, "supersedes"),
    ],
)
def test_a_copy_that_another_replica_built_on_returns(project, local, meet, refer):
    copy, _ = project.record(RULE).id, project.record(RULE)
    meet()
    project.dream()
    refer(local, copy)
    meet()
    assert project.get(copy)


def test_erasing_a_session_that_two_replicas_began_reaches_both_dreams(
    db, laptop, project, local, meet
):
    local.sessions.append("s", SECRET)
    project.sessions.append("s", {"role": "user", "content": "hello"})
    sync(laptop, db, direction="push")
    project.sessions.delete("s", purge_turns=True)
    assert local.dream(quoting).added
    meet()
    assert "note1x" not in repr(held(db))


def test_an_agents_replica_cannot_use_up_anothers_session(project, alice, local, as_bob):
    alice.sessions.append("s", SECRET)
    as_bob()
    local.dream(quoting)
    assert as_bob().refused
    assert project.dream(quoting).entries_added == 1
