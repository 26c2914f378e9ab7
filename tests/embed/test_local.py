import json
import os
import shutil
import subprocess
import sys

import numpy as np
import pytest

import hivemem
from hivemem import EmbeddingError, LocalEmbedder, MiniLM, ValidationError
from hivemem.embed.local import MULTILINGUAL
from hivemem.embed.recipes import for_transfer
from tests.embed.tiny import HIDDEN, POSITIONS, TinyBert, save_json, save_tensors
from tests.support.openai_mock import OpenAIMock

E5 = "intfloat/e5-small-v2"
TEXTS = ["a", "a b c d e f g", "h g", "c c c"]
POOLINGS = {
    "mean_tokens": lambda states: states.mean(axis=0),
    "cls_token": lambda states: states[0],
    "max_tokens": lambda states: states.max(axis=0),
    "lasttoken": lambda states: states[-1],
}


def assert_same_directions(vectors, expected):
    expected = np.array(expected) / np.linalg.norm(expected, axis=-1, keepdims=True)
    np.testing.assert_allclose(vectors, expected, atol=1e-5)


def search_in_new_process(path, **variables):
    """All that it prints, and the requests that it makes of a stand-in for the hub."""
    code = f"import hivemem; c = hivemem.open({str(path)!r}).collective('notes')\n"
    code += "print(c.search('a hot drink', mode='vector')[0].experience.content)"
    with OpenAIMock() as hub:
        env = os.environ | {"HF_ENDPOINT": hub.origin} | variables
        done = subprocess.run([sys.executable, "-c", code], env=env, capture_output=True, text=True)
    return (done.stdout + done.stderr).strip(), hub.requests


@pytest.mark.parametrize("repo", ["sentence-transformers", "Xenova"])
def test_a_built_graph_and_an_onnx_file_both_give_the_built_in_models_vectors(repo):
    texts = ["Validate input", "Bananas are yellow, as a rule", "", "word " * 200]
    model = LocalEmbedder(f"{repo}/all-MiniLM-L6-v2")
    np.testing.assert_allclose(model.embed(texts), MiniLM().embed(texts), atol=1e-5)


def test_the_multilingual_model_matches_across_languages():
    model = LocalEmbedder(MULTILINGUAL[0], revision=MULTILINGUAL[1])
    *same, other = model.embed(["Der Hund schläft", "狗在睡觉", "Собака спит", "Taxes are due"])
    query = model.embed_query("The dog sleeps")
    assert min(same @ query) > 0.9 > 0.2 > other @ query
    assert (model.dimension, model.max_tokens) == (384, 128)


def test_e5_gets_its_prefixes():
    model, bare = LocalEmbedder(E5), LocalEmbedder(E5, query_prefix="", document_prefix="")
    found = [model.embed_query("tea"), *model.embed(["tea"])]
    assert_same_directions(found, bare.embed(["query: tea", "passage: tea"]))
    assert model.count_tokens("tea") == bare.count_tokens("tea") + 2 == 5
    assert model.name != bare.name


def test_a_collective_reopens_by_name_with_no_request_and_a_dump_downloads_nothing(tmp_path):
    with hivemem.open(tmp_path / "a.hive") as db, hivemem.open(tmp_path / "b.hive") as restored:
        notes = db.collective("notes", embedder=LocalEmbedder(E5))
        notes.record_many(map(hivemem.NewExperience, ["Green tea", "Tax forms"]))
        db.export(tmp_path / "dump")
        restored.load(tmp_path / "dump")
    assert search_in_new_process(tmp_path / "a.hive") == ("Green tea", [])
    assert search_in_new_process(tmp_path / "b.hive") == ("Green tea", [])
    empty = dict.fromkeys(("HF_HOME", "HF_HUB_CACHE"), str(tmp_path / "empty"))
    printed, requests = search_in_new_process(tmp_path / "b.hive", **empty)
    assert f"LocalEmbedder('{E5}', revision=" in printed
    assert requests == []
    printed, requests = search_in_new_process(tmp_path / "a.hive", **empty)
    assert "could not be downloaded" in printed
    assert requests


@pytest.mark.parametrize(
    ("kind", "pooling", "dtype"),
    [
        ("bert", "mean_tokens", "F32"),
        ("bert", "cls_token", "F16"),
        ("xlm-roberta", "max_tokens", "BF16"),
        ("roberta", "lasttoken", "F32"),
    ],
)
def test_a_folder_is_run_as_its_settings_say(tmp_path, kind, pooling, dtype):
    tiny = TinyBert(tmp_path, model_type=kind, pooling=pooling, dtype=dtype)
    model = LocalEmbedder(tmp_path)
    assert model.max_tokens == (POSITIONS if kind == "bert" else POSITIONS - 2)
    read = [*TEXTS, "a " * (model.max_tokens - 2)]
    expected = [POOLINGS[pooling](tiny.states(text)) for text in read]
    assert_same_directions(model.embed([*TEXTS, "a " * 5000]), expected)


