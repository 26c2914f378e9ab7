"""A database that any release stored opens whole, and ends with the schema of a new one."""

import gzip
import signal
from contextlib import closing
from pathlib import Path

import apsw
import psycopg
import pytest

import hivemem
from hivemem.records import migrations
from hivemem.records.migrations.steps import Step
from hivemem.sql.migrations import VERSION
from tests.compatibility import sample
from tests.compatibility.comparing import assert_loads_whole, assert_reads_as_it_did, kept_readings
from tests.compatibility.make import HERE, SCHEMA
from tests.support.processes import CONTEXT, PATIENCE, Child
from tests.support.reading import contents

SQLITE_TABLES = (
    "SELECT name FROM pragma_table_list WHERE type IN ('table', 'virtual') AND schema = 'main'"
    " AND name NOT LIKE 'sqlite%'"
)
SQLITE_SCHEMA = [
    # ALTER TABLE words a table differently from CREATE TABLE, so its parts are compared.
    "SELECT t.name, t.wr, t.strict, c.* FROM pragma_table_list t, pragma_table_xinfo(t.name) c"
    " WHERE t.name NOT LIKE 'sqlite%'",
    "SELECT name, sql FROM sqlite_schema WHERE type != 'table' OR sql LIKE 'CREATE VIRTUAL%'",
    "SELECT * FROM pragma_application_id, pragma_page_size",
]
POSTGRES_TABLES = "SELECT tablename FROM pg_tables WHERE schemaname = current_schema()"
OURS = "current_schema()::regnamespace"
POSTGRES_SCHEMA = [
    "SELECT table_name, rank() OVER (PARTITION BY table_name ORDER BY ordinal_position),"
    " column_name, udt_name, collation_name, is_nullable, column_default"
    " FROM information_schema.columns WHERE table_schema = current_schema()",
    "SELECT relname, reloptions::text, obj_description(oid, 'pg_class'), pg_get_indexdef(oid)"
    f" FROM pg_class WHERE relnamespace = {OURS}",
    "SELECT pg_get_triggerdef(t.oid) FROM pg_trigger t JOIN pg_class c ON c.oid = tgrelid"
    f" WHERE relnamespace = {OURS}",
    f"SELECT pg_get_functiondef(oid) FROM pg_proc WHERE pronamespace = {OURS}",
]
# These take a collective of over a thousand vectors, and a `reembed` that failed.
NOT_FILLED = {"vector_homes", "staged_vectors"}

pytestmark = pytest.mark.blank


def rows(target, sql):
    """Read behind hivemem's back, so that nothing is migrated."""
    if "://" not in target:
        with closing(apsw.Connection(target)) as connection:
            return list(connection.execute(sql))
    url, schema = parts_of(target)
    with psycopg.connect(url, options=f"-c search_path={schema}") as connection:
        return connection.execute(sql).fetchall()


def parts_of(target):
    url, _, schema = target.rpartition("schema=")
    return url[:-1], schema


def schema_of(target):
    if "://" not in target:
        return {str(row) for sql in SQLITE_SCHEMA for row in rows(target, sql)}
    found = (str(row) for sql in POSTGRES_SCHEMA for row in rows(target, sql))
    return {row.replace(parts_of(target)[1], SCHEMA) for row in found}


@pytest.fixture(params=sorted(folder.name for folder in HERE.glob("version-*")))
def folder(request):
    return HERE / request.param


@pytest.fixture
def fresh(new_target, backend):
    hivemem.open(target := new_target(backend)).close()
    return target


@pytest.fixture
def target(new_target, backend, folder, fresh):
    """A copy of the kept database. Making `fresh` has installed pgvector."""
    target = new_target(backend)
    if backend == "sqlite":
        Path(target).write_bytes(gzip.decompress((folder / "sqlite.hive.gz").read_bytes()))
    else:
        url, schema = parts_of(target)
        with psycopg.connect(url) as connection:
            connection.execute((folder / "postgres.sql").read_text("utf-8").replace(SCHEMA, schema))
    return target


def test_the_kept_database_has_rows_in_every_table(target, backend):
    tables = [t for (t,) in rows(target, SQLITE_TABLES if backend == "sqlite" else POSTGRES_TABLES)]
    assert "experiences" in tables
    assert {t for t in tables if not rows(target, f"SELECT 1 FROM {t} LIMIT 1")} <= NOT_FILLED


