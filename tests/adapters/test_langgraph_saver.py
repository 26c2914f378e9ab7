"""The checkpointer: LangGraph's conformance suite, and real graphs."""

import operator
from typing import Annotated, TypedDict

import pytest
from langgraph.channels.delta import DeltaChannel
from langgraph.checkpoint.base import BaseCheckpointSaver, empty_checkpoint
from langgraph.checkpoint.conformance import checkpointer_test, validate
from langgraph.checkpoint.memory import InMemorySaver
from langgraph.graph import START, StateGraph
from langgraph.types import Command, interrupt

import hivemem
from hivemem.adapters.langgraph import HivememSaver, HivememStore
from tests.support.processes import elsewhere

pytestmark = pytest.mark.anyio

THREAD = {"configurable": {"thread_id": "t", "checkpoint_ns": ""}}


class State(TypedDict):
    log: Annotated[list, operator.add]


def approval(saver, store=None):
    """Two nodes side by side. One finishes, and the other waits in a subgraph for an answer."""

    def draft(state, runtime):
        if runtime.store:
            count = len(runtime.store.search(("drafts",)))
            runtime.store.put(("drafts",), f"{count}", {"text": "Dear all"})
        return {"log": [b"\0draft"]}

    inner = StateGraph(State).add_node("ask", lambda state: {"log": [interrupt("Send?")]})
    graph = StateGraph(State).add_node(draft)
    graph.add_node("review", inner.add_edge(START, "ask").compile())
    graph.add_edge(START, "draft").add_edge(START, "review")
    return graph.compile(saver, store=store)


def run_in(target, given):
    db = hivemem.open(target)  # Never closed: the process is killed.
    notes = db.collective("notes", embedder=None)
    result = approval(HivememSaver(notes), HivememStore(notes)).invoke(given, THREAD)
    return result["log"], notes.count()


def history(graph, **options):
    steps = graph.get_state_history(THREAD, **options)
    return [(step.values, step.next, step.metadata["step"]) for step in steps]


def through_sync(saver):
    """A saver whose async methods, which are all that the suite calls, call the sync ones."""

    def calling(name):
        async def method(self, *args, **options):
            return getattr(saver, name)(*args, **options)

        return method

    async def alist(self, *args, **options):
        for one in saver.list(*args, **options):
            yield one

    names = ["get_tuple", "put", "put_writes", "delete_thread", "delete_for_runs", "copy_thread"]
    methods = {f"a{name}": calling(name) for name in [*names, "prune"]}
    return type("Sync", (BaseCheckpointSaver,), {**methods, "alist": alist})()


@pytest.mark.parametrize("style", [lambda saver: saver, through_sync], ids=["async", "sync"])
async def test_all_eight_capabilities_conform(project, style):
    @checkpointer_test(name="hivemem")
    async def saver():
        yield style(HivememSaver(project))

    results = (await validate(saver)).results.values()
    assert [(one.detected, one.passed, one.failures) for one in results] == [(True, True, [])] * 8


def test_a_graph_resumes_in_a_new_process_without_repeating_work(target):
    assert elsewhere(run_in, target, {"log": []}) == ([b"\0draft"], 1)
    assert elsewhere(run_in, target, Command(resume="yes")) == ([b"\0draft", "yes"], 1)


async def test_history_and_forks_agree_with_langgraphs_own_saver(project):
    seen = []
    for graph in (approval(HivememSaver(project)), approval(InMemorySaver())):
        await graph.ainvoke({"log": []}, THREAD)
        await graph.ainvoke(Command(resume="yes"), THREAD)
        first = [step async for step in graph.aget_state_history(THREAD)][-2]
        graph.invoke(None, graph.update_state(first.config, {"log": ["edited"]}))
        seen.append([history(graph), history(graph, limit=2, filter={"source": "loop"})])
    assert seen[0] == seen[1]


def test_a_thread_moved_from_another_saver_in_any_order_goes_on(project):
    theirs, ours = InMemorySaver(), HivememSaver(project)
    approval(theirs).invoke({"log": []}, THREAD)
    for step in theirs.list(None):  # The newest comes first.
        root = {"configurable": {**step.config["configurable"], "checkpoint_id": None}}
        ours.put(step.parent_config or root, step.checkpoint, step.metadata, {})
    assert ours.get_tuple(THREAD).checkpoint == theirs.get_tuple(THREAD).checkpoint
    assert [one.config for one in ours.list(THREAD)] == [one.config for one in theirs.list(THREAD)]
    assert approval(ours).invoke(Command(resume="yes"), THREAD) == {"log": [b"\0draft", "yes"]}


async def test_a_long_thread_is_listed_by_id_and_as_last_put(project):
    saver, ids = HivememSaver(project), [f"{n:03}" for n in range(120)]
    for id in [*ids[:60], *ids[70:], *ids[60:70], ids[5]]:
        saver.put(THREAD, {**empty_checkpoint(), "id": id}, {"step": 0}, {})
    saver.put(THREAD, {**empty_checkpoint(), "id": ids[5]}, {"step": 1}, {})
    assert [one.checkpoint["id"] async for one in saver.alist(THREAD)] == ids[::-1]
    assert [one.checkpoint["id"] for one in saver.list(THREAD, filter={"step": 1})] == [ids[5]]
    assert saver.get(THREAD)["id"] == ids[-1]


def test_pruning_keeps_what_a_delta_channel_is_rebuilt_from(project):
    def extended(log, batches):
        return [*(log or []), *(one for batch in batches for one in batch)]

    class Deltas(TypedDict):
        log: Annotated[list, DeltaChannel(extended, snapshot_frequency=5)]

    saver = HivememSaver(project)
    builder = StateGraph(Deltas).add_node("echo", lambda state: {"log": ["echo"]})
    graph, log = builder.add_edge(START, "echo").compile(saver), []
    for turn in range(7):
        graph.invoke({"log": [turn]}, THREAD)
        log += [turn, "echo"]
        saver.prune(["t"])
        assert graph.get_state(THREAD).values == {"log": log}
    assert len(list(saver.list(THREAD))) < 10


def test_agents_threads_and_other_checkpoints_are_kept_apart(project):
    own = project.checkpoints.save("t", {"mine": True})
    ann, bob, owner = map(HivememSaver, (project.as_agent("ann"), project.as_agent("bob"), project))
    ann.put(THREAD, empty_checkpoint(), {"run_id": "r"}, {})
    for other in (bob, owner):
        assert (other.get(THREAD), list(other.list(None))) == (None, [])
        other.delete_thread("t")
        other.delete_for_runs(["r"])
    assert len(list(ann.list(None))) == 1
    ann.delete_thread("t")
    assert project.checkpoints.list() == [own]


def test_a_state_past_the_limit_is_refused_and_the_thread_keeps_its_last(project):
    saver = HivememSaver(project)

    def put(size):
        checkpoint = {**empty_checkpoint(), "channel_values": {"file": bytes(size)}}
        saver.put(THREAD, {**checkpoint, "channel_versions": {"file": 1}}, {}, {"file": 1})

    put(fitting := (12 << 20) - 4096)
    with pytest.raises(hivemem.ValidationError, match="over the limit"):
        put(12 << 20)
    [kept] = saver.list(THREAD)
    assert kept.checkpoint["channel_values"] == {"file": bytes(fitting)}
