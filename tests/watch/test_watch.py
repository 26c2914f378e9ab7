"""What a watch gives, sync and async alike, and how it ends."""

import asyncio
import gc
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

import pytest

import hivemem
from hivemem import ConflictError, Filter, NewExperience, StorageError, ValidationError
from hivemem.kernel import feed
from tests.support.processes import PATIENCE, Child, elsewhere


class Driven:
    """An async watch, stepped from sync code, so that one test serves both kinds."""

    def __init__(self, loop, collective, **how):
        async def start():
            return await hivemem.aio.Collective(collective).watch(**how)

        self._run = lambda step: asyncio.run_coroutine_threadsafe(step, loop).result(PATIENCE)
        self._watch = self._run(start())

    def __iter__(self):
        return self

    def __next__(self):
        async def step():
            return await anext(self._watch, None)

        if change := self._run(step()):
            return change
        raise StopIteration

    @property
    def cursor(self):
        return self._watch.cursor

    def close(self):
        self._run(self._watch.close())


@pytest.fixture(params=["sync", "async"])
def watch(request):
    if request.param == "sync":
        yield lambda collective, **how: collective.watch(**how)
        return
    loop = asyncio.new_event_loop()
    thread = threading.Thread(target=loop.run_forever, daemon=True)
    thread.start()
    yield lambda collective, **how: Driven(loop, collective, **how)
    loop.call_soon_threadsafe(loop.stop)
    thread.join()
    loop.close()


@pytest.fixture
def waiting(db, monkeypatch):
    """Takes a watch's next change in a thread. With polling off, only a signal can wake it."""
    asleep = threading.Event()

    def never(engine):
        asleep.set()
        return 3600.0

    monkeypatch.setattr(type(db._store.engine), "poll_interval", property(never))
    threads = ThreadPoolExecutor()

    def start(changes):
        asleep.clear()
        step = threads.submit(next, changes, None)
        assert asleep.wait(PATIENCE)
        return lambda: step.result(PATIENCE)

    yield start
    db.close()
    threads.shutdown(wait=False)


def told(changes):
    return [(change.type, change.id) for change in changes]


def record_in(target, count):
    with hivemem.open(target, durability="fast") as db:
        notes = db.collective("notes").as_agent("far")
        return [notes.record(f"note {n}").id for n in range(count)]


def test_it_starts_at_the_call_and_tells_of_every_change(project, watch):
    project.record("earlier")
    changes = watch(project, timeout=0)
    ann = project.as_agent("ann")
    id = ann.record("one").id
    ann.update(id, content="two")
    actions = ("reinforce", "archive", "unarchive", "delete", "restore", "redact", "purge")
    for action in actions:
        getattr(ann, action)(id)
    seen = list(changes)
    assert [change.type for change in seen] == [
        *("created", "updated", "reinforced", "archived", "unarchived"),
        *("deleted", "restored", "redacted", "purged"),
    ]
    assert {(c.entity, c.id, c.agent) for c in seen} == {("experience", id, "ann")}
    assert seen == project.changes()[1:]


def test_it_tells_of_every_kind_of_record(project, watch):
    one, two = (project.record(text).id for text in ("one", "two"))
    changes = watch(project, timeout=0)
    made = {
        "relation": project.relations.add(one, two),
        "insight": project.insights.store("both", [one, two]),
        "entity": project.entities.upsert("Redis"),
        "checkpoint": project.checkpoints.save("job"),
        "event": project.events.append("step"),
    }
    project.sessions.append("chat", [{"role": "user", "content": "hello"}])
    project.access.grant(one, "bob", "write")
    seen = {change.entity: change.id for change in changes}
    assert {entity: record.id for entity, record in made.items()}.items() <= seen.items()
    assert {"session", "grant"} <= seen.keys()


def test_a_filter_follows_its_matches_to_their_end(project, watch, monkeypatch):
    monkeypatch.setattr(feed, "BATCH", 3)
    changes = watch(project, where=Filter(tags=["bug"]), timeout=0)
    project.record_many(NewExperience(f"other {n}") for n in range(10))
    id = project.record("crash", tags=["bug"]).id
    project.checkpoints.save("job")
    project.delete(id)
    assert told([next(changes), next(changes)]) == [("created", id), ("deleted", id)]
    project.purge(id)
    assert told(changes) == [("purged", id)]


def test_an_agent_hears_only_of_what_it_may_read(db, project, watch):
    ann = project.as_agent("ann")
    changes = watch(project.as_agent("bob"), timeout=0)
    secret, shared = ann.record("secret", scope="private"), ann.record("shared")
    ann.relations.add(secret.id, shared.id)
    ann.checkpoints.save("job")
    ann.purge(secret.id)
    db.collective("other", embedder=None).record("elsewhere")
    assert told(changes) == [("created", shared.id)]


