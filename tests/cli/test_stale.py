"""Memories about files, in real git repositories."""

import os
import subprocess
import time
from pathlib import Path

import pytest

import hivemem


def git(*words):
    identity = "-c", "user.name=test", "-c", "user.email=test@example.org"
    subprocess.run(["git", *identity, *map(str, words)], check=True, capture_output=True)


def stale(cli):
    return {one["content"]: one["stale"] for one in cli.json("list") if "stale" in one}


def edit_later(name, text):
    Path(name).write_text(text)
    os.utime(name, (time.time() + 5,) * 2)


@pytest.fixture
def repository(cli, tmp_path, monkeypatch):
    root = tmp_path / "repository"
    (root / "src").mkdir(parents=True)
    monkeypatch.chdir(root)
    for name in ("src/gate.py", "src/fence.py"):
        Path(name).write_bytes(b"oiled = True\n")
    for words in (["init"], ["add", "."], ["commit", "-m", "Start"]):
        git(*words)
    return root


def test_a_memory_is_marked_while_its_file_differs(notes, repository):
    notes("record", "gate", "--key", "gate", "--file", "src/gate.py")
    notes("record", "fence", "--file", repository / "src/fence.py", "--file", "../outside.py")
    edit_later("src/gate.py", "oiled = True\r\n")
    edit_later("../outside.py", "new")
    assert stale(notes) == {}
    edit_later("src/gate.py", "oiled = False\n")
    Path("src/fence.py").unlink()
    assert stale(notes) == {
        "gate": {"src/gate.py": "changed"},
        "fence": {str(repository / "src/fence.py"): "gone"},
    }
    assert "(stale) gate" in notes("list")
    assert "(stale) gate" in notes("search", "gate")
    assert "src/gate.py has changed" in notes("show", "gate")
    assert 'STALE: "src/gate.py" has changed' in notes("context")
    git("checkout", "src/fence.py")
    notes("edit", "gate", "--importance", "0.9")
    assert list(stale(notes)) == ["gate"]
    notes("edit", "gate", "--still-holds")
    assert stale(notes) == {}


@pytest.mark.parametrize("backend", ["sqlite"])
def test_one_recorded_from_python_is_judged_by_times(notes, repository, monkeypatch):
    with hivemem.open(notes.db) as db:
        for name in ("src/gate.py", "src/fence.py", "elsewhere/wall.py", "src/*/latch.py"):
            db.collective("default").record(name, files=[name])
    edit_later("src/new.py", "")
    os.utime("src", (later := Path("src/new.py").stat().st_mtime, later))
    edit_later("src/gate.py", "oiled = False\n")
    assert stale(notes) == {"src/gate.py": {"src/gate.py": "changed"}}
    monkeypatch.chdir(repository.parent)
    assert stale(notes) == {}


def test_folders_and_files_to_come_are_named_from_the_root(cli, repository, monkeypatch):
    (repository / ".git/hivemem").mkdir()
    (repository / "src/api").mkdir()
    cli.db = str(repository / ".git/hivemem/memory.hive")
    monkeypatch.chdir("src")
    typed = ["api/", "api/new.py", str(repository / "next.py"), "docs/plan.md"]
    cli("record", "plans", "--embedder", "none", *(f"--file={name}" for name in typed))
    assert cli.json("list")[0]["files"] == ["src/api/", "src/api/new.py", "next.py", "docs/plan.md"]


def test_paths_hold_in_subfolders_worktrees_and_copies(cli, repository, tmp_path, monkeypatch):
    (repository / ".git/hivemem").mkdir()
    cli.db = str(repository / ".git/hivemem/memory.hive")
    monkeypatch.chdir("src")
    cli("record", "gate", "--file", "gate.py", "--embedder", "none")
    assert cli.json("list", "--file", "gate.py")[0]["files"] == ["src/gate.py"]
    taken = cli.json("claims", "acquire", "gate.py", "new.py", ".", "Oil the gate")
    assert [one["name"] for one in taken] == ["src/gate.py", "src/new.py", "src/", "Oil the gate"]

    git("worktree", "add", tmp_path / "second")
    monkeypatch.chdir(tmp_path / "second")
    assert stale(cli) == {}
    edit_later("src/gate.py", "oiled = False\n")
    assert list(stale(cli)) == ["gate"]
    git("init", tmp_path / "unrelated")
    monkeypatch.chdir(tmp_path / "unrelated")
    assert stale(cli) == {}

    cli("export", tmp_path / "dump.jsonl")
    git("clone", repository, tmp_path / "clone")
    monkeypatch.chdir(tmp_path / "clone")
    cli.db = str(tmp_path / "copy.hive")
    cli("import", tmp_path / "dump.jsonl")
    assert (cli.contents(), stale(cli)) == (["gate"], {})
    Path("src/gate.py").unlink()
    for origin in (repository, "git@example.org:team/Repository.git", "https://example.org/other/"):
        git("remote", "set-url", "origin", origin)
        assert list(stale(cli)) == ([] if "other/" in str(origin) else ["gate"])
