"""What importing a folder again changes, and what it leaves alone."""

import shutil
import tracemalloc

import pytest

import hivemem
from hivemem import ValidationError
from tests.support.embedder import WordsEmbedder


def contents(project):
    return sorted(one.content for one in project.list())


def sync(laptop, db):
    with laptop.replication.manager(db) as manager:
        assert manager.sync_once().refused == ()


def counts(report):
    parts = (report.added, report.updated, report.unchanged, report.deleted)
    return tuple(part.memories for part in parts)


@pytest.fixture
def tea(project, folder):
    """The id of a note of the folder, which has been imported."""
    project.import_file(folder)
    return next(one.id for one in project.list() if one.content == "Tea")


def test_an_unchanged_rerun_embeds_and_writes_nothing(db, project, folder, tea, embedded):
    before = project.audit.head()
    folder["tea.md"] = "Tea\r\n"
    assert counts(project.import_file(folder.path / "deep" / "..")) == (0, 0, 2, 0)
    assert (embedded, project.audit.head()) == ([], before)


def test_a_changed_file_updates_its_note(db, project, folder, tea, embedded):
    folder["tea.md"] = "---\ntags: a\nscope: private\nimportance: 1\n---\nGreen tea"
    assert counts(project.import_file(folder)) == (0, 1, 1, 0)
    folder["tea.md"] = "---\nuser: ana\n---\nGreen tea"
    project.import_file(folder)
    note = project.get(tea)
    assert (note.content, note.user, note.tags, note.importance) == ("Green tea", "ana", (), 0.5)
    assert (note.scope, embedded) == ("private", ["Green tea"])
    assert db.check().problems == ()


def test_a_missing_file_is_soft_deleted_and_may_return(project, folder, tea):
    del folder["tea.md"]
    assert counts(project.import_file(folder)) == (0, 0, 1, 1)
    assert counts(project.import_file(folder)) == (0, 0, 1, 0)
    assert contents(project) == ["Tax"]
    folder["tea.md"] = "Black tea"
    assert counts(project.import_file(folder)) == (0, 1, 1, 0)
    assert project.get(tea).content == "Black tea"
    folder["tea.md"] = "\n"
    assert project.import_file(folder).deleted.memories == 1


def test_a_file_that_cannot_be_read_is_not_missing(project, folder, tea):
    folder["tea.md"] = b"Th\xe9"
    assert "--encoding" in project.import_file(folder).skipped[0].reason
    assert contents(project) == ["Tax", "Tea"]


def test_a_renamed_file_keeps_its_note_and_frees_its_name(project, folder, tea, embedded):
    folder.rename("tea.md", "deep/chai.md")
    assert counts(project.import_file(folder)) == (0, 1, 1, 0)
    assert (project.get(tea).source, embedded) == ("notes/deep/chai.md", [])
    folder["tea.md"] = "Another"
    assert counts(project.import_file(folder)) == (1, 0, 2, 0)


def test_a_file_that_gives_a_key_may_be_renamed_and_changed_at_once(project, folder):
    folder["a.md"] = "---\nkey: k\n---\nOld"
    project.import_file(folder)
    del folder["a.md"]
    folder["b.md"] = "---\nkey: k\n---\nNew"
    assert counts(project.import_file(folder)) == (0, 1, 2, 0)


def test_a_moved_folder_keeps_its_notes(project, folder, tea):
    moved = folder.path.rename(folder.path.with_name("moved"))
    assert counts(project.import_file(moved)) == (0, 2, 0, 0)
    (moved / "tea.md").unlink()
    assert counts(project.import_file(moved)) == (0, 0, 1, 1)


def move(folder):
    folder.path = folder.path.rename(folder.path.with_name(f"{folder.path.name}-moved"))


def test_a_folder_that_was_moved_and_changed_is_brought_up_to_date(project, folder):
    folder["a.md"], folder["port.md"], folder["old.md"] = "A", "Port 80", "Old"
    project.import_file(folder)
    move(folder)
    folder["port.md"] = "Port 81"
    del folder["old.md"]
    assert counts(project.import_file(folder)) == (0, 4, 0, 1)
    assert contents(project) == ["A", "Port 81", "Tax", "Tea"]


@pytest.mark.parametrize("name", ["tea.md", "copy.md"])
def test_one_shared_file_is_no_move(project, folder, tea, new_folder, name):
    before = project.get(tea)
    move(folder)
    other = new_folder("other")
    other[name] = "Tea\n"
    report = project.import_file(other)
    assert counts(report) == (1, 0, 0, 0)
    assert ["If it was moved" in note.reason for note in report.notes] == [True] * (
        name == "tea.md"
    )
    other[name] = "Changed"
    project.import_file(other)
    assert project.get(tea) == before


def test_a_folder_of_another_machine_is_not_taken_over(db, project, folder, tea, laptop, local):
    sync(laptop, db)
    move(folder)
    report = local.import_file(folder)
    assert counts(report) == (2, 0, 0, 0)
    assert "If it was moved" in report.notes[0].reason


