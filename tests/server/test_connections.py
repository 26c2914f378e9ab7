"""Connections that are idle, half-sent or too many."""

import socket
import ssl
from contextlib import ExitStack, suppress

import anyio
import httpx
import pytest
import trustme
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from hivemem.flows.replication import wire
from hivemem.flows.replication.messages import Hello
from hivemem.server import connections, create_app, limits, running
from tests.server.test_mcp import bearer

HEALTH = b"GET /health HTTP/1.1\r\nHost: localhost\r\n\r\n"


@pytest.fixture
def short_timeouts(monkeypatch):
    monkeypatch.setattr(limits, "REQUEST_SECONDS", 0.5)


@pytest.fixture
def open_socket():
    with ExitStack() as undo:

        def open_socket(place, data=b""):
            opened = undo.enter_context(socket.create_connection(place.split(":"), 30))
            opened.sendall(data)
            return opened

        yield open_socket


def start_of_post(path, headers, length=1000):
    lines = [f"POST {path} HTTP/1.1", "Host: localhost", f"Content-Length: {length}"]
    lines += [f"{name}: {value}" for name, value in headers.items()]
    return "\r\n".join([*lines, "", ""]).encode()


def read_until_closed(connection, drip=b""):
    """What the server sent before it closed. Meanwhile `drip` is sent ten times a second."""
    received = b""
    connection.settimeout(0.1)
    with suppress(ConnectionError):
        for _ in range(300):
            try:
                if not (data := connection.recv(1 << 16)):
                    break
                received += data
            except TimeoutError:
                connection.sendall(drip)
        else:
            pytest.fail("the server kept the connection")
    return received


@pytest.mark.usefixtures("short_timeouts")
def test_half_sent_requests_time_out(hub, serve, open_socket):
    place, ana = serve(hub), bearer(hub, "ana")
    for start, drip, answer in [
        (b"", b"", b""),
        (b"POST /replication HTTP/1.1\r\nX-Slow: ", b"x", b""),
        (HEALTH + b"GET /hea", b"l", b"HTTP/1.1 200"),
        (start_of_post("/replication", {}), b"x", b"HTTP/1.1 401"),
        (start_of_post("/replication", ana), b"", b"HTTP/1.1 408"),
        (start_of_post("/mcp", ana), b" ", b"HTTP/1.1 408"),
    ]:
        received = read_until_closed(open_socket(place, start), drip)
        assert received[:12] == answer, (start, received)


@pytest.mark.usefixtures("short_timeouts")
@pytest.mark.parametrize("path", ["/replication", "/mcp"])
def test_a_piece_that_arrives_at_the_deadline_is_not_taken_for_the_end(
    hub, host, open_socket, path
):
    app = create_app(hub)

    async def on_a_busy_machine(scope, receive, send):
        async def receive_late():
            message = await receive()
            if message.get("body"):
                with anyio.CancelScope(shield=True):
                    await anyio.sleep(limits.REQUEST_SECONDS + 0.01)
            return message

        await app(scope, receive_late, send)

    half = start_of_post(path, bearer(hub, "ana"), 4000) + b" " * 2000
    assert read_until_closed(open_socket(host(on_a_busy_machine), half))[:12] == b"HTTP/1.1 408"


@pytest.mark.usefixtures("short_timeouts")
def test_a_slow_upload_and_a_quiet_socket_outlast_the_timeout(hub, serve, open_socket):
    place = serve(hub, auth=False)
    with connect(f"ws://{place}/replication") as quiet:
        start = start_of_post("/replication", {"Connection": "close"}, 12 * 1000)
        assert read_until_closed(open_socket(place, start), bytes(1000))[:12] == b"HTTP/1.1 200"
        quiet.send(wire.encode(Hello([])))
        assert wire.decode(quiet.recv(30)).offers


@pytest.mark.usefixtures("short_timeouts")
def test_a_stalled_tls_handshake_times_out(hub, host, open_socket, tmp_path):
    authority = trustme.CA()
    authority.issue_cert("127.0.0.1").private_key_and_cert_chain_pem.write_to_path(tmp_path / "pem")
    place, trusting = host(create_app(hub), tmp_path / "pem"), ssl.create_default_context()
    authority.configure_trust(trusting)
    assert read_until_closed(open_socket(place, b"\x16\x03\x01")) == b""
    with trusting.wrap_socket(open_socket(place), server_hostname="127.0.0.1") as idle:
        assert idle.recv(1) == b""


@pytest.mark.usefixtures("short_timeouts")
def test_a_client_that_reads_nothing_is_dropped(host, open_socket, monkeypatch):
    monkeypatch.setattr(connections, "SEND_SECONDS", 0.3)
    size = 32 << 20

    async def app(scope, receive, send):
        if scope["type"] == "http":
            await send({"type": "http.response.start", "status": 200})
            await send({"type": "http.response.body", "body": bytes(size)})

    place = host(app)
    stalled = open_socket(place, HEALTH)
    stalled.recv(1)
    for _ in range(3):  # Each waits out one timeout.
        read_until_closed(open_socket(place))
    with suppress(ConnectionError), stalled.makefile("rb") as answer:
        assert len(answer.read()) < size


@pytest.mark.parametrize("start", [b"", start_of_post("/replication", {})])
def test_idle_connections_make_way_for_real_ones(hub, serve, open_socket, monkeypatch, start):
    monkeypatch.setattr(running, "MAX_CONNECTIONS", 10)
    monkeypatch.setattr(limits, "REQUEST_SECONDS", 600)
    place = serve(hub, auth=False)
    with connect(f"ws://{place}/replication") as in_use:
        flood = [open_socket(place, start) for _ in range(30)]
        assert httpx.get(f"http://{place}/health", timeout=30).status_code == 200
        for oldest in flood[:15]:
            assert read_until_closed(oldest) == b""
        in_use.send(wire.encode(Hello([])))
        assert wire.decode(in_use.recv(30)).offers


def test_a_message_in_too_many_fragments_ends_the_socket(hub, serve, monkeypatch):
    monkeypatch.setattr(running, "MAX_FRAGMENTS", 40)
    hello = [bytes([byte]) for byte in wire.encode(Hello([]))]
    with connect(f"ws://{serve(hub, auth=False)}/replication") as connection:
        connection.send(hello)
        assert wire.decode(connection.recv(30)).offers
        with pytest.raises(ConnectionClosed):
            connection.send(hello * 2)
            connection.recv(30)
