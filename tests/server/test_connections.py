"""Connections that are idle, half-sent or too many."""

import socket
import ssl
import threading
from contextlib import ExitStack, suppress
from functools import partial
from types import SimpleNamespace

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


@pytest.fixture
def tls(tmp_path):
    """A server's certificate and key, its authority's file, and a client that trusts it."""
    authority, pem, ca_file = trustme.CA(), tmp_path / "server.pem", tmp_path / "ca.pem"
    authority.issue_cert("127.0.0.1").private_key_and_cert_chain_pem.write_to_path(pem)
    authority.cert_pem.write_to_path(ca_file)
    client = ssl.create_default_context(cafile=ca_file)
    wrap = partial(client.wrap_socket, server_hostname="127.0.0.1")
    return SimpleNamespace(pem=pem, ca_file=ca_file, wrap=wrap)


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
def test_a_stalled_tls_handshake_times_out(hub, host, open_socket, tls):
    place = host(create_app(hub), tls.pem)
    assert read_until_closed(open_socket(place, b"\x16\x03\x01")) == b""


def test_timeouts_go_on_after_a_tls_connection_is_closed_twice(
    hub, host, open_socket, tls, monkeypatch
):
    """asyncio's TLS transport raises from most of its methods after a second `close`."""

    class ClosingTwice(running.H11Protocol):
        def on_response_complete(self):
            self.transport.close()
            self.transport.close()

    monkeypatch.setattr(running, "H11Protocol", ClosingTwice)
    monkeypatch.setattr(limits, "REQUEST_SECONDS", 2)
    place = host(create_app(hub), tls.pem)
    with tls.wrap(open_socket(place)) as lingering, tls.wrap(open_socket(place)) as idle:
        lingering.sendall(HEALTH)
        assert lingering.recv(12) == b"HTTP/1.1 200"
        assert idle.recv(1) == b""


def test_a_replica_reads_no_tls_until_it_has_sent_its_request(hub, host, laptop, tls, monkeypatch):
    """OpenSSL can lose a write while another thread reads the server's session tickets."""
    calls, reading = [], threading.Event()

    class SlowToSend(ssl.SSLSocket):
        def sendall(self, data):
            if not calls:
                reading.wait(0.3)
            super().sendall(data)
            calls.append("sent")

        def recv(self, size):
            calls.append("read")
            reading.set()
            return super().recv(size)

    monkeypatch.setattr(ssl.SSLContext, "sslsocket_class", SlowToSend)
    url = f"wss://{host(create_app(hub, auth=False), tls.pem)}"
    with laptop.replication.manager(url, ca_file=tls.ca_file) as manager:
        manager.sync_once()
    assert calls[:2] == ["sent", "read"]


@pytest.mark.parametrize("secure", [False, True])
def test_a_client_that_reads_nothing_is_dropped(host, open_socket, monkeypatch, tls, secure):
    monkeypatch.setattr(limits, "REQUEST_SECONDS", 2 if secure else 0.5)  # Time for a handshake.
    monkeypatch.setattr(connections, "SEND_SECONDS", 0.3)
    size = 32 << 20

    async def app(scope, receive, send):
        if scope["type"] == "http":
            await send({"type": "http.response.start", "status": 200})
            await send({"type": "http.response.body", "body": bytes(size)})

    place = host(app, tls.pem if secure else None)
    with tls.wrap(open_socket(place)) if secure else open_socket(place) as stalled:
        stalled.sendall(HEALTH)
        stalled.recv(1)
        for _ in range(2 if secure else 3):  # Each waits out one timeout.
            read_until_closed(open_socket(place))
        with suppress(ConnectionError, ssl.SSLEOFError), stalled.makefile("rb") as answer:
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
