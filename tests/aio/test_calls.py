"""Async calls: the same results as the sync ones, with the event loop left free."""

import asyncio
import contextvars
import inspect
import threading

import pytest

import hivemem
from hivemem import NewExperience, NotFoundError, StorageError, ValidationError, aio
from hivemem.aio import workers
from tests.support.embedder import WordsEmbedder
from tests.support.processes import PATIENCE


@pytest.fixture
def memory(db, project, monkeypatch):
    """The twin of `project`. A transaction on a thread that runs an event loop fails the test."""
    engine = db._store.engine

    def off_the_loop(begin):
        def guarded():
            with pytest.raises(RuntimeError):
                asyncio.get_running_loop()
            return begin()

        return guarded

    for name in ("read", "write"):
        monkeypatch.setattr(engine, name, off_the_loop(getattr(engine, name)))
    return aio.Collective(project)


def run(coroutine):
    return asyncio.run(asyncio.wait_for(coroutine, PATIENCE))


def handles_under(handle):
    yield handle
    for name, _ in inspect.getmembers(type(handle), lambda member: isinstance(member, property)):
        if isinstance(value := getattr(handle, name), aio.handle.Handle):
            yield from handles_under(value)


def test_open_is_awaited_or_entered(target):
    async def main():
        async with aio.open(target, durability="fast") as db:
            notes = await db.collective("notes", embedder=None)
            note = await notes.as_agent("ann").record("one")
            with pytest.raises(NotFoundError):
                await db.collectives.delete("missing")
        with pytest.raises(StorageError):
            await notes.count()
        db = await aio.open(target, read_only=True)
        assert await (await db.collectives.get("notes")).list() == [note]
        await db.close()
        with pytest.raises(ValidationError, match="durability"):
            await aio.open(target, durability="none")

    run(main())


def test_every_reading_call_agrees_with_its_sync_twin(db, project, memory):
    project.record("one")
    project.checkpoints.save("job")

    async def main():
        found = {}
        for handle in (*handles_under(memory), *handles_under(aio.Database(db))):
            for name in {"list", "count", "changes", "head", "peers", "groups"} & {*dir(handle)}:
                parameters = inspect.signature(getattr(handle, name)).parameters.values()
                if all(one.default is not one.empty for one in parameters):
                    found[getattr(handle._sync, name)] = await getattr(handle, name)()
        return found

    found = run(main())
    assert len(found) > 10
    assert found == {call: call() for call in found}


def test_blocked_writes_hold_up_neither_the_loop_nor_reads(db, memory):
    entered, release = threading.Event(), threading.Event()

    class Slow(WordsEmbedder):
        def embed(self, texts):
            entered.set()
            assert release.wait(PATIENCE)
            return super().embed(texts)

    slow = aio.Collective(db.collective("slow", embedder=Slow()))
    count = workers.LANE_THREADS * 3

    async def main():
        writes = asyncio.gather(*(slow.record(f"note {n}") for n in range(count)))
        await asyncio.to_thread(entered.wait)
        assert await slow.count() == 0
        release.set()
        await writes
        assert await slow.count() == count

    run(main())


def test_arguments_may_be_async_and_see_the_callers_context(memory):
    request = contextvars.ContextVar("request")

    async def notes():
        for text in ("red fox", "red hen"):
            yield NewExperience(text)

    async def rerank(query, hits):
        assert await memory.search(query)
        return [float(request.get() in hit.experience.content) for hit in hits]

    async def main():
        await memory.record_many(notes())
        for animal in ("fox", "hen"):
            request.set(animal)
            [best, _] = await memory.search("red", rerank=rerank)
            assert best.experience.content == f"red {animal}"

    run(main())


def test_cancelling_a_streamed_batch_stores_none_of_it(project, memory):
    async def main():
        stalled, stopped = asyncio.Event(), asyncio.Event()

        async def notes():
            yield NewExperience("first")
            stalled.set()
            try:
                await asyncio.Future()
            finally:
                stopped.set()

        batch = asyncio.create_task(memory.record_many(notes()))
        await stalled.wait()
        batch.cancel()
        await stopped.wait()
        await memory.record("after")

    run(main())
    assert [one.content for one in project.list()] == ["after"]


def test_context_managers_are_async(memory):
    async def main():
        async with memory.as_agent("ann").activity.working("review") as task:
            assert await memory.activity.list() == [task]
        assert await memory.activity.list() == []

    run(main())


def test_an_async_database_is_a_replication_target(db, project, memory):
    db.collective("notes", embedder=None).record("one")

    async def main():
        async with (
            aio.open(":memory:") as copy,
            aio.Database(db).replication.manager(copy, collectives=["notes"]) as manager,
        ):
            await manager.sync_once()
            return await (await copy.collective("notes")).list()

    assert [one.content for one in run(main())] == ["one"]


def test_a_watch_starts_at_the_call_however_late_its_thread_runs(memory, monkeypatch):
    recorded, begin = threading.Event(), hivemem.api.watch.Watch.__init__

    def late(*arguments):
        assert recorded.wait(PATIENCE)
        begin(*arguments)

    monkeypatch.setattr(hivemem.api.watch.Watch, "__init__", late)

    async def main():
        await memory.record("before")
        changes = memory.watch(timeout=0)
        note = await memory.record("after")
        recorded.set()
        assert [change.id async for change in changes] == [note.id]

    run(main())


def test_cancelled_waits_lose_no_change(memory):
    async def main():
        async with memory.watch() as changes:
            for turns in range(10):
                wait = asyncio.ensure_future(anext(changes))
                note = await memory.record("note") if turns % 2 else None
                for _ in range(turns):
                    await asyncio.sleep(0)
                wait.cancel()
                await asyncio.wait([wait])
                note = note or await memory.record("note")
                change = await anext(changes) if wait.cancelled() else wait.result()
                assert change.id == note.id

    run(main())


def test_many_watches_share_a_few_threads_which_end_with_the_database(target):
    before = set(threading.enumerate())

    async def main():
        async with aio.open(target, durability="fast") as db:
            notes = await db.collective("notes", embedder=None)
            waits = asyncio.gather(*[anext(await notes.watch()) for _ in range(50)])
            note = await notes.record("one")
            assert {change.id for change in await waits} == {note.id}
            return {one for one in threading.enumerate() if one.name.startswith("hivemem_")}

    started = run(main()) - before
    assert 0 < len(started) < 2 * workers.LANE_THREADS
    for thread in started:
        thread.join(PATIENCE)
        assert not thread.is_alive()


def test_an_iterator_is_async_and_a_cancelled_step_loses_no_item(project, memory):
    for number in range(3):
        project.sessions.append(
            f"chat {number}",
            [{"role": "user", "content": f"ask {number}"}, {"role": "assistant", "content": "yes"}],
        )

    async def main():
        examples = memory.training.examples(sources=["sessions"])
        step = asyncio.ensure_future(anext(examples))
        await asyncio.sleep(0)
        assert step.cancel()
        with pytest.raises(ValidationError, match="min_quality"):
            await anext(memory.training.examples(min_quality=2))
        return [one async for one in examples]

    found = run(main())
    assert len(found) == 3
    assert found == list(project.training.examples(sources=["sessions"]))


def test_energy_and_context_are_awaited(memory):
    async def main():
        note = await memory.record("retry with backoff")
        assert await memory.energy.get(note.id) == pytest.approx(0.5, abs=0.01)
        assert "backoff" in (await memory.context("retry")).render()

    run(main())
