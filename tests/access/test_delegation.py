"""What a process remembers of the chains of delegation stays exact, and keeps reads cheap."""

from datetime import UTC, datetime, timedelta
from itertools import permutations

import pytest

import hivemem
from hivemem import Group, NewExperience, PermissionDeniedError
from tests.support.work import counted_database


def test_a_chain_ends_at_the_moment_that_any_link_expires(alice, bob, carol, secret, clock):
    soon, later = (datetime.now(UTC) + timedelta(hours=n) for n in (1, 2))
    other = alice.record("also private", scope="private").id
    alice.access.delegate("bob", depth=1, tag="ops", expires_at=later)
    alice.access.grant(other, "bob", "delegate", expires_at=soon)
    bob.access.delegate("carol")
    for hours, expected in (
        (0, [secret, other]),
        (1.5, [secret]),
        (1, []),
        (-2.5, [secret, other]),
    ):
        clock.advance(hours=hours)
        assert [one.id for one in carol.list()] == expected


def test_a_chain_through_two_tags_takes_both(alice, bob, carol, secret):
    alice.access.delegate("bob", tag="ops", depth=1)
    bob.access.delegate("carol", tag="urgent")
    for tags, visible in ((["ops"], False), (["ops", "urgent"], True), (["urgent", "x"], False)):
        alice.update(secret, tags=tags)
        assert bool(carol.get(secret)) == visible


def test_an_author_and_a_tag_cannot_be_spelled_as_another_pair(project, bob):
    project.as_agent("al").access.delegate("bob", tag="iceops")
    project.as_agent("alice").record("private", scope="private", tags=["ops"])
    assert bob.list() == []


def test_another_handles_changes_count_at_once(target, project, carol, secret):
    with hivemem.open(target) as other:
        owner = other.collectives.get("project")
        owner.as_agent("bob").access.delegate("carol")
        assert carol.get(secret) is None
        owner.as_agent("alice").access.grant(secret, Group("ops"), "delegate")
        assert carol.get(secret) is None
        owner.access.add_to_group("ops", ["bob"])
        assert carol.get(secret)
        owner.access.revoke(secret, Group("ops"))
        assert carol.get(secret) is None


def test_what_a_failed_write_saw_is_forgotten(alice, bob, carol, secret):
    alice.access.delegate("bob", "write", tag="ops", depth=1)
    bob.access.delegate("carol", "write", tag="urgent")
    alice.update(secret, tags=["ops", "urgent"])
    alice.record("out of reach", key="shared")
    drafts = [NewExperience("x", key="vault", tags=[]), NewExperience("y", key="vault")]
    with pytest.raises(PermissionDeniedError):
        carol.record_many([*drafts, NewExperience("z", key="shared")])
    for _ in range(5):
        alice.record("a later change")
    assert carol.access.check(secret, "write")


def test_writing_the_redaction_mark_takes_leave_to_erase(alice, bob, secret):
    insight = alice.insights.store("The code is weak", [secret])
    alice.access.grant(secret, "bob", "write")
    with pytest.raises(PermissionDeniedError, match="delete"):
        bob.update(secret, content="[redacted]")
    assert alice.insights.get(insight.id)


@pytest.mark.parametrize("terms", [{}, {"tag": "team"}])
def test_a_read_costs_the_same_however_many_agents_delegate(monkeypatch, terms):
    def work(size):
        project = db.collective(str(size), embedder=None)
        team = [project.as_agent(f"w{n}") for n in range(size)]
        for one, other in permutations(team, 2):
            one.access.delegate(other.agent, depth=2, **terms)
        for author in (project.as_agent("outsider"), team[1]):
            author.record_many([NewExperience("note", scope="private", tags=["team"])] * 100)
        assert team[0].count() == 100
        project.record("a write that changes no rights")
        return work_of(lambda: team[0].search("note", k=150))

    with counted_database(monkeypatch) as (db, work_of):
        small, large = work(3), work(30)
    assert large.statements == small.statements
    assert large.steps < 1.2 * small.steps


def test_one_more_grant_costs_its_grantees_the_same_however_many_they_have(monkeypatch):
    def work(grants):
        project = db.collective(str(grants), embedder=None)
        alice, bob = project.as_agent("alice"), project.as_agent("bob")
        *ids, last = alice.record_many([NewExperience("note", scope="private")] * (grants + 1))
        for id in ids:
            alice.access.grant(id, hivemem.EVERYONE)
        assert bob.get(last) is None
        return work_of(lambda: (alice.access.grant(last, hivemem.EVERYONE), bob.get(last))).steps

    with counted_database(monkeypatch) as (db, work_of):
        assert work(200) < 1.2 * work(20)
