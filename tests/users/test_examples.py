"""The examples of an assistant with many users."""

import subprocess
import sys

import pytest

from tests.test_docs import ROOT

EXAMPLES = ROOT / "examples"


def test_the_loop_runs_by_itself(tmp_path):
    script = EXAMPLES / "many_users.py"
    done = subprocess.run([sys.executable, script], cwd=tmp_path, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    assert "Lives in Lisbon" in done.stdout


@pytest.mark.parametrize("framework", ["langgraph", "openai_agents"])
def test_the_loop_runs_through_a_framework(framework, tmp_path, monkeypatch):
    monkeypatch.setenv("LANGSMITH_TRACING", "false")
    script = EXAMPLES / f"many_users_{framework}.py"
    done = subprocess.run([sys.executable, script], cwd=tmp_path, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    assert done.stdout.endswith("In March: Lives in Berlin\n")


def test_each_example_is_short():
    assert all(len(one.read_text().splitlines()) < 60 for one in EXAMPLES.glob("many_users*.py"))
