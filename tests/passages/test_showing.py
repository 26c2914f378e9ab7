"""Briefings, MCP replies and the CLI show the passages that match."""

import json

import pytest
from mcp import Client

import hivemem
from hivemem import NewExperience
from hivemem.cli import main
from hivemem.mcp.server import build
from tests.support.long_texts import FACT, QUESTION, WindowedEmbedder, filler, report

SECOND = "In a wet year the rooftop hives gave no honey."


@pytest.fixture(params=[WindowedEmbedder(), None], ids=["passages", "keywords only"])
def notes(request):
    notes = hivemem.open(":memory:").collective("notes", embedder=request.param)
    notes.record(f"{report()}\n\n{report(SECOND, seed=7)}")
    notes.record_many(NewExperience(f"{filler(8, seed=n)} Jars.") for n in range(25))
    return notes


@pytest.fixture
def anyio_backend():
    return "asyncio"


def test_a_briefing_gives_its_budget_to_the_best_passages(notes):
    context = notes.context(QUESTION)
    text = context.render(400)
    first = text.splitlines()[1]
    assert first.index(FACT) < first.index(" … ") < first.index(SECOND)
    assert "(cut short)" in first
    assert FACT in context.render(150)
    for budget in range(0, 1500, 37):
        assert len(context.render(budget).encode()) <= 3 * budget
    assert json.dumps(context.similar[0].experience.content) in context.render(None)


@pytest.mark.parametrize(
    ("dull", "fact", "question"),
    [
        ("Nothing else was said. ", "The boiler code is 4471.", "Boiler code?"),
        ("Больше ничего не было. ", "Код котла: 4471.", "какой код котла"),
        ("没有其他事情发生。", "锅炉密码是4471。", "锅炉密码"),
    ],
)
def test_a_short_text_that_must_be_cut_keeps_its_match(dull, fact, question):
    notes = hivemem.open(":memory:").collective("notes", embedder=None)
    notes.record(dull * 22 + fact + dull * 8)
    assert "4471" in notes.context(question).render(150)


@pytest.mark.anyio
async def test_mcp_replies_hold_the_matches(notes):
    async with Client(build(lambda request: notes)) as client:
        for tool in ("search", "context"):
            result = await client.call_tool(tool, {"query": QUESTION})
            text = result.content[0].text
            assert FACT in text and SECOND in text and len(text.encode()) <= 6000
        result = await client.call_tool("search", {"query": QUESTION, "max_tokens": 300})
        [first, *_] = result.structured_content["memories"]
        assert FACT in first["content"] and first["cut"]


def test_the_cli_prints_the_passage(tmp_path, capsys):
    def run(*args):
        with pytest.raises(SystemExit):
            main([*args, "--db", str(tmp_path / "a.hive")])
        return capsys.readouterr().out

    with hivemem.open(tmp_path / "a.hive") as db:
        db.collective("default", embedder=None).record(report())
    assert FACT in (table := run("search", QUESTION)) and len(table) < 600
    [hit] = json.loads(run("search", QUESTION, "--json"))
    passage = hit["passage"]
    assert hit["content"] == report()
    assert FACT in passage["text"] == report()[passage["start"] : passage["end"]]
    assert FACT in run("context", QUESTION, "--max-tokens", "200")
