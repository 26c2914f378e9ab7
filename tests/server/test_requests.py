"""Requests that no manager would send, the Host and Origin checks, health and metrics."""

import http.client
from contextlib import closing

import httpx
import pytest
from prometheus_client.parser import text_string_to_metric_families
from websockets.exceptions import ConnectionClosed, InvalidStatus
from websockets.sync.client import connect

import hivemem
from hivemem.flows.replication import remote, wire
from hivemem.server import create_app
from tests.support.replicas import sync

PAGE = "https://app.invalid"


def test_a_bad_batch_changes_nothing_and_the_next_works(db, project, serve, scheme, first_push):
    with closing(remote.connect(f"{scheme}://{serve(db, auth=False)}", None, None)) as transport:
        for data, reason in [
            (b"", "not a hivemem replication message"),
            (b'{"json": true}', "not a hivemem replication message"),
            (first_push[:3] + b"\x63" + first_push[4:], "version 99"),
            (first_push[:-1], "cut short"),
            (first_push + b"x", "left over"),
            (first_push.replace(b"a tidy", rb"\ud83d"), "surrogate"),
            (first_push.replace(b"a t", b"\xed\xa0\xbd"), "surrogate"),
            (first_push.replace(b"a tidy", rb"\u0000"), "NUL"),
        ]:
            assert reason in wire.decode(transport.request(data)).reason
        assert project.changes() == db.replication.peers() == []
        assert wire.decode(transport.request(first_push)).changed == 1


def test_an_oversized_batch_is_refused(hub, serve, first_push):
    place, too_long = serve(hub, auth=False), first_push.ljust(wire.MESSAGE_BYTES + 1)
    with closing(http.client.HTTPConnection(place, timeout=30)) as declared:
        declared.request("POST", "/replication", headers={"Content-Length": str(len(too_long))})
        assert declared.getresponse().status == 413
    chunked = httpx.post(f"http://{place}/replication", content=iter([too_long]), timeout=30)
    assert (chunked.status_code, "over the limit" in chunked.text) == (413, True)
    with connect(f"ws://{place}/replication") as line, pytest.raises(ConnectionClosed):
        line.send(too_long)
        line.recv(30)
    assert hub.collective("project").changes() == []
    assert wire.decode(
        httpx.post(f"http://{place}/replication", content=first_push).content
    ).changed


def test_a_text_frame_ends_the_socket(hub, serve):
    with connect(f"ws://{serve(hub, auth=False)}/replication") as line:
        line.send("hello")
        with pytest.raises(ConnectionClosed, match="binary frames"):
            line.recv(30)


def test_every_route_but_health_needs_a_token(hub, serve):
    with httpx.Client(base_url=f"http://{serve(hub)}") as client:
        assert client.get("/health").json() == {"status": "ok"}
        for method, path in (("POST", "/replication"), ("POST", "/mcp"), ("GET", "/metrics")):
            for given in (b"", b"Bearer", b"Basic abc", b"Bearer \xff\xfe"):
                answer = client.request(method, path, headers={"Authorization": given})
                assert (answer.status_code, answer.headers["WWW-Authenticate"]) == (401, "Bearer")


def test_hosts_and_origins_are_checked(hub, serve):
    place = serve(hub, auth=False, allowed_hosts=["Hub.invalid"], allowed_origins=[f"{PAGE}/"])
    with httpx.Client(base_url=f"http://{place}") as client:
        for name, value, status in [
            ("Host", "localhost:1", 200),
            ("Host", "[::1]:1", 200),
            ("Host", "hub.invalid.", 200),
            ("Host", "other.invalid", 421),
            ("Host", "localhost.other.invalid", 421),
            ("Host", "127.0.0.1.other.invalid", 421),
            ("Origin", PAGE, 200),
            ("Origin", f"{PAGE}.other.invalid", 403),
            ("Origin", "http://localhost:3000", 403),
            ("Origin", "null", 403),
        ]:
            assert client.get("/health", headers={name: value}).status_code == status, value
            for path in ("/replication", "/mcp") * (status != 200):
                refusal = client.post(path, headers={name: value})
                assert (refusal.status_code, name in refusal.text) == (status, True)
        asking = {"Origin": PAGE, "Access-Control-Request-Method": "POST"}
        assert client.options("/mcp", headers=asking).headers["Access-Control-Allow-Origin"] == PAGE
    with pytest.raises(InvalidStatus, match="403"):
        connect(f"ws://{place}/replication", origin="https://other.invalid").close()


def test_health_fails_with_the_database_and_does_not_say_where_it_is(hub, serve):
    place = serve(hub)
    hub.close()
    answer = httpx.get(f"http://{place}/health")
    assert (answer.status_code, answer.text) == (503, "the database is unavailable\n")


def test_metrics(db, project, laptop, serve):
    url, odd = f"http://{serve(db)}", 'say "hi"\nto \\ them'
    for name in (odd, "unlisted"):
        db.collective(name, embedder=None)
    replica = db.tokens.create(collectives=["project", odd], replica=True).secret
    agent = db.tokens.create(collectives=None, agent="ana").secret
    project.record("seen")
    sync(laptop, url, token=replica, direction="pull")
    project.record("unseen")

    def scrape(token):
        return httpx.get(f"{url}/metrics", headers={"Authorization": f"Bearer {token}"})

    assert scrape(agent).status_code == 403
    text = scrape(replica).text
    families = text_string_to_metric_families(text)
    values = {(s.name, *s.labels.values()): s.value for one in families for s in one.samples}
    assert values["hivemem_changes_total", "project"] == 2
    assert values["hivemem_changes_total", odd] == 0
    assert values["hivemem_peers", "project"] == values["hivemem_peer_lag", "project"] == 1
    assert values["hivemem_requests_total", "metrics", "403"] == 1
    assert values["hivemem_request_seconds_count", "replication"] >= 3
    assert values["hivemem_open_requests", "metrics"] == 1
    assert "unlisted" not in text


@pytest.mark.parametrize(
    ("options", "reason"),
    [
        ({"agent": "ana"}, "only for auth=False"),
        ({"auth": "no"}, "auth"),
        ({"rate_limit": 0}, "rate_limit"),
        ({"collectives": []}, "at least one"),
        ({"allowed_hosts": ["https://hub.invalid"]}, "allowed host"),
        ({"allowed_origins": ["*"]}, "allowed origin"),
    ],
)
def test_bad_options_make_no_app(laptop, options, reason):
    with pytest.raises(hivemem.ValidationError, match=reason):
        create_app(laptop, **options)
