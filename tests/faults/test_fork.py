import subprocess
import sys

import pytest

import hivemem
from tests.faults.ledger import steps_taken, team_of
from tests.support.processes import PATIENCE
from tests.support.vectors import lower_thresholds


@pytest.mark.posix
def test_a_fork_can_use_close_or_ignore_its_parents_handle(target, pytestconfig, monkeypatch):
    lower_thresholds(monkeypatch)  # As the program does.
    command = [sys.executable, "-m", "tests.faults.forking", target]
    done = subprocess.run(command, cwd=pytestconfig.rootpath, capture_output=True, timeout=PATIENCE)
    assert (done.returncode, b"Traceback" in done.stderr) == (0, False), done.stderr.decode()
    with hivemem.open(target) as db:
        for writer in ("before", "child", "after"):
            assert steps_taken(team_of(db), writer, 5) == 5
        assert db.check().problems == ()
