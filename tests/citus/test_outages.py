"""Workers that crash, and shards that move, under writers, searchers and watchers."""

import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import pytest

import hivemem
from hivemem import NewExperience, StorageError
from tests.faults.ledger import Ledger, assert_searchable, perform, steps_taken
from tests.faults.outages import follow, keep_searching, keep_writing, wait_for_steps
from tests.support.embedder import WordsEmbedder
from tests.support.processes import PATIENCE
from tests.support.vectors import lower_thresholds

WRITERS = ["ann", "bob"]
HOMES = (
    "SELECT name, nodeport FROM hivemem.collective_names, pg_dist_shard_placement"
    " WHERE shardid = get_shard_id_for_distribution_column('hivemem.experiences', collective)"
)


class Busy:
    """A collective with writers, a searcher and a watcher, each on a thread of its own."""

    def __init__(self, collective, folder):
        self.collective = collective
        self._ledgers = [Ledger(folder / f"{collective.info.name} {name}") for name in WRITERS]
        self._done = threading.Event()

    def __enter__(self):
        self._threads = ThreadPoolExecutor(len(WRITERS) + 2)
        start, team = self._threads.submit, self.collective
        self._watcher = start(follow, team.watch(timeout=10 * PATIENCE))
        perform(team, "early", 0)
        pairs = zip(WRITERS, self._ledgers, strict=True)
        self._writers = [start(keep_writing, team, *pair, self._done) for pair in pairs]
        self._searcher = start(keep_searching, team, self._done, pause=0.1)
        return self

    def __exit__(self, *_):
        self._done.set()
        self._threads.shutdown(wait=False)

    def makes_progress(self):
        for ledger, writer in zip(self._ledgers, self._writers, strict=True):
            wait_for_steps(ledger, writer)

    def has_lost_nothing(self):
        self._done.set()
        for thread in (*self._writers, self._searcher):
            thread.result()
        team = self.collective
        team.events.append("the end")
        assert self._watcher.result() == team.changes(limit=100_000)
        for name, ledger in zip(WRITERS, self._ledgers, strict=True):
            assert steps_taken(team, name, len(ledger)) == len(ledger)
        assert_searchable(team)


def test_a_worker_crashes_and_a_third_joins_and_nothing_is_lost(cluster, tmp_path, monkeypatch):
    lower_thresholds(monkeypatch)
    victim = cluster.workers[0]
    with hivemem.open(cluster.url) as db, ExitStack() as running:
        db.distribute(shards=4)
        names = one_in_each_shard(db, cluster)
        busy = {name: running.enter_context(Busy(db.collective(name), tmp_path)) for name in names}
        for one in busy.values():
            one.makes_progress()
        first_homes = dict(cluster.sql(HOMES))

        victim.stop("immediate")
        for name, one in busy.items():
            if first_homes[name] == victim.port:
                with pytest.raises(StorageError, match="cannot reach one of its Citus workers"):
                    one.collective.record("refused")
            else:
                one.makes_progress()
                assert db.collective(name).search("final")
        victim.start()
        for one in busy.values():
            one.makes_progress()

        third = cluster.add_worker()
        cluster.sql("SELECT rebalance_table_shards(rebalance_strategy => 'by_shard_count')")
        assert third.port in {port for name, port in cluster.sql(HOMES) if name in names}
        for one in busy.values():
            one.makes_progress()
        for one in busy.values():
            one.has_lost_nothing()
        assert cluster.sql("SELECT count(*) FROM hivemem.vector_homes") == [(len(names),)]
        assert db.check().problems == ()


def one_in_each_shard(db, cluster):
    for number in range(20):
        db.collective(f"team {number}", embedder=WordsEmbedder())
    shard = "get_shard_id_for_distribution_column('hivemem.experiences', collective)"
    sql = f"SELECT min(name) FROM hivemem.collective_names GROUP BY {shard}"
    return [name for (name,) in cluster.sql(sql)]


def test_a_collective_grows_large_while_another_worker_is_down(cluster, monkeypatch):
    lower_thresholds(monkeypatch)
    monkeypatch.setattr("hivemem.index.postgres.tables.RETRY_SECONDS", 0)
    graphs = "SELECT count(*) FROM hivemem.vector_homes"
    with hivemem.open(cluster.url) as db:
        db.distribute(shards=2)
        team = db.collective("team", embedder=WordsEmbedder())
        [(_, home)] = cluster.sql(HOMES)
        [other] = (worker for worker in cluster.workers if worker.port != home)
        other.stop("immediate")
        team.record_many(NewExperience(f"note{n}", key=f"note{n}") for n in range(10))
        assert_searchable(team)
        other.start()
        assert cluster.sql(graphs) == [(0,)]
        team.record("last", key="last")
        assert cluster.sql(graphs) == [(1,)]
        assert_searchable(team)


def test_a_commit_that_fails_on_the_worker_is_not_acknowledged(project, sql):
    """Citus passes on the worker's own error as a mere warning."""
    sql("SET citus.enable_unsafe_triggers = on")
    sql(
        "CREATE FUNCTION hang_up() RETURNS trigger LANGUAGE plpgsql"
        " AS 'BEGIN PERFORM pg_terminate_backend(pg_backend_pid()), pg_sleep(9); RETURN NULL; END'"
    )
    sql(
        "CREATE CONSTRAINT TRIGGER hang_up AFTER INSERT ON experiences INITIALLY DEFERRED"
        " FOR EACH ROW WHEN (NEW.content = 'doomed') EXECUTE FUNCTION hang_up()"
    )
    with pytest.raises(StorageError):
        project.record("doomed")
    kept = project.record("kept")
    assert project.list() == [kept]