def test_migrating_gives_the_schema_of_a_new_database(target, fresh):
    hivemem.open(target).close()
    assert schema_of(target) == schema_of(fresh), "A change of schema needs a migration."


def test_opened_for_reading_it_reads_whole_and_stays_as_it_is(target, folder, backend, tmp_path):
    before = schema_of(target)
    with hivemem.open(target, read_only=True) as db:
        assert_reads_as_it_did(db, kept_readings(folder, backend))
        db.export(tmp_path / "dump.jsonl")
        db.backup(tmp_path / "backup.hive")
        assert schema_of(target) == before
        with hivemem.open(target) as writer:
            sample.team_of(writer).record("Written after the migration")
        assert contents(sample.team_of(db).search("migration", k=1)) == [
            "Written after the migration"
        ]
    with hivemem.open(tmp_path / "backup.hive") as copy:
        assert copy.load(tmp_path / "dump.jsonl").added == 0
        assert copy.check().problems == ()


def test_it_reads_as_it_did_and_takes_writes(db, folder, backend):
    assert_reads_as_it_did(db, recorded := kept_readings(folder, backend))
    team = sample.team_of(db)
    lesson = team.get_by_key("retry")
    assert team.record("Retry with jitter", key="retry").version == lesson.version + 1
    team.sessions.append("chat", {"role": "user", "content": "Thanks"}, remember=True)
    team.purge(team.get_by_key("note").id)
    assert team.changes(recorded["team"]["changes"][-1]["cursor"])[0].id == lesson.id
    assert contents(team.search("jitter", k=1)) == ["Retry with jitter"]
    assert team.entities.get("Bucket").name == "Store"
    assert team.audit.verify(recorded["team"]["head"]).problem is None
    db.compact()
    assert db.check().problems == ()


def test_a_user_of_it_is_erased_with_their_events(db, folder, backend):
    team, head = sample.team_of(db), sample.team_of(db).audit.head()
    team.sessions.append("standup", {"role": "user", "content": "Hello"}, user="dee")
    assert {event.payload is None for event in team.events.list()} == {False}
    erased = team.users.erase("dee")
    assert (erased.sessions, erased.events) == (2, 2) and team.sessions.load("chat") == []
    assert {event.payload for event in team.events.list()} == {None}
    db.compact()
    assert team.audit.verify(head).problem is None and db.check().problems == ()


def migrate_until(target, count, arrived):
    """Stop inside the transaction after `count` steps, with their changes spilled to the log."""

    def spill(store, tx):
        if store.engine.name == "sqlite":
            tx.execute("PRAGMA cache_size = 1")

    def stop(store, tx):
        tx.rows("SELECT 1")  # PostgreSQL's queued statements are sent with it.
        arrived.set()
        signal.pause()

    migrations.VERSION_2[count:] = [Step(stop)]
    migrations.VERSION_2.insert(0, Step(spill))
    hivemem.open(target)


@pytest.mark.parametrize("folder", [HERE / "version-1"], ids=["version-1"])
def test_a_migration_that_is_killed_loses_nothing(target, folder, backend):
    before, steps = schema_of(target), len(migrations.VERSION_2)
    for count in (1, steps // 2, steps - 1, steps):
        child = Child(migrate_until, target, count, arrived := CONTEXT.Event())
        assert arrived.wait(PATIENCE)
        child.kill()
        assert schema_of(target) == before
        assert rows(target, "SELECT version FROM hivemem_format") == [(1,)]
    with hivemem.open(target) as db:
        assert_reads_as_it_did(db, kept_readings(folder, backend))


def test_the_kept_dump_loads_whole(new_target, backend, folder, tmp_path):
    (dump := tmp_path / "dump.jsonl").write_bytes(
        gzip.decompress((folder / "dump.jsonl.gz").read_bytes())
    )
    with hivemem.open(new_target(backend)) as db:
        assert_loads_whole(db, dump, kept_readings(folder, "sqlite"))


def test_the_current_format_is_kept():
    assert (HERE / f"version-{VERSION}").is_dir(), "Run python -m tests.compatibility.make"
