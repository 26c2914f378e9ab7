import asyncio
import json
import subprocess
import sys

import pytest
from opentelemetry import trace
from opentelemetry.sdk.trace import TracerProvider
from opentelemetry.sdk.trace.export import SimpleSpanProcessor
from opentelemetry.sdk.trace.export.in_memory_span_exporter import InMemorySpanExporter

import hivemem
from hivemem import NewExperience, ValidationError, aio
from tests.support.embedder import WordsEmbedder
from tests.support.replicas import sync

WORD = "quokka"
REPLY = json.dumps({"insights": [{"text": f"She keeps a {WORD}", "confidence": 0.9}]})


@pytest.fixture
def exporter():
    return InMemorySpanExporter()


@pytest.fixture
def provider(exporter):
    provider = TracerProvider(shutdown_on_exit=False)
    provider.add_span_processor(SimpleSpanProcessor(exporter))
    yield provider
    assert not [span for span in exporter.get_finished_spans() if WORD in span.to_json()]


def paths(exporter):
    """Each span's name, after those of its ancestors."""
    spans = {span.context.span_id: span for span in exporter.get_finished_spans()}

    def path(span):
        return f"{path(spans[span.parent.span_id])} > {span.name}" if span.parent else span.name

    return list(map(path, spans.values()))


def test_each_call_is_one_span_of_counts_under_the_callers(target, laptop, provider, exporter):
    tracer = provider.get_tracer("app")

    def llm(prompt):
        with tracer.start_as_current_span("model"):
            return REPLY

    with hivemem.open(target, tracing=provider) as db, tracer.start_as_current_span("request"):
        project = db.collective(f"user/{WORD}", embedder=WordsEmbedder()).as_agent(WORD)
        project.record(f"A {WORD} smiles", key=WORD, user=WORD, tags=[WORD])
        project.record_many(map(NewExperience, ["Rain in May", "Snow at night"]))
        project.search(WORD, k=2)
        project.context(WORD, similar=1)
        project.sessions.append(WORD, {"role": "user", "content": f"I keep a {WORD}"})
        project.dream(llm)
        report = sync(db, laptop)

    names = ("record", "record_many", "search", "context", "dream > model", "dream", "sync")
    assert paths(exporter) == [*(f"request > hivemem.{name}" for name in names), "request"]
    counts = {
        "record": {},
        "record_many": {"recorded": 2},
        "search": {"hits": 2},
        "context": {"hits": 1},
        "dream": {"sessions": 1, "added": 1, "removed": 0, "problems": 0},
        "sync": {"pulled": 0, "pushed": report.pushed, "refused": 0},
    }
    found = {span.name: dict(span.attributes) for span in exporter.get_finished_spans()}
    for name, own in counts.items():
        own |= {} if name == "sync" else {"collective.id": str(project.info.id)}
        expected = {f"hivemem.{key}": value for key, value in own.items()}
        expected |= {
            "db.system.name": "hivemem",
            "db.operation.name": name,
            "hivemem.backend": db.backend,
        }
        assert found[f"hivemem.{name}"] == expected


def test_reading_across_collectives_is_one_span(provider, exporter):
    with hivemem.open(":memory:", tracing=provider) as db:
        for name in ("shared", WORD):
            db.collective(name, embedder=None).record(WORD)
        both = db.across(["shared", WORD])
        both.search(WORD), both.context(WORD)
    assert paths(exporter)[2:] == ["hivemem.search", "hivemem.context"]
    assert [span.attributes["hivemem.hits"] for span in exporter.get_finished_spans()[2:]] == [2, 2]


def test_a_failure_is_marked_with_its_class_and_not_its_message(provider, exporter):
    with hivemem.open(":memory:", tracing=provider) as db:
        project = db.collective("project", embedder=None)
        with pytest.raises(ValidationError, match=WORD):
            project.record("text", tier=WORD)
        with pytest.raises(ValidationError, match=WORD):
            project.search("text", mode=WORD)
    assert paths(exporter) == ["hivemem.record", "hivemem.search"]
    for span in exporter.get_finished_spans():
        assert (span.status.is_ok, span.events) == (False, ())
        assert span.attributes["error.type"] == "ValidationError"


def test_concurrent_tasks_each_keep_their_own_spans(provider, exporter):
    tracer = provider.get_tracer("app")

    async def llm(prompt):
        with tracer.start_as_current_span("model"):
            return REPLY

    async def serve(db, name):
        with tracer.start_as_current_span(name):
            project = await db.collective(name, embedder=None)
            await project.record(WORD)
            await project.sessions.append("chat", {"role": "user", "content": WORD})
            await project.dream(llm)

    async def main():
        async with aio.open(":memory:", tracing=provider) as db:
            await asyncio.gather(serve(db, "a"), serve(db, "b"))

    asyncio.run(main())
    below = ("", " > hivemem.dream", " > hivemem.dream > model", " > hivemem.record")
    assert sorted(paths(exporter)) == [name + path for name in "ab" for path in below]


@pytest.mark.parametrize(
    ("tracing", "variable", "spans"),
    [(None, "", 0), (None, "1", 1), (False, "1", 0), (True, "", 1)],
)
def test_the_global_provider_is_used_only_on_request(
    monkeypatch, provider, exporter, tracing, variable, spans
):
    monkeypatch.setattr(trace, "get_tracer_provider", lambda: provider)
    monkeypatch.setenv("HIVEMEM_TRACING", variable)
    with hivemem.open(":memory:", tracing=tracing) as db:
        db.collective("project", embedder=None).record(WORD)
    assert len(exporter.get_finished_spans()) == spans


def test_a_wrong_request_is_refused_before_a_file_is_made(monkeypatch, tmp_path):
    with pytest.raises(ValidationError, match="TracerProvider"):
        hivemem.open(tmp_path / "a.hive", tracing="yes")
    monkeypatch.setitem(sys.modules, "opentelemetry", None)
    with pytest.raises(ValidationError, match=r"hivemem\[tracing\]"):
        hivemem.open(tmp_path / "a.hive", tracing=True)
    assert not list(tmp_path.iterdir())


def test_nothing_of_opentelemetry_is_imported_while_it_is_off():
    program = """if True:
        import sys, hivemem
        project = hivemem.open(":memory:").collective("project", embedder=None)
        project.record("text"), project.search("text"), project.context("text"), project.dream()
        assert "opentelemetry" not in sys.modules
    """
    subprocess.run([sys.executable, "-c", program], check=True)
