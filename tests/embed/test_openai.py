import json
import time
import traceback
from email.utils import formatdate

import pytest

import hivemem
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


def test_a_rate_limit_is_waited_out_for_minutes_and_reembed_keeps_its_work(mock, pauses, project):
    project.record_many(hivemem.NewExperience(f"note {n}") for n in range(3))
    first = Reply({"data": [{"embedding": mock.vector("a")}]})
    mock.script(first, *[error(429)] * 11)
    assert project.reembed(connect(mock, batch_size=1)) == 3
    assert sum(pauses) > 120


def test_a_rate_limit_that_never_lifts_is_reported(mock, pauses):
    mock.script(*[error(429, "slow down")] * 99)
    with pytest.raises(EmbeddingError, match="HTTP 429: slow down"):
        connect(mock).embed(["a"])
    assert 300 <= sum(pauses) <= 330


def test_a_servers_batch_limit_is_found_and_remembered(mock):
    mock.max_batch = 10
    embedder, texts = connect(mock), [f"note {n}" for n in range(200)]
    assert embedder.embed(texts) == [mock.vector(text) for text in texts]
    assert sum(len(request.body["input"]) > 10 for request in mock.requests) == 4


def test_batch_size_is_kept_from_the_first_request(mock):
    connect(mock, batch_size=10).embed(["a"] * 25)
    assert [len(request.body["input"]) for request in mock.requests] == [10, 10, 5]


def test_a_text_past_the_servers_limit_gets_the_mean_of_its_halves(mock):
    mock.max_chars = 500
    embedder, start, end = connect(mock), "a" * 399 + " ", "b" * 402
    before, long, after = embedder.embed(["before", start + end, "after"])
    assert (before, after) == (mock.vector("before"), mock.vector("after"))
    halves = zip(mock.vector(start), mock.vector(end), strict=True)
    assert long == pytest.approx([(a + b) / 2 for a, b in halves])
    embedder.embed(["a"] * 96)
    assert len(mock.requests[-1].body["input"]) == 96


def test_a_long_text_stops_no_import_reembed_or_search(mock, db, tmp_path):
    mock.max_chars, long = 1000, "长文本 and more " * 900
    (tmp_path / "rows.json").write_text(json.dumps([{"text": "short"}, {"text": long}]))
    project = db.collective("remote", embedder=connect(mock, max_tokens=100_000))
    assert project.import_file(tmp_path / "rows.json").added.memories == 2
    assert project.reembed(connect(mock, "other", max_tokens=100_000)) == 2
    assert project.search(long, mode="vector")[0].experience.content == long


def test_a_text_that_is_refused_for_good_is_named_with_its_row(mock, db, tmp_path):
    mock.forbidden = "the third"
    (tmp_path / "rows.csv").write_text("text\nthe first\nthe second\nthe third\nthe fourth\n")
    project = db.collective("remote", embedder=connect(mock))
    with pytest.raises(EmbeddingError, match=r"rows.csv, line 4: .*not allowed.*'the third'"):
        project.import_file(tmp_path / "rows.csv")
    words = db.collective("words", embedder=None)
    _, third = (words.record(text).id for text in ("the third and more", "the third"))
    with pytest.raises(EmbeddingError, match=f"experience {third}: .*not allowed"):
        words.reembed(connect(mock))


def test_a_model_of_any_name_is_asked_to_shorten_once_it_gives_too_much(mock):
    mock.dimension, mock.shortens = 32, True
    embedder = connect(mock, "my-azure-deployment")
    assert embedder.embed(["a"]) + embedder.embed(["b"]) == [mock.vector(x)[:8] for x in "ab"]
    assert [request.body.get("dimensions") for request in mock.requests] == [None, 8, 8]


@pytest.mark.parametrize("second", [[], [error(400, "unknown field dimensions")]])
def test_a_model_that_cannot_shorten_is_reported_with_its_dimension(mock, second):
    mock.dimension = 32
    mock.script(Reply({"data": [{"embedding": mock.vector("a")}]}), *second)
    with pytest.raises(EmbeddingError, match="32 numbers, but dimension is 8"):
        connect(mock).embed(["a"])


def test_prefixes_are_sent_and_stored_and_make_another_embedder(mock, target):
    embedder = connect(mock, query_prefix="q: ", document_prefix="d: ")
    assert embedder.name != connect(mock).name == "openai:small@8"
    with hivemem.open(target) as db:
        db.collective("remote", embedder=embedder).record("tea")
    with hivemem.open(target) as db:
        db.collective("remote").search("drink")
    assert [request.body["input"] for request in mock.requests] == [["d: tea"], ["q: drink"]]


def test_a_recipe_of_release_1_gives_the_same_embedder(mock):
    stored = {"type": "openai", "model": "m", "dimension": 8, "base_url": mock.url, "timeout": 60.0}
    assert from_recipe(stored).name == "openai:m@8"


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
        (Reply({"error": {"code": "insufficient_quota"}}, 429), "insufficient_quota"),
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
        ("batch_size", 0),
        ("max_tokens", 1.5),
        ("query_prefix", None),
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
