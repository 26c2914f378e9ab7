import threading
from datetime import timedelta

import pytest

from hivemem import ConflictError, Filter, NewExperience, NotFoundError, ValidationError
from hivemem.flows.experiences import forgetting
from tests.support.reading import contents, state_of


def test_an_archived_item_leaves_searches_and_stays_readable(project):
    id = project.record("old news", key="k").id
    project.archive(id)
    assert (project.search("news"), project.recent(), project.count()) == ([], [], 0)
    assert (project.get(id).archived, project.get_by_key("k").id) == (True, id)
    assert contents(project.search("news", where=Filter(include_archived=True))) == ["old news"]
    project.unarchive(id)
    assert contents(project.search("news")) == ["old news"]


def test_a_deleted_item_is_found_only_on_request_and_can_be_restored(project):
    id = project.record("mistake").id
    project.delete(id)
    assert project.get(id) is None
    assert project.list(Filter(include_deleted=True))[0].deleted_at is not None
    project.restore(id)
    assert contents(project.search("mistake")) == ["mistake"]


def test_a_deleted_key_is_free_and_then_blocks_the_restore(project):
    first = project.record("first", key="k")
    project.delete(first.id)
    assert project.record("second", key="k").id != first.id
    with pytest.raises(ConflictError):
        project.restore(first.id)


def test_a_purged_item_cannot_come_back(project):
    id = project.record("gone").id
    project.delete(id)
    project.purge(id)
    assert project.list(Filter(include_deleted=True)) == []
    with pytest.raises(NotFoundError):
        project.restore(id)


def test_redaction_keeps_who_and_when(db, project):
    item = project.record("secret", agent="a", tags=["t"], metadata={"pin": 1})
    project.update(item.id, content="secret two")
    project.redact(item.id)
    [left] = project.history(item.id)
    assert (left.content, left.tags, left.metadata) == ("[redacted]", (), {})
    assert (left.agent, left.created_at) == ("a", item.created_at)
    assert project.search("secret redacted") == []
    project.update(item.id, content="rewritten")
    assert contents(project.search("rewritten", mode="vector")) == ["rewritten"]
    assert db.check().problems == ()


def test_redaction_by_filter_reaches_what_was_added_after_an_earlier_one(project):
    id = project.record("secret", user="ann").id
    project.redact(id)
    project.update(id, metadata={"pin": 1})
    assert project.forget(Filter(user="ann"), action="redact") == 1
    assert project.get(id).metadata == {}


@pytest.mark.parametrize("action", ["archive", "delete", "redact", "purge"])
def test_forget_takes_every_match_once_and_no_other(project, action, monkeypatch):
    monkeypatch.setattr("hivemem.flows.experiences.forgetting.BATCH", 100)
    project.record_many(NewExperience("note", user=user) for user in "P" * 250 + "Q" * 3)
    before = state_of(project)
    assert project.forget(Filter(user="P"), action=action, dry_run=True) == 250
    assert state_of(project) == before
    assert project.forget(Filter(user="P"), action=action) == 250
    assert [hit.experience.user for hit in project.search("note", k=300)] == ["Q"] * 3
    assert project.forget(Filter(user="P"), action=action) == 0


def test_erasure_reaches_archived_deleted_and_expired_items(project, clock):
    project.archive(project.record("a", user="ann").id)
    project.delete(project.record("b", user="ann").id)
    project.record("c", user="ann", ttl=60)
    clock.advance(hours=1)
    assert project.forget(Filter(user="ann"), action="purge") == 3


def test_an_empty_filter_never_means_all(project):
    project.record("safe")
    for where in (None, Filter(), Filter(include_deleted=True), Filter(metadata={}, all_tags=[])):
        with pytest.raises(ValidationError, match="never means all"):
            project.forget(where)
    with pytest.raises(ValidationError, match="blank"):
        Filter(user=" ")
    assert project.forget(Filter(tags=[])) == project.forget(Filter(ids=[])) == 0


def test_ttl_and_the_working_tier_set_the_expiry(project):
    def life(**fields):
        item = project.record("x", key="k", **fields)
        return item.expires_at and item.expires_at - item.updated_at

    assert life(ttl=90) == timedelta(seconds=90)
    assert life(tier="working") == timedelta(hours=1)
    assert life(tier="working", ttl=timedelta(days=2)) == timedelta(days=2)
    assert life(tier="semantic") is None


def test_an_expired_key_is_free_and_a_sweep_is_told_in_the_feed(db, project, clock):
    first = project.record("first", key="k", ttl=60)
    clock.advance(minutes=2)
    assert project.record("second", key="k").version == 1
    db.compact()
    assert [(c.type, c.id) for c in project.changes()][-1] == ("expired", first.id)
    assert contents(project.list()) == ["second"]


def test_others_write_while_forget_searches_and_it_sees_what_they_did(project, monkeypatch):
    spared, gone = (project.record(text, task="old") for text in ("spared", "gone"))
    search = forgetting.scan_of

    def change():
        project.update(spared.id, task="new")
        project.record("late", task="old")

    def search_beside_a_writer(*arguments):
        writer = threading.Thread(target=change)
        writer.start()
        writer.join(30)
        assert not writer.is_alive()
        return search(*arguments)

    monkeypatch.setattr(forgetting, "scan_of", search_beside_a_writer)
    assert project.forget(Filter(task="old")) == 2
    assert [one.id for one in project.list()] == [spared.id] and not project.get(gone.id)
