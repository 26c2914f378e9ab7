import time
from concurrent.futures import ThreadPoolExecutor
from itertools import islice

import psycopg
import pytest
from psycopg_pool import ConnectionPool

import hivemem
from hivemem import NewExperience, StorageError
from tests.support.postgres import Unavailable, pgbouncer
from tests.support.processes import together
from tests.support.reading import contents
from tests.support.vectors import fill, nearest_id, random_vectors

WRITERS, EACH = 8, 15


@pytest.fixture(scope="module")
def pooler(server):
    try:
        with pgbouncer(server) as url:
            yield url
    except Unavailable as reason:
        pytest.skip(str(reason))


def until(condition):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.01)


def write_and_follow(number, url):
    """What this process wrote, and the feed as it saw it grow between its writes."""
    with hivemem.open(url) as db:
        shared, own = (db.collective(name, dimension=2) for name in ("shared", f"own {number}"))
        written, seen = [], []
        for n in range(EACH):
            written.append(shared.record(f"{number} {n}", embedding=[1, n]).id)
            own.record(str(n), embedding=[1, n])
            seen += shared.changes(seen[-1].cursor if seen else None)
        return written, [change.id for change in seen]


@pytest.mark.parametrize("pooled", [False, True])
def test_processes_that_open_an_empty_database_at_once_lose_nothing(request, new_database, pooled):
    url = new_database(via=request.getfixturevalue("pooler")) if pooled else new_database()
    results = together(WRITERS, write_and_follow, url)
    with hivemem.open(url) as db:
        feed = [change.id for change in db.collective("shared").changes()]
        assert sorted(feed) == sorted(id for written, _ in results for id in written)
        assert len(feed) == db.collective("shared").count() == WRITERS * EACH
        assert all(seen == feed[: len(seen)] for _, seen in results)
        assert [db.collective(f"own {n}").count() for n in range(WRITERS)] == [EACH] * WRITERS
        assert db.check().problems == ()
    with psycopg.connect(url) as connection:
        assert connection.execute("SELECT count(*) FROM hivemem.instance").fetchone() == (1,)


@pytest.mark.blank
def test_a_late_commit_is_not_skipped_and_holds_up_only_its_collective(db, project, target, sql):
    def blocked():
        return sql(
            "WITH RECURSIVE held(pid) AS (SELECT pg_backend_pid() UNION SELECT l.pid"
            " FROM pg_locks l, held WHERE NOT granted AND held.pid = ANY(pg_blocking_pids(l.pid)))"
            " SELECT count(*) - 1 FROM held"
        ).fetchone()[0]

    other = db.collective("other", embedder=None)
    sql(
        "CREATE FUNCTION stall() RETURNS trigger LANGUAGE plpgsql"
        " AS 'BEGIN PERFORM pg_advisory_xact_lock(TG_RELID::bigint); RETURN NULL; END';"
        "CREATE CONSTRAINT TRIGGER stall AFTER INSERT ON experiences INITIALLY DEFERRED"
        " FOR EACH ROW WHEN (NEW.content = 'late') EXECUTE FUNCTION stall()"
    )
    with ThreadPoolExecutor() as threads, project.watch(timeout=60) as watch:
        sql("SELECT pg_advisory_lock('experiences'::regclass::bigint)")
        try:
            late = threads.submit(project.record, "late")
            until(lambda: blocked() == 1)
            prompt = threads.submit(project.record, "prompt")
            until(lambda: blocked() == 2)
            other.record("goes ahead")
            assert list(project.changes()) == []
            with hivemem.open(target, timeout=0.05) as hasty:
                with pytest.raises(StorageError, match="is busy"):
                    hasty.collectives.rename("project", "renamed")
                assert hasty.collective("project").count() == 0
        finally:
            sql("SELECT pg_advisory_unlock_all()")
        assert [one.id for one in islice(watch, 2)] == [late.result().id, prompt.result().id]


def test_a_commit_wakes_other_handles_without_polling(project, target, monkeypatch):
    from hivemem.sql.postgres.engine import PostgresEngine

    monkeypatch.setattr(PostgresEngine, "poll_interval", 3600)
    with (
        ThreadPoolExecutor() as threads,
        hivemem.open(target) as other,
        other.collective("project").watch() as watch,
    ):
        for n in range(10):
            waiting = threads.submit(next, watch)
            assert project.record(f"news {n}").id == waiting.result(60).id


@pytest.mark.parametrize(
    ("mode", "pooled"), [("fast", False), ("immediate", False), ("fast", True)]
)
def test_a_handle_and_its_watcher_outlive_a_restart(server, new_database, mode, pooled):
    url = new_database()
    with (
        ConnectionPool(url, min_size=2) as pool,
        hivemem.open(pool if pooled else url) as db,
        ThreadPoolExecutor() as threads,
    ):
        notes = db.collective("notes", embedder=None)
        notes.record("before")
        server.restart(mode)
        notes.record("the first call after")
        with notes.watch(timeout=60) as watch:
            waiting = threads.submit(next, watch)
            server.stop(mode)
            try:
                if not pooled:  # A psycopg pool waits for the server instead.
                    with pytest.raises(StorageError, match="cannot be reached"):
                        notes.record("refused")
            finally:
                server.start()
            assert notes.record("after").id == waiting.result(60).id
        assert contents(notes.list()) == ["before", "the first call after", "after"]


def test_everything_works_behind_a_transaction_pooler(pooler, new_database):
    url, vectors = new_database(via=pooler), random_vectors(4100, 8)
    with hivemem.open(url) as db, hivemem.open(url) as peer, hivemem.open(url, schema="b") as apart:
        raw, unrelated = (one.collective("raw", dimension=8) for one in (db, apart))
        with peer.collective("raw").watch(timeout=60) as watch:
            ids = fill(raw, vectors)
            assert [change.id for change in islice(watch, len(ids))] == ids

        def use(n):
            unrelated.record_many(NewExperience("x", embedding=vectors[n]) for _ in range(n))
            return nearest_id(raw, vectors[n])

        with ThreadPoolExecutor(6) as threads:
            assert list(threads.map(use, range(40))) == ids[:40]
        raw.purge(ids[0])
        db.compact()
        assert (raw.count(), unrelated.count()) == (len(ids) - 1, sum(range(40)))
        assert contents(raw.search("17")) == ["17"]
    with psycopg.connect(url, autocommit=True, prepare_threshold=None) as neighbour:
        left = (
            "SELECT name FROM pg_settings WHERE source = 'session' AND name <> 'application_name'"
            " UNION SELECT name FROM pg_prepared_statements UNION SELECT pg_listening_channels()"
        )
        assert [neighbour.execute(left).fetchall() for _ in range(6)] == [[]] * 6
