import uuid

import pytest

from hivemem import NotFoundError, PermissionDeniedError, ValidationError
from tests.support.embedder import WordsEmbedder


def found(project, *query, **how):
    return [hit.insight for hit in project.insights.search(*query, **how)]


def test_insights_are_stored_listed_and_deleted(project, ada, bob, ids):
    first = ada.insights.store("locks starve", ids[:2], type="synthesis", confidence=1, tags=["db"])
    second = bob.insights.store("tests flake", [ids[1], ids[1]])
    assert (first.sources, first.tags, first.agent) == (tuple(ids[:2]), ("db",), "ada")
    assert second.sources == (ids[1],)
    assert bob.insights.get(first.id) == first
    assert project.insights.list(source=ids[1]) == [first, second]
    assert (
        project.insights.list(source=ids[0]) == project.insights.list(type="synthesis") == [first]
    )
    assert project.insights.list(after=project.insights.list(limit=1).next) == [second]
    with pytest.raises(PermissionDeniedError):
        bob.insights.delete(first.id)
    ada.insights.delete(first.id)
    assert project.insights.list() == [second]


@pytest.mark.parametrize("mode", ["hybrid", "vector", "keyword"])
def test_search_filters_before_the_cut_and_follows_changes(project, ids, mode):
    store = project.insights.store
    for n in range(25):
        store(f"locks starve {n}", ids[:1])
    assert len(found(project, "locks", mode=mode)) == 10
    rare = store("long locks slow every nightly backup", ids[:1], type="correlation", tags=["ops"])
    assert found(project, "nightly backup", k=1, mode=mode) == [rare]
    assert found(project, "locks starve", k=1, mode=mode, tags=["ops"]) == [rare]
    assert found(project, "locks starve", k=1, mode=mode, type="correlation") == [rare]
    project.insights.delete(rare.id)
    assert rare not in found(project, "nightly backup", mode=mode)


def test_insights_work_with_the_callers_vectors_and_with_none(db):
    raw, plain = db.collective("raw", dimension=2), db.collective("plain", embedder=None)
    source = raw.record("x", embedding=[1, 1]).id
    east = raw.insights.store("east", [source], embedding=[3, 0])
    raw.insights.store("north", [source], embedding=[0, 3])
    [hit] = raw.insights.search(embedding=[4, 3], min_similarity=0.7)
    assert (hit.insight, hit.similarity) == (east, pytest.approx(0.8))
    with pytest.raises(ValidationError, match="embedding is needed"):
        raw.insights.store("west", [source])
    worded = plain.insights.store("caches go stale", [plain.record("x").id])
    assert found(plain, "cache") == [worded]


def test_insights_move_to_a_new_embedder(project, ids):
    insight = project.insights.store("locks starve", ids[:1])
    assert found(project, "locks") == [insight]
    project.reembed(WordsEmbedder("other", 16))
    [hit] = project.insights.search("locks starve", mode="vector")
    assert hit.similarity == pytest.approx(1)


def test_a_bad_insight_changes_nothing(project, ids):
    before = project.changes()
    for error, content, sources, options in [
        (ValidationError, " ", ids, {}),
        (ValidationError, "x", [], {}),
        (ValidationError, "x", iter(uuid.uuid4, None), {}),
        (NotFoundError, "x", [ids[0], uuid.uuid4()], {}),
        (ValidationError, "x", ids, {"type": "hunch"}),
        (ValidationError, "x", ids, {"confidence": 2}),
        (ValidationError, "x", ids, {"embedding": [1.0]}),
    ]:
        with pytest.raises(error):
            project.insights.store(content, sources, **options)
    assert project.changes() == before
