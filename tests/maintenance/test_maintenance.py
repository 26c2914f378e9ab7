import os
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

import pytest

import hivemem
from hivemem import ConflictError, Filter, NewExperience, ValidationError
from hivemem.sql.engine import connect
from tests.support.embedder import WordsEmbedder
from tests.support.processes import elsewhere
from tests.support.reading import contents
from tests.support.vectors import SNAPSHOT_SHAPE, fill, random_vectors

on_a_file = pytest.mark.parametrize("backend", ["sqlite"])


def damage(target, sql):
    engine = connect(target, durable=False, read_only=False, timeout=10, schema=None)
    with engine.write() as tx:
        tx.execute(sql)
    engine.close()


def stored_bytes(folder):
    return b"".join(path.read_bytes() for path in folder.rglob("*") if path.is_file())


@pytest.mark.parametrize(
    ("sql", "problem"),
    [
        ("DELETE FROM labels", "tags and files"),
        ("DELETE FROM changes WHERE seq = 1", "change log"),
        ("DELETE FROM experiences", "does not exist"),
        ("UPDATE collectives SET size = 7", "counts 7"),
        ("UPDATE experiences SET tags = '['", "unreadable"),
    ],
)
def test_check_finds_damaged_rows(target, db, project, sql, problem):
    project.update(project.record("one", tags=["t"]).id, content="two")
    assert db.check()
    damage(target, sql)
    report = db.check()
    assert not report
    assert problem in "\n".join(report.problems)


@on_a_file
@pytest.mark.parametrize(
    ("sql", "problem"),
    [
        ("DELETE FROM vectors", "no vector"),
        ("UPDATE vectors SET vector = x'00'", "wrong length"),
        ("DELETE FROM keywords", "keyword index"),
    ],
)
def test_check_finds_damaged_indexes(target, db, project, sql, problem):
    project.record("one")
    damage(target, sql)
    assert problem in "\n".join(db.check().problems)


@contextmanager
def pairs_being_written(project):
    def write():
        while not done.is_set():
            project.record_many([NewExperience("left"), NewExperience("right")])
            begun.set()

    begun, done = threading.Event(), threading.Event()
    with ThreadPoolExecutor(1) as threads:
        writer = threads.submit(write)
        try:
            assert begun.wait(60)
            yield
        finally:
            done.set()
        writer.result()


@on_a_file
def test_a_backup_under_load_is_whole(db, project, tmp_path):
    with pairs_being_written(project):
        for number in range(3):
            least = project.count()
            db.backup(tmp_path / f"backup{number}")
            with hivemem.open(tmp_path / f"backup{number}", read_only=True) as copy:
                count = copy.collective("project").count()
                assert (count >= least, count % 2, copy.check().problems) == (True, 0, ())
    with pytest.raises(ValidationError, match="never overwrites"):
        db.backup(tmp_path / "backup0")


@on_a_file
def test_a_restored_backup_refuses_cursors_from_its_lost_future(db, project, tmp_path):
    db.backup(tmp_path / "backup")
    project.record("lost")
    with hivemem.open(tmp_path / "backup") as restored:
        again = restored.collective("project", embedder=WordsEmbedder())
        again.record("other")
        with pytest.raises(ConflictError, match="restored"):
            again.changes(project.changes()[0].cursor)


def test_compact_and_check_run_beside_a_writer(target, project):
    with hivemem.open(target) as other, pairs_being_written(project):
        for _ in range(2):
            other.compact(keep_changes=0)
            assert other.check().problems == ()
    assert len(project.search("left right", k=10_000, mode="vector")) == project.count()


def test_compact_keeps_history_unless_told_how_much(db, project):
    for text in "abcd":
        id = project.record(text, key="k").id
    db.compact()
    assert contents(project.history(id)) == list("abcd")
    db.compact(keep_versions=1)
    assert contents(project.history(id)) == list("cd")


def test_compact_finds_the_few_collectives_that_have_something_to_remove(db, clock, raw_sql):
    idle, edited, expiring = (db.collective(name, embedder=None) for name in "abc")
    idle.record("stays")
    *_, last = [edited.record(text, key="k") for text in "abc"]
    expiring.record("goes", ttl=60)
    clock.advance(hours=1)
    db.compact(keep_versions=1)
    assert contents(edited.history(last.id)) == list("bc")
    assert raw_sql("SELECT content FROM experiences ORDER BY content") == [("c",), ("stays",)]
    db.compact(keep_changes=0)
    assert raw_sql("SELECT count(*) FROM changes") == [(0,)]


@on_a_file
@pytest.mark.parametrize("erasure", ["purge", "redact", "expire", "collective"])
def test_after_erasure_and_compact_no_file_holds_the_text_or_vector(db, tmp_path, clock, erasure):
    vectors = random_vectors(*SNAPSHOT_SHAPE)
    raw = db.collective("raw", dimension=vectors.shape[1])
    fields = {"tags": ["zqxtag"], "metadata": {"m": "zqxmeta"}, "user": "ann", "ttl": 3600}
    id = raw.record("zqxfirst", embedding=vectors[0], **fields).id
    fill(raw, vectors[2:])
    raw.update(id, content="zqxsecond", embedding=vectors[1])
    raw.search(embedding=vectors[0])
    traces = [b"zqxfirst", b"zqxsecond", b"zqxtag", b"zqxmeta", vectors[1, :8].tobytes()]
    assert elsewhere(found_in, tmp_path, traces) == traces
    if erasure == "expire":
        clock.advance(hours=2)
    elif erasure == "collective":
        db.collectives.delete("raw")
    else:
        raw.forget(Filter(user="ann"), action=erasure)
    db.compact()
    assert elsewhere(found_in, tmp_path, [*traces, vectors[0, :8].tobytes()]) == []
    assert db.check().problems == ()


def found_in(folder, traces):
    """Run in another process: closing the files in this one would drop SQLite's locks."""
    stored = stored_bytes(folder)
    return [trace for trace in traces if trace in stored]


@on_a_file
def test_size_follows_live_data_and_the_audit_chain(db, tmp_path):
    def rewrite(rounds):
        for turn in rounds:
            notes.record_many(NewExperience(f"{turn} {'x' * 4000}", key=str(n)) for n in range(100))
        db.compact(keep_changes=0, keep_versions=0)
        return sum(path.stat().st_size for path in tmp_path.rglob("*"))

    notes = db.collective("notes", embedder=None)
    first = rewrite([0])
    assert (rewrite(range(1, 21)) - first) / 2000 < 600  # Bytes for each rewrite of 4,000.


@pytest.mark.posix
@on_a_file
@pytest.mark.parametrize("call", ["backup", "export"])
def test_a_finished_copy_is_synced_and_then_its_folder(db, tmp_path, monkeypatch, call):
    copy, synced = tmp_path / "copy", []
    monkeypatch.setattr(os, "fsync", lambda fd: synced.append((os.fstat(fd).st_ino, copy.exists())))
    getattr(db, call)(copy)
    assert synced == [(copy.stat().st_ino, False), (tmp_path.stat().st_ino, True)]


@on_a_file
def test_check_is_not_misled_by_what_another_connection_has_merged(db, project, target):
    for number in range(7):
        project.record(f"red {number}")
    project.search("red")
    with hivemem.open(target, durability="fast") as other:
        theirs = other.collective("project", embedder=WordsEmbedder())
        for number in range(27):
            theirs.record(f"blue {number}")
    assert db.check().problems == ()
