"""The examples of an assistant with many users."""

import subprocess
import sys

import pytest

from tests.test_docs import ROOT

EXAMPLES = ROOT / "examples"


# tests/test_docs.py runs many_users.py, since the manual quotes all of it.
@pytest.mark.parametrize("framework", ["langgraph", "openai_agents"])
def test_the_loop_runs_through_a_framework(framework, tmp_path, monkeypatch):
    monkeypatch.setenv("LANGSMITH_TRACING", "false")
    script = EXAMPLES / f"many_users_{framework}.py"
    done = subprocess.run([sys.executable, script], cwd=tmp_path, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    assert done.stdout.endswith("In March: Lives in Berlin\n")


def test_the_manual_quotes_the_example_and_each_is_short():
    assert (EXAMPLES / "many_users.py").read_text() in (
        ROOT / "docs/how-to/many-users.md"
    ).read_text()
    assert all(len(one.read_text().splitlines()) < 60 for one in EXAMPLES.glob("many_users*.py"))