@pytest.mark.parametrize("new_files", [0, 5])
@pytest.mark.parametrize("remove", ["delete", "purge"])
def test_what_was_removed_stays_so_after_a_move(db, project, folder, tea, remove, new_files):
    getattr(project, remove)(tea)
    for number in range(new_files):
        folder[f"{number}.md"] = str(number)
    for step in (move, str, move):
        step(folder)
        assert "--revive" in project.import_file(folder).skipped[0].reason
        assert "Tea" not in contents(project)
    assert db.check().problems == ()


def test_a_subfolder_that_was_imported_first_goes_with_its_files(project, folder):
    folder[".gitignore"], folder["build/b.md"] = "build", "Built"
    for path in (folder.path / "deep", folder.path / "build", folder):
        project.import_file(path)
    shutil.rmtree(folder.path / "deep")
    assert counts(project.import_file(folder)) == (0, 0, 1, 1)
    assert contents(project) == ["Built", "Tea"]


def test_what_leaves_the_front_matter_is_taken_back(project, folder, tea):
    folder["tea.md"] = "---\narchived: true\ndate: 2020-01-01\nagent: bob\n---\nTea"
    project.import_file(folder)
    folder["tea.md"] = "Tea"
    project.import_file(folder)
    note = project.get(tea)
    assert (note.archived, note.agent, note.created_at.year > 2020) == (False, None, True)


def test_an_expiry_in_the_past_ends_the_note(project, folder, tea):
    folder["tea.md"] = "---\nexpires_at: 2020-01-01\n---\nTea"
    assert counts(project.import_file(folder)) == (0, 1, 1, 0)
    assert contents(project) == ["Tax"]
    assert counts(project.import_file(folder)) == (0, 0, 2, 0)


@pytest.mark.parametrize("batch", [1, 128])
def test_two_files_may_swap_their_keys(project, folder, batch, monkeypatch):
    monkeypatch.setattr("hivemem.flows.importing.notes.importer.BATCH_FILES", batch)
    texts = "---\nkey: a\n---\nOne", "---\nkey: b\n---\nTwo"
    folder["x.md"], folder["y.md"] = texts
    project.import_file(folder)
    folder["y.md"], folder["x.md"] = texts
    assert counts(project.import_file(folder)) == (0, 2, 2, 0)
    assert {("a", "One"), ("b", "Two")} < {(one.key, one.content) for one in project.list()}
    folder["x.md"] = texts[0]
    with pytest.raises(ValidationError, match="delete that one first"):
        project.import_file(folder)


def test_a_private_note_is_not_published_by_a_rename_and_a_change(project, folder, tea):
    project.update(tea, scope="private")
    del folder["tea.md"]
    folder["chai.md"], folder["new.md"] = "Tea with milk", "Unrelated"
    for _ in range(2):
        assert "private note" in project.import_file(folder).skipped[0].reason
    assert contents(project) == ["Tax", "Tea", "Unrelated"]
    folder["chai.md"] = "---\nscope: collective\n---\nTea with milk"
    assert project.import_file(folder).added.memories == 1


@pytest.mark.parametrize("edit", [{"content": "Mine"}, {"metadata": {"a": 1}}, {"key": "other"}])
def test_an_edited_note_is_neither_updated_nor_deleted(project, folder, tea, edit):
    edited = project.update(tea, **edit)
    folder.rename("tea.md", "chai.md")
    assert counts(project.import_file(folder)) == (0, 0, 2, 0)
    folder["chai.md"] = "Changed"
    assert "was edited" in project.import_file(folder).skipped[0].reason
    del folder["chai.md"]
    assert "was edited" in project.import_file(folder).notes[0].reason
    assert project.get(tea) == edited
    folder["chai.md"] = "Changed"
    project.import_file(folder, update=True)
    assert project.get(tea).content == "Changed"


def test_using_dreaming_and_archiving_are_no_edits(project, folder, tea):
    project.record("Tea", tags=["drinks"], importance=0.9)
    project.reinforce(tea)
    project.dream()
    project.archive(tea)
    folder["tea.md"] = "Green tea"
    project.import_file(folder)
    assert (project.get(tea).content, project.get(tea).archived) == ("Green tea", True)


def test_an_edit_during_the_import_stands(project, folder, tea, monkeypatch):
    embed = WordsEmbedder.embed

    def edit_meanwhile(embedder, texts):
        monkeypatch.setattr(WordsEmbedder, "embed", embed)
        project.update(tea, content="Mine")
        return embed(embedder, texts)

    folder["tea.md"] = "Green tea"
    monkeypatch.setattr(WordsEmbedder, "embed", edit_meanwhile)
    assert "was edited" in project.import_file(folder).skipped[0].reason
    assert project.get(tea).content == "Mine"


