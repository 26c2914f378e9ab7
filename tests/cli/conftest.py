import io
import json
from typing import NamedTuple

import pytest

from hivemem.cli import main


class Done(NamedTuple):
    status: int
    out: str
    err: str


class Cli:
    """Runs `hivemem` in this process, on one database."""

    def __init__(self, capsys, monkeypatch, db):
        self._capsys, self._monkeypatch, self.db = capsys, monkeypatch, db

    def run(self, *args, stdin=b""):
        self._monkeypatch.setenv("HIVEMEM_DB", self.db)
        self._monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(stdin)))
        with pytest.raises(SystemExit) as exit:
            main([str(arg) for arg in args])
        return Done(exit.value.code, *self._capsys.readouterr())

    def __call__(self, *args, **how):
        done = self.run(*args, **how)
        assert done.status == 0, done.err
        return done.out

    def json(self, *args, **how):
        return json.loads(self(*args, "--json", **how))

    def error(self, *args, **how):
        done = self.run(*args, **how)
        assert done.status in (1, 2)
        assert done.err.startswith("error: ")
        assert done.err.count("\n") == 1
        return done.err

    def contents(self, *args):
        return [memory["content"] for memory in self.json("list", *args)]


@pytest.fixture
def cli(capsys, monkeypatch, tmp_path):
    """On a file that does not exist yet, in an empty working folder."""
    monkeypatch.chdir(tmp_path)
    return Cli(capsys, monkeypatch, "team.hive")


@pytest.fixture
def notes(cli, target):
    """On each backend, with an empty keywords-only collective."""
    import hivemem

    cli.db = target
    with hivemem.open(target) as db:
        db.collective("default", embedder=None)
    return cli
