from datetime import UTC, datetime, timedelta
from uuid import uuid4

import pytest

from hivemem import Filter, NewExperience, NotFoundError, PermissionDeniedError, ValidationError
from hivemem.model.access import EVERYONE, Group

LADDER = ["read", "write", "delete", "share", "delegate", "admin"]


def in_an_hour():
    return datetime.now(UTC) + timedelta(hours=1)


def sees(agent, id):
    """Every read path gives the same answer."""
    answers = {
        agent.get(id) is not None,
        bool(agent.history(id)),
        agent.access.check(id),
        agent.count(Filter(ids=[id])) == 1,
        id in [item.id for item in agent.list()],
        id in [item.id for item in agent.access.reachable()],
        id in [change.id for change in agent.changes()],
        *(
            id in [hit.experience.id for hit in agent.search("vault code", mode=mode)]
            for mode in ("vector", "keyword", "hybrid")
        ),
    }
    assert agent.count() == len(agent.list())
    [answer] = answers
    return answer


def held(agent, id):
    return [permission for permission in LADDER if agent.access.check(id, permission)]


def test_a_grant_shows_a_private_item_until_it_is_revoked(alice, bob, carol, secret):
    assert not sees(bob, secret)
    grant = alice.access.grant(secret, "bob", "read")
    assert (grant.experience, grant.to, grant.by) == (secret, "bob", "alice")
    assert sees(bob, secret) and not sees(carol, secret)
    assert alice.access.grants(secret) == bob.access.grants() == [grant]
    assert carol.access.grants() == []
    assert alice.access.revoke(secret, "bob") == 1
    assert not sees(bob, secret)


def test_each_permission_includes_the_lower_ones(project, alice, bob, secret):
    for rank, permission in reversed(list(enumerate(LADDER))):
        alice.access.grant(secret, "bob", permission)
        assert held(bob, secret) == LADDER[: rank + 1]
    assert held(alice, secret) == held(project, secret) == LADDER
    assert not project.access.check(secret, "write", agent="bob")
    assert [item.id for item in project.access.reachable(agent="bob")] == [secret]
    with pytest.raises(PermissionDeniedError):
        bob.access.check(secret, agent="alice")


@pytest.mark.parametrize(
    ("lower", "enough", "act"),
    [
        ("read", "write", lambda agent, id: agent.update(id, content="changed")),
        ("read", "write", lambda agent, id: agent.record("changed", key="vault")),
        ("write", "delete", lambda agent, id: agent.purge(id)),
        ("write", "delete", lambda agent, id: agent.update(id, ttl=5)),
        ("delete", "share", lambda agent, id: agent.update(id, scope="collective")),
        ("delete", "share", lambda agent, id: agent.access.grant(id, "carol")),
        ("share", "delegate", lambda agent, id: agent.access.delegate("carol", ids=[id])),
        ("delegate", "admin", lambda agent, id: agent.access.grant(id, "bob", "admin")),
        ("delegate", "admin", lambda agent, id: agent.access.revoke(id, "bob")),
    ],
)
def test_each_act_takes_its_permission(alice, bob, secret, lower, enough, act):
    alice.access.grant(secret, "bob", lower)
    with pytest.raises(PermissionDeniedError):
        act(bob, secret)
    alice.access.grant(secret, "bob", enough)
    act(bob, secret)


def test_groups_and_everyone(project, alice, bob, carol, secret):
    project.access.add_to_group("ops", ["bob", "dave"])
    alice.access.grant(secret, Group("ops"), "share")
    bob.access.grant(secret, "carol")
    assert sees(bob, secret) and sees(carol, secret)
    assert not sees(project.as_agent("ops"), secret)
    assert project.access.groups() == {"ops": ["bob", "dave"]}
    assert bob.access.groups() == {"ops": ["bob"]}
    with pytest.raises(PermissionDeniedError):
        carol.access.add_to_group("ops", "carol")
    project.access.remove_from_group("ops", "bob")
    assert not sees(bob, secret) and not sees(carol, secret)
    for call in (alice.access.grant, alice.access.revoke):
        for many in ("everyone", "*", "group:ops"):
            with pytest.raises(ValidationError, match=r"hivemem\.EVERYONE"):
                call(secret, many)
    assert not sees(bob, secret)
    alice.access.grant(secret, EVERYONE)
    assert sees(bob, secret)


def test_expiry_takes_effect_at_once_and_ends_what_rests_on_it(alice, bob, carol, secret, clock):
    alice.access.grant(secret, "bob", "admin", expires_at=in_an_hour())
    alice.access.delegate("carol", expires_at=in_an_hour())
    bob.access.grant(secret, "bob", "admin")
    bob.access.grant(secret, "carol", "admin")
    carol.access.grant(secret, "bob", "admin")
    assert sees(bob, secret) and sees(carol, secret)
    clock.advance(hours=2)
    assert not sees(bob, secret) and not sees(carol, secret)
    assert alice.access.delegations() == []


def test_a_delegation_covers_all_a_tag_or_listed_ids(project, alice, bob, carol, secret):
    dave = project.as_agent("dave")
    foreign = project.as_agent("erin").record("vault code", scope="private", tags=["ops"]).id
    alice.access.delegate("bob", "write")
    alice.access.delegate("carol", tag="ops")
    later = alice.record("another vault code", scope="private").id
    assert alice.access.delegate("dave", ids=[later]).ids == (later,)
    assert [[sees(one, id) for id in (secret, later, foreign)] for one in (bob, carol, dave)] == [
        [True, True, False],
        [True, False, False],
        [False, True, False],
    ]
    assert held(bob, secret) == ["read", "write"]
    alice.update(secret, tags=[])
    assert not sees(carol, secret)


