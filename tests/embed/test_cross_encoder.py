import numpy as np
import pytest

import hivemem
from hivemem import CrossEncoder, EmbeddingError
from tests.embed.tiny import TinyBert

CLASSIFIER = ["BertForSequenceClassification"]


def test_it_puts_the_answer_above_a_text_that_only_shares_words(project):
    texts = ["The port of the billing team is Lisbon's", "Billing listens on port 8141"]
    project.record_many(map(hivemem.NewExperience, texts))
    hits = project.search("Which port does billing listen on?", rerank=CrossEncoder())
    assert hits[0].experience.content == texts[1]


def test_a_long_hit_is_scored_by_its_passage(project):
    project.record("The weather was mild that spring. " * 200 + "\n\nBilling listens on port 8141.")
    query = "Which port does billing listen on?"
    assert CrossEncoder()(query, project.search(query))[0] > 0


def test_a_score_depends_on_no_other_text_and_long_input_is_cut():
    model, texts = CrossEncoder(), ["Tea is a drink", "tax " * 200_000, ""]
    assert model.score("tea", texts) == [model.score("tea", [text])[0] for text in texts]
    tea, tax = model.score("what is tea " * 5000, ["Tea is a drink", "Tax is due"])
    assert tea > tax
    assert model("tea", []) == []


def test_the_quantised_graph_stays_near_the_exact_model(tmp_path):
    tiny, texts = TinyBert(tmp_path, architectures=CLASSIFIER), ["a", "b c d", "h h g f e"]
    pooled = [np.tanh(tiny.linear(tiny.states("a b", text)[0], "pooler.dense")) for text in texts]
    exact = [tiny.linear(vector, "classifier")[0] for vector in pooled]
    assert CrossEncoder(tmp_path).score("a b", texts) == pytest.approx(exact, abs=0.02)


@pytest.mark.parametrize(
    ("config", "cause"),
    [
        ({"architectures": ["BertModel"]}, "it is a BertModel"),
        ({"architectures": CLASSIFIER, "id2label": dict.fromkeys("012")}, "3 labels"),
    ],
)
def test_a_model_that_is_no_reranker_says_why(tmp_path, config, cause):
    TinyBert(tmp_path, **config)
    with pytest.raises(EmbeddingError, match=cause):
        CrossEncoder(tmp_path).score("a", ["b"])
