"""`hivemem checkpoints`."""

import pytest

from tests.cli.conftest import Cli


@pytest.fixture
def cli(capsys, monkeypatch, target):
    return Cli(capsys, monkeypatch, target)


def test_save_branch_merge_and_replay(db, cli):
    def saved(state, *more):
        return cli("checkpoints", "save", "job", "--state", state, *more).strip()

    notes = db.collective("default", embedder=None)
    note = notes.record("as it was")
    start = saved('{"step": 1}', "--experience", note.id, "--label", "start")
    notes.update(note.id, content="as it is")
    cli("checkpoints", "branch", start, "try")
    tip, main = saved('{"step": 2}', "--branch", "try"), saved('{"step": 3}')

    assert cli.json("checkpoints", "show", start)["experiences"] == {str(note.id): 1}
    assert [one["id"] for one in cli.json("checkpoints", "list", "--limit", 2)] == [main, tip]
    assert "start" in cli("checkpoints", "list", "job")
    assert "as it was" in cli("checkpoints", "replay", start)
    assert cli.json("checkpoints", "replay", "--at", "2001-01-01") == []
    assert cli.json("checkpoints", "diff", start, tip)["state"] == [
        {"item": "step", "type": "changed", "before": 1, "after": 2}
    ]
    assert "--prefer" in cli.error("checkpoints", "merge", tip)
    merged = cli.json("checkpoints", "merge", tip, "--prefer", "source")
    assert (merged["checkpoint"]["state"], len(merged["conflicts"])) == ({"step": 2}, 1)
    assert "either" in cli.error("checkpoints", "replay")
    assert "no checkpoint" in cli.error("checkpoints", "show", start, "--agent", "bob")
    cli("checkpoints", "delete", start)
    assert "no checkpoint" in cli.error("checkpoints", "show", start)
