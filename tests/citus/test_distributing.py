"""Turning an ordinary database into a distributed one, and changing its tables afterwards."""

import json
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import psycopg
import pytest

import hivemem
from hivemem import ConflictError, NewExperience, StorageError, ValidationError
from hivemem.cli import main
from hivemem.sql.engine import connect
from tests.compatibility import sample
from tests.compatibility.comparing import assert_reads_as_it_did, kept_readings
from tests.compatibility.make import HERE, SCHEMA
from tests.faults.ledger import Ledger, assert_searchable, perform, steps_taken
from tests.faults.outages import follow, wait_for_steps
from tests.support.embedder import WordsEmbedder
from tests.support.processes import PATIENCE
from tests.support.reading import contents
from tests.support.traces import marks_in_files
from tests.support.vectors import fill, lower_thresholds, nearest_id, random_vectors

pytestmark = pytest.mark.blank

WITH_CID = (
    "FROM pg_class c JOIN pg_attribute ON attrelid = c.oid AND attname = 'cid'"
    " LEFT JOIN pg_dist_partition ON logicalrelid = c.oid"
    " WHERE relkind = 'r' AND relnamespace = current_schema()::regnamespace"
)


def assert_sharded_together(sql):
    """Every table of collectives' data is in one group of shards, and none is left behind."""
    [(group, left)] = sql(
        f"SELECT colocationid, sum(pg_relation_size(c.oid)) {WITH_CID} GROUP BY 1"
    )
    assert group is not None
    assert left == 0


def test_a_filled_database_keeps_all_and_its_handles_carry_on(
    db, target, sql, tmp_path, monkeypatch
):
    lower_thresholds(monkeypatch)
    sample.fill(db)
    before = sample.readings(db)
    with hivemem.open(target) as other:
        shards = other.distribute(shards=3)
    assert sum(shards.values()) == 3
    assert_sharded_together(sql)
    assert sample.readings(db) == before
    assert db.check().problems == ()

    db.collectives.rename("raw", "renamed")
    with pytest.raises(ConflictError):
        db.collectives.rename("renamed", "words")
    db.collectives.delete("words")
    assert db.collective("words", embedder=None).count() == 0
    assert contents(db.collective("renamed").search(embedding=[1, 0, 0.1])) == ["east", "north"]

    assert db.distribute() == db.distribute(shards=3) == shards
    with pytest.raises(ConflictError, match="already distributed, in 3 shards"):
        db.distribute(shards=4)
    with pytest.raises(ValidationError, match="shards"):
        db.distribute(shards=0)


def test_calls_that_are_running_wait_and_none_fails(db, project, sql, tmp_path, monkeypatch):
    def keep_writing():
        while not done.is_set():
            perform(project, "ann", len(ledger))
            project.search("final")
            db.collective(f"user/{len(ledger)}", embedder=None)
            ledger.note()

    lower_thresholds(monkeypatch)
    ledger, done = Ledger(tmp_path / "ann"), threading.Event()
    with ThreadPoolExecutor() as threads:
        watching = threads.submit(follow, project.watch(timeout=PATIENCE))
        writer = threads.submit(keep_writing)
        try:
            wait_for_steps(ledger, writer, 10)
            db.distribute(shards=2)
            wait_for_steps(ledger, writer)
        finally:
            done.set()
            project.events.append("the end")
        writer.result()
        seen = watching.result()
    assert seen == project.changes(limit=len(seen))
    assert steps_taken(project, "ann", len(ledger)) == len(ledger)
    assert all(db.collectives.get(f"user/{n}") for n in range(len(ledger)))
    assert_searchable(project)
    assert_sharded_together(sql)


def test_the_command_distributes_an_empty_database_and_repeats(target, sql, capsys):
    def printed(*options):
        with pytest.raises(SystemExit, match="0"):
            main(["distribute", "--db", target, *options])
        return capsys.readouterr().out

    shards = json.loads(printed("--shards=1", "--json"))["shards"]
    [node] = shards
    assert printed() == f"{node} holds 1 shard.\n"
    assert_sharded_together(sql)


