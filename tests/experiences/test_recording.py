import dataclasses
import json
from datetime import UTC, datetime, timedelta, timezone

import numpy as np
import pytest

import hivemem
from hivemem import ConflictError, Filter, NewExperience, NotFoundError
from hivemem.flows.experiences import recording
from tests.support.embedder import WordsEmbedder
from tests.support.reading import contents

EVERY_FIELD = {
    "key": "k",
    "kind": "fact",
    "details": hivemem.Fact("water is wet", "a puddle"),
    "tier": "semantic",
    "tags": ("b", "a"),
    "files": ("src/a.py",),
    "metadata": {"n": 1},
    "importance": 0.1,
    "confidence": 1.0,
    "agent": "coder",
    "user": "ann",
    "task": "t",
    "session": "s",
    "speaker": "bob",
    "source": "human",
    "scope": "private",
    "created_at": datetime(1969, 7, 20, 20, 17, 40, 123456, UTC),
    "expires_at": datetime(9999, 1, 1, tzinfo=UTC),
    "pinned": True,
}
DETAILS = {
    "difficulty": hivemem.Difficulty("flaky", "critical"),
    "solution": hivemem.Solution("flaky", "retry", worked=False),
    "error_pattern": hivemem.ErrorPattern("E1", "restart", "monitor"),
    "success_pattern": hivemem.SuccessPattern("deploy", "canary", 0.9),
    "user_preference": hivemem.UserPreference("style", "tabs", 1.0),
    "architectural_decision": hivemem.ArchitecturalDecision("one file", "simple"),
    "tech_insight": hivemem.TechInsight("SQLite", "one writer"),
    "fact": hivemem.Fact("it is so"),
}


def fields_of(experience):
    return {name: getattr(experience, name) for name in EVERY_FIELD}


def test_every_field_comes_back_from_every_way_of_writing(project):
    one = project.record("one", **EVERY_FIELD)
    assert (fields_of(one), project.get(str(one.id))) == (EVERY_FIELD, one)
    project.purge(one.id)
    [many] = project.record_many([NewExperience("many", **EVERY_FIELD)])
    assert fields_of(project.get(many)) == EVERY_FIELD
    project.purge(many)
    updated = project.update(project.record("updated").id, **EVERY_FIELD)
    assert (fields_of(updated), project.get_by_key("k")) == (EVERY_FIELD, updated)


def test_defaults(project):
    item = project.record("  as typed\r\n")
    assert (item.content, item.id.version, item.version) == ("  as typed\r\n", 7, 1)
    assert (item.kind, item.tier, item.scope) == ("generic", "episodic", "collective")
    assert (item.importance, item.confidence, item.tags, item.metadata) == (0.5, 0.5, (), {})
    with pytest.raises(dataclasses.FrozenInstanceError):
        item.content = "other"


def test_details_imply_their_kind_and_can_be_a_dict(project):
    for kind, details in DETAILS.items():
        for fields in ({"details": details}, {"kind": kind, "details": vars(details)}):
            item = project.get(project.record("x", **fields).id)
            assert (item.kind, item.details) == (kind, details)
    assert project.update(item.id, kind="solution").details is None


def test_metadata_comes_back_exactly(project):
    given = {"z": 1.0, "a": [10**30, 1e-320, -0.0, None, True], "": {"é\n\"'": "\\u0000 🐝"}}
    assert json.dumps(project.get(project.record("x", metadata=given).id).metadata) == json.dumps(
        given
    )


def test_a_time_is_an_instant_in_any_zone(project):
    tokyo = datetime(2024, 1, 1, 9, tzinfo=timezone(timedelta(hours=9)))
    denver = datetime(2023, 12, 31, 18, tzinfo=timezone(timedelta(hours=-7)))
    project.record("later", created_at=denver)
    project.record("earlier", created_at=tokyo)
    assert [item.created_at for item in project.recent()] == [denver, tokyo]


def test_the_embedding_is_read_only_on_request_and_is_as_given(db):
    raw = db.collective("raw", dimension=3)
    id = raw.record("x", key="k", embedding=np.array([3, 0.5, -4])).id
    assert raw.get(id).embedding is None
    assert {
        raw.get(id, include_embedding=True).embedding,
        raw.get_by_key("k", include_embedding=True).embedding,
        raw.list(include_embedding=True)[0].embedding,
        raw.search("x", include_embedding=True)[0].experience.embedding,
    } == {(3, 0.5, -4)}


