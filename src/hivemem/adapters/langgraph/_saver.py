"""LangGraph's checkpointer, on a collective's checkpoints.

A graph's thread is a thread there. Each namespace has a branch of checkpoints and a branch of
pending writes, and every entry is labelled with LangGraph's id for the checkpoint.
"""

import builtins
from base64 import b64decode, b64encode
from collections.abc import AsyncIterator, Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import islice
from typing import Any

from langchain_core.runnables import RunnableConfig
from langgraph.checkpoint.base import (
    WRITES_IDX_MAP,
    BaseCheckpointSaver,
    ChannelVersions,
    Checkpoint,
    CheckpointMetadata,
    CheckpointTuple,
    PendingWrite,
    get_checkpoint_id,
    get_checkpoint_metadata,
    writes_sort_key,
)
from langgraph.checkpoint.serde.base import SerializerProtocol

from hivemem import Checkpoint as Entry
from hivemem import NotFoundError
from hivemem.adapters._base import Adapter, Target
from hivemem.adapters.langgraph._paging import paged
from hivemem.adapters.langgraph._thread_users import ThreadUsers
from hivemem.model import validate
from hivemem.model.checkpoint import LANGGRAPH_THREAD as THREAD

STEPS, WRITES = "steps:", "writes:"
"""What the names of branches start with."""
PAGE = 50  # Checkpoints in one read. Few, since each holds a whole state and callers stop early.


