"""Saving, finding, branching, merging and deleting checkpoints."""

import uuid
from concurrent.futures import ThreadPoolExecutor

import pytest

import hivemem
from hivemem import ConflictError, Filter, NewExperience, NotFoundError, ValidationError


@pytest.fixture
def saved(project):
    return project.checkpoints


def test_saves_form_a_chain_per_thread_and_branch(saved):
    first = saved.save("job", {"step": 1, "seen": [None, "é"]}, label="start")
    second = saved.save("job", {"step": 2})
    aside = saved.save("job", branch="aside")
    other = saved.save("other")
    assert (first.parent, second.parent, aside.parent) == (None, first.id, None)
    assert saved.get(str(first.id)) == first
    assert first.state == {"step": 1, "seen": [None, "é"]}
    assert saved.latest("job") == second
    assert saved.latest("job", branch="aside") == aside
    assert saved.latest("none") is saved.get(uuid.uuid4()) is None
    assert saved.list() == [other, aside, second, first]
    assert saved.list("job", branch="main") == [second, first]
    assert saved.list(label="start") == [first]
    page = saved.list(limit=3)
    rest = saved.list(limit=3, after=page.next)
    assert (page + rest, rest.next) == (saved.list(), None)


def test_concurrent_saves_keep_one_chain(saved, target):
    def work(worker):
        with hivemem.open(target, durability="fast") as db:
            for _ in range(5):
                db.collective("project").checkpoints.save("job", {"worker": worker})

    with ThreadPoolExecutor(4) as threads:
        list(threads.map(work, range(4)))
    chain = saved.list("job")
    assert len(chain) == 20
    assert [one.parent for one in chain] == [*(one.id for one in chain[1:]), None]


def test_a_stale_parent_is_refused(saved):
    first = saved.save("job")
    second = saved.save("job", expected_parent=first.id)
    with pytest.raises(ConflictError, match=str(second.id)):
        saved.save("job", expected_parent=first.id)


def test_saving_all_memory_writes_one_record(project, saved):
    project.record_many(NewExperience(f"note {n}") for n in range(50))
    before = project.changes()[-1].cursor
    saved.save("job")
    [change] = project.changes(before)
    assert int(change.cursor[:12], 16) == int(before[:12], 16) + 1


def test_bad_input_saves_nothing(saved):
    for bad in ({"state": [1]}, {"state": {"x": {1}}}, {"branch": " "}, {"experiences": ["x"]}):
        with pytest.raises(ValidationError):
            saved.save("job", **bad)
    with pytest.raises(NotFoundError):
        saved.save("job", experiences=[uuid.uuid4()])
    assert saved.list() == []


def test_a_branch_starts_as_a_copy(project, saved):
    note = project.record("one", tags=["kept"])
    project.record("other")
    start = saved.save("job", {"a": 1}, experiences=Filter(tags=["kept"]))
    project.update(note.id, content="two")
    fork = saved.branch(start.id, "try")
    assert (fork.parent, fork.state, fork.experiences) == (start.id, {"a": 1}, {note.id: 1})
    assert not saved.diff(start.id, fork.id)
    with pytest.raises(ConflictError, match="already has a branch"):
        saved.branch(start.id, "try")


def diverged(saved, base, source, target):
    saved.branch(saved.save("job", base).id, "try")
    saved.save("job", target)
    return saved.save("job", source, branch="try")


def test_a_merge_takes_each_sides_changes_once(saved):
    tip = diverged(
        saved, {"a": 1, "b": 1, "c": 1}, {"a": True, "b": 1, "d": None}, {"a": 1, "c": 1}
    )
    merged = saved.merge(tip.id).checkpoint
    assert repr(merged.state) == "{'a': True, 'd': None}"
    assert (merged.merged_from, merged.as_of) == (tip.id, tip.as_of)
    assert saved.merge(tip.id).checkpoint == merged == saved.latest("job")
    later = saved.save("job", {**tip.state, "a": 3}, branch="try")
    assert saved.merge(later.id).checkpoint.state == {"a": 3, "d": None}


@pytest.mark.parametrize(("prefer", "winner"), [("source", 2), ("target", 3)])
def test_conflicts_are_reported_and_stop_a_merge_until_a_side_is_chosen(saved, prefer, winner):
    tip = diverged(saved, {"a": 1}, {"a": 2, "b": 2}, {"a": 3})
    stopped = saved.merge(tip.id)
    assert not stopped
    assert [(c.item, c.base, c.source, c.target) for c in stopped.conflicts] == [("a", 1, 2, 3)]
    assert saved.latest("job").state == {"a": 3}
    settled = saved.merge(tip.id, prefer=prefer)
    assert (settled.checkpoint.state, settled.conflicts) == (
        {"a": winner, "b": 2},
        stopped.conflicts,
    )


def test_what_a_partial_merge_leaves_can_be_merged_later(saved):
    tip = diverged(saved, {}, {"a": 1, "b": 2}, {})
    assert saved.merge(tip.id, keys=["a"]).checkpoint.state == {"a": 1}
    assert saved.merge(tip.id).checkpoint.state == {"a": 1, "b": 2}
    for missing in ({"keys": ["typo"]}, {"experiences": [uuid.uuid4()]}, {"into": "typo"}):
        with pytest.raises(NotFoundError):
            saved.merge(tip.id, **missing)


def test_named_experiences_merge_by_version(project, saved):
    both, dropped, added = (project.record(text).id for text in ("both", "dropped", "added"))
    saved.branch(saved.save("job", experiences=[both, dropped]).id, "try")
    project.update(both, content="second")
    tip = saved.save("job", branch="try", experiences=[both, added])
    project.update(both, content="third")
    saved.save("job", experiences=[both, dropped])
    result = saved.merge(tip.id, prefer="source")
    assert [(c.item, c.base, c.source, c.target) for c in result.conflicts] == [(both, 1, 2, 3)]
    assert result.checkpoint.experiences == {both: 2, added: 1}
    assert project.get(both).content == "third"


def test_chosen_experiences_merge_into_a_checkpoint_of_all_memory(project, saved):
    project.record("old")
    saved.branch(saved.save("job").id, "try")
    wanted, _ = project.record("wanted"), project.record("unwanted")
    merged = saved.merge(saved.save("job", branch="try").id, experiences=[wanted.id]).checkpoint
    assert [one.content for one in saved.replay(merged.id)] == ["old", "wanted"]


def test_deleting_closes_the_chain(db, saved):
    first, second, third = (saved.save("job") for _ in range(3))
    fork = saved.branch(third.id, "try")
    saved.delete(second.id)
    assert saved.get(third.id).parent == first.id
    with pytest.raises(NotFoundError):
        saved.delete(second.id)
    assert saved.delete_thread("job", branch="main") == 2
    assert saved.get(fork.id).parent is None
    assert (saved.delete_thread("job"), saved.delete_thread("job")) == (1, 0)
    assert db.check().problems == ()
