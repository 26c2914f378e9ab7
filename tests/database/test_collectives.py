import pytest

import hivemem
from hivemem import ConflictError, EmbeddingError, NotFoundError, ValidationError
from tests.support.embedder import WordsEmbedder
from tests.support.reading import contents


def test_a_collective_reopens_by_name_as_it_was_made(target):
    with hivemem.open(target) as db:
        made = [db.collective("raw", dimension=3).info, db.collective("text", embedder=None).info]
    with hivemem.open(target) as db:
        assert [db.collective("raw").info, db.collective("text").info] == made
    assert [(info.embedder, info.dimension) for info in made] == [(None, 3), (None, None)]


def test_the_default_embedder_is_the_built_in_model(db):
    info = db.collective("plain").info
    assert (info.embedder, info.dimension) == (hivemem.MiniLM().name, 384)


def test_another_model_of_the_same_size_is_refused_by_name(db, project):
    with pytest.raises(EmbeddingError, match=r"'words'.*'other'.*reembed"):
        db.collective("project", embedder=WordsEmbedder("other"))


@pytest.mark.parametrize("arguments", [{"dimension": 64}, {"embedder": None}])
def test_arguments_that_contradict_a_collective_are_refused(db, project, arguments):
    with pytest.raises(EmbeddingError, match="words"):
        db.collective("project", **arguments)


def test_without_its_embedder_a_collective_still_reads_and_says_what_it_needs(target, project):
    project.record("apples")
    with hivemem.open(target) as db:
        assert contents(db.collective("project").search("apples", mode="keyword")) == ["apples"]
        with pytest.raises(EmbeddingError, match="embedder="):
            db.collective("project").record("pears")


def test_collectives_are_listed_by_name_and_by_owner(db):
    for name, owner in [("b", "ann"), ("a", "ann"), ("c", None)]:
        db.collective(name, embedder=None, owner=owner)
    assert [info.name for info in db.collectives.list()] == ["a", "b", "c"]
    assert [info.name for info in db.collectives.list(owner="ann")] == ["a", "b"]
    assert db.collectives.get("d") is None
    with pytest.raises(ConflictError, match="ann"):
        db.collective("a", owner="bob")


def test_handles_outlive_a_rename(db, project):
    db.collective("taken", embedder=None)
    with pytest.raises(ConflictError):
        db.collectives.rename("project", "taken")
    db.collectives.rename("project", "renamed")
    project.record("still here")
    assert (project.name, db.collectives.get("project")) == ("renamed", None)
    assert db.collective("renamed").count() == 1


def test_deleting_takes_all_it_holds_and_nothing_else(db, project):
    other = db.collective("other", embedder=WordsEmbedder())
    other.record("kept apples", tags=["t"])
    project.update(project.record("lost apples", tags=["t"]).id, content="lost pears")
    db.collectives.delete("project")
    again = db.collective("project", embedder=WordsEmbedder())
    assert (again.list(), again.search("apples pears"), again.changes()) == ([], [], [])
    assert contents(other.search("apples")) == ["kept apples"]
    for call in (project.count, lambda: project.record("x"), lambda: db.collectives.delete("no")):
        with pytest.raises(NotFoundError):
            call()
    assert db.check().problems == ()


def test_stats_count_each_state(db, backend):
    raw = db.collective("raw", dimension=2)
    assert raw.stats() == hivemem.Stats(backend, 0, 0, 0, 0, None, None)
    a, b, c, d = (raw.record("é", embedding=[1, 0]) for _ in range(4))
    raw.archive(c.id)
    raw.delete(d.id)
    assert raw.stats() == hivemem.Stats(backend, 2, 1, 1, 4 * (2 + 8), a.created_at, b.created_at)


@pytest.mark.parametrize(
    "arguments", [{"dimension": 0}, {"dimension": 4097}, {"dimension": 1.5}, {"embedder": "minilm"}]
)
def test_a_bad_description_creates_nothing(db, arguments):
    with pytest.raises(ValidationError, match=next(iter(arguments))):
        db.collective("bad", **arguments)
    assert db.collectives.list() == []
