"""The guards, keys and statements that the server is given."""

import ast
import re
from pathlib import Path

import psycopg
import pytest

import hivemem
from hivemem import Filter
from hivemem.records.catalog import CATALOG
from hivemem.sql.postgres.pipeline import Pipeline
from tests.support.embedder import WordsEmbedder
from tests.support.vectors import fill, random_vectors

SHARED = {"hivemem_format", *(table.name for table in CATALOG.tables if table.shared)}


@pytest.fixture
def sharded(db, sql, schema):
    tables = sql("SELECT tablename FROM pg_tables WHERE schemaname = %s", [schema])
    return {name for (name,) in tables} - SHARED


@pytest.fixture
def trips(monkeypatch):
    """The statements of each round trip that is waited for."""
    sent, run = [], Pipeline.run

    def noting(wire, statements):
        sent.append([sql for sql, _ in statements])
        return run(wire, statements)

    monkeypatch.setattr(Pipeline, "run", noting)
    return sent


def test_the_server_refuses_to_change_events_while_their_collective_exists(db, project, sql):
    event = project.events.append("started")
    db.collective("other", embedder=None).events.append("kept")
    for change in ("UPDATE events SET type = 'x'", "DELETE FROM events", "TRUNCATE events"):
        with pytest.raises(psycopg.IntegrityError, match="events is append-only"):
            sql(change)
    assert project.events.get(event.id) == event
    db.collectives.delete("project")
    assert sql("SELECT type FROM events").fetchall() == [("kept",)]
    sql("ALTER TABLE events DISABLE TRIGGER events_guard_rows")
    assert "events_guard_rows is disabled" in db.check().problems[0]


@pytest.mark.blank
def test_every_unique_key_starts_with_the_collective(sharded, sql, schema):
    keys = sql(
        "SELECT tablename, indexdef FROM pg_indexes"
        " WHERE schemaname = %s AND indexdef LIKE 'CREATE UNIQUE%%'",
        [schema],
    ).fetchall()
    assert {table for table, _ in keys} >= sharded
    assert [key for table, key in keys if table in sharded and "btree (cid" not in key] == []


def tour(db):
    project = db.collective("project", embedder=WordsEmbedder())
    alice, bob = project.as_agent("alice"), project.as_agent("bob")
    old = alice.record("retry uploads", key="k", tags=["net"], scope="private")
    new = alice.record("retry uploads with backoff", metadata={"n": 1})
    alice.update(old.id, content="retry all uploads", tags=["io"])
    alice.access.grant(old.id, "bob")
    alice.relations.add(new.id, old.id, "supersedes")
    alice.entities.upsert("Uploader")
    alice.entities.mention("Uploader", new.id)
    alice.sessions.append("s", [{"role": "user", "content": "hello"}])
    alice.events.append("started")
    for reader in (project, bob):
        for where in (None, Filter(tags=["io"]), Filter(agent="alice", metadata={"n": 1})):
            reader.search("retry", where=where, energy_weight=0.5)
            reader.list(where, include_embedding=True)
            reader.count(where)
            reader.changes(where=where)
        reader.stats()
        reader.history(old.id)
        reader.relations.traverse(new.id)
        reader.entities.mentioned_in(new.id)
        reader.sessions.load("s")
    project.reinforce(new.id)
    project.audit.verify()
    project.redact(new.id)
    project.purge(old.id)
    project.reembed(WordsEmbedder("other"))
    raw, vectors = db.collective("raw", dimension=4), random_vectors(4100, 4)
    fill(raw, vectors)
    raw.search(embedding=vectors[0])
    raw.search(embedding=vectors[0], where=Filter(source="none"))
    db.collectives.delete("raw")


@pytest.mark.blank
def test_every_statement_names_its_collective_for_each_table(db, sharded, trips):
    tour(db)
    table = re.compile(rf"\b(?:FROM|JOIN|UPDATE) (?:{'|'.join(sharded)}|vectors_\d\w+)\b")
    statements = {sql for trip in trips for sql in trip if table.search(sql)}
    assert len(statements) > 50
    assert [s for s in statements if len(table.findall(s)) > len(re.findall(r"cid = ", s))] == []


@pytest.mark.blank
def test_common_calls_take_two_round_trips(db, trips):
    raw = db.collective("raw", dimension=2)
    id = raw.record("first", embedding=[1, 0]).id
    for call in (
        lambda: raw.record("second", embedding=[0, 1], tags=["a"]),
        lambda: raw.search(embedding=[1, 1]),
        lambda: raw.get(id),
    ):
        trips.clear()
        call()
        assert len(trips) == 2, trips


def test_no_code_outside_sql_and_index_names_a_backend():
    """Comments, docstrings and messages may: only they put a space beside the name."""
    backend = re.compile(r"sqlite|postgres|psycopg|apsw|pgvector|rabitqlib", re.I)
    root, found = Path(hivemem.__file__).parent, set()
    for file in root.rglob("*.py"):
        path = file.relative_to(root)
        if path.parts[0] not in ("sql", "index"):
            for node in ast.walk(ast.parse(file.read_text(encoding="utf-8"))):
                words = (value for _, value in ast.iter_fields(node) if isinstance(value, str))
                found |= {(path.as_posix(), w) for w in words if " " not in w and backend.search(w)}
    # For the annotation of `open`, and of its generated async form.
    assert found == {("api/database.py", "psycopg_pool"), ("aio/__init__.py", "psycopg_pool")}
