import json
import os
import subprocess
import sys
import textwrap

import numpy as np
import pytest

from hivemem.embed import model_files
from hivemem.embed.minilm import MiniLM
from hivemem.embed.protocol import Embedder
from hivemem.embed.recipes import from_recipe, recipe_of
from hivemem.errors import EmbeddingError, ValidationError
from tests.support.openai_mock import OpenAIMock, Reply

TOKENIZER, WEIGHTS = model_files.TOKENIZER, model_files.QUANTIZED_WEIGHTS
EMBED = "print(MiniLM(quantized=True).embed(['hello']).shape)"


def python(code, **variables):
    """Run code in a new process and return all that it printed."""
    source = "from hivemem.embed.minilm import MiniLM\n" + textwrap.dedent(code)
    command, variables = [sys.executable, "-c", source], os.environ | variables
    done = subprocess.run(command, env=variables, capture_output=True, text=True, timeout=120)
    return (done.stdout + done.stderr).strip()


@pytest.fixture(scope="module")
def originals():
    folder = MiniLM()._folder
    return {file: model_files.locate(file, folder) for file in (TOKENIZER, WEIGHTS)}


def fill(folder, originals, flat=False):
    for file, original in originals.items():
        copy = folder / (original.name if flat else file)
        copy.parent.mkdir(parents=True, exist_ok=True)
        copy.write_bytes(original.read_bytes())


@pytest.fixture
def hub(tmp_path):
    """A stand-in for the hub, with an empty cache and the variables that lead to both."""
    with OpenAIMock() as server:
        repository = tmp_path / "models--Xenova--all-MiniLM-L6-v2"
        server.snapshot = repository / "snapshots" / model_files.REVISION
        server.variables = {
            "HF_ENDPOINT": server.origin,
            "HF_HOME": str(tmp_path),
            "HF_HUB_CACHE": str(tmp_path),
            "HF_HUB_OFFLINE": "0",
            "HIVEMEM_MODEL_DIR": "",
        }
        yield server


def serve(hub, *contents):
    for content in contents:
        headers = {"X-Repo-Commit": model_files.REVISION, "ETag": f'"{len(content)}"'}
        hub.script(*[Reply(content, headers=headers)] * 2)  # One HEAD, one GET.


@pytest.mark.parametrize("quantized", [False, True])
def test_texts_of_like_meaning_get_near_unit_vectors(quantized):
    texts = ["input checks", "Validate what the user sends", "Bananas are yellow", ""]
    vectors = MiniLM(quantized=quantized).embed(texts)
    assert (vectors.shape, vectors.dtype) == ((4, 384), np.float32)
    assert np.linalg.norm(vectors, axis=1) == pytest.approx(1, abs=1e-5)
    assert vectors[0] @ vectors[1] > vectors[0] @ vectors[2] + 0.2


def test_the_vectors_behind_the_name_never_change():
    model = MiniLM()
    assert isinstance(model, Embedder)
    assert (model.name, model.dimension) == ("all-MiniLM-L6-v2@751bff3", 384)
    start = model.embed(["This is an example sentence"])[0, :4]
    assert start == pytest.approx([0.067657, 0.063496, 0.048713, 0.079305], abs=1e-5)


@pytest.mark.parametrize("quantized", [False, True])
def test_a_vector_does_not_depend_on_the_rest_of_its_batch(quantized, monkeypatch):
    monkeypatch.setattr("hivemem.embed.encoder._TEXTS_AT_ONCE", 9)
    model = MiniLM(quantized=quantized)
    texts = [f"note {n} " + "on caching " * (n * n % 90) for n in range(12)]
    alone = np.vstack([model.embed([text]) for text in texts])
    np.testing.assert_allclose(model.embed(texts), alone, atol=1e-5)


def test_exactly_256_word_pieces_are_read():
    # The start and end marks take two of them.
    texts = ["word " * count + last for count in (253, 254) for last in ("cat", "tax")]
    cat, tax, cut_cat, cut_tax = MiniLM().embed(texts)
    assert not np.allclose(cat, tax, atol=1e-5)
    np.testing.assert_allclose(cut_cat, cut_tax, atol=1e-6)


@pytest.mark.parametrize(
    ("huge", "same"),
    [
        ("word " * 200_000, "word " * 254),
        (" " * 1_000_000 + "needle", "needle"),
        ("x" * 1_000_000 + " needle", "x" * 101 + " needle"),
    ],
    ids=["words", "spaces", "one word"],
)
def test_a_huge_text_is_read_from_its_start(huge, same):
    np.testing.assert_allclose(*MiniLM().embed([huge, same]), atol=1e-6)


def test_no_texts_give_no_rows_and_a_bare_string_is_refused():
    assert MiniLM().embed([]).shape == (0, 384)
    with pytest.raises(ValidationError, match="list of strings"):
        MiniLM().embed("hello")


