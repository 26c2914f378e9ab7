"""`python dev.py frameworks` runs each test file here in an environment of its own."""

import os
import sys

import pytest

os.environ.update(
    ANONYMIZED_TELEMETRY="false",
    CREWAI_DISABLE_TELEMETRY="true",
    CREWAI_DISABLE_VERSION_CHECK="true",
    CREWAI_TRACING_ENABLED="false",
    DO_NOT_TRACK="1",
    OTEL_SDK_DISABLED="true",
)
for name in ("OPENAI_API_BASE", "OPENAI_API_KEY", "OPENAI_BASE_URL"):
    os.environ.pop(name, None)

looked_up = []


def _stay_on_loopback(event, arguments):
    if event == "socket.getaddrinfo" and arguments[0] not in (None, "127.0.0.1", "localhost"):
        looked_up.append(arguments[0])
        raise OSError(f"these tests use no network, and {arguments[0]} was looked up")


sys.addaudithook(_stay_on_loopback)


@pytest.fixture(autouse=True)
def contained(tmp_path, monkeypatch):
    """Frameworks write beside the program and in the home folder, and hide their failed calls."""
    monkeypatch.chdir(tmp_path)
    for name in ("CREWAI_STORAGE_DIR", "PRAISONAI_HOME", "XDG_DATA_HOME"):
        monkeypatch.setenv(name, str(tmp_path / "home"))
    looked_up.clear()
    yield
    assert looked_up == []
