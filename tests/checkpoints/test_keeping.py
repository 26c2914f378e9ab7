"""Checkpoints in dumps and on disk."""

import hivemem


def test_a_dump_carries_checkpoints_and_what_they_replay(db, new_target, tmp_path):
    notes = db.collective("notes", embedder=None)
    note, saved = notes.record("first"), notes.as_agent("ann").checkpoints
    points = [saved.save("job", {"a": 1}), saved.save("job", experiences=[note.id])]
    notes.update(note.id, content="second")
    db.export(tmp_path / "dump.jsonl")
    with hivemem.open(new_target("sqlite")) as copy:
        copy.load(tmp_path / "dump.jsonl")
        loaded = copy.collective("notes").as_agent("ann").checkpoints
        assert loaded.list() == points[::-1]
        assert [loaded.replay(point.id) for point in points] == [[note], [note]]


def test_erased_content_and_deleted_state_are_in_no_file(tmp_path):
    with hivemem.open(tmp_path / "team.hive") as db:
        notes = db.collective("notes", embedder=None)
        note = notes.record("zanzibar")
        notes.checkpoints.save("kept", {"word": "marzipan"}, experiences=[note.id])
        notes.checkpoints.save("gone", {"word": "quixotic"})
        notes.update(note.id, content="edited")
        notes.purge(note.id)
        notes.checkpoints.delete_thread("gone")
        db.compact()
        assert db.check().problems == ()
    stored = b"".join(path.read_bytes() for path in tmp_path.rglob("*") if path.is_file())
    assert [word for word in (b"zanzibar", b"quixotic", b"marzipan") if word in stored] == [
        b"marzipan"
    ]