class HivememSaver(Adapter, BaseCheckpointSaver[Any]):
    """A LangGraph checkpointer, which keeps a graph's threads in a collective's checkpoints.

    If the target is an agent's handle, the saver sees only that agent's threads.

    Args:
        target: A path, a PostgreSQL URL, a database or a collective.
        collective: The name of the collective to use, which is `"default"` by default.
        serde: The serialiser for a graph's state. The default is LangGraph's own.
        user: The end user whose threads these are, so that `users.erase` finds them.
    """

    def __init__(
        self,
        target: Target,
        *,
        collective: str | None = None,
        serde: SerializerProtocol | None = None,
        user: str | None = None,
    ) -> None:
        BaseCheckpointSaver.__init__(self, serde=serde)
        Adapter.__init__(self, target, collective, user=user)
        self._entries = self.collective.checkpoints
        self._thread_users = ThreadUsers(self.collective)

    def get_tuple(self, config: RunnableConfig) -> CheckpointTuple | None:
        thread, namespace = _address(config)
        if id := get_checkpoint_id(config):
            return self._tuple(thread, namespace, id)
        head = self._entries.latest(thread, branch=STEPS + namespace)
        if head and head.state["highest"] != head.label:
            head = next(self._steps(thread, namespace), None)
        return self._tuple(thread, namespace, _id(head)) if head else None

    def list(
        self,
        config: RunnableConfig | None,
        *,
        filter: dict[str, Any] | None = None,
        before: RunnableConfig | None = None,
        limit: int | None = None,
    ) -> Iterator[CheckpointTuple]:
        given = config.get("configurable", {}) if config else {}
        thread = _thread(given["thread_id"]) if "thread_id" in given else None
        only, bound = given.get("checkpoint_id"), get_checkpoint_id(before) if before else None
        found = (
            self._tuple(step.thread, _namespace(step), _id(step))
            for step in self._steps(thread, given.get("checkpoint_ns"))
            if (not only or step.label == only)
            and (not bound or _id(step) < bound)
            and (not filter or self._has(step, filter))
        )
        return islice((one for one in found if one), limit)

    def put(
        self,
        config: RunnableConfig,
        checkpoint: Checkpoint,
        metadata: CheckpointMetadata,
        new_versions: ChannelVersions,
    ) -> RunnableConfig:
        thread, namespace = _address(config)
        state = {
            "parent": get_checkpoint_id(config),
            "checkpoint": self._dumped(checkpoint),
            "metadata": self._dumped(get_checkpoint_metadata(config, metadata)),
        }
        self._thread_users.set(thread, self.user)
        self._save(thread, STEPS + namespace, checkpoint["id"], state)
        return _config(thread, namespace, checkpoint["id"])

    def put_writes(
        self,
        config: RunnableConfig,
        writes: Sequence[tuple[str, Any]],
        task_id: str,
        task_path: str = "",
    ) -> None:
        thread, namespace = _address(config)
        dumped = [
            [WRITES_IDX_MAP.get(channel, at), channel, self._dumped(value)]
            for at, (channel, value) in enumerate(writes)
        ]
        state = {"task": task_id, "path": task_path, "writes": dumped}
        self._save(thread, WRITES + namespace, config["configurable"]["checkpoint_id"], state)

    def delete_thread(self, thread_id: str) -> None:
        self._entries.delete_thread(_thread(thread_id))
        self._thread_users.remove(_thread(thread_id))

    def delete_for_runs(self, run_ids: Sequence[str]) -> None:
        if runs := set(map(str, validate.several("run_ids", run_ids))):
            matches = {
                (entry.thread, _namespace(entry), _id(entry))
                for entry in self._listed()
                if entry.branch.startswith(STEPS)
                and str(self._loaded(entry.state["metadata"]).get("run_id")) in runs
            }
            for thread, namespace, id in matches:
                # The checkpoint goes last, since a second try finds the writes through it.
                entries = self._labelled(thread, namespace, id)
                self._erase(sorted(entries, key=lambda one: one.branch.startswith(STEPS)))

    def copy_thread(self, source_thread_id: str, target_thread_id: str) -> None:
        source, target = _thread(source_thread_id), _thread(target_thread_id)
        self._thread_users.set(target, self._thread_users.get(source) or self.user)
        for entry in reversed([*self._listed(source)]):
            self._save(target, entry.branch, _id(entry), entry.state)

    def prune(self, thread_ids: Sequence[str], *, strategy: str = "keep_latest") -> None:
        """Drop the old checkpoints of these threads.

        `"keep_latest"` also keeps the earlier ones that a `DeltaChannel` is rebuilt from.
        """
        validate.choice("strategy", strategy, ("keep_latest", "delete"))
        for thread_id in validate.several("thread_ids", thread_ids):
            if strategy == "delete":
                self.delete_thread(thread_id)
                continue
            thread, entries = _thread(thread_id), [*self._listed(_thread(thread_id))]
            for namespace in set(map(_namespace, entries)):
                kept = [*self._needed(thread, namespace)]
                # Writes can arrive before their checkpoint, so those past the latest stay.
                self._erase(
                    entry
                    for entry in entries
                    if kept and _namespace(entry) == namespace
                    if _id(entry) < kept[0] and entry.label not in kept
                )

    def get_next_version(self, current: int | str | None, channel: None) -> int | str:
        # Threads that were copied from LangGraph's own savers have strings for versions.
        if isinstance(current, str):
            return f"{int(current.partition('.')[0]) + 1:032}"
        return (current or 0) + 1

    async def aget_tuple(self, config: RunnableConfig) -> CheckpointTuple | None:
        return await self._off_loop(self.get_tuple, config)

    async def alist(
        self,
        config: RunnableConfig | None,
        *,
        filter: dict[str, Any] | None = None,
        before: RunnableConfig | None = None,
        limit: int | None = None,
    ) -> AsyncIterator[CheckpointTuple]:
        found = await self._off_loop(self.list, config, filter=filter, before=before, limit=limit)
        while page := await self._off_loop(_next_page, found):
            for one in page:
                yield one

    async def aput(
        self,
        config: RunnableConfig,
        checkpoint: Checkpoint,
        metadata: CheckpointMetadata,
        new_versions: ChannelVersions,
    ) -> RunnableConfig:
        return await self._off_loop(self.put, config, checkpoint, metadata, new_versions)

    async def aput_writes(
        self,
        config: RunnableConfig,
        writes: Sequence[tuple[str, Any]],
        task_id: str,
        task_path: str = "",
    ) -> None:
        await self._off_loop(self.put_writes, config, writes, task_id, task_path)

    async def adelete_thread(self, thread_id: str) -> None:
        await self._off_loop(self.delete_thread, thread_id)

    async def adelete_for_runs(self, run_ids: Sequence[str]) -> None:
        await self._off_loop(self.delete_for_runs, run_ids)

    async def acopy_thread(self, source_thread_id: str, target_thread_id: str) -> None:
        await self._off_loop(self.copy_thread, source_thread_id, target_thread_id)

    async def aprune(self, thread_ids: Sequence[str], *, strategy: str = "keep_latest") -> None:
        await self._off_loop(self.prune, thread_ids, strategy=strategy)

    def _save(self, thread: str, branch: str, id: str, state: dict[str, Any]) -> None:
        if branch.startswith(STEPS):
            # LangGraph orders by id, and a branch by arrival. `highest` is the greatest id so far.
            head = self._entries.latest(thread, branch=branch)
            state = {**state, "highest": max(id, head.state["highest"]) if head else id}
        self._entries.save(thread, state, branch=branch, label=id)

    def _steps(self, thread: str | None, namespace: str | None) -> Iterator[Entry]:
        """Each checkpoint as last put, highest id first. One branch is read only as needed."""
        branch = None if namespace is None else STEPS + namespace
        seen, waiting = set(), []
        for entry in self._listed(thread, branch):
            place = (entry.thread, entry.branch, entry.label)
            if entry.branch.startswith(STEPS) and place not in seen:
                seen.add(place)
                waiting.append(entry)
                if thread and branch and entry.state["highest"] == entry.label:
                    waiting.sort(key=_id)
                    while waiting and _id(waiting[-1]) >= _id(entry):
                        yield waiting.pop()
        yield from sorted(waiting, key=_id, reverse=True)

    def _listed(self, thread: str | None = None, branch: str | None = None) -> Iterator[Entry]:
        return filter(self._is_own, paged(self._entries.list, thread, branch=branch, limit=PAGE))

    def _labelled(self, thread: str, namespace: str, id: str) -> builtins.list[Entry]:
        """A checkpoint and its writes, newest first."""
        entries = self._entries.list(thread, label=id)
        return [one for one in entries if self._is_own(one) and _namespace(one) == namespace]

    def _is_own(self, entry: Entry) -> bool:
        """The owner's lists hold agents' threads too."""
        return entry.agent == self.collective.agent and entry.thread.startswith(THREAD)

    def _tuple(self, thread: str, namespace: str, id: str) -> CheckpointTuple | None:
        entries = self._labelled(thread, namespace, id)
        state = next((one.state for one in entries if one.branch.startswith(STEPS)), None)
        if state is None:
            return None
        return CheckpointTuple(
            _config(thread, namespace, id),
            self._loaded(state["checkpoint"]),
            self._loaded(state["metadata"]),
            _config(thread, namespace, state["parent"]) if state["parent"] else None,
            self._pending(one.state for one in entries[::-1] if one.branch.startswith(WRITES)),
        )

    def _pending(self, states: Iterable[dict[str, Any]]) -> builtins.list[PendingWrite]:
        """A repeated write is ignored, unless it is a special one, with a negative index."""
        kept = {}
        for state in states:
            task = state["task"]
            for at, channel, value in state["writes"]:
                if at < 0 or (task, at) not in kept:
                    kept[task, at] = (writes_sort_key(state["path"], task, at), channel, value)
        ordered = sorted(kept.items(), key=lambda pair: pair[1][0])
        return [(task, channel, self._loaded(value)) for (task, _), (_, channel, value) in ordered]

    def _needed(self, thread: str, namespace: str) -> Iterator[str]:
        """The latest checkpoint's id, and its ancestors' back to each delta channel's snapshot."""
        step = self.get_tuple(_config(thread, namespace, None))
        unseeded = set(step.metadata.get("counters_since_delta_snapshot") or ()) if step else set()
        while step:
            yield step.checkpoint["id"]
            unseeded -= step.checkpoint["channel_values"].keys()
            step = self.get_tuple(step.parent_config) if unseeded and step.parent_config else None

    def _erase(self, entries: Iterable[Entry]) -> None:
        for entry in entries:
            with suppress(NotFoundError):  # Another process got there first.
                self._entries.delete(entry.id)

    def _has(self, step: Entry, wanted: dict[str, Any]) -> bool:
        metadata = self._loaded(step.state["metadata"])
        return all(metadata.get(field) == value for field, value in wanted.items())

    def _dumped(self, value: object) -> builtins.list[str]:
        kind, data = self.serde.dumps_typed(value)
        return [kind, b64encode(data).decode()]

    def _loaded(self, dumped: Sequence[str]) -> Any:
        kind, data = dumped
        return self.serde.loads_typed((kind, b64decode(data)))


def _thread(thread_id: object) -> str:
    return f"{THREAD}{thread_id}"


def _address(config: RunnableConfig) -> tuple[str, str]:
    given = config["configurable"]
    return _thread(given["thread_id"]), given.get("checkpoint_ns") or ""


def _config(thread: str, namespace: str, id: str | None) -> RunnableConfig:
    given = {"thread_id": thread.removeprefix(THREAD), "checkpoint_ns": namespace}
    return {"configurable": {**given, "checkpoint_id": id}}


def _namespace(entry: Entry) -> str:
    return entry.branch.partition(":")[2]


def _id(entry: Entry) -> str:
    return entry.label or ""


def _next_page(found: Iterator[CheckpointTuple]) -> list[CheckpointTuple]:
    return list(islice(found, PAGE))
