"""What `hivemem serve` logs."""

import logging
import re
import socket

import httpx
import pytest
from starlette.applications import Starlette
from starlette.routing import Mount
from starlette.testclient import TestClient
from websockets.sync.client import connect

from hivemem.server import create_app
from tests.server.test_mcp import in_session, post

LINE = re.compile(
    r"[\d-]+T[\d:]+Z client=(\S+) token=(\S+) method=(\S+) route=(\S+) status=(\d+)"
    r" in=\d+ out=\d+ ms=\d+"
)


@pytest.mark.posix
def test_each_request_is_one_line_with_nothing_that_the_caller_wrote(
    hub, start_server, first_push, tmp_path
):
    token = hub.tokens.create(collectives=["project"], agent="ana", write=True)
    ana, id = {"Authorization": f"Bearer {token.secret}"}, str(hub.tokens.list()[0].id)
    server = start_server(tmp_path / "hub.hive")
    with httpx.Client(base_url=server.url) as client:
        client.get("/health?forged", headers={"X-Forwarded-For": "fe80::1%forged status=200"})
        client.request("FORGED", "/%0Aforged", headers={"X-Forwarded-For": "forged"})
        client.post("/replication", headers={"Authorization": "Bearer forged"})
    session = in_session(f"{server.url}/mcp", ana)
    post(f"{server.url}/mcp", session, "tools/call", {"name": ["\nforged"]})
    with connect(f"ws{server.url[4:]}/replication", additional_headers=ana) as connection:
        connection.send(first_push)
        connection.recv(60)
    for _ in range(20):
        with socket.create_connection(server.url[7:].split(":"), 30) as connection:
            connection.sendall(b"forged\r\n\r\n")
            assert b" 400 " in connection.recv(100)
    server.terminate()
    requests, problems = server.communicate(timeout=30)
    assert sorted(LINE.fullmatch(line).groups() for line in requests.splitlines()) == sorted(
        [
            ("fe80::1", "-", "GET", "health", "200"),
            ("-", "-", "-", "-", "404"),
            ("127.0.0.1", "-", "POST", "replication", "401"),
            *[("127.0.0.1", id, "POST", "mcp", "200")] * 2,
            ("127.0.0.1", id, "FRAME", "socket", "200"),
            ("127.0.0.1", id, "GET", "socket", "101"),
        ]
    )
    assert "forged" not in problems
    assert problems.count("Invalid HTTP request") == 1


@pytest.mark.posix
def test_a_log_that_nobody_reads_does_not_stop_the_server(hub, start_server, tmp_path):
    server = start_server(tmp_path / "hub.hive")
    with httpx.Client(base_url=server.url) as client:
        for _ in range(900):  # More lines than a pipe holds.
            assert client.get("/missing").status_code == 404
    server.terminate()
    assert server.wait(30) == 0


def test_a_mounted_app_logs_through_the_logging_module(hub, caplog):
    caplog.set_level(logging.INFO, "hivemem.server.requests")
    app = Starlette(routes=[Mount("/memory", create_app(hub))])
    TestClient(app, base_url="http://localhost").get("/memory/health")
    [record] = [one for one in caplog.records if one.name == "hivemem.server.requests"]
    assert "route=health status=200" in record.getMessage()
