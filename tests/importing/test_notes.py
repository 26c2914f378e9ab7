"""What a folder or a single file gives on its first import."""

import os
import subprocess
from datetime import UTC, datetime

import pytest

from hivemem import ValidationError

TABLE = "| content | tags |\n|---|---|\n| Tea | a |\n| Tax | b |\n"


def contents(project):
    return sorted(one.content for one in project.list())


def only_note(project, new_folder, text, name="a.md"):
    folder = new_folder("one")
    folder[name] = text
    report = project.import_file(folder.path / name)
    [note] = project.list()
    return note, report


def test_each_file_is_one_experience(project, folder):
    steps = []
    report = project.import_file(folder, progress=lambda done, total: steps.append(done / total))
    assert (report.format, report.added.memories, steps) == ("markdown", 2, [0.5, 1])
    sources = {one.content: one.source for one in project.list()}
    assert sources == {"Tea": "notes/tea.md", "Tax": "notes/deep/tax.txt"}


@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"])
def test_front_matter_gives_fields_and_the_rest_is_metadata(project, new_folder, end):
    text = """\ufeff---
Title: Tea
tags: [no, 1.10]
Importance: 80%
kind: Tech Insight
date: 2024-03-15
pinned: yes
id: intro
text: A subtitle
review: {after: 2025-01-01, by: [ana], done: false, round: 2}
source:
---

    code
Steep it.
"""
    note, report = only_note(project, new_folder, text.replace("\n", end))
    assert note.content == "Tea\n\n    code\nSteep it."
    assert (note.tags, note.importance, note.kind) == (("no", "1.10"), 0.8, "tech_insight")
    assert (note.created_at, note.pinned) == (datetime(2024, 3, 15, tzinfo=UTC), True)
    review = {"after": "2025-01-01", "by": ["ana"], "done": False, "round": 2}
    assert note.metadata == {"Title": "Tea", "id": "intro", "text": "A subtitle", "review": review}
    assert (note.source, report.notes) == ("a.md", ())


def test_a_title_and_a_description_can_be_found(project, folder):
    folder["a.md"] = "---\ntitle: Boiler\ndescription: Bleeding radiators\n---\nTurn the key."
    folder["b.md"] = "---\ntitle: Stove\n---\n# Stove\nLight it."
    project.import_file(folder)
    for query in ("boiler", "radiators"):
        assert project.search(query, mode="keyword")[0].experience.source == "notes/a.md"
    assert "# Stove\nLight it." in contents(project)


def test_an_exports_manifest_is_passed_over(project, folder):
    folder[".hivemem-0123456789ab.json"] = "{}"
    assert project.import_file(folder).skipped == ()


def test_a_text_file_that_may_be_prose_is_reported(project, new_folder):
    _, report = only_note(project, new_folder, "Hi, text, please\nthanks, a, lot", "a.txt")
    assert "--format markdown" in report.notes[0].reason


def test_a_value_that_fits_no_field_is_kept_and_reported(project, new_folder):
    note, report = only_note(project, new_folder, "---\nkind: page\ndate: 01/02/2024\n---\nTea")
    assert (note.kind, note.metadata) == ("generic", {"kind": "page", "date": "01/02/2024"})
    assert [remark.first for remark in report.notes] == ["a.md", "a.md"]


@pytest.mark.parametrize(
    "front",
    ["a: [1", "a: &x [1]\nb: *x", "a: " + "[" * 5000 + "]" * 5000, "a: 1\na: 2", "a: {{date}}"],
    ids=["broken", "alias", "deep", "repeated", "template"],
)
def test_front_matter_that_cannot_be_read_stays_as_text(project, new_folder, front):
    note, report = only_note(project, new_folder, text := f"---\n{front}\n---\nTea")
    assert note.content == text
    assert "kept as text" in report.notes[0].reason


def test_front_matter_that_is_never_closed_publishes_nothing_private(project, new_folder, folder):
    note, report = only_note(project, new_folder, text := "---\ntags: a\n\nScope: the whole team")
    assert note.content == text and "no closing ---" in report.notes[0].reason
    folder["z.md"] = "---\ntags: a\nscope: private\n--\nSecret"
    with pytest.raises(ValidationError, match=r"z\.md: .*no closing ---, and it gives a scope"):
        project.import_file(folder)


