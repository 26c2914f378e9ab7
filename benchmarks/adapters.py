"""Each adapter's get and put, beside the core calls beneath it."""

import asyncio
import time
from collections.abc import Awaitable, Callable
from pathlib import Path
from typing import Any

from langchain_core.embeddings import Embeddings
from langgraph.checkpoint.base import empty_checkpoint

import hivemem
from benchmarks import timing
from benchmarks.timing import in_turns, milliseconds, report
from benchmarks.workload import Workload
from hivemem import Collective, NewExperience
from hivemem.adapters.langchain import HivememVectorStore
from hivemem.adapters.langgraph import HivememSaver, HivememStore
from hivemem.adapters.openai_agents import HivememSession

CALLS = 300


class Lookup(Embeddings):
    """Costs nothing, so that a model's time does not hide the adapter's."""

    def __init__(self, workload: Workload) -> None:
        pairs = zip(workload.questions, workload.queries.tolist(), strict=True)
        self._vectors = {text.strip(): vector for text, vector in pairs}
        self._other = workload.queries[0].tolist()

    def embed_query(self, text: str) -> list[float]:
        return self._vectors.get(text, self._other)

    def embed_documents(self, texts: list[str]) -> list[list[float]]:
        return list(map(self.embed_query, texts))


def measure(size: int, folder: Path) -> None:
    workload = Workload(size)
    with hivemem.open(folder / "adapters.hive") as db:
        project = db.collective("bench", dimension=workload.vectors.shape[1])
        project.record_many(
            NewExperience(row.text, key=f"{row.number}", embedding=row.vector)
            for row in workload.rows()
        )
        texts = workload.questions[:CALLS]
        _stores(project, texts, Lookup(workload))
        _saver(project, texts)
        asyncio.run(_session(project, texts))


def _stores(project: Collective, texts: list[str], model: Lookup) -> None:
    index: Any = {"dims": project.info.dimension, "embed": model, "fields": ["text"]}
    store, documents = HivememStore(project, index=index), HivememVectorStore(project, model)

    def record(key: str, text: str) -> object:
        vector = model.embed_query(text)
        return project.record(text, key=key, embedding=vector, metadata={"text": text})

    _compare(
        "LangGraph store put",
        lambda at: store.put(("notes",), f"{at}", {"text": texts[at]}),
        lambda at: record(f"item {at}", texts[at]),
    )
    _compare(
        "LangGraph store get",
        lambda at: store.get(("notes",), f"{at}"),
        lambda at: project.get_by_key(f"item {at}"),
    )
    _compare(
        "LangChain add_texts",
        lambda at: documents.add_texts([texts[at]], [{"text": texts[at]}], ids=[f"theirs {at}"]),
        lambda at: record(f"ours {at}", texts[at]),
    )
    _compare(
        "LangChain get_by_ids",
        lambda at: documents.get_by_ids([f"theirs {at}"]),
        lambda at: project.get_by_key(f"ours {at}"),
    )


def _saver(project: Collective, texts: list[str]) -> None:
    saver, checkpoints, state = HivememSaver(project), project.checkpoints, {"log": texts[:20]}
    thread: Any = {"configurable": {"thread_id": "graph", "checkpoint_ns": ""}}
    steps: list[Any] = [empty_checkpoint() | {"channel_values": state} for _ in range(CALLS)]
    configs: list[Any] = []
    _compare(
        "LangGraph checkpointer put",
        lambda at: configs.append(saver.put(thread, steps[at], {"step": at}, {})),
        lambda at: checkpoints.save("core", state, label=f"{at}"),
    )
    _compare(
        "LangGraph checkpointer get, by id",
        lambda at: saver.get_tuple(configs[at]),
        lambda at: checkpoints.list("core", label=f"{at}"),
    )
    _compare(
        "LangGraph checkpointer get, latest (two core calls)",
        lambda _: saver.get_tuple(thread),
        lambda _: (checkpoints.latest("core"), checkpoints.list("core", label="0")),
    )


async def _session(project: Collective, texts: list[str]) -> None:
    session, sessions = HivememSession("sdk", project), hivemem.aio.Collective(project).sessions
    items: list[Any] = [[{"role": "user", "content": text}] for text in texts]
    await _compare_awaited(
        "OpenAI Agents add_items",
        lambda at: session.add_items(items[at]),
        lambda at: sessions.append("core", items[at]),
    )
    await _compare_awaited(
        "OpenAI Agents get_items",
        lambda _: session.get_items(20),
        lambda _: sessions.load("core", 20),
    )


def _compare(name: str, adapter: Callable[[int], object], core: Callable[[int], object]) -> None:
    taken = in_turns({"adapter": adapter, "core": core}, range(CALLS))
    report(f"{name}, p50", milliseconds(taken["adapter"]), "ms", milliseconds(taken["core"]))


async def _compare_awaited(name: str, *calls: Callable[[int], Awaitable[object]]) -> None:
    adapter, core = taken = list[float](), list[float]()
    for start in range(0, CALLS, timing.TURN):
        for call, own in zip(calls, taken, strict=True):
            for at in range(start, start + timing.TURN):
                began = time.perf_counter()
                await call(at)
                own.append(time.perf_counter() - began)
    report(f"{name}, p50", milliseconds(adapter), "ms", milliseconds(core))
