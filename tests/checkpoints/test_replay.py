"""Memory as it stood, and who may see it."""

import random
from datetime import UTC, datetime

import pytest

from hivemem import ConflictError, NotFoundError, PermissionDeniedError
from hivemem.flows.checkpoints import replay


def contents(experiences):
    return [one.content for one in experiences]


def test_replay_and_diff_agree_with_what_was_listed_then(project, monkeypatch):
    monkeypatch.setattr(replay, "BATCH", 3)
    chance, saved, listed, deleted = random.Random(1), project.checkpoints, {}, []
    for step in range(60):
        live, roll = project.list(), chance.random()
        if roll < 0.4 or not live:
            project.record(f"note {step}")
        elif roll < 0.7:
            project.update(chance.choice(live).id, content=f"edit {step}")
        elif roll < 0.9 or not deleted:
            deleted.append(chance.choice(live).id)
            project.delete(deleted[-1])
        else:
            project.restore(deleted.pop())
        if step % 6 == 0:
            then = project.list()
            named = [one.id for one in then] if step % 12 else None
            listed[saved.save("job", experiences=named).id] = then
    for id, then in listed.items():
        assert saved.replay(id, include_deleted=True) == then
        assert saved.replay(id) == [one for one in then if one.id not in deleted]
        before = {one.id: one.version for one in then}
        for other, later in listed.items():
            after = {one.id: one.version for one in later}
            assert [(d.item, d.before, d.after) for d in saved.diff(id, other).experiences] == [
                (item, before.get(item), after.get(item))
                for item in sorted(before | after)
                if before.get(item) != after.get(item) and not (item in deleted and item in after)
            ]


def test_replay_at_a_time_goes_by_when_it_was_recorded(project):
    notes = [project.record(f"note {n}") for n in range(3)]
    then = datetime.now(UTC)
    project.update(notes[0].id, content="edited")
    project.record("backdated", created_at=datetime(2001, 1, 1, tzinfo=UTC))
    page = project.checkpoints.replay(then, limit=2)
    assert page + project.checkpoints.replay(then, after=page.next) == notes


def test_diff_tells_of_state_and_of_memory_since(project):
    saved, note = project.checkpoints, project.record("one")
    first = saved.save("job", {"a": 1, "b": None, "c": {"x": 1, "y": 2}})
    named = saved.save("job", {"a": 2, "c": {"y": 2, "x": 1}, "d": 0}, experiences=[note.id])
    project.update(note.id, content="two")
    new = project.record("new")
    state = [(d.item, d.type, d.before, d.after) for d in saved.diff(first.id, named.id).state]
    assert state == [("a", "changed", 1, 2), ("b", "removed", None, None), ("d", "added", None, 0)]
    since = [(d.item, d.type) for d in saved.diff(first.id).experiences]
    assert since == [(note.id, "changed"), (new.id, "added")]
    assert [d.item for d in saved.diff(named.id).experiences] == [note.id]


@pytest.mark.parametrize("named", [False, True])
def test_trimmed_history_is_an_error_and_never_a_guess(db, project, named):
    ids = [project.record(text).id for text in ("edited", "steady")]
    point = project.checkpoints.save("job", experiences=ids if named else None)
    for id in (ids[0], project.record("later").id):
        project.update(id, content="changed")
    db.compact(keep_versions=0)
    with pytest.raises(ConflictError, match=f"{ids[0]}.*trimmed"):
        project.checkpoints.replay(point.id)
    assert contents(project.checkpoints.replay(point.id, skip_trimmed=True)) == ["steady"]


@pytest.mark.parametrize("named", [False, True])
def test_erased_and_expired_content_cannot_be_replayed(project, clock, named):
    ids = [project.record(f"secret {n}", ttl=60 if n == 2 else None).id for n in range(3)]
    point = project.checkpoints.save("job", experiences=ids if named else None)
    project.purge(ids[0])
    project.redact(ids[1])
    clock.advance(minutes=2)
    assert contents(project.checkpoints.replay(point.id, include_deleted=True)) == ["[redacted]"]
    assert set(project.checkpoints.get(point.id).experiences) <= {ids[1]}


def test_an_agents_checkpoints_are_its_own(project):
    ann, bob = (project.as_agent(name).checkpoints for name in ("ann", "bob"))
    hers, his = ann.save("job", {"secret": 1}), bob.save("job")
    assert (his.parent, bob.get(hers.id), bob.list(), bob.latest("job")) == (None, None, [his], his)
    assert bob.list(agent="ann") == []
    for call in (bob.replay, bob.diff, bob.merge, bob.delete, lambda id: bob.branch(id, "x")):
        with pytest.raises(NotFoundError):
            call(hers.id)
    for call in (bob.save, bob.latest, bob.delete_thread):
        with pytest.raises(PermissionDeniedError):
            call("job", agent="ann")
    assert project.checkpoints.list() == [his, hers]
    assert project.checkpoints.latest("job", agent="ann") == hers
    project.checkpoints.delete(hers.id)
    assert [change.id for change in project.as_agent("bob").changes()] == [his.id]


@pytest.mark.parametrize("named", [False, True])
def test_a_checkpoint_keeps_no_access_that_was_withdrawn(project, named):
    ann, bob = project.as_agent("ann"), project.as_agent("bob")
    note = ann.record("shared")
    point = bob.checkpoints.save("job", experiences=[note.id] if named else None)
    assert contents(bob.checkpoints.replay(point.id)) == ["shared"]
    ann.update(note.id, scope="private")
    assert bob.checkpoints.replay(point.id, include_deleted=True) == []
    assert not bob.checkpoints.diff(point.id)
    assert bob.checkpoints.branch(point.id, "try").experiences == {}
    with pytest.raises(NotFoundError):
        bob.checkpoints.save("job", experiences=[note.id])
    with pytest.raises(NotFoundError):
        bob.checkpoints.merge(point.id, experiences=[note.id])


def test_publishing_does_not_publish_the_private_past(project):
    ann, bob = project.as_agent("ann"), project.as_agent("bob")
    note = ann.record("draft", scope="private")
    then = datetime.now(UTC)
    ann.update(note.id, content="final", scope="collective")
    assert contents(ann.checkpoints.replay(then)) == ["draft"]
    assert bob.checkpoints.replay(then) == []
