"""The built-in reranker, with its real model."""

import pytest

from hivemem import CrossEncoder, Filter, NewExperience, ValidationError

QUERY = "How many people live in Oslo?"
ANSWER = "Oslo has about 700,000 inhabitants."
LOOKALIKE = "Many people who live in Oslo like to ski."


@pytest.fixture
def notes(db):
    return db.collective("notes", embedder=None)


def contents(hits):
    return [hit.experience.content for hit in hits]


def test_it_adds_to_the_first_ranking_and_lifts_the_answer(notes):
    notes.record_many(map(NewExperience, [ANSWER, LOOKALIKE]))
    first = {hit.experience.id: hit for hit in notes.search(QUERY, rerank=False)}
    assert contents(first.values()) == [LOOKALIKE, ANSWER]
    hits = notes.search(QUERY, rerank=True)
    assert contents(hits) == [ANSWER, LOOKALIKE]
    assert hits == notes.search(QUERY, rerank=CrossEncoder())
    for hit in hits:
        assert hit.score == pytest.approx(first[hit.experience.id].score + hit.parts["rerank"])


def test_hits_past_its_budget_keep_their_order(notes, monkeypatch):
    monkeypatch.setattr("hivemem.flows.search.reranking.BUDGET", 200)
    notes.record_many(NewExperience(f"Oslo {'fjord ' * size}") for size in range(1, 9))
    hits = notes.search(QUERY, rerank=True)
    read = sum("rerank" in hit.parts for hit in hits)
    assert 0 < read < len(hits) == 8
    assert hits[read:] == notes.search(QUERY)[read:]


@pytest.mark.parametrize(
    ("query", "texts"),
    [
        ("Wie viele Menschen leben in Oslo?", [ANSWER, LOOKALIKE]),
        (QUERY, ["В Oslo живёт много людей.", "Oslo — столица Норвегии."]),
        (QUERY, ["Oslo es la capital de Noruega.", "En Oslo nieva por la tarde."]),
    ],
)
def test_an_english_model_leaves_other_languages_as_they_were(notes, query, texts):
    notes.record_many(map(NewExperience, texts))
    assert notes.search(query, rerank=True) == notes.search(query) != []


def test_a_turn_is_read_after_the_one_before_unless_that_is_hidden(notes):
    notes.record("How many inhabitants are there?", session="s")
    notes.record("Oslo? 700,000.", session="s", tags=["kept"])
    notes.record("Oslo? 700,000.", session="other", tags=["kept"])

    def gains(where):
        hits = notes.search("Oslo inhabitants", where=where, rerank=True)
        return {h.experience.session: h.parts["rerank"] for h in hits if h.experience.tags}

    assert gains(None)["s"] > gains(None)["other"]
    assert gains(Filter(tags=["kept"])) == {"s": 0, "other": 0}


@pytest.mark.parametrize("rerank", ["yes", 1])
def test_anything_else_is_refused(notes, rerank):
    with pytest.raises(ValidationError, match="rerank must be True or a function"):
        notes.search(QUERY, rerank=rerank)