def test_a_cursor_resumes_with_no_gap_and_no_repeat(project, watch, monkeypatch):
    monkeypatch.setattr(feed, "BATCH", 3)
    cursor, seen = watch(project).cursor, []
    ids = project.record_many(NewExperience(f"note {n}") for n in range(9))
    for count in (1, 0, 3, 4, 1):
        changes = watch(project, after=cursor)
        seen += [next(changes).id for _ in range(count)]
        changes.close()
        cursor = changes.cursor
    assert seen == ids
    assert list(watch(project, after=cursor, timeout=0)) == []
    page = project.changes(limit=4)
    assert [change.id for change in page + project.changes(page.next)] == ids


def test_a_slow_watcher_loses_nothing_and_holds_no_transaction(db, project, watch, monkeypatch):
    monkeypatch.setattr(feed, "BATCH", 4)
    changes = watch(project, timeout=0)
    ids = project.record_many(NewExperience(f"note {n}") for n in range(10))
    first = next(changes)
    db.compact()  # An open snapshot would hold this up.
    ids.append(project.record("last").id)
    assert [change.id for change in (first, *changes)] == ids


def test_a_trimmed_cursor_raises(db, project, watch):
    left_behind = watch(project)
    project.record_many(NewExperience(f"note {n}") for n in range(5))
    db.compact(keep_changes=1)
    with pytest.raises(ConflictError, match="trimmed"):
        next(left_behind)
    with pytest.raises(ConflictError, match="trimmed"):
        watch(project, after=left_behind.cursor)


def test_bad_arguments_are_refused_at_once(db, project, watch):
    for bad in ({"after": "7"}, {"after": 7}, {"timeout": -1}, {"where": "bug"}):
        with pytest.raises(ValidationError, match=next(iter(bad))):
            watch(project, **bad)
    other = db.collective("other", embedder=None)
    other.record("one")
    project.record("one")
    with pytest.raises(ConflictError, match="another"):
        watch(project, after=other.changes()[-1].cursor)


def test_a_signal_wakes_it_from_this_process_and_from_another(db, target, watch, waiting):
    notes = db.collective("notes", embedder=None)
    changes = watch(notes)
    for write in (lambda: notes.record("near").id, lambda: elsewhere(record_in, target, 1)[0]) * 2:
        outcome = waiting(changes)
        assert write() == outcome().id


def test_it_sees_all_that_concurrent_processes_write(db, target, watch, waiting):
    changes = watch(db.collective("notes", embedder=None), timeout=PATIENCE)
    writers = [Child(record_in, target, 20) for _ in range(3)]
    seen = [next(changes).id for _ in range(60)]
    for writer in writers:
        written = writer.result()
        assert [id for id in seen if id in written] == written


def test_polling_finds_a_change_whose_signal_was_lost(db, project, watch, monkeypatch):
    engine = type(db._store.engine)
    monkeypatch.setattr(engine, "subscribe", lambda *_: lambda: None)
    changes, ids = watch(project, timeout=PATIENCE), []

    def write_unheard(_):
        ids.append(project.record("unheard").id)
        return 0.01

    monkeypatch.setattr(engine, "poll_interval", property(write_unheard))
    assert next(changes).id == ids[0]


@pytest.mark.parametrize("ending", ["watch", "database", "collective"])
def test_closing_ends_a_wait(db, project, watch, waiting, ending):
    changes = watch(project)
    outcome = waiting(changes)
    if ending == "collective":
        db.collectives.delete("project")
    else:
        (changes if ending == "watch" else db).close()
    assert outcome() is None
    assert list(changes) == []


def test_it_rides_out_an_outage_and_never_calls_one_silence(db, project, watch, monkeypatch):
    patient, hasty = watch(project, timeout=PATIENCE), watch(project, timeout=0)
    id, engine, failures = project.record("one").id, db._store.engine, iter(range(3))
    read = engine.read

    @contextmanager
    def failing():
        if next(failures, None) is not None:
            raise StorageError("the server is away")
        with read() as tx:
            yield tx

    monkeypatch.setattr(engine, "read", failing)
    with pytest.raises(StorageError, match="away"):
        next(hasty)
    assert next(patient).id == id


def test_an_abandoned_watch_unsubscribes(db, project):
    project.watch()
    gc.collect()
    assert db._store.engine._subscribers._waiting == {}


def test_a_database_in_memory_can_be_watched(watch):
    with hivemem.open(":memory:") as db:
        notes = db.collective("notes", embedder=None)
        changes = watch(notes, timeout=0)
        id = notes.record("one").id
        assert told(changes) == [("created", id)]