def test_a_delegation_is_passed_on_within_its_depth(project, alice, bob, carol, secret):
    first = alice.access.delegate("bob", "share", depth=1)
    bob.access.delegate("carol", "admin", depth=8)
    carol.access.delegate("dave", "admin", depth=8)
    carol.access.delegate("bob", "admin", depth=8)
    assert held(bob, secret) == held(carol, secret) == LADDER[:4]
    assert not sees(project.as_agent("dave"), secret)
    for overreach in (
        lambda: carol.access.delegate("dave", ids=[secret]),
        lambda: carol.access.grant(secret, "dave"),
        lambda: bob.access.delegate("dave", ids=[secret], depth=1),
        lambda: bob.access.delegate("dave", "admin", ids=[secret]),
        lambda: bob.access.revoke_delegation(first.id),
    ):
        with pytest.raises(PermissionDeniedError):
            overreach()
    alice.access.revoke_delegation(first.id)
    assert not sees(bob, secret) and not sees(carol, secret)


def test_a_delegation_never_exceeds_what_the_delegator_holds_now(alice, bob, carol, secret):
    alice.access.grant(secret, "bob", "admin")
    bob.access.delegate("carol", "admin", ids=[secret])
    assert held(carol, secret) == LADDER
    alice.access.grant(secret, "bob", "delegate")
    assert held(carol, secret) == LADDER[:5]
    alice.access.grant(secret, "bob", "share")
    assert held(carol, secret) == []
    assert carol.access.delegations()[0].ids == ()


def test_an_agent_cannot_tag_an_item_into_a_delegation(alice, bob, secret):
    alice.access.delegate("bob", "admin", tag="handover")
    alice.access.grant(secret, "bob", "write")
    bob.update(secret, tags=["ops", "harmless"])
    with pytest.raises(PermissionDeniedError, match="delegated tag"):
        bob.update(secret, tags=["handover"])
    with pytest.raises(PermissionDeniedError, match="delegated tag"):
        bob.record("the same", key="vault", tags=["handover"])
    assert held(bob, secret) == ["read", "write"]


def test_an_agent_cannot_catch_private_notes_with_a_key(alice, bob):
    trap = bob.record("empty", key="diary", scope="private")
    bob.access.grant(trap.id, "alice", "admin")
    with pytest.raises(PermissionDeniedError, match="diary"):
        alice.record("for my eyes", key="diary", scope="private")
    assert bob.get(trap.id).content == "empty"


def test_only_the_owner_changes_an_items_agent(project, alice, bob, carol, secret):
    alice.access.grant(secret, "bob", "admin")
    with pytest.raises(PermissionDeniedError):
        bob.update(secret, agent="bob")
    project.update(secret, agent="carol")
    assert [sees(agent, secret) for agent in (alice, bob, carol)] == [False, False, True]


def test_forbidden_looks_like_missing(alice, bob, secret):
    delegation = alice.access.delegate("carol").id
    alice.access.grant(secret, "carol")
    for hidden, call in (
        (secret, lambda id: bob.access.grant(id, "bob")),
        (secret, lambda id: bob.access.revoke(id, "carol")),
        (secret, lambda id: bob.access.delegate("bob", ids=[id])),
        (secret, lambda id: bob.update(id, content="x", expected_version=9)),
        (secret, bob.purge),
        (delegation, bob.access.revoke_delegation),
    ):
        messages = set()
        for id in (hidden, uuid4()):
            with pytest.raises(NotFoundError) as error:
                call(id)
            messages.add(str(error.value).replace(str(id), "ID"))
        assert len(messages) == 1
    assert bob.changes() == bob.access.grants(secret) == bob.access.delegations() == []
    assert bob.get_by_key("vault") is None
    assert bob.record("mine", key="vault").id != secret


def test_a_grantee_hears_of_sharing_and_revoking(alice, bob, secret):
    with bob.watch(timeout=0.01) as watch:
        grant = alice.access.grant(secret, "bob")
        assert [(change.entity, change.type, change.id) for change in watch] == [
            ("grant", "created", grant.id),
            ("experience", "shared", secret),
        ]
    assert alice.get(secret).version == 1
    alice.access.revoke(secret, "bob")
    assert (bob.changes()[-1].type, bob.changes()[-1].id) == ("revoked", grant.id)


def test_a_grant_can_be_revoked_while_its_item_is_deleted(alice, bob, secret):
    alice.access.grant(secret, "bob")
    alice.delete(secret)
    alice.access.revoke(secret, "bob")
    alice.restore(secret)
    assert not sees(bob, secret)


def test_more_ids_than_sql_has_variables(db):
    notes = db.collective("notes", embedder=None)
    alice, bob = notes.as_agent("alice"), notes.as_agent("bob")
    ids = alice.record_many(NewExperience("note", scope="private") for _ in range(33_000))
    alice.access.delegate("bob", ids=ids[1:])
    assert bob.count() == 32_999
    page = bob.access.reachable(limit=2)
    assert [item.id for item in bob.access.reachable(limit=1, after=page.next)] == [ids[3]]


def test_bad_arguments_are_named(alice, secret):
    for message, call in {
        "permission must be one of": lambda: alice.access.grant(secret, "bob", "own"),
        "to must be an agent": lambda: alice.access.grant(secret, None),
        "ids must not be empty": lambda: alice.access.delegate("bob", ids=[]),
        "either tag or ids": lambda: alice.access.delegate("bob", tag="a", ids=[secret]),
        "depth is over the limit": lambda: alice.access.delegate("bob", depth=9),
    }.items():
        with pytest.raises(ValidationError, match=message):
            call()
