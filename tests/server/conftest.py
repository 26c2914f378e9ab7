import logging
import subprocess
import sys
import threading
from contextlib import ExitStack

import pytest

import hivemem
from hivemem.flows.replication import sending, wire
from hivemem.flows.replication.messages import Push
from hivemem.server import create_app, running
from tests.support.embedder import WordsEmbedder


@pytest.fixture(autouse=True)
def direct(monkeypatch):
    monkeypatch.setenv("no_proxy", "*")
    monkeypatch.delenv("HIVEMEM_TOKEN", raising=False)


@pytest.fixture
def anyio_backend():
    return "asyncio"


@pytest.fixture(params=["http", "ws"])
def scheme(request):
    return request.param


@pytest.fixture
def hub(tmp_path):
    """For tests to which the backend makes no difference."""
    with hivemem.open(tmp_path / "hub.hive", durability="fast") as database:
        database.collective("project", embedder=WordsEmbedder())
        yield database


@pytest.fixture
def host(caplog):
    """Runs an ASGI app on a thread, and gives its HOST:PORT. An unhandled error fails the test."""
    with ExitStack() as undo:

        def host(app, cert=None):
            listener = undo.enter_context(running.listen("127.0.0.1", 0))
            place = f"127.0.0.1:{listener.getsockname()[1]}"
            server = running.server_for(app, cert)
            thread = threading.Thread(target=server.run, args=([listener],), daemon=True)
            thread.start()
            undo.callback(thread.join, 30)
            undo.callback(setattr, server, "should_exit", True)
            return place

        yield host
    logged = [record for record in caplog.get_records("call") if record.name == "uvicorn.error"]
    assert [record.getMessage() for record in logged if record.levelno >= logging.ERROR] == []


@pytest.fixture
def serve(host):
    return lambda db, **options: host(create_app(db, **options))


@pytest.fixture
def start():
    """Starts a `hivemem` process, which does not outlive the test."""
    with ExitStack() as undo:

        def start(*arguments):
            command = [sys.executable, "-m", "hivemem", *map(str, arguments)]
            pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
            process = undo.enter_context(subprocess.Popen(command, **pipes))
            undo.callback(process.kill)
            return process

        yield start


@pytest.fixture
def start_server(start):
    """Starts `hivemem serve`. The process has the `url` that it printed."""

    def start_server(target, *options):
        process = start("serve", "--db", target, "--port", 0, *options)
        line = process.stderr.readline()
        assert line.startswith("Serving at "), line
        process.url = line.split()[-1]
        return process

    return start_server


@pytest.fixture
def first_push():
    """A sound message, which adds "a tidy note" to "project"."""
    with hivemem.open(":memory:") as source:
        project = source.collective("project", embedder=WordsEmbedder())
        project.record("a tidy note")
        with project._actor.read() as view:
            return wire.encode(Push(bytes(16), sending.next_batch(view, bytes(16), None, None, 9)))
