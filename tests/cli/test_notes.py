"""Folders of notes through the command line, in and out."""

import json
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import hivemem
from hivemem.formats import markdown

NOT_CARRIED = ("id", "version", "updated_at")


def listed(cli, *args):
    memories = cli.json("list", "--include-archived", *args)
    return sorted(json.dumps({**one, **dict.fromkeys(NOT_CARRIED)}) for one in memories)


def export(cli, *args):
    return cli.json("export", "out", "--format", "markdown", *args)


def test_a_folder_is_imported_and_a_rerun_says_what_changed(cli):
    Path("docs").mkdir()
    assert "empty of notes" in cli.error("import", "docs", "--embedder", "none")
    assert not Path(cli.db).exists()
    for name in "ab":
        Path(f"docs/{name}.md").write_text(name)
    assert "Added 2 memories" in cli("import", "docs", "--embedder", "none")
    Path("docs/a.md").unlink()
    assert "Deleted 1 memory" in cli("import", "docs/")


def test_exported_notes_import_back_and_stay_in_their_folder(notes, tmp_path):
    with hivemem.open(notes.db) as db:
        project = db.collective("default")
        for key in ("../../up", "/etc/absolute", "CON", "con", "缓" * 300, ".git", "..."):
            project.record(f"Under {key}", key=key)
        project.record(
            "---\nscope: private\n---\n  spaced\r\n\n", metadata={"tags": "no", "n": 1e-7}
        )
        details = hivemem.Solution(problem="Slow", approach="Cache", worked=True)
        project.record("Solved", details=details, tags=["a, b"], files=["x.py"], ttl=999, user="u")
        project.archive(project.record("Old", pinned=True, importance=0.9, tier="semantic").id)
        for agent in ("ana", "bo"):
            project.as_agent(agent).record(f"Diary of {agent}", key="diary", scope="private")
    before = set(tmp_path.rglob("*"))
    assert export(notes)["notes"] == 12
    assert {path.parent for path in set(tmp_path.rglob("*.md")) - before} == {tmp_path / "out"}
    assert notes.json("import", "out")["unchanged"]["memories"] == 12
    for _ in range(2):
        notes("import", "out", "--collective", "copy", "--embedder", "none")
    assert listed(notes, "--collective", "copy") == listed(notes)


def test_a_superseded_memory_does_not_come_back_as_a_current_one(notes):
    with hivemem.open(notes.db) as db:
        project = db.collective("default")
        old, new = (project.record(text).id for text in ("Port 81", "Port 82"))
        project.relations.add(new, old, "supersedes")
    export(notes)
    notes("import", "out", "--collective", "copy", "--embedder", "none")
    assert notes.contents("--collective", "copy") == ["Port 82"]


def test_an_agent_exports_only_what_it_may_read(notes):
    notes("record", "Diary", "--agent", "ana", "--scope", "private")
    notes("record", "Shared", "--agent", "ana")
    export(notes, "--agent", "bo")
    assert ["Shared" in path.read_text() for path in Path("out").glob("*.md")] == [True]


@pytest.mark.posix
def test_a_second_export_replaces_only_its_own_untouched_files(notes):
    names = ("changed", "edited", "linked", "purged")
    with hivemem.open(notes.db) as db:
        project = db.collective("default")
        ids = {name: project.record("First", key=name).id for name in names}
        export(notes)
        files = {name: next(Path("out").glob(f"{name}-*")) for name in names}
        files["edited"].write_text("Mine")
        files["linked"].rename("elsewhere.md")
        files["linked"].symlink_to(Path("elsewhere.md").absolute())
        Path("out/own.md").write_text("Own")
        for id in ids.values():
            project.update(id, content="Second")
        project.purge(ids["purged"])
    done = export(notes)
    assert (done["notes"], done["removed"]) == (1, 1)
    assert done["kept"] == [files["edited"].name, files["linked"].name]
    assert "Second" in files["changed"].read_text()
    assert "First" in Path("elsewhere.md").read_text()
    assert (files["edited"].read_text(), Path("out/own.md").read_text()) == ("Mine", "Own")
    assert not files["purged"].exists()
    assert "cannot write notes" in notes.error("export", "elsewhere.md", "--format", "markdown")


def test_importing_an_old_export_undoes_nothing(notes):
    with hivemem.open(notes.db) as db:
        project = db.collective("default")
        edited, deleted, purged, kept = (project.record(text).id for text in "abcd")
        export(notes)
        project.update(edited, content="new")
        project.delete(deleted)
        project.purge(purged)
        notes("import", "out")
        next(Path("out").glob(f"*{kept.hex[-12:]}.md")).unlink()
        notes("import", "out")
    assert sorted(notes.contents()) == ["d", "new"]


TEXT = st.text(st.characters(exclude_categories=["Cs"], exclude_characters="\0")) | st.sampled_from(
    ["---", "\n---\n", "null", "~", "1.0", "1.10", "-0", "TRUE", "no", "a: b", "\x85", "<<", "="]
)
SCALAR = TEXT | st.none() | st.booleans() | st.integers()
JSON = st.recursive(
    SCALAR | st.floats(allow_nan=False, allow_infinity=False),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(TEXT, inner, max_size=3),
    max_leaves=6,
)


@settings(max_examples=200)
@given(TEXT, st.dictionaries(TEXT, JSON, min_size=1, max_size=3))
def test_any_content_and_metadata_survive_a_note(content, metadata):
    note = markdown.parse(markdown.render(content, {"metadata": metadata}))
    assert json.dumps(note.fields) == json.dumps({"content": content, "metadata": metadata})