def test_prompts_length_case_and_a_dense_layer_are_read(tmp_path):
    tiny = TinyBert(tmp_path)
    tiny.set_modules("Transformer", "Pooling", "Dense", "Normalize")
    matrix = np.random.default_rng(1).normal(size=(4, HIDDEN))
    save_tensors(tmp_path / "2_Dense/model.safetensors", {"linear.weight": matrix})
    dense = {"out_features": 4, "activation_function": "torch.nn.Tanh"}
    save_json(tmp_path / "2_Dense/config.json", dense)
    save_json(tmp_path / "sentence_bert_config.json", {"max_seq_length": 5, "do_lower_case": True})
    prompts = {"query": "ask ", "document": "doc "}
    save_json(tmp_path / "config_sentence_transformers.json", {"prompts": prompts})
    model = LocalEmbedder(tmp_path)
    expected = [np.tanh(matrix @ tiny.states(text).mean(axis=0)) for text in ("ask a", "doc a b")]
    assert_same_directions([model.embed_query("A"), *model.embed(["a B c d"])], expected)


def test_a_folder_may_move_but_not_change(tmp_path, target):
    TinyBert(tmp_path / "model")
    with hivemem.open(target) as db:
        db.collective("notes", embedder=LocalEmbedder(tmp_path / "model")).record("a b")
    shutil.copytree(tmp_path / "model", tmp_path / "moved")
    with hivemem.open(target) as db:
        assert db.collective("notes").search("a b")[0].similarity == pytest.approx(1)
    shutil.rmtree(tmp_path / "model")
    TinyBert(tmp_path / "model", seed=1)
    with hivemem.open(target) as db:
        with pytest.raises(EmbeddingError, match="has changed"):
            db.collective("notes").search("a b")
        assert db.collective("notes", embedder=LocalEmbedder(tmp_path / "moved")).search("a b")


def test_a_folder_never_travels(tmp_path, db):
    TinyBert(tmp_path / "model")
    with hivemem.open(":memory:") as source:
        source.collective("notes", embedder=LocalEmbedder(tmp_path / "model")).record("a")
        source.export(tmp_path / "dump")
    assert str(tmp_path) not in (tmp_path / "dump").read_text()
    db.load(tmp_path / "dump")
    with pytest.raises(EmbeddingError, match="pass it as"):
        db.collective("notes").record("b")


@pytest.mark.parametrize(
    "change",
    [
        {"type": "folder", "path": "/models/mine"},
        {"repo": "/models/mine"},
        {"repo": "../mine"},
        {"repo": "a/b/c"},
        {"commit": "../../mine"},
        {"commit": "main"},
        {"prefixes": [1, 2]},
    ],
)
def test_a_senders_recipe_cannot_name_a_folder(change):
    recipe = {"type": "hub", "repo": E5, "commit": "f" * 40, "prefixes": ["", ""]}
    assert json.loads(for_transfer(json.dumps(recipe | {"received": False})))["received"]
    assert for_transfer(json.dumps(recipe | change)) is None


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda folder: TinyBert(folder, model_type="mpnet"), "architecture is 'mpnet'.*ONNX"),
        (lambda folder: TinyBert(folder, hidden_act="relu"), "activation is 'relu'"),
        (lambda folder: TinyBert(folder, position_embedding_type="alibi"), "'alibi'"),
        (lambda folder: TinyBert(folder, pooling="weightedmean_tokens"), "pooling is 'weighted"),
        (lambda folder: TinyBert(folder, num_hidden_layers=3), "no tensor named encoder.layer.2"),
        (lambda folder: TinyBert(folder).set_modules("Router"), "a Router module"),
        (lambda folder: (folder / "model.safetensors").unlink(), "no model.safetensors"),
        (lambda folder: (folder / "tokenizer.json").unlink(), "no tokenizer.json"),
        (lambda folder: (folder / "1_Pooling/config.json").unlink(), "no 1_Pooling/config.json"),
        (lambda folder: os.truncate(folder / "model.safetensors", 9000), "safetensors is damaged"),
        (lambda folder: os.truncate(folder / "tokenizer.json", 9), "tokenizer.json is damaged"),
        (lambda folder: os.truncate(folder / "config.json", 9), "config.json is damaged"),
        (lambda folder: (folder / "model.onnx").write_text("a pointer"), "model.onnx failed"),
        (shutil.rmtree, "no model folder"),
    ],
)
def test_a_model_that_cannot_be_run_says_why(tmp_path, spoil, cause):
    TinyBert(tmp_path / "model")
    spoil(tmp_path / "model")
    with pytest.raises(EmbeddingError, match=cause):
        LocalEmbedder(tmp_path / "model").embed(["a"])


def test_bad_arguments_are_named(tmp_path):
    with pytest.raises(ValidationError, match="repository or a folder"):
        LocalEmbedder(None)
    with pytest.raises(ValidationError, match="revision"):
        LocalEmbedder(tmp_path, revision="main")
