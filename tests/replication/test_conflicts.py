from datetime import UTC, datetime, timedelta

import pytest

import hivemem
from hivemem import Filter
from hivemem.model import times
from tests.support.embedder import WordsEmbedder
from tests.support.replicas import held, sync

YEAR = 365 * 86_400 * times.SECOND


@pytest.fixture
def shared(db, laptop, project, local):
    """The id of an experience that both sides have."""
    id = project.record("first words").id
    sync(laptop, db)
    return id


def test_arrivals_are_searchable_and_watched_and_nothing_echoes(db, laptop, project, local):
    mine, theirs = local.record("retry with backoff"), project.record("validate input")
    with project.watch(timeout=5) as watch:
        report = sync(laptop, db)
        assert next(watch).id == mine.id
    assert (report.pulled, report.pushed) == (1, 1)
    assert project.search("backoff", mode="vector", k=1)[0].experience == mine
    assert local.search("input", mode="keyword")[0].experience == theirs
    local.update(mine.id, tags=["later"])
    carried = []
    sync(laptop, db, progress=carried.append)
    assert carried == [2]  # The experience and its earlier version.
    assert project.audit.head() != local.audit.head()


def test_fields_merge_and_the_later_edit_wins_with_its_vector(db, laptop, project, local, shared):
    local.update(shared, content="from the laptop", importance=0.9)
    project.update(shared, content="from the hub", tags=["hub"])
    sync(laptop, db)
    merged = local.get(shared)
    assert (merged.content, merged.importance, merged.tags) == ("from the hub", 0.9, ("hub",))
    assert local.search("from the hub", mode="vector")[0].similarity == pytest.approx(1)
    assert held(laptop) == held(db)


def test_the_server_wins_only_what_both_changed(db, laptop, project, local, shared):
    project.update(shared, content="from the hub")
    local.update(shared, content="from the laptop", importance=0.9)
    sync(laptop, db, server_wins=True)
    assert (local.get(shared).content, local.get(shared).importance) == ("from the hub", 0.9)
    local.update(shared, content="having read it")
    project.update(shared, tags=["hub"])
    sync(laptop, db, server_wins=True)
    assert project.get(shared).content == "having read it"
    assert held(laptop) == held(db)


@pytest.mark.parametrize("action", ["delete", "purge"])
@pytest.mark.parametrize("first", ["push", "pull"])
def test_a_later_edit_brings_nothing_back(db, laptop, project, local, shared, action, first):
    getattr(project, action)(shared)
    local.update(shared, content="edited offline")
    for direction in (first, "both", "both"):
        sync(laptop, db, direction=direction)
    assert local.get(shared) is project.get(shared) is None
    assert held(laptop) == held(db)


def test_a_redaction_erases_what_quoted_it_offline(db, laptop, project, local, shared):
    project.redact(shared)
    project.update(shared, content="harmless")
    local.update(shared, content="first words, again")
    local.insights.store("it said: first words", [shared])
    sync(laptop, db)
    assert "first words" not in repr(held(db))
    assert local.get(shared).content == "harmless"
    assert held(laptop) == held(db)
    assert laptop.check().problems == ()


def test_reinforcements_add_up(db, laptop, project, local, shared):
    for handle in (project, local, local) * 2:
        handle.reinforce(shared)
        sync(laptop, db, direction="pull")
    sync(laptop, db)
    assert local.get(shared).applications == project.get(shared).applications == 6


@pytest.mark.parametrize("batch_size", [1, 1000])
def test_a_key_given_out_twice_ends_with_one_holder(db, laptop, project, local, shared, batch_size):
    project.record("earlier", key="k")
    local.record("later", key="k")
    project.record("so that the key is not in the last batch")
    sync(laptop, db, batch_size=batch_size)
    for handle in (project, local):
        assert [one.content for one in handle.list(Filter(keys=["k"]))] == ["later"]


def test_entities_made_on_both_sides_keep_what_either_knew(db, laptop, project, local):
    project.entities.upsert("redis", "tool", properties={"port": 6379})
    local.entities.upsert("redis", properties={"version": 7})
    sync(laptop, db)
    found = local.entities.get("redis")
    assert (found.type, found.properties) == ("tool", {"port": 6379, "version": 7})
    assert held(laptop) == held(db)


def test_a_far_ahead_clock_does_not_win_for_ever(db, laptop, project, local, shared, clock):
    laptop._store.now = lambda: times.now() + 50 * YEAR
    local.update(shared, content="from the future")
    sync(laptop, db)
    project.update(shared, content="corrected")
    sync(laptop, db)
    assert local.get(shared).content == "corrected"
    fresh = project.insights.store("made after", [shared])
    assert fresh.created_at < datetime.now(UTC) + timedelta(days=1, minutes=1)

    del laptop._store.now  # Its clock is set right.
    other = project.record("other").id
    sync(laptop, db)
    local.update(other, content="earlier")
    clock.advance(days=2)
    project.update(other, content="later")
    sync(laptop, db)
    assert local.get(other).content == "later"


def test_activity_and_cache_stay_at_home(db, laptop, project, local):
    project.as_agent("coder").activity.register("busy")
    project.cache.put(b"blob", model="m", prefix="text")
    sync(laptop, db)
    assert list(local.activity.list()) == []
    assert local.cache.get(model="m", prefix="text") is None


def test_reembedding_both_sides_lets_them_meet_again(db, laptop, project, local, shared):
    local.reembed(WordsEmbedder("other"))
    local.record("held back")
    laptop.collective("plain", embedder=None).record("still travels")
    with pytest.raises(hivemem.ReplicationError, match=r"'other'.*'words'.*hivemem reembed"):
        sync(laptop, db)
    assert (project.count(), db.collective("plain").count()) == (1, 1)
    project.reembed(WordsEmbedder("other"))
    assert sync(laptop, db).pushed == 1


def test_the_time_of_last_use_agrees_after_a_clock_is_set_back(
    db, laptop, project, local, shared, clock
):
    latest = project.touch(shared).accessed_at
    clock.advance(hours=-1)
    project.touch(shared)
    sync(laptop, db)
    assert local.get(shared).accessed_at == project.get(shared).accessed_at == latest
