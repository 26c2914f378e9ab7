"""The example of three agent processes."""

import subprocess
import sys
from pathlib import Path

from hivemem import Filter

EXAMPLE = Path(__file__).parents[2] / "examples" / "three_agents.py"


def test_three_agents_finish_the_task_on_the_corrected_lesson(db, target):
    command = [sys.executable, EXAMPLE, target]
    done = subprocess.run(command, capture_output=True, text=True, timeout=120)
    assert (done.returncode, done.stderr) == (0, "")
    lines = done.stdout.splitlines()
    assert "coder: 2024-03-04, 2024-05-06" in lines
    assert lines[-1] == "planner: Done: 2024-04-03, 2024-06-05, 2024-03-25, 2024-11-30"
    [info] = db.collectives.list()
    [hit] = db.collective(info.name).search("month first", where=Filter(tags=["lesson"]))
    assert hit.experience.agent == "reviewer"
