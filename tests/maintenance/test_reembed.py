import pytest

import hivemem
from hivemem import EmbeddingError, Filter, NewExperience
from tests.support.embedder import WordsEmbedder
from tests.support.reading import contents, state_of

EVERYTHING = Filter(include_archived=True, include_deleted=True)


class Interrupting(WordsEmbedder):
    """Lets something else happen while it embeds for the first time."""

    def __init__(self, meanwhile, name="new", dimension=32):
        super().__init__(name, dimension)
        self.pending = [meanwhile]

    def embed(self, texts):
        while self.pending:
            self.pending.pop()()
        return super().embed(texts)


def assert_embedded_by(collective, embedder):
    for item in collective.list(EVERYTHING, include_embedding=True):
        [expected] = embedder.embed([item.content])
        assert item.embedding == pytest.approx(expected.tolist(), abs=1e-5)


@pytest.mark.parametrize("made", [{"embedder": WordsEmbedder()}, {"embedder": None}])
def test_every_experience_moves_to_the_new_model(db, made):
    collective, new, steps = db.collective("c", **made), WordsEmbedder("new", 32), []
    ids = collective.record_many(map(NewExperience, ["apples", "pears", "plums"]))
    collective.archive(ids[1])
    collective.delete(ids[2])
    collective.search("apples")
    assert collective.reembed(new, progress=steps.append) == sum(steps) == 3
    assert (collective.info.embedder, collective.info.dimension) == ("new", 32)
    assert_embedded_by(collective, new)
    assert collective.search("apples")[0].similarity == pytest.approx(1)
    assert db.check().problems == ()


def test_a_failure_leaves_the_old_model(project):
    project.record("apples")
    before = state_of(project)
    with pytest.raises(EmbeddingError):
        project.reembed(Interrupting(lambda: 1 / 0))
    with pytest.raises(hivemem.PermissionDeniedError):
        project.as_agent("coder").reembed(WordsEmbedder("new"))
    assert (state_of(project), project.info.embedder) == (before, "words")
    assert project.search("apples")[0].similarity == pytest.approx(1)


class Quota(WordsEmbedder):
    """Fails once it has embedded so many texts."""

    max_tokens = 40

    def __init__(self, most, name="new"):
        super().__init__(name, 32)
        self.most, self.seen = most, []

    def embed(self, texts):
        if len(self.seen) >= self.most:
            raise RuntimeError("the quota is used up")
        self.seen += texts
        return super().embed(texts)


def test_a_failed_run_goes_on_from_its_finished_batches(target, db, project, monkeypatch, raw_sql):
    monkeypatch.setattr("hivemem.flows.maintenance.reembed.BATCH", 4)
    long = "Plain words fill this. " * 12 + "The quokka is last."
    ids = project.record_many(map(NewExperience, [long, *"abcdefghi"]))
    project.insights.store("an insight", ids[-1:])
    with pytest.raises(EmbeddingError, match="quota"):
        project.reembed(Quota(8), progress=(steps := []).append)
    assert (steps, project.info.embedder) == ([4, 4], "words")

    project.update(ids[1], content="edited")
    project.purge(ids[2])
    project.redact(ids[3])
    db.compact()
    assert raw_sql("SELECT count(*) FROM staged_vectors") == [(5,)]
    project.update(ids[4], content="edited later")
    with hivemem.open(target) as other:
        again = other.collective("project")
        second = Quota(100)
        assert again.reembed(second) == 8
        assert sorted(second.seen) == ["an insight", "edited", "edited later", "h", "i"]
        assert again.search("quokka", mode="vector")[0].passage.end == len(long)
        again.purge(ids[0])
        again.purge(ids[3])
        assert_embedded_by(again, second)
    assert raw_sql("SELECT count(*) FROM staged_vectors") == [(0,)]
    assert db.check().problems == ()


def test_another_models_unfinished_work_is_not_used(project, monkeypatch):
    monkeypatch.setattr("hivemem.flows.maintenance.reembed.BATCH", 1)
    project.record_many(map(NewExperience, "ab"))
    with pytest.raises(EmbeddingError):
        project.reembed(Quota(1))
    project.reembed(other := Quota(100, "other"))
    assert other.seen == ["a", "b"]


def test_what_is_written_meanwhile_moves_too(db, project):
    def meanwhile():
        project.record("added")
        project.update(edited, content="edited")
        project.purge(purged)

    edited, purged, _ = project.record_many(map(NewExperience, ["one", "two", "three"]))
    new = Interrupting(meanwhile)
    assert project.reembed(new) == 3
    assert contents(project.list()) == ["edited", "three", "added"]
    assert_embedded_by(project, new)
    assert db.check().problems == ()


@pytest.mark.parametrize("name", ["new", "old"])
@pytest.mark.parametrize("call", ["record", "record_many", "update"])
def test_a_write_that_is_overtaken_gets_the_new_model(db, call, name):
    new = WordsEmbedder(name, 48)
    collective = db.collective("c", embedder=Interrupting(lambda: collective.reembed(new), "old"))
    id = collective.record("first", embedding=[1] * 32).id
    {
        "record": lambda: collective.record("late"),
        "record_many": lambda: collective.record_many([NewExperience("late")]),
        "update": lambda: collective.update(id, content="late"),
    }[call]()
    assert contents(collective.list())[-1] == "late"
    assert_embedded_by(collective, new)


@pytest.mark.parametrize("call", ["record", "supplied", "search"])
def test_a_handle_with_the_old_model_cannot_mix_it_in(target, project, call):
    project.record("apples")
    project.search("apples")
    with hivemem.open(target) as other:
        other.collective("project").reembed(new := WordsEmbedder("new"))
    with pytest.raises(EmbeddingError, match="'new'"):
        {
            "record": lambda: project.record("pears"),
            "supplied": lambda: project.record("pears", embedding=[1] * 64),
            "search": lambda: project.search("apples"),
        }[call]()
    [hit] = project.search(embedding=new.embed(["apples"])[0])
    assert hit.similarity == pytest.approx(1)
