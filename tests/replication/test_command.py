import json
import signal
import subprocess
import sys

import pytest

import hivemem
from hivemem.cli import main


@pytest.fixture
def run(capsys, tmp_path):
    def run(*args, db=tmp_path / "laptop.hive"):
        with pytest.raises(SystemExit) as exit:
            main(["sync", "--db", str(db), *map(str, args)])
        out, err = capsys.readouterr()
        return err if exit.value.code else out

    return run


def test_one_exchange_and_then_status(run, project, target):
    project.record("hello")
    assert run(target) == "Pulled 1 change, pushed 0.\n"
    assert json.loads(run(target, "--json"))["pulled"] == 0
    project.record("later")
    [peer] = json.loads(run("--status", "--json", db=target))
    assert (peer["collective"], peer["sent"], peer["lag"]) == ("project", 1, 1)
    assert "project" in run("--status")
    assert json.loads(run("--drop-peer", peer["id"], "--json", db=target)) == []


def test_mistakes_create_nothing(run, tmp_path):
    assert "give one of" in run()
    assert run(tmp_path / "typo.hive").startswith("error: ")
    assert run("--status").startswith("error: ")
    assert not list(tmp_path.iterdir())


@pytest.mark.posix
def test_follow_keeps_going_until_interrupted(project, target, tmp_path):
    file = tmp_path / "laptop.hive"
    command = [sys.executable, "-m", "hivemem", "sync", target, "--db", file, "--follow"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        try:
            assert process.stdout.readline() == "Pulled 0 changes, pushed 0.\n"
            made = project.record("news")
            assert process.stdout.readline() == "Pulled 1 change, pushed 0.\n"
            process.send_signal(signal.SIGINT)
            assert process.wait(30) == 0
        finally:
            process.kill()
    with hivemem.open(file) as laptop:
        assert laptop.collective("project").get(made.id) == made
