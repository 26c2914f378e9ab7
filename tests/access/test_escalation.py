"""Records that point at an experience give no right to it."""

import pytest

from hivemem import Filter, NotFoundError, PermissionDeniedError


def test_nothing_can_be_made_to_point_at_a_hidden_item(bob, secret):
    own = bob.record("mine").id
    bob.entities.upsert("vault")
    for attempt in (
        lambda: bob.relations.add(own, secret),
        lambda: bob.relations.add(secret, own, "supersedes"),
        lambda: bob.insights.store("a guess", [own, secret]),
        lambda: bob.entities.mention("vault", secret),
        lambda: bob.checkpoints.save("run", experiences=[secret]),
        lambda: bob.access.delegate("bob", ids=[secret]),
        lambda: bob.access.grant(secret, "bob"),
    ):
        with pytest.raises(NotFoundError, match=f"there is no experience {secret}"):
            attempt()
    assert bob.checkpoints.save("run", experiences=Filter(tags=["ops"])).experiences == {}


def test_what_was_made_under_a_grant_ends_with_it(alice, bob, carol, secret):
    alice.access.grant(secret, "bob")
    own = bob.record("mine").id
    relation = bob.relations.add(secret, own, "supersedes")
    insight = bob.insights.store("it is 4711", [own, secret])
    pinned, whole = bob.checkpoints.save("a", experiences=[secret]), bob.checkpoints.save("a")
    alice.access.revoke(secret, "bob")
    for agent in (bob, carol):
        assert agent.relations.get(relation.id) is agent.insights.get(insight.id) is None
        assert [hit.experience.id for hit in agent.search("mine")] == [own]
    branch = bob.checkpoints.branch(pinned.id, "copy")
    shown = [
        *(bob.checkpoints.replay(saved.id) for saved in (pinned, whole, branch)),
        bob.checkpoints.diff(pinned.id, whole.id),
        bob.checkpoints.list(),
        bob.relations.traverse(own),
    ]
    assert "vault" not in repr(shown) and str(secret) not in repr(shown)


def test_recording_over_anothers_key_changes_nothing_of_theirs(alice, bob, secret):
    public = alice.record("the rule", key="rule")
    with pytest.raises(PermissionDeniedError):
        bob.record("my rule", key="rule")
    assert bob.record("my vault", key="vault").id != secret
    assert alice.get_by_key("vault").content == "the vault code is 4711"
    assert alice.get_by_key("rule") == public


def test_a_circle_of_delegations_supports_nothing(alice, bob, carol, secret):
    alice.access.grant(secret, "bob")
    for giver, taker in ((bob, "bob"), (bob, "carol"), (carol, "bob")):
        giver.access.delegate(taker, "admin", depth=8)
    assert not bob.access.check(secret, "write") and not carol.access.check(secret)


def test_an_agent_cannot_take_another_name_or_join_a_group(bob):
    for attempt in (
        lambda: bob.as_agent("alice"),
        lambda: bob.record("forged", agent="alice"),
        lambda: bob.access.add_to_group("ops", "bob"),
        lambda: bob.access.reachable(agent="alice"),
    ):
        with pytest.raises(PermissionDeniedError):
            attempt()