@pytest.mark.parametrize(
    "front",
    [
        "scope: privat",
        "expires_at: soon",
        "scope: private\na: [1",
        '"scope": private\na: [1',
        " scope: private\n a: [1",
    ],
)
def test_a_doubtful_scope_or_expiry_is_refused_and_nothing_is_written(project, folder, front):
    folder["z.md"] = f"---\n{front}\n---\nSecret"
    with pytest.raises(ValidationError, match=r"notes/z\.md: .*(scope|expires_at)"):
        project.import_file(folder)
    assert project.count() == 0


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.md", "# Rules\n\nNever push.\n\n```text\nmake test\n```\n\nAsk first."),
        ("a.md", "Content\nTea\nTax"),
        ("a.MD", f"# Drinks\n\n{TABLE.strip()}"),
        ("a.md", f"{TABLE}\nA closing word."),
        ("a.md", "| name | size |\n|---|---|\n| Tea | 2 |"),
        ("a.md", "---\nA rule above, and one below.\n---\nTea"),
        ("a.md", '[A link](x) and {"text": "JSON"}'),
        ("a.txt", "Shopping\n\nContent\nTea, and milk"),
        ("a.txt", "Dear all, text, please\nthanks, a, lot"),
        ("a.txt", "---\ntags: a\n---\nTea"),
    ],
)
def test_a_single_file_is_one_note_with_all_of_its_text(project, new_folder, name, text):
    assert only_note(project, new_folder, text, name)[0].content == text


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.md", TABLE),
        ("a.md", f"\n```markdown\n{TABLE}```\n"),
        ("a.md", "content | tags\n--- | ---\nTea | a\nTax | b"),
        ("a.txt", "Export\nid\ttext\n1\tTea\n2\tTax"),
        ("a.txt", "text, added by\nTea, Ana\nTax, Bo"),
        ("a.txt", "name, text\nAna, Tea\nBo, Tax"),
        ("a.txt", '{"text": "Tea"}\n{"text": "Tax"}'),
    ],
)
def test_a_file_that_is_only_a_table_gives_rows(project, folder, name, text):
    folder[name] = text
    project.import_file(folder.path / name)
    assert contents(project) == ["Tax", "Tea"]


@pytest.mark.posix
def test_what_is_no_note_is_skipped_with_its_reason(project, folder, new_folder):
    outside = new_folder("outside")
    outside["secret.md"] = "Secret"
    (folder.path / "file.md").symlink_to(outside.path / "secret.md")
    (folder.path / "folder").symlink_to(outside.path)
    (folder.path / "loop").symlink_to(folder.path)
    os.mkfifo(folder.path / "pipe.md")
    folder["a.png"], folder["binary.md"], folder["old.txt"] = b"PNG", b"a\0b", b"caf\xe9"
    folder["blank.md"], folder["huge.md"] = "---\ntags: a\n---\n \n", "x" * (2**20 + 1)
    skipped = {one.first: (one.times, one.reason) for one in project.import_file(folder).skipped}
    assert contents(project) == ["Tax", "Tea"]
    assert skipped["notes/file.md"] == (2, "it is a link that leads outside the folder")
    assert skipped["notes/a.png"][0] == skipped["notes/binary.md"][0] == 2
    assert {"notes/loop", "notes/blank.md", "notes/huge.md"} < skipped.keys()


def test_a_name_that_is_not_text_is_spelled_out(project, folder):
    try:
        folder[os.fsdecode(b"caf\xe9.md")] = "Coffee"
    except OSError:
        pytest.skip("this file system takes only text for names")
    project.import_file(folder)
    assert r"notes/caf\xe9.md" in [one.source for one in project.list()]


def test_what_git_ignores_is_left_out(project, new_folder, monkeypatch):
    home, repo = new_folder("home"), new_folder("repo")
    monkeypatch.setenv("XDG_CONFIG_HOME", str(home.path))
    monkeypatch.setenv("HOME", str(home.path))
    subprocess.run(["git", "init", "-q", repo], check=True)
    home["git/ignore"], repo[".git/info/exclude"] = "global.md", "local.md"
    repo[".gitignore"], repo["docs/a/.gitignore"] = (
        "build/\n*.draft.md\n",
        "!kept.draft.md\n/top.md",
    )
    ignored = ["global.md", "local.md", "build/b.md", "x.draft.md", "a/top.md"]
    kept = ["a/b/top.md", "a/kept.draft.md", "top.md"]
    for name in ignored + kept:
        repo[f"docs/{name}"] = name
    repo[".git/notes.md"] = "inside git"
    project.import_file(repo.path / "docs")
    project.import_file(repo)
    assert contents(project) == kept
    project.import_file(repo.path / "docs/build")
    assert "build/b.md" in contents(project)


