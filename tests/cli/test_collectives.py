"""`collectives`, and reading several of them with `--also`."""

from pathlib import Path

import hivemem


def record(cli, collective, text, *options):
    return cli("record", text, "--collective", collective, "--embedder", "none", *options).strip()


def test_collectives_are_listed_renamed_and_deleted(notes):
    record(notes, "old", "Kept")
    notes("collectives", "rename", "old", "new")
    assert [one["name"] for one in notes.json("collectives")] == ["default", "new"]
    assert notes.contents("--collective", "new") == ["Kept"]
    assert notes.json("collectives", "delete", "new") == {"deleted": "new"}
    assert "new" not in notes("collectives", "list")
    assert "'new'" in notes.error("collectives", "delete", "new")


def test_a_missing_database_is_not_created(cli):
    for words in ([], ["delete", "a"], ["rename", "a", "b"], ["set-language", "a", "german"]):
        assert "no database" in cli.error("collectives", *words)
    assert not list(Path().iterdir())


def test_the_language_is_changed(notes):
    notes("record", "Die Katzen schlafen")
    assert notes.json("search", "Schlafes") == []
    assert "collectives set-language" in notes.error("record", "x", "--language", "german")
    assert "klingon" in notes.error("collectives", "set-language", "default", "klingon")
    notes("collectives", "set-language", "default", "german")
    assert notes.json("stats")["language"] == "german"
    assert len(notes.json("search", "Schlafes")) == 1


def test_also_reads_other_collectives_as_the_agent_and_marks_their_memories(notes):
    Path(".git").mkdir()
    Path("gate.py").write_text("oiled")
    notes("record", "The gate is green")
    old = record(notes, "shared", "The gate is shut")
    record(notes, "shared", "The gate is open", "--supersedes", old, "--file", "gate.py")
    record(notes, "shared", "The gate code is 7", "--scope", "private", "--agent", "ann")
    Path("gate.py").write_text("rusty")

    asked = ("gate", "--also", "shared", "--also", "default", "--agent", "bo")
    hits = notes.json("search", *asked, "--include-superseded")
    assert {
        one["content"]: (one["collective"], "stale" in one, "superseded_by" in one) for one in hits
    } == {
        "The gate is green": ("default", False, False),
        "The gate is shut": ("shared", False, True),
        "The gate is open": ("shared", True, False),
    }
    assert notes("search", *asked).splitlines()[0].endswith("\tcollective")
    briefing = notes("context", *asked)
    assert all(word in briefing for word in ("green", "open", "STALE"))
    assert "code" not in briefing


def test_also_refuses_a_missing_collective_and_other_vectors(notes):
    assert "give --also one of 'default'" in notes.error("search", "x", "--also", "typo")
    with hivemem.open(notes.db) as db:
        db.collective("vectors", dimension=2)
    assert "'vectors'" in notes.error("context", "x", "--also", "vectors")