@pytest.mark.parametrize("by_hand", [False, True])
def test_a_distributed_database_is_migrated(target, sql, by_hand):
    """Release 1's manual had every table but `collectives` sharded by hand."""
    folder, schema = HERE / "version-1", target.rpartition("schema=")[2]
    sql((folder / "postgres.sql").read_text("utf-8").replace(SCHEMA, schema))
    sql(f"RESET ALL; SET search_path = {schema}, public; SET citus.shard_count = 2")
    if by_hand:
        sql("DROP TRIGGER events_guard_rows ON events; DROP TRIGGER events_guard_table ON events")
        for (table,) in sql(f"SELECT relname {WITH_CID} AND relname <> 'collectives'"):
            sql("SELECT create_distributed_table(%s, 'cid')", table)
    else:
        options = {"durable": False, "read_only": False, "timeout": 60, "schema": None}
        with closing(connect(target, **options)) as engine:  # Opening would migrate it first.
            engine.distribute(2)
    with hivemem.open(target) as db:
        assert_reads_as_it_did(db, kept_readings(folder, "postgres"))
        sample.team_of(db).claims.acquire("a table that is new in format 2")
    assert_sharded_together(sql)
    with pytest.raises(psycopg.IntegrityError, match="events is append-only"):
        sql("DELETE FROM events")


@pytest.mark.parametrize("cluster", [0], indirect=True)
def test_a_lone_coordinator_holds_the_shards_once_it_is_allowed_to(cluster, monkeypatch):
    lower_thresholds(monkeypatch)
    port, vectors = cluster.coordinator.port, random_vectors(300, 8)
    with hivemem.open(cluster.url) as db:
        early = fill(db.collective("early", dimension=8), vectors)
        with pytest.raises(StorageError, match="has no worker"):
            db.distribute()
        cluster.sql(
            "SELECT citus_set_node_property('127.0.0.1', %s, 'shouldhaveshards', TRUE)", port
        )
        assert db.distribute(shards=2) == {f"127.0.0.1:{port}": 2}
        late = fill(db.collective("late", dimension=8), vectors)
        assert nearest_id(db.collective("early"), vectors[3]) == early[3]
        assert nearest_id(db.collective("late"), vectors[3]) == late[3]
        db.collective("early").events.append("started")
        db.collectives.delete("early")
        db.compact()
        assert db.check().problems == ()


def test_an_ordinary_role_can_do_it_all_and_erasure_reaches_every_node(cluster, monkeypatch):
    lower_thresholds(monkeypatch)
    cluster.sql("CREATE ROLE agents LOGIN PASSWORD 'swordfish'")
    cluster.sql("CREATE SCHEMA hivemem AUTHORIZATION agents")
    nodes = [cluster.coordinator, *cluster.workers]
    for node in nodes:
        cluster.sql(
            "INSERT INTO pg_dist_authinfo VALUES (0, 'agents', 'password=swordfish')", on=node
        )

    def marks():
        for node in nodes:
            # Outdated samples lie in the catalog's own file until the server vacuums that.
            cluster.sql("VACUUM FULL pg_statistic", on=node)
            cluster.sql("CHECKPOINT", on=node)
        return {mark for node in nodes for mark in marks_in_files(node.data / "base")}

    with hivemem.open(f"postgresql://agents:swordfish@{cluster.url.partition('@')[2]}") as db:
        notes = db.collective("notes", embedder=WordsEmbedder())
        notes.record_many(
            NewExperience("zq7early", tags=["zq7tag"], user="ann") for _ in range(300)
        )
        db.distribute(shards=2)
        notes.record("zq7late", user="ann", key="zq7key")
        notes.record("zq7kept")
        raw, vectors = db.collective("raw", dimension=8), random_vectors(300, 8)
        assert fill(raw, vectors)[:5] == [nearest_id(raw, vector) for vector in vectors[:5]]
        assert cluster.sql("SELECT count(*) FROM hivemem.vector_homes") == [(2,)]
        assert marks() >= {"zq7early", "zq7late", "zq7tag"}
        notes.users.erase("ann")
        db.compact()
        assert {mark[:7] for mark in marks()} == {"zq7kept"}
        assert db.check().problems == ()
