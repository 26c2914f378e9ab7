"""A database that any release stored opens whole, and ends with the schema of a new one."""

import gzip
import re

import pytest

import hivemem
from hivemem.records.catalog import CATALOG
from hivemem.sql.migrations import VERSION
from tests.compatibility import sample
from tests.compatibility.comparing import assert_loads_whole, assert_reads_as_it_did, kept_readings
from tests.compatibility.kept import restore, rows, schema_of
from tests.compatibility.make import HERE
from tests.support.reading import contents
from tests.support.replicas import held, kinds_in

SQLITE_TABLES = (
    "SELECT name FROM pragma_table_list WHERE type IN ('table', 'virtual') AND schema = 'main'"
    " AND name NOT LIKE 'sqlite%'"
)
POSTGRES_TABLES = "SELECT tablename FROM pg_tables WHERE schemaname = current_schema()"
NOT_FILLED = {"version-1": {"vector_homes"}}  # test_old_data.py has release 1 fill it.

pytestmark = pytest.mark.blank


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
    return restore(folder, new_target(backend))


def test_the_kept_database_has_rows_in_every_table(target, folder, backend):
    tables = [t for (t,) in rows(target, SQLITE_TABLES if backend == "sqlite" else POSTGRES_TABLES)]
    assert "experiences" in tables
    empty = {t for t in tables if not rows(target, f"SELECT 1 FROM {t} LIMIT 1")}
    assert empty <= NOT_FILLED.get(folder.name, set())


def test_migrating_gives_the_schema_of_a_new_database(target, fresh):
    hivemem.open(target).close()
    shared = {row for row in schema_of(target) if not re.search(r"\bvectors_\d", row)}
    assert shared == schema_of(fresh), "A change of schema needs a migration."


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


def test_the_kept_dump_loads_whole(new_target, backend, folder, tmp_path):
    (dump := tmp_path / "dump.jsonl").write_bytes(
        gzip.decompress((folder / "dump.jsonl.gz").read_bytes())
    )
    with hivemem.open(new_target(backend)) as db:
        assert_loads_whole(db, dump, kept_readings(folder, "sqlite"))


def test_the_current_format_is_kept_with_every_kind_of_record(tmp_path):
    folder = HERE / f"version-{VERSION}"
    assert folder.is_dir(), "Run python -m tests.compatibility.make"
    with hivemem.open(":memory:") as db:
        (dump := tmp_path / "dump").write_bytes(
            gzip.decompress((folder / "dump.jsonl.gz").read_bytes())
        )
        db.load(dump)
        assert kinds_in(held(db)) == set(CATALOG.record_types)
