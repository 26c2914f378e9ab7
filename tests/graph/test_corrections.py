from itertools import pairwise

import pytest

from hivemem import Filter, NewExperience, PermissionDeniedError
from tests.support.replicas import sync
from tests.support.work import counted_database


def shown(reader, query="deploy", **how):
    """Each hit's text, and whether it is disputed."""
    hits = reader.search(query, **{"mode": "keyword", **how})
    return {hit.experience.content: bool(hit.disputed) for hit in hits}


def correct(agent, target, text, **fields):
    made = agent.record(text, **fields)
    agent.relations.add(made.id, target.id, "supersedes")
    return made


@pytest.fixture
def rule(alice):
    return alice.record("deploy on Monday", tags=["ops"])


@pytest.mark.parametrize("how", ["archive", "delete", "redact", "expire", "quarantine", "hide"])
def test_a_correction_that_is_not_live_supersedes_nothing(project, alice, bob, rule, clock, how):
    fix = correct(bob, rule, "never", ttl=60)
    assert shown(alice) == {"never": False}
    {
        "expire": lambda id: clock.advance(minutes=2),
        "quarantine": lambda id: project.guard.quarantine(id, "suspect"),
        "hide": lambda id: bob.update(id, scope="private"),
    }.get(how, getattr(bob, how, None))(fix.id)
    wide = Filter(include_archived=True, include_deleted=True)
    assert shown(alice) == shown(alice, where=wide) == {rule.content: False}
    assert rule in alice.context().recent
    assert "supersedes" not in alice.context(where=wide).render()
    assert (str(rule.id),) in [one.source_ids for one in alice.training.examples()]


def test_a_fork_falls_back_and_a_chain_ends_at_a_dead_link(alice, bob, rule):
    first, second = correct(alice, rule, "first"), correct(bob, rule, "second")
    correct(bob, second, "third")
    assert shown(alice) == {"third": False}
    bob.archive(second.id)
    assert shown(alice) == {first.content: False}


def test_a_cycle_further_on_does_not_undo_a_correction(alice, bob, rule):
    fix = correct(alice, rule, "fix")
    junk = correct(bob, fix, "junk")
    bob.relations.add(fix.id, junk.id, "supersedes")
    assert set(shown(alice)) == {"fix"}


def test_a_pinned_rule_and_its_challenger_are_both_shown_as_disputed(alice, bob, carol, rule):
    doubt = correct(bob, rule, "deploy whenever")
    assert shown(carol) == {doubt.content: False}
    alice.update(rule.id, pinned=True)
    assert shown(carol) == {rule.content: True, doubt.content: True}
    assert [hit.disputed for hit in carol.search("whenever", mode="keyword")] == [(rule.id,)]
    text = carol.context("Monday").render()
    assert "DISPUTED by [2]" in text
    assert "DISPUTED: would replace [1]" in text
    assert "supersedes" not in text
    assert "DISPUTED by a memory left out" in carol.context(where=Filter(tags=["ops"])).render()


def test_the_right_to_supersede_a_pinned_rule_is_judged_at_each_read(project, alice, bob, rule):
    alice.update(rule.id, pinned=True)
    correct(bob, rule, "never")
    loan = alice.access.delegate("bob", "write")
    assert shown(project) == {"never": False}
    alice.access.revoke_delegation(loan.id)
    assert shown(project) == {rule.content: True}
    correct(project, rule, "the owner's word")
    assert shown(project) == {"the owner's word": False}


def test_a_chain_stops_at_a_pinned_correction(alice, bob, rule):
    correct(bob, correct(alice, rule, "pinned fix", pinned=True), "junk")
    assert shown(alice) == {"pinned fix": True}


def test_leave_to_read_a_private_memory_is_no_leave_to_hide_it(alice, bob, secret):
    alice.access.grant(secret, "bob")
    correct(bob, alice.get(secret), "junk")
    assert shown(alice, "vault") == {"the vault code is 4711": True}


def test_only_a_writers_correction_takes_a_memory_out_of_a_filtered_search(alice, bob, rule):
    ops = Filter(tags=["ops"])
    correct(bob, correct(bob, rule, "junk"), "more junk")
    assert shown(alice, where=ops) == {rule.content: True}
    assert shown(alice, rule.content, mode="vector", min_similarity=0.9) == {rule.content: True}
    assert alice.context(where=ops).recent == (rule,)
    fix = correct(alice, rule, "fix", tags=["ops"])
    correct(bob, fix, "junk again")
    assert shown(alice, where=ops) == {"fix": True}
    alice.update(fix.id, tags=None)
    assert shown(alice, where=ops) == {}


def test_the_author_of_a_superseded_memory_may_remove_the_link(alice, bob, carol, rule):
    fix = correct(bob, rule, "never")
    [link], other = alice.relations.list(), bob.relations.add(fix.id, rule.id, "contradicts")
    for agent, id in ((carol, link.id), (alice, other.id)):
        with pytest.raises(PermissionDeniedError):
            agent.relations.remove(id)
    alice.relations.remove(link.id)
    assert shown(carol) == {rule.content: False}


@pytest.mark.parametrize(("agent", "left"), [("alice", 0), ("carol", 1)])
def test_a_replica_removes_a_link_by_the_same_rule(db, bob, rule, laptop, local, agent, left):
    correct(bob, rule, "never")
    sync(laptop, db.replication.transport(agent=agent))
    local.relations.remove(local.relations.list()[0].id)
    sync(laptop, db.replication.transport(agent=agent))
    assert len(bob.relations.list()) == left


def test_a_chain_costs_work_in_step_with_its_length(monkeypatch):
    def work(length):
        project = db.collective(str(length), embedder=None)
        ids = project.record_many(NewExperience(f"deploy {n}") for n in range(length))
        for old, new in pairwise(ids[:-1]):
            project.relations.add(new, old, "supersedes")
        adding = work_of(lambda: project.relations.add(ids[-1], ids[-2], "supersedes"))
        assert set(shown(project)) == {f"deploy {length - 1}"}
        return adding, work_of(lambda: project.context("deploy"))

    with counted_database(monkeypatch) as (db, work_of):
        (add_small, small), (add_large, large) = work(60), work(600)
    assert add_large.steps < 1.2 * add_small.steps
    assert large.statements < 3 * small.statements
    assert large.steps < 13 * small.steps
