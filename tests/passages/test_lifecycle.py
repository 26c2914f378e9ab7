"""Passages change, travel and are erased with their experience."""

import struct
from datetime import timedelta

import numpy as np
import pytest

import hivemem
from hivemem.flows.replication import sending, wire
from hivemem.flows.replication.messages import Push
from hivemem.kernel.experience_row import EXPERIENCES
from tests.support.embedder import WordsEmbedder
from tests.support.long_texts import FACT, QUESTION, WindowedEmbedder, finds, report
from tests.support.replicas import sync

OTHER, OTHER_QUESTION = "The boiler code is kept behind the fridge.", "boiler code behind fridge"


def with_no_model(db):
    """The best passage for the question's vector."""
    [query] = WindowedEmbedder().embed([QUESTION])
    assert db.check() == hivemem.CheckReport(())
    return db.collective("project").search(embedding=query)[0].passage.text


def test_new_content_replaces_them_and_other_edits_keep_them(db, project):
    id = project.record(report()).id
    vector = project.get(id, include_embedding=True).embedding
    project.update(id, tags=["bees"], embedding=vector)
    assert finds(project)
    project.update(id, content=report(OTHER, paragraphs=3))
    assert finds(project, OTHER_QUESTION, OTHER) and not finds(project)
    # The caller's vector stands for the whole text, even if it is the one that was stored.
    vector = project.get(id, include_embedding=True).embedding
    project.update(id, content=report(), embedding=vector)
    assert project.search(embedding=vector)[0].passage.text == report()
    assert db.check() == hivemem.CheckReport(())


def test_they_are_as_private_as_their_experience(ada, bob):
    ada.record(report(), scope="private")
    assert finds(ada) and bob.search(QUESTION) == []


@pytest.mark.parametrize("action", ["purge", "redact", "expire", "drop the collective"])
def test_erasure_leaves_none(db, project, raw_sql, backend, clock, action):
    id = project.record(report(), ttl=timedelta(minutes=1) if action == "expire" else None).id
    assert finds(project)
    clock.advance(minutes=2)
    if action == "drop the collective":
        db.collectives.delete("project")
    else:
        if action != "expire":
            getattr(project, action)(id)
        assert not finds(project)
    db.compact()
    for table in ("passages", "vectors", *["passage_vectors"] * (backend == "sqlite")):
        assert raw_sql(f"SELECT count(*) FROM {table}") == [(0,)]
    assert db.check().problems == ()


def test_no_file_keeps_an_erased_passages_vector(tmp_path):
    def on_disk():
        return b"".join(path.read_bytes() for path in tmp_path.rglob("*") if path.is_file())

    with hivemem.open(tmp_path / "a.hive") as db:
        notes = db.collective("notes", embedder=WindowedEmbedder())
        id = notes.record(report()).id
        [vector] = WindowedEmbedder().embed([notes.search(QUESTION)[0].passage.text])
    assert (trace := vector.astype("<f4").tobytes()[:32]) in on_disk()
    with hivemem.open(tmp_path / "a.hive") as db:
        db.collective("notes").purge(id)
        db.compact()
    assert trace not in on_disk() and b"rooftop" not in on_disk()


def test_reembed_makes_and_removes_them(db):
    notes = db.collective("notes", embedder=WordsEmbedder())
    notes.record(report())
    for embedder, split in ((WindowedEmbedder(), True), (WordsEmbedder(), False)):
        assert notes.reembed(embedder) == 1
        assert finds(notes) == split
        assert db.check() == hivemem.CheckReport(())


def test_check_says_when_they_are_due_and_reembed_gives_them(target, db, raw_sql, laptop):
    old = db.collective("project", embedder=WindowedEmbedder(max_tokens=None))
    old.record_many(map(hivemem.NewExperience, [report(), "A short one"]))
    raw_sql("DELETE FROM passages")  # As in a database that has just been migrated.
    assert db.check() == hivemem.CheckReport(())  # This embedder would give none.
    with hivemem.open(target) as upgraded:
        upgraded.compact()
        sync(laptop, upgraded)
        for found in (upgraded.check(), laptop.check()):
            assert found.ok and "yet: 1. Run `hivemem reembed`" in found.notes[0]
        project = upgraded.collective("project", embedder=WindowedEmbedder())
        assert FACT in project.search(QUESTION)[0].passage.text and not finds(project)
        assert project.reembed() == 2 and finds(project)
        assert upgraded.check() == hivemem.CheckReport(())
    with pytest.raises(hivemem.ValidationError, match="needs an embedder"):
        db.collective("words", embedder=None).reembed()


def test_dumps_backups_and_replicas_need_no_model(db, project, laptop, tmp_path):
    id = project.record(report(OTHER)).id
    sync(laptop, db)
    project.update(id, content=report(paragraphs=4))
    sync(laptop, db)
    assert FACT in with_no_model(laptop)
    db.export(tmp_path / "dump.jsonl")
    db.backup(tmp_path / "backup.hive")
    with hivemem.open(":memory:") as loaded, hivemem.open(tmp_path / "backup.hive") as copy:
        loaded.load(tmp_path / "dump.jsonl")
        assert with_no_model(loaded) == with_no_model(copy) == with_no_model(laptop)
    laptop.collective("project").redact(id)
    sync(laptop, db)
    assert not finds(project) and db.check().problems == ()


def test_pushed_passages_are_checked(db, project, laptop):
    theirs = laptop.collective("project", embedder=WindowedEmbedder()).as_agent("bob")
    theirs.record(report())
    with theirs._actor.read() as view:
        batch = sending.next_batch(view, bytes(16), None, None, 10)
    [record] = batch.parcel.records[EXPERIENCES]
    spans, vectors = record.split

    def pushed(**changes):
        batch.parcel.records[EXPERIENCES] = [
            record._replace(split=record.split._replace(**changes))
        ]
        message = wire.encode(Push(bytes(16), batch))
        return wire.decode(db.replication.transport(agent="bob").request(message))

    for changes, reason in [
        ({"bounds": spans[:-1]}, "a start and an end"),
        ({"bounds": spans[:-8]}, "end before its content"),
        ({"bounds": spans[8:]}, "follow each other"),
        ({"bounds": spans[:-4] + struct.pack("<I", 10**6)}, "follow each other"),
        ({"vectors": vectors[:-4]}, "one vector each"),
        ({"vectors": bytes(len(vectors))}, "zeros"),
        ({"vectors": vectors[:-4] + np.float32("nan").tobytes()}, "finite"),
    ]:
        assert reason in pushed(**changes).reason
    assert project.count() == 0
    assert pushed().changed == 1 and finds(project)


@pytest.mark.parametrize(
    ("damage", "problem"),
    [
        ("DELETE FROM {vectors} WHERE part = 2", "one vector each"),
        ("UPDATE {vectors} SET part = 99 WHERE part = 2", "out of place"),
        ("DELETE FROM passages", "out of place"),
        ("UPDATE passages SET bounds = substr(bounds, 9)", "follow each other"),
        ("UPDATE passages SET num = num + 1", "belong to no experience"),
        ("UPDATE collectives SET passages = 0", "one vector each"),
    ],
)
def test_check_finds_damage(db, project, raw_sql, backend, damage, problem):
    project.record(report())
    raw_sql(damage.format(vectors="passage_vectors" if backend == "sqlite" else "vectors"))
    assert problem in " ".join(db.check().problems)
