import os
import subprocess
import sys
from pathlib import Path

import pytest

import hivemem
from tests.assistants.stand_ins import SETTINGS, Conversation
from tests.cli.conftest import Done


class Repository:
    """A git repository, and `hivemem` run in this process with no --db."""

    def __init__(self, root, capsys):
        self.root, self._capsys = root, capsys
        self.database = root / ".git/hivemem/memory.hive"

    def run(self, *args):
        from hivemem.cli import main

        with pytest.raises(SystemExit) as exit:
            main([str(arg) for arg in args])
        return Done(exit.value.code, *self._capsys.readouterr())

    def __call__(self, *args):
        done = self.run(*args)
        assert done.status == 0, done
        return done.out

    def init(self, *hosts, options=("--embedder", "none")):
        return self("init", *(f"--host={host}" for host in hosts or SETTINGS), *options)

    def git(self, *args):
        who = ["-c", "user.name=Test", "-c", "user.email=test@example.com"]
        subprocess.run(["git", *who, *args], cwd=self.root, check=True, capture_output=True)

    def write(self, name, text):
        (self.root / name).parent.mkdir(parents=True, exist_ok=True)
        (self.root / name).write_bytes(text if isinstance(text, bytes) else text.encode())

    def files(self):
        paths = (path.relative_to(self.root) for path in self.root.rglob("*") if path.is_file())
        return {str(p): (self.root / p).read_bytes() for p in paths if p.parts[0] != ".git"}

    def conversation(self, host="claude", **how):
        return Conversation(host, self.root, **how)


@pytest.fixture
def repo(tmp_path, monkeypatch, capsys):
    """Its path needs quoting, and its user has an empty home folder but keeps the model."""
    cache = Path(os.environ.get("XDG_CACHE_HOME", Path.home() / ".cache"))
    monkeypatch.setenv("HF_HOME", os.environ.get("HF_HOME", str(cache / "huggingface")))
    monkeypatch.setenv("HOME", str(tmp_path / "home"))
    monkeypatch.setenv("PATH", f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}")
    monkeypatch.setenv("HF_HUB_OFFLINE", "0")  # So that what `doctor` sets is undone.
    monkeypatch.setenv("HIVEMEM_HOOK_TIMEOUT", "120")  # The machine may be busy.
    monkeypatch.delenv("HIVEMEM_DB", raising=False)
    repository = Repository(tmp_path / "it's a $repo", capsys)
    repository.write("src/upload.py", "retries = 1\n")
    monkeypatch.chdir(repository.root)
    repository.git("init")
    return repository


@pytest.fixture
def owner(repo):
    """The owner's handle, after `init` for every host with no model."""
    repo.init()
    with hivemem.open(repo.database) as database:
        yield database.collective("default")