def test_a_known_key_updates_the_given_fields(project):
    first = project.record("one", key="k", tags=["kept"], importance=0.9)
    second = project.record("two", key="k", importance=0.2)
    assert (second.id, second.version, second.created_at) == (first.id, 2, first.created_at)
    assert (second.tags, second.importance, project.count()) == (("kept",), 0.2, 1)


def test_a_write_that_changes_nothing_leaves_no_version_or_change(project):
    first = project.record("same", key="k", tags=["a"])
    assert project.record("same", key="k", tags=["a"]) == first
    assert project.update(first.id, content="same") == first
    assert len(project.changes()) == 1


def test_a_key_cannot_be_moved_onto_another_experience(project):
    project.record("a", key="a")
    with pytest.raises(ConflictError, match="'a'"):
        project.update(project.record("b", key="b").id, key="a")


def test_a_key_that_repeats_in_a_batch_updates_in_order(project):
    ids = project.record_many(NewExperience(text, key=text[0]) for text in ["a1", "b1", "a2", "a3"])
    assert ids[0] == ids[2] == ids[3] != ids[1]
    assert contents(project.history(ids[0])) == ["a1", "a2", "a3"]
    assert project.search("a3", mode="vector")[0].similarity == pytest.approx(1)


def test_a_batch_too_long_for_memory_keeps_its_order(project, monkeypatch):
    monkeypatch.setattr(recording, "BATCH", 3)
    ids = project.record_many(NewExperience(f"item {n}") for n in range(50))
    assert [(e.id, e.content) for e in project.list()] == [
        (id, f"item {n}") for n, id in enumerate(ids)
    ]
    assert project.record_many([]) == []


def test_embedding_happens_before_the_write_lock(db, target):
    class Writing(WordsEmbedder):
        def embed(self, texts):
            with hivemem.open(target, timeout=1) as other:
                other.collective("c").record("inner", embedding=[1] * 64)
            return super().embed(texts)

    collective = db.collective("c", embedder=Writing())
    collective.record_many([NewExperience("many")])
    collective.update(collective.record("one").id, content="edited")
    assert contents(collective.list()) == ["inner", "many", "inner", "edited", "inner"]


def test_an_update_reindexes_and_keeps_the_earlier_version(project):
    first = project.record("apples", tags=["old"])
    second = project.update(first.id, content="pears", tags=["new"])
    assert project.history(first.id) == [first, second]
    assert project.search("apples", mode="keyword") == []
    assert project.search("pears", mode="vector")[0].similarity == pytest.approx(1)
    assert (project.count(Filter(tags=["old"])), project.count(Filter(tags=["new"]))) == (0, 1)


def test_none_empties_what_can_be_empty(project):
    item = project.record("x", **EVERY_FIELD)
    item = project.update(item.id, key=None, tags=None, metadata=None, details=None, user=None)
    assert (item.key, item.tags, item.metadata, item.details, item.user) == (
        (None, (), {}, None, None)
    )
    assert project.update(item.id, importance=None, expires_at=None).importance == 0.1


def test_a_stale_version_is_a_conflict(project):
    id = project.record("v1").id
    project.update(id, expected_version=1, content="v2")
    with pytest.raises(ConflictError, match="version 2, not 1"):
        project.update(id, expected_version=1, content="lost")
    assert project.get(id).content == "v2"


def test_uses_are_counted_without_a_new_version(project):
    id = project.record("x").id
    project.touch(id)
    project.reinforce(id)
    item = project.touch(id)
    assert (item.access_count, item.applications, item.version) == (2, 1, 1)
    assert item.created_at <= item.reinforced_at <= item.accessed_at


def test_a_missing_id_reads_as_nothing_and_cannot_be_changed(project):
    id = "01900000-0000-7000-8000-000000000000"
    assert (project.get(id), project.get_by_key("k"), project.history(id)) == (None, None, [])
    for call in "update touch reinforce archive unarchive delete restore redact purge".split():  # noqa: SIM905
        with pytest.raises(NotFoundError, match=id):
            getattr(project, call)(id)