@pytest.mark.parametrize("in_a_repository", [False, True])
@pytest.mark.parametrize("rules", ["deep\r\n", "# Private\rdeep\rbuild\r", "\ufeffdeep"])
def test_a_gitignore_counts_however_it_was_saved(project, folder, rules, in_a_repository):
    if in_a_repository:
        subprocess.run(["git", "init", "-q", folder], check=True)
    folder[".gitignore"] = rules.encode()
    project.import_file(folder)
    assert contents(project) == ["Tea"]


@pytest.mark.parametrize("start", ["", "notes"])
def test_an_exception_to_an_ignored_folder_is_all_that_is_imported(project, new_folder, start):
    repo = new_folder("repo")
    subprocess.run(["git", "init", "-q", repo], check=True)
    repo[".gitignore"] = "notes/*\n!notes/shared.md\n"
    repo["notes/shared.md"], repo["notes/diary.md"] = "Shared", "Diary"
    project.import_file(repo.path / start)
    assert contents(project) == ["Shared"]


def test_a_repositorys_own_excludes_overrule_the_users(project, folder, new_folder, monkeypatch):
    home = new_folder("home")
    monkeypatch.setenv("XDG_CONFIG_HOME", str(home.path))
    monkeypatch.setenv("HOME", str(home.path))
    subprocess.run(["git", "init", "-q", folder], check=True)
    home["git/ignore"], folder[".git/info/exclude"] = "!deep", "\ufeffdeep".encode()
    project.import_file(folder)
    assert contents(project) == ["Tea"]


def test_a_gitignore_that_cannot_be_read_stops_the_import(project, folder):
    folder[".gitignore"] = "deep".encode("utf-16")
    with pytest.raises(ValidationError, match=r"\.gitignore: .*save it as UTF-8"):
        project.import_file(folder)
    assert project.count() == 0


@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(("fence", "language"), [("```", "markdown"), ("````", ""), ("~~~", "md")])
def test_a_note_inside_a_code_fence_keeps_its_fields(alice, new_folder, fence, language, end):
    body = "Run:\n```sh\nmake\n```"
    text = f"{fence}{language}\n---\nscope: private\n---\n{body}\n{fence}\n"
    note, _ = only_note(alice, new_folder, text.replace("\n", end).encode())
    assert (note.scope, note.content) == ("private", body)


@pytest.mark.parametrize("rest", ["", "\nTea", "\nOr:\n```\nTea\n```"])
def test_front_matter_in_a_code_sample_stays_text(project, new_folder, folder, rest):
    text = f"```{'' if rest else 'yaml'}\n---\ntags: a\n---\n```{rest}"
    note, report = only_note(project, new_folder, text)
    assert (note.content, note.tags) == (text, ())
    assert "inside a code fence" in report.notes[0].reason
    folder["z.md"] = text.replace("tags: a", "scope: private")
    with pytest.raises(ValidationError, match=r"z\.md: .*code fence, and it gives a scope"):
        project.import_file(folder)


def test_two_files_cannot_give_one_key(project, folder):
    folder["a.md"], folder["b.md"] = "---\nkey: k\n---\nA", "---\nkey: k\n---\nB"
    with pytest.raises(ValidationError, match=r"b\.md: the key 'k' is also that of notes/a\.md"):
        project.import_file(folder)
    assert project.count() == 0


def test_a_key_that_is_taken_needs_a_prefix_or_update(project, folder):
    project.record("Mine", key="k")
    folder["a.md"] = "---\nkey: k\n---\nTheirs"
    with pytest.raises(ValidationError, match="belongs to a different memory"):
        project.import_file(folder)
    assert project.import_file(folder, update=True).updated.memories == 1
    assert contents(project) == ["Tax", "Tea", "Theirs"]
    assert project.import_file(folder, key_prefix="x:").added.memories == 3
