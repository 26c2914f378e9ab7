"""Writes that wait for the lock, and each token's limits."""

import http.client
import json
import threading
from concurrent.futures import ThreadPoolExecutor, as_completed
from contextlib import closing
from itertools import islice

import httpx
import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus
from websockets.sync.client import connect

import hivemem
from hivemem.api.internals import actor_of
from hivemem.flows.replication import transport, wire
from hivemem.flows.replication.messages import Ack, Hello, Pull
from hivemem.server import limits
from tests.server.test_mcp import bearer, in_session, post
from tests.support.replicas import held, sync

HELLO = wire.encode(Hello([]))
RECORD = {"name": "record", "arguments": {"content": "a new note"}}
SEARCH = {"name": "search", "arguments": {"query": "note"}}


@pytest.fixture
def quick_to_refuse(monkeypatch):
    monkeypatch.setattr(limits, "STALL_SECONDS", 0.1)


@pytest.fixture
def client():
    with httpx.Client(timeout=60) as client:
        yield client


def write_lock(project):
    return actor_of(project).write()


def over_socket(place, message):
    """Gives the status and Retry-After, which a socket has in its reason for closing."""
    with connect(f"ws://{place}/replication") as socket:
        socket.send(message)
        try:
            while isinstance(socket.recv(60), str):
                pass
        except ConnectionClosed as closed:
            assert closed.rcvd.code == 1013
            status, header, _ = closed.rcvd.reason.split(", ", 2)
            return int(status), header.removeprefix("Retry-After: ")
    return 200, None


@pytest.mark.usefixtures("quick_to_refuse")
@pytest.mark.parametrize("route", ["push", "pull", "ack", "socket", "mcp"])
def test_reads_go_on_and_excess_writes_are_refused(db, project, serve, client, first_push, route):
    project.record("an old note")
    place = serve(db, auth=False, agent="ana", collectives=["project"])
    url, batch = f"http://{place}", wire.decode(first_push).batch
    caller = (bytes(16), bytes(16), batch.identity)
    messages = {"pull": Pull(*caller, None, 1), "ack": Ack(*caller, batch.mark)}
    message = wire.encode(messages[route]) if route in messages else first_push
    session = in_session(f"{url}/mcp", {})

    def write(number):
        if route == "socket":
            return over_socket(place, message)
        if route == "mcp":
            answer = post(f"{url}/mcp", session, "tools/call", RECORD, id=number, client=client)
        else:
            answer = client.post(f"{url}/replication", content=message)
        return answer.status_code, answer.headers.get("Retry-After")

    with ThreadPoolExecutor(45) as threads:
        with write_lock(project):
            writes = [threads.submit(write, number) for number in range(45)]
            refused = islice(as_completed(writes, 60), 45 - limits.WRITE_SLOTS)
            assert {one.result() for one in refused} == {(503, "1")}
            assert client.get(f"{url}/health").status_code == 200
            assert wire.decode(client.post(f"{url}/replication", content=HELLO).content).offers
            assert "an old note" in post(f"{url}/mcp", session, "tools/call", SEARCH, id=99).text
        accepted = [one.result() for one in writes].count((200, None))
    assert 0 < accepted <= limits.WRITE_SLOTS
    assert write(100) == (200, None)
    if route == "mcp":
        assert len(project.list()) == 1 + accepted + 1


@pytest.mark.usefixtures("quick_to_refuse")
def test_a_write_keeps_its_slot_after_its_client_has_left(hub, serve):
    place = serve(hub, auth=False, agent="ana", collectives=["project"])
    headers = in_session(f"http://{place}/mcp", {})
    headers |= {"Content-Type": "application/json", "Accept": "application/json, text/event-stream"}
    statuses = []
    with write_lock(hub.collective("project")):
        for id in range(limits.WRITE_SLOTS + 2):
            call = {"jsonrpc": "2.0", "id": id, "method": "tools/call", "params": RECORD}
            with closing(http.client.HTTPConnection(place, timeout=30)) as connection:
                connection.request("POST", "/mcp", json.dumps(call), headers)
                statuses.append(connection.getresponse().status)
    assert statuses == [200] * limits.WRITE_SLOTS + [503] * 2