@pytest.mark.parametrize("remove", ["delete", "redact", "purge"])
def test_what_was_removed_stays_so_until_revived(db, project, folder, tea, remove):
    folder.rename("tea.md", "chai.md")
    project.import_file(folder)
    getattr(project, remove)(tea)
    db.compact()
    for text in ("Tea\n", "Tea, changed"):
        folder["chai.md"] = text
        assert "--revive" in project.import_file(folder).skipped[0].reason
        assert text.strip() not in contents(project)
    project.import_file(folder, revive=True)
    assert contents(project) == ["Tax", "Tea, changed"]
    assert counts(project.import_file(folder)) == (0, 0, 2, 0)


def test_a_purge_holds_between_the_owners_import_and_an_agents(project, alice, folder):
    alice.import_file(folder)
    folder["own.md"] = "Own"
    project.import_file(folder)
    for note in project.list():
        if note.content != "Tax":
            project.purge(note.id)
    for importer in (project, alice):
        assert counts(importer.import_file(folder)) == (0, 0, 1, 0)


def test_a_note_that_was_restored_by_hand_is_not_deleted_again(project, folder, tea):
    del folder["tea.md"]
    project.import_file(folder)
    project.restore(tea)
    assert project.import_file(folder).deleted.memories == 0


def test_two_folders_of_one_name_stay_apart(project, folder, tea, new_folder):
    other = new_folder("elsewhere/notes")
    other["tea.md"], other["b.md"] = "Tea\n", "B"
    project.record("By hand", source="notes/b.md")
    assert counts(project.import_file(other)) == (2, 0, 0, 0)
    del other["tea.md"]
    assert counts(project.import_file(other)) == (0, 0, 1, 1)
    assert counts(project.import_file(folder)) == (0, 0, 2, 0)
    assert contents(project) == ["B", "By hand", "Tax", "Tea"]


def test_a_file_or_subfolder_of_an_imported_folder_is_not_added_twice(project, folder, tea):
    folder["tea.md"] = "Green tea"
    assert counts(project.import_file(folder.path / "tea.md")) == (0, 1, 0, 0)
    assert counts(project.import_file(folder.path / "deep")) == (0, 0, 1, 0)


@pytest.mark.parametrize("left", [{}, {".gitignore": "*", "a.md": "A"}, {"a.md": ""}])
def test_an_emptied_folder_is_refused(project, folder, tea, left):
    shutil.rmtree(folder)
    folder.path.mkdir()
    for name, text in left.items():
        folder[name] = text
    with pytest.raises(ValidationError, match="empty of notes"):
        project.import_file(folder)
    assert contents(project) == ["Tax", "Tea"]


def test_an_agent_changes_only_its_own_notes(project, alice, bob, folder):
    folder["own.md"] = "---\nscope: private\n---\nDiary"
    alice.import_file(folder)
    assert counts(bob.import_file(folder)) == (1, 0, 2, 0)
    folder["tea.md"] = "Bob's tea"
    del folder["deep/tax.txt"]
    assert "a different memory" in bob.import_file(folder).skipped[0].reason
    assert "may not" in bob.import_file(folder, update=True).skipped[0].reason
    assert contents(alice) == ["Diary", "Tax", "Tea"]
    assert counts(alice.import_file(folder)) == (0, 1, 1, 1)
    folder["forged.md"] = "---\nagent: alice\n---\nForged"
    with pytest.raises(ValidationError, match="cannot act as another"):
        bob.import_file(folder)


def test_a_replica_and_a_restored_dump_carry_on(db, project, folder, tea, laptop, local, tmp_path):
    sync(laptop, db)
    folder["tea.md"] = "Green tea"
    assert counts(local.import_file(folder)) == (0, 1, 1, 0)
    sync(laptop, db)
    assert counts(project.import_file(folder)) == (0, 0, 2, 0)
    project.purge(tea)
    sync(laptop, db)
    laptop.export(tmp_path / "dump")
    with hivemem.open(":memory:") as restored:
        restored.load(tmp_path / "dump")
        again = restored.collective("project", embedder=WordsEmbedder())
        assert counts(again.import_file(folder)) == (0, 0, 1, 0)


def test_two_replicas_that_both_imported_agree_on_one_note(db, project, folder, tea, laptop, local):
    local.import_file(folder)
    sync(laptop, db)
    folder["tea.md"] = "Green tea"
    assert counts(project.import_file(folder)) == (0, 1, 1, 0)
    assert contents(project) == ["Green tea", "Tax"]


def test_memory_does_not_hold_the_folders_text(laptop, folder):
    project = laptop.collective("words", embedder=None)
    project.import_file(folder)
    for number in range(150):
        folder[f"{number}.md"] = f"{number}{' ' * 50_000}x"
    tracemalloc.start()
    try:
        project.import_file(folder)
        assert tracemalloc.get_traced_memory()[1] < 150 * 50_000 / 3
    finally:
        tracemalloc.stop()
