import pytest


@pytest.fixture
def anyio_backend():
    return "asyncio"


@pytest.fixture(autouse=True)
def no_tracing(monkeypatch):
    """Whatever a developer's shell says, the frameworks report to nobody."""
    for family in ("LANGSMITH", "LANGCHAIN"):
        monkeypatch.setenv(f"{family}_TRACING", "false")
        monkeypatch.setenv(f"{family}_TRACING_V2", "false")
    monkeypatch.setenv("OPENAI_AGENTS_DISABLE_TRACING", "1")