def test_a_lock_that_times_out_is_a_503_that_hides_the_path(db, project, target, serve, first_push):
    with hivemem.open(target, timeout=0.05) as impatient, write_lock(project):
        url = f"http://{serve(impatient, auth=False)}/replication"
        answer = httpx.post(url, content=first_push)
    assert (answer.status_code, answer.headers["Retry-After"]) == (503, "1")
    assert answer.text == "another writer held the database past the timeout\n"


def test_each_token_has_its_own_rate_limit(hub, serve, client):
    place = serve(hub, rate_limit=1)
    url, ana, bo = f"http://{place}/replication", bearer(hub, "ana"), bearer(hub, "bo")
    statuses = [client.post(url, content=HELLO, headers=ana).status_code for _ in range(12)]
    assert statuses[: limits.BURST_SECONDS] == [200] * limits.BURST_SECONDS
    assert 429 in statuses
    answers = [post(f"http://{place}/mcp", ana, client=client) for _ in range(4)]
    refusal = next(answer for answer in answers if answer.status_code == 429)
    assert (refusal.headers["Retry-After"], "limit of 1 " in refusal.text) == ("1", True)
    assert client.get(f"http://{place}/health", headers=ana).status_code == 200
    with connect(f"ws://{place}/replication", additional_headers=bo) as socket:
        socket.send(HELLO)
        assert wire.decode(socket.recv(30)).agent == "bo"
        with pytest.raises(ConnectionClosed, match="429, Retry-After: 1"):
            for _ in range(50):
                socket.send(HELLO)
                socket.recv(30)


def test_one_token_cannot_hold_every_connection(hub, serve, monkeypatch):
    monkeypatch.setattr(limits, "OPEN_REQUESTS", 1)
    url, ana = f"ws://{serve(hub)}/replication", bearer(hub, "ana")
    with connect(url, additional_headers=ana), connect(url, additional_headers=bearer(hub, "bo")):
        with pytest.raises(InvalidStatus, match="429") as refused:
            connect(url, additional_headers=ana).close()
        assert refused.value.response.headers["Retry-After"] == "1"


def test_a_first_sync_waits_out_the_rate_limit(hub, laptop, serve, scheme, monkeypatch):
    monkeypatch.setattr(limits, "BURST_SECONDS", 1)
    for number in range(5):
        hub.collective("project").record(f"note {number}")
    token = hub.tokens.create(collectives=None, replica=True).secret
    place = serve(hub, rate_limit=4)
    sync(laptop, f"{scheme}://{place}", token=token, direction="pull", batch_size=1)
    assert held(laptop) == held(hub)


@pytest.fixture
def busy_server(host):
    """Answers every request with 503. `asked` is set once it has."""

    async def app(scope, receive, send):
        if scope["type"] == "http":
            headers = [(b"retry-after", b"60")]
            await send({"type": "http.response.start", "status": 503, "headers": headers})
            await send({"type": "http.response.body", "body": b"busy"})
            app.asked.set()
        elif scope["type"] == "websocket":
            await send({"type": "websocket.close"})

    app.asked, app.url = threading.Event(), f"http://{host(app)}"
    return app


def test_a_sync_gives_up_on_a_wait_past_its_own_limit(laptop, busy_server, monkeypatch):
    monkeypatch.setattr(transport, "RETRY_SECONDS", 30)
    with pytest.raises(hivemem.ReplicationError, match=r"HTTP 503 .* busy"):
        sync(laptop, busy_server.url)


def test_stopping_a_sync_ends_its_wait(laptop, busy_server):
    with laptop.replication.manager(busy_server.url) as manager, ThreadPoolExecutor(1) as thread:
        manager.start()
        assert busy_server.asked.wait(30)
        thread.submit(manager.stop).result(30)
        assert not manager.status().running