@pytest.mark.parametrize("flat", [False, True])
def test_a_folder_gives_the_same_embedder(tmp_path, originals, flat):
    fill(tmp_path, originals, flat)
    local, usual = MiniLM(tmp_path, quantized=True), MiniLM(quantized=True)
    assert local.name == usual.name != MiniLM().name
    np.testing.assert_allclose(local.embed(["hello"]), usual.embed(["hello"]), atol=1e-6)


def test_a_missing_or_damaged_file_in_a_folder_is_named_and_can_be_mended(
    tmp_path, originals, monkeypatch
):
    monkeypatch.setenv("HIVEMEM_MODEL_DIR", str(tmp_path))
    model = MiniLM(quantized=True)
    with pytest.raises(EmbeddingError, match=r"has no tokenizer\.json\. Download it from https"):
        model.embed(["hello"])
    fill(tmp_path, originals)
    os.truncate(tmp_path / WEIGHTS, 1000)
    with pytest.raises(EmbeddingError, match=r"model_quantized\.onnx is damaged.*Replace it"):
        model.embed(["hello"])
    fill(tmp_path, originals)
    assert model.embed(["hello"]).shape == (1, 384)


def test_a_warm_cache_makes_no_request(hub, originals):
    fill(hub.snapshot, originals)
    hub.script(Reply(fault="silence"))
    assert python(EMBED, **hub.variables) == "(1, 384)"
    assert hub.requests == []


def test_a_cold_cache_downloads_anonymously_and_a_truncated_file_is_fetched_again(hub, originals):
    tokenizer, weights = (path.read_bytes() for path in originals.values())
    serve(hub, tokenizer, weights, weights)
    assert python(EMBED, **hub.variables, HF_TOKEN="hf_test").startswith("(1, 384)")
    os.truncate(hub.snapshot / WEIGHTS, 1000)
    assert python(EMBED, **hub.variables).startswith("(1, 384)")
    assert (hub.snapshot / WEIGHTS).read_bytes() == weights
    assert [request.path.split(model_files.REVISION)[1] for request in hub.requests] == [
        f"/{file}" for file in [TOKENIZER] * 2 + [WEIGHTS] * 4
    ]
    assert not any("Authorization" in request.headers for request in hub.requests)


def test_a_wrong_download_is_refused(hub):
    serve(hub, b"<html>Sign in to use this network</html>")
    assert "tokenizer.json is not the expected file" in python(EMBED, **hub.variables)


def test_with_no_network_and_no_model_the_error_says_what_to_do(hub):
    message = python(EMBED, **hub.variables | {"HF_HUB_OFFLINE": "1"}).splitlines()[-1]
    for part in ("EmbeddingError", "huggingface.co", "HIVEMEM_MODEL_DIR", "embedder=None"):
        assert part in message


def test_threads_and_objects_share_one_model_loaded_with_telemetry_off(monkeypatch):
    monkeypatch.delenv("ORT_DISABLE_TELEMETRY", raising=False)
    code = """
        import gc, os, sys
        from concurrent.futures import ThreadPoolExecutor
        def watch(event, details):
            if event == "import" and details[0] == "onnxruntime":
                print(os.environ["ORT_DISABLE_TELEMETRY"])
        sys.addaudithook(watch)
        embed = lambda _: MiniLM(quantized=True).embed(["hello"]).tobytes()
        print(len(set(ThreadPoolExecutor(8).map(embed, range(8)))))
        print(sum(type(thing).__name__ == "InferenceSession" for thing in gc.get_objects()))
    """
    assert python(code).split() == ["1", "1", "1"]


@pytest.mark.posix
def test_a_forked_child_embeds_and_exits_and_its_parent_carries_on():
    code = """
        import os, signal, sys
        model = MiniLM(quantized=True)
        before = model.embed(["hello"])
        for child_embeds in (True, False):
            if not os.fork():
                signal.alarm(60)
                sys.exit(int(child_embeds and not (model.embed(["hello"]) == before).all()))
            print(os.wait()[1], flush=True)
        print((model.embed(["hello"]) == before).all())
    """
    assert python(code).split()[:3] == ["0", "0", "True"]


def test_nothing_heavy_loads_before_the_first_embed():
    code = """
        import sys
        from hivemem.embed.recipes import from_recipe, recipe_of
        from_recipe(recipe_of(MiniLM())).name
        heavy = "numpy onnxruntime tokenizers huggingface_hub urllib.request http logging"
        print([name for name in heavy.split() if name in sys.modules])
    """
    assert python(code) == "[]"


@pytest.mark.parametrize("quantized", [False, True])
def test_a_recipe_keeps_the_identity_and_not_the_folder(tmp_path, quantized):
    original = MiniLM(tmp_path, quantized=quantized)
    stored = json.dumps(recipe_of(original))
    assert tmp_path.name not in stored
    assert from_recipe(json.loads(stored)).name == original.name


def test_a_callers_class_has_no_recipe_and_an_unknown_recipe_is_refused():
    class Prefixed(MiniLM):
        pass

    assert recipe_of(Prefixed()) is None
    with pytest.raises(EmbeddingError, match="upgrade"):
        from_recipe({"type": "from a later release"})
