"""What all adapters share: what they are given, what they import, and what they close."""

import subprocess
import sys

import pytest

import hivemem
from hivemem.adapters.langgraph import HivememSaver

FRAMEWORKS = ("langgraph", "langchain_core", "agents", "crewai", "praisonaiagents", "deepstrike")


def python(script):
    return subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)


def test_importing_hivemem_imports_no_framework():
    done = python("import sys, hivemem.adapters; from hivemem import *; print(*sys.modules)")
    assert "hivemem.api.database" in done.stdout.split()
    assert set(done.stdout.split()).isdisjoint(FRAMEWORKS)


@pytest.mark.parametrize("extra", ["langgraph", "langchain", "openai-agents"])
def test_a_missing_extra_is_named(extra):
    hidden = f"import sys; sys.modules.update(dict.fromkeys({FRAMEWORKS}))"
    done = python(f"{hidden}; import hivemem.adapters.{extra.replace('-', '_')}")
    assert done.stderr.strip().endswith(f"pip install 'hivemem[{extra}]'")


def test_an_adapter_closes_only_a_database_that_it_opened(target, db, project):
    with HivememSaver(target, collective="project") as opener:
        assert opener.collective.info == project.info
    with pytest.raises(hivemem.StorageError):
        opener.collective.count()
    for given in (db, project, hivemem.aio.Database(db), hivemem.aio.Collective(project)):
        with HivememSaver(given, collective="project") as guest:
            assert guest.collective.info == project.info
        assert project.count() == 0


def test_a_handle_on_another_collective_is_refused(project):
    with pytest.raises(hivemem.ValidationError, match="the handle is on 'project'"):
        HivememSaver(project, collective="other")
