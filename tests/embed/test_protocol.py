import pytest

import hivemem
from hivemem.embed.protocol import window_of
from tests.support.embedder import WordsEmbedder


class Asymmetric(WordsEmbedder):
    def __init__(self):
        super().__init__()
        self.queries = []

    def embed_query(self, text):
        self.queries.append(text)
        return self.embed([text])[0]


def test_every_query_and_no_document_goes_to_embed_query(db):
    embedder = Asymmetric()
    project = db.collective("project", embedder=embedder)
    source = project.record("a document")
    project.insights.store("an insight", sources=[source.id])
    db.wisdom.store("a pattern")
    project.search("one")
    project.context("two")
    project.insights.search("three")
    db.wisdom.search("four")
    assert embedder.queries == ["one", "two", "three", "four"]


def test_a_bad_query_vector_is_blamed_on_the_embedder(db):
    embedder = Asymmetric()
    embedder.embed_query = lambda text: [1.0]
    with pytest.raises(hivemem.EmbeddingError, match="dimensions"):
        db.collective("project", embedder=embedder).search("one")


def test_the_optional_members_are_optional():
    assert isinstance(WordsEmbedder(), hivemem.Embedder)
    assert window_of(WordsEmbedder()) is None


def test_a_window_holds_exactly_what_the_model_reads():
    window = window_of(hivemem.MiniLM())
    assert [window.fits("word " * count) for count in (1, 254, 255, 200_000)] == [1, 1, 0, 0]
    assert window.fits(" " * 100_000 + "word")


def test_tokens_are_estimated_for_an_embedder_that_does_not_count_them():
    embedder = WordsEmbedder()
    embedder.max_tokens = 10
    window = window_of(embedder)
    assert window.fits("a few words")
    assert not any(map(window.fits, ["a " * 11, "缓" * 11, "x" * 40]))
