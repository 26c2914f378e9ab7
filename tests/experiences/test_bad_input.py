import itertools
from datetime import datetime
from uuid import UUID

import numpy as np
import pytest

import hivemem
from hivemem import EmbeddingError, NewExperience, ValidationError
from hivemem.flows.experiences import recording
from tests.support.embedder import WordsEmbedder
from tests.support.reading import state_of


def nested(levels):
    return {"a": nested(levels - 1)} if levels else 1


CYCLE = {}
CYCLE["self"] = CYCLE
REFUSED = [
    ({"content": " \n"}, "content must not be blank"),
    ({"content": b"bytes"}, "content must be text"),
    ({"content": "x" * (2**20 + 1)}, "content.*1,048,576"),
    ({"content": "é" * (2**19 + 1)}, "content.*1,048,576"),
    *(
        (fields, cause)
        for bad, cause in (("a\0", "NUL"), ("\ud83d", "surrogate"))
        for fields in (
            {"content": bad},
            {"key": bad},
            {"tags": [bad]},
            {"metadata": {bad: 1}},
            {"metadata": {"a": [bad]}},
            {"details": hivemem.Fact(bad)},
        )
    ),
    *(({name: "x" * 1025}, f"{name}.*1,024") for name in ("key", "user", "session", "tags")),
    ({"tags": [str(n) for n in range(257)]}, "tags.*256"),
    ({"files": map(str, itertools.count())}, "files.*256"),
    ({"session": UUID(int=7)}, f"session must be text.*{UUID(int=7)}"),
    ({"tags": [1]}, "tags must be text"),
    ({"metadata": {"a": "x" * 2**18}}, "metadata.*262,144"),
    ({"metadata": {"a": [[[0] * 9999] * 9999] * 9999}}, "metadata.*262,144"),
    ({"metadata": nested(33)}, "32 levels"),
    ({"metadata": CYCLE}, "32 levels"),
    ({"metadata": [1]}, "must be a dict"),
    ({"metadata": {1: 1}}, "text for its keys"),
    ({"metadata": {"a": {1}}}, "only JSON"),
    ({"metadata": {"a": float("nan")}}, "number"),
    *(({"importance": bad}, "importance") for bad in (1.1, -1, float("nan"), "1", True, 10**999)),
    ({"kind": "rumour"}, "kind.*rumour"),
    ({"kind": hivemem.Fact("x")}, "give the Fact as details"),
    ({"tier": "eternal"}, "tier"),
    ({"scope": "world"}, "scope"),
    ({"pinned": "no"}, "pinned"),
    ({"kind": "solution", "details": hivemem.Fact("x")}, "solution"),
    ({"kind": "solution", "details": {"problem": "x"}}, "approach"),
    ({"kind": "fact", "details": {"statement": "x", "sauce": "y"}}, "sauce"),
    ({"details": hivemem.Difficulty("x", "mild")}, "severity"),
    ({"created_at": datetime(2024, 1, 1)}, "time zone"),  # noqa: DTZ001
    ({"expires_at": "tomorrow"}, "datetime"),
    ({"ttl": 0}, "positive"),
    ({"ttl": 1, "expires_at": datetime(2999, 1, 1).astimezone()}, "not both"),
    ({"embedding": [1] * 63}, "64 dimensions, got 63"),
    *(({"embedding": [zero] * 64}, "zeros") for zero in (0, 1e-60)),
    *(({"embedding": [bad] * 64}, "finite") for bad in (float("nan"), float("inf"), 1e39)),
    *(({"embedding": bad}, "numbers") for bad in ("1" * 64, [None] * 64, np.ones((1, 64)), 1)),
]


def test_bad_fields_are_named_and_change_nothing(project):
    id = project.record("safe", key="k").id
    before = state_of(project)
    for bad, cause in REFUSED:
        fields = {"content": "new", "key": "k", **bad}
        with pytest.raises(ValidationError, match=cause):
            project.record(**fields)
        with pytest.raises(ValidationError, match=cause):
            project.update(id, **fields)
        with pytest.raises(ValidationError, match=f"item 1: .*{cause}"):
            project.record_many([NewExperience("good"), NewExperience(**fields)])
    with pytest.raises(ValidationError, match=r"no field 'tag'.*tags"):
        project.record("x", tag="a")
    with pytest.raises(ValidationError, match="need a kind"):
        project.record_many([NewExperience("good"), NewExperience("x", details={"statement": "x"})])
    assert state_of(project) == before


def test_everything_at_its_limit_is_stored(db):
    name = np.random.default_rng(0).bytes(512).hex()
    raw = db.collective(name, dimension=4096)
    fields = {
        "content": "wordy é" * (2**20 // 8),
        **dict.fromkeys(("key", "agent", "user", "task", "session"), name),
        **dict.fromkeys(("tags", "files"), tuple(f"{n:04}{name[4:]}" for n in range(256))),
        "metadata": {"a": "x" * (2**18 - 8)},
    }
    stored = raw.get(raw.record(embedding=np.ones(4096), **fields).id)
    assert {field: getattr(stored, field) for field in fields} == fields
    assert raw.update(stored.id, metadata=nested(32)).metadata == nested(32)


def test_a_long_batch_that_ends_badly_stores_nothing(project, monkeypatch):
    def items(last):
        yield from (NewExperience(str(n)) for n in range(30))
        yield last()

    monkeypatch.setattr(recording, "BATCH", 2)
    for last in (lambda: NewExperience(""), lambda: NewExperience(None), lambda: {"content": "x"}):
        with pytest.raises(ValidationError, match="item 30"):
            project.record_many(items(last))
    with pytest.raises(ZeroDivisionError):
        project.record_many(items(lambda: 1 / 0))
    assert project.changes() == []


def test_a_failing_embedder_changes_nothing(db):
    embedder = WordsEmbedder()
    project = db.collective("project", embedder=embedder)
    id = project.record("safe").id
    before = state_of(project)
    for embedder.embed in (
        lambda texts: 1 / 0,
        lambda texts: None,
        lambda texts: [],
        lambda texts: [[1, 2]],
        lambda texts: np.full((1, 64), np.nan),
    ):
        with pytest.raises(EmbeddingError, match="words"):
            project.record("new")
        with pytest.raises(EmbeddingError, match="words"):
            project.update(id, content="new")
    assert state_of(project) == before


def test_a_row_is_never_saved_without_its_vector_or_with_a_stale_one(db):
    raw = db.collective("raw", dimension=2)
    id = raw.record("x", embedding=[1, 0]).id
    for call in (lambda: raw.record("y"), lambda: raw.update(id, content="y")):
        with pytest.raises(ValidationError, match="embedding"):
            call()
    with pytest.raises(ValidationError, match="keeps no vectors"):
        db.collective("words", embedder=None).record("x", embedding=[1, 0])
    assert raw.update(id, content="x", importance=1).version == 2
