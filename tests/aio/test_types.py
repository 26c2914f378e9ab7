"""`hivemem.aio` keeps up with the sync API, at run time and for editors."""

import ast
import asyncio
import inspect
import re
import subprocess
import sys
from pathlib import Path

import pytest

from hivemem import NotFoundError, aio
from scripts import api_list

ROOT = Path(__file__).parents[2]
TWINNED = {"__init__", "__repr__", "__enter__", "__exit__"}
ASYNC_TYPES = r"Awaitable\[|AsyncItera|Opening\[|^Database \| "
SAMPLE = """
from collections.abc import Sequence
from typing import assert_type

import hivemem
from hivemem import Change, Experience, Hit, Substrate, SubstrateProvider, aio
from hivemem.model.training import TrainingExample


async def rerank(query: str, hits: Sequence[Hit]) -> list[float]:
    return [hit.score for hit in hits]


async def main() -> None:
    async with aio.open("team.hive") as db:
        coder = (await db.collective("project")).as_agent("coder")
        assert_type(coder, aio.Collective)
        note = assert_type(await coder.record("text", tags=["a"]), Experience)
        assert_type(await coder.search("text", rerank=rerank), list[Hit])
        await coder.relations.list(note.id, direction="outgoing")
        async for change in coder.watch():
            assert_type(change, Change)
        async for example in coder.training.examples():
            assert_type(example, TrainingExample)
        async with coder.activity.working("task") as task:
            assert_type(task.task, str)
        async with db.replication.manager(await aio.open("b.hive"), direction="pull") as manager:
            await manager.sync_once()
        provider: SubstrateProvider = Substrate(db)
        assert_type(await provider.get_recent("project"), list[Experience])

        # In strict mode, an ignore that is not needed is an error.
        coder.count()  # type: ignore[unused-coroutine]
        await coder.record("text", tagz=["a"])  # type: ignore[call-arg]
        await coder.relations.list(direction="pull")  # type: ignore[arg-type]
"""


def public(kind):
    return {name for name in dir(kind) if not name.startswith("_")}


def parameters(function):
    found = inspect.signature(function).parameters.values()
    return [(one.name, one.kind, one.default) for one in found]


def types(function):
    """Its parameters' annotations and then its result's, as they are written."""
    node = api_list.source(function)
    given = [one.annotation for one in ast.walk(node.args) if isinstance(one, ast.arg)]
    return [ast.unparse(one).strip("'") for one in (*given, node.returns) if one]


@pytest.mark.parametrize("name", sorted(api_list.handles().keys() - {"Watch"}))
def test_each_handle_has_a_whole_twin(name):
    original, twin = api_list.handles()[name], getattr(aio, name)
    assert public(twin) == public(original)
    for member, function in inspect.getmembers(original, inspect.isfunction):
        if member.startswith("__"):
            assert member in TWINNED, f"{name}.{member} has no async form"
        elif not member.startswith("_"):
            method = getattr(twin, member)
            assert parameters(method) == parameters(function)
            assert inspect.getdoc(method) == inspect.getdoc(function)
            for given, original_type in zip(types(method), types(function), strict=True):
                assert given == original_type or re.search(ASYNC_TYPES, given), member
            if inspect.isgeneratorfunction(inspect.unwrap(function)):
                assert inspect.isgeneratorfunction(function), "return a handle with __enter__"
                assert types(method)[-1].startswith("AsyncIterator"), "annotate it as an Iterator"


def test_the_async_watch_offers_all_that_the_sync_one_does():
    assert public(aio.Watch) >= public(api_list.handles()["Watch"])


def test_a_traceback_leads_to_real_source():
    async def main():
        async with aio.open(":memory:") as db:
            await db.collectives.delete("missing")

    with pytest.raises(NotFoundError) as raised:
        asyncio.run(main())
    [frame] = [one for one in raised.traceback if one.path.match("aio/api/collectives.py")]
    assert frame.name == "delete"
    assert aio.Collectives.__module__ == "hivemem.aio"


def python(*arguments):
    done = subprocess.run([sys.executable, *arguments], cwd=ROOT, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr


def test_the_generated_source_has_not_drifted():
    python("scripts/generate_aio.py", "--check")


def test_the_types_accept_right_code_and_reject_wrong_code(tmp_path):
    (sample := tmp_path / "sample.py").write_text(SAMPLE, encoding="utf-8")
    python("-m", "mypy", "--follow-imports=silent", sample, Path(aio.__file__).parent)
