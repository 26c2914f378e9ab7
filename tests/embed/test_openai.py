import json
import time
import traceback
from email.utils import formatdate

import pytest

from hivemem.embed.openai import OpenAIEmbedder
from hivemem.embed.protocol import Embedder
from hivemem.embed.recipes import from_recipe, recipe_of
from hivemem.errors import EmbeddingError, ValidationError
from tests.support.openai_mock import OpenAIMock, Reply, error

KEY = "sk-test-0123456789"


@pytest.fixture(autouse=True)
def pauses(monkeypatch):
    """The waits between attempts, recorded and not slept. No real key is in reach."""
    monkeypatch.delenv("OPENAI_API_KEY", raising=False)
    monkeypatch.delenv("HIVEMEM_EMBEDDING_API_KEY", raising=False)
    waits = []
    monkeypatch.setattr(time, "sleep", waits.append)
    return waits


@pytest.fixture
def mock():
    with OpenAIMock() as server:
        yield server


def connect(mock, model="small", **options):
    return OpenAIEmbedder(model, **{"dimension": 8, "base_url": mock.url, "api_key": KEY} | options)


def test_many_texts_come_back_in_order_over_several_requests(mock):
    texts = [f"note {n} 缓存" for n in range(200)]
    embedder = connect(mock, base_url=f" {mock.url}/", api_key=f"{KEY}\n")
    assert isinstance(embedder, Embedder)
    assert embedder.embed(texts) == [mock.vector(text) for text in texts]
    assert [len(request.body["input"]) for request in mock.requests] == [96, 96, 8]
    assert mock.requests[0].headers["Authorization"] == f"Bearer {KEY}"


def test_long_texts_make_smaller_requests_and_no_texts_make_none(mock):
    assert connect(mock).embed([]) == []
    connect(mock).embed(["缓" * 30_000] * 5)
    assert [len(request.body["input"]) for request in mock.requests] == [2, 2, 1]


def test_a_reply_out_of_order_is_matched_by_index(mock):
    mock.script(Reply({"data": [{"index": 1, "embedding": [2]}, {"index": 0, "embedding": [1]}]}))
    assert connect(mock, dimension=1).embed(["a", "b"]) == [[1.0], [2.0]]


def test_only_models_that_can_shorten_are_sent_the_dimension(mock):
    connect(mock, "text-embedding-3-small").embed(["a"])
    connect(mock, "nomic-embed-text").embed(["a"])
    assert [request.body.get("dimensions") for request in mock.requests] == [8, None]


@pytest.mark.parametrize(
    "failure",
    [error(429), error(500), error(503, headers={"Retry-After": "soon"})]
    + [Reply(fault=fault) for fault in ("silence", "hang up", "cut short")],
)
def test_a_passing_failure_is_retried(mock, failure):
    mock.script(failure)
    assert connect(mock, timeout=0.5).embed(["a"]) == [mock.vector("a")]


def test_retries_back_off_and_end(mock, pauses):
    mock.script(*[error(503, "overloaded")] * 9)
    with pytest.raises(EmbeddingError, match="after 4 attempts: HTTP 503: overloaded"):
        connect(mock).embed(["a"])
    assert len(mock.requests) == 4
    assert 0 < pauses[0] <= pauses[1] <= pauses[2]


def test_retry_after_is_obeyed_in_seconds_and_as_a_date(mock, pauses):
    date = formatdate(time.time() + 55, usegmt=True)
    mock.script(*[error(429, headers={"Retry-After": when}) for when in ("7", date)])
    connect(mock).embed(["a"])
    assert pauses == [7, pytest.approx(40, abs=15)]


@pytest.mark.parametrize(
    ("reply", "cause"),
    [
        (error(400, "input is too long"), "HTTP 400: input is too long"),
        (error(401, f"Incorrect key {KEY}"), "the API key was refused"),
        (error(403, f"{KEY} is blocked\x1b[2J\n"), r"\[key\] is blocked \[2J $"),
        (error(429, headers={"Retry-After": "3600"}), "retry in 3600 s"),
        (Reply(b"no such page", 404), "HTTP 404: no such page"),
        (Reply(f"<html>{KEY}".encode()), "not JSON, so check base_url"),
        (Reply([]), "one embedding for each"),
        (Reply({"data": []}), "one embedding for each"),
        (Reply({"data": [{"index": 3, "embedding": [1] * 8}]}), "one embedding for each"),
        (Reply({"data": [{"embedding": [None] * 8}]}), "one embedding for each"),
        (Reply({"data": [{"embedding": [1] * 5}]}), "5 numbers, but dimension is 8"),
    ],
)
def test_a_lasting_failure_names_its_cause_at_once_and_never_the_key(mock, reply, cause):
    mock.script(reply)
    with pytest.raises(EmbeddingError, match=cause) as caught:
        connect(mock).embed(["a"])
    assert len(mock.requests) == 1
    assert KEY not in "".join(traceback.format_exception(caught.value))


def test_a_server_that_has_gone_is_named():
    with OpenAIMock() as gone:
        embedder = connect(gone)
    with pytest.raises(EmbeddingError, match=f"{gone.url}/embeddings .* connection failed"):
        embedder.embed(["a"])


@pytest.mark.parametrize("status", [301, 302, 307, 308])
def test_a_redirect_is_not_followed(mock, status):
    with OpenAIMock() as other:
        mock.script(Reply(status=status, headers={"Location": f"{other.url}/embeddings"}))
        with pytest.raises(EmbeddingError, match=f"redirects to {other.url}"):
            connect(mock).embed(["a"])
    assert other.requests == []


def test_openais_key_is_not_sent_to_another_server(mock, monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", KEY)
    connect(mock, api_key=None).embed(["a"])
    assert "Authorization" not in mock.requests[0].headers


@pytest.mark.parametrize(
    ("base_url", "key"),
    [
        ("https://api.openai.com/v1", KEY),
        ("http://api.openai.com/v1", ""),
        ("https://api.openai.com.example/v1", ""),
    ],
)
def test_openais_key_is_picked_up_for_its_own_host_over_tls(monkeypatch, base_url, key):
    monkeypatch.setenv("OPENAI_API_KEY", KEY)
    # Looked at from inside, because no request may leave this machine.
    assert OpenAIEmbedder("m", dimension=8, base_url=base_url)._endpoint._key == key


def test_a_recipe_has_no_key_and_takes_one_from_the_environment(mock, monkeypatch):
    original = connect(mock)
    stored = json.dumps(recipe_of(original))
    assert KEY not in stored + repr(original) + original.name
    monkeypatch.setenv("HIVEMEM_EMBEDDING_API_KEY", "another")
    rebuilt = from_recipe(json.loads(stored))
    assert (rebuilt.name, rebuilt.embed(["a"])) == (original.name, [mock.vector("a")])
    assert mock.requests[0].headers["Authorization"] == "Bearer another"


@pytest.mark.parametrize(
    ("field", "value"),
    [
        ("model", " "),
        ("dimension", 0),
        ("dimension", "8"),
        ("timeout", 0),
        ("api_key", f"{KEY}\nsecond line"),
        ("base_url", "localhost:11434/v1"),
        ("base_url", "http://localhost:port/v1"),
        ("base_url", f"http://me:{KEY}@localhost/v1"),
        ("base_url", f"http://localhost/v1?key={KEY}"),
    ],
)
def test_a_bad_argument_is_named(mock, field, value):
    with pytest.raises(ValidationError, match=field) as caught:
        connect(mock, **{field: value})
    assert KEY not in str(caught.value)
