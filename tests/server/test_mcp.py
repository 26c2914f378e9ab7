"""MCP over HTTP, with the SDK's client."""

import json
from contextlib import asynccontextmanager

import anyio
import httpx2
import pytest
from mcp import Client
from mcp.client.streamable_http import streamable_http_client
from starlette.applications import Starlette
from starlette.routing import Mount

from hivemem.server import create_app
from tests.support.embedder import WordsEmbedder
from tests.support.replicas import held

pytestmark = pytest.mark.anyio
HELLO = {
    "protocolVersion": "2025-06-18",
    "capabilities": {},
    "clientInfo": {"name": "test", "version": "1"},
}


def bearer(db, agent, *, write=True):
    token = db.tokens.create(collectives=["project"], agent=agent, replica=not agent, write=write)
    return {"Authorization": f"Bearer {token.secret}"}


@asynccontextmanager
async def connected(url, headers=None, mode="auto"):
    async with httpx2.AsyncClient(headers=headers, timeout=60) as http:
        transport = streamable_http_client(url, http_client=http)
        async with Client(transport, mode=mode, read_timeout_seconds=60) as client:
            yield client


def post(url, headers, method="initialize", params=HELLO, *, id=1, client=httpx2):
    """As JSON with escapes, which the SDK's client would not send."""
    kinds = {"Content-Type": "application/json", "Accept": "application/json, text/event-stream"}
    body = json.dumps({"jsonrpc": "2.0", "id": id, "method": method, "params": params})
    return client.post(url, content=body, headers=headers | kinds, timeout=60)


def in_session(url, headers):
    return headers | {"Mcp-Session-Id": post(url, headers).headers["Mcp-Session-Id"]}


@pytest.mark.parametrize(("backend", "mode"), [("sqlite", "auto"), ("postgres", "legacy")])
async def test_interleaved_principals_keep_their_own_names(db, project, serve, mode):
    url = f"http://{serve(db)}/mcp"

    async def work(agent):
        async with connected(url, bearer(db, agent), mode) as client:
            async with anyio.create_task_group() as calls:
                for number in range(4):
                    calls.start_soon(record, client, f"{agent} {number}")
            found = await client.call_tool("search", {"query": "ana bo", "k": 100})
            memories = found.structured_content["memories"]
            assert {one["content"].split()[0] for one in memories} == {agent}

    async def record(client, content):
        for _ in range(25):
            await client.call_tool("record", {"content": content, "scope": "private"})

    async with anyio.create_task_group() as tasks:
        tasks.start_soon(work, "ana")
        tasks.start_soon(work, "bo")
    rows = project.list(limit=1000)
    authors = {one.id: one.content.split()[0] for one in rows}
    assert len(authors) == 200
    assert {one.id: one.agent for one in rows} == authors
    assert {entry.id: entry.agent for entry in project.audit.entries()} == authors


async def test_a_reader_changes_nothing_with_any_tool(hub, serve):
    project = hub.collective("project")
    one, other = (str(project.as_agent("ana").record(text).id) for text in ("first", "second"))
    writes = {
        "record": {"content": "new"},
        "update": {"id": one, "content": "new"},
        "forget": {"id": one},
        "relate": {"source": one, "target": other, "type": "supports"},
        "reinforce": {"id": one},
        "share": {"id": one, "to": "bo"},
        "activity": {"task": "working"},
        "claim": {"names": ["src/"]},
        "message": {"to": "bo", "text": "Hello"},
    }
    reads = {"search": {"query": "first"}, "context": {"query": "first"}, "changes": {}}
    reads["get"] = {"id": one[-8:]}
    before = held(hub)
    async with connected(f"http://{serve(hub)}/mcp", bearer(hub, "ana", write=False)) as client:
        assert {tool.name for tool in (await client.list_tools()).tools} == {*writes, *reads}
        for tool, arguments in writes.items():
            result = await client.call_tool(tool, arguments)
            assert result.is_error
            assert "may only read" in result.content[0].text
        for tool, arguments in reads.items():
            assert not (await client.call_tool(tool, arguments)).is_error
    assert (held(hub), project.activity.list()) == (before, [])


async def test_each_token_keeps_its_own_claims_and_a_reader_gets_its_messages(hub, serve):
    url, left, right = f"http://{serve(hub)}/mcp", bearer(hub, "ana"), bearer(hub, "ana")

    async def call(headers, tool, **arguments):
        async with connected(url, headers) as client:
            return (await client.call_tool(tool, arguments)).content[0].text

    assert "end unless you claim again" in await call(left, "claim", names=["src/"])
    assert "'ana' in another window" in await call(right, "claim", names=["src/a.py"])
    assert "Released: 1" in await call(left, "claim", release=True)
    await call(left, "message", to="bo", text="Which port?")
    read = json.loads(await call(bearer(hub, "bo", write=False), "message"))
    assert read["messages"][0]["text"] == "Which port?"
    assert "stay unread" in read["notes"][0]


async def test_a_users_collective_is_made_on_first_use_and_read_with_a_shared_one(db, serve):
    db.collective("other", embedder=None).record("parcel secrets")
    db.collective("shared", embedder=WordsEmbedder()).record("a late parcel is refunded")
    terms = {"collectives": ["shared"], "prefixes": ["user/"], "agent": "helper"}
    writer, reader = (
        {"Authorization": f"Bearer {db.tokens.create(**terms, write=write).secret}"}
        for write in (True, False)
    )
    url = f"http://{serve(db)}/mcp"
    for user in ("ann", "ben"):
        async with connected(f"{url}?collective=user/{user}&also=shared", writer) as client:
            await client.call_tool("record", {"content": f"{user} waits for a parcel"})
            found = await client.call_tool("search", {"query": "parcel"})
            texts = {one["content"] for one in found.structured_content["memories"]}
            assert texts == {f"{user} waits for a parcel", "a late parcel is refunded"}
            briefing = await client.call_tool("context", {"query": "parcel"})
            assert all(text in briefing.content[0].text for text in texts)
            for one in found.structured_content["memories"]:
                whole = await client.call_tool("get", {"id": one["id"][-8:]})
                assert whole.structured_content["memory"]["content"] == one["content"]
            [refund] = db.collective("shared").list()
            refused = await client.call_tool("reinforce", {"id": refund.id.hex[-8:]})
            assert "'shared' can only be read here" in refused.content[0].text
    db.collectives.delete("user/ben")
    for headers, query, status in (
        (writer, "", 400),
        (writer, "collective=users", 404),
        (writer, "collective=user/ben", 404),
        (writer, "collective=user/cy&also=other", 404),
        (writer, "collective=user/ann&also=user/cy", 404),
        (reader, "collective=user/cy", 404),
        (reader, "collective=user/ann&also=shared", 200),
    ):
        assert post(f"{url}?{query}", headers).status_code == status, query
    sizes = {one.name: db.collective(one.name).count() for one in db.collectives.list()}
    assert sizes == {"other": 1, "shared": 1, "user/ann": 1}


async def test_a_collective_made_on_first_use_masks_as_the_shared_one_does(db, serve):
    shared = db.collective("shared", embedder=None, language="german")
    shared.guard.enable(secrets=True, screen=False)
    token = db.tokens.create(collectives=["shared"], prefixes=["user/"], agent="helper", write=True)
    headers = {"Authorization": f"Bearer {token.secret}"}
    async with connected(f"http://{serve(db)}/mcp?collective=user/ann", headers) as client:
        await client.call_tool("record", {"content": "Die Häuser nutzen ghp_" + "a1B2" * 9})
    ann = db.collective("user/ann")
    [hit] = ann.search("Haus")
    assert hit.experience.content == "Die Häuser nutzen [masked GitHub token]"
    assert ann.audit.verify()
    assert not db.check().problems


async def test_a_mounted_app_serves_mcp_and_its_subscriptions(hub, host):
    project = hub.collective("project")
    app = Starlette(routes=[Mount("/memory", create_app(hub, auth=False, agent="ana"))])
    async with connected(f"http://{host(app)}/memory/mcp?collective=project") as client:
        await client.call_tool("record", {"content": "hello"})
        async with client.listen(resource_subscriptions=["hivemem://recent"]) as events:
            project.record("news", agent="bo")
            with anyio.fail_after(30):
                assert (await anext(events)).uri == "hivemem://recent"
    assert {one.agent for one in project.list()} == {"ana", "bo"}


def test_a_session_is_its_tokens_alone_and_ends_with_it(hub, serve):
    url = f"http://{serve(hub)}/mcp"
    ana = in_session(url, bearer(hub, "ana"))
    assert post(url, ana, "tools/list", {}).status_code == 200
    assert post(url, ana | bearer(hub, "bo"), "tools/list", {}).status_code == 404
    with httpx2.stream("GET", url, headers=ana | {"Accept": "text/event-stream"}, timeout=30) as s:
        assert s.status_code == 200
        hub.tokens.revoke(ana["Authorization"].split()[1])
        assert b"data:" not in s.read()
    assert post(url, ana, "tools/list", {}).status_code == 401


def test_it_takes_an_agent_and_one_of_its_collectives(hub, serve):
    hub.collective("other", embedder=None)
    url = f"http://{serve(hub)}/mcp"
    assert post(url, bearer(hub, None)).status_code == 403
    for name, status in (("project", 200), ("other", 404), ("missing", 404), ("%00", 400)):
        assert post(f"{url}?collective={name}", bearer(hub, "ana")).status_code == status


def test_half_an_emoji_is_refused_and_the_next_request_works(db, project, serve):
    url = f"http://{serve(db)}/mcp"
    ana = in_session(url, bearer(db, "ana"))
    for tool, arguments in [
        ("record", {"content": "half \ud83d"}),
        ("record", {"content": "whole", "metadata": {"\ud83d": 1}}),
        ("search", {"query": "half \ud83d"}),
        ("\ud83d", {}),
    ]:
        answer = post(url, ana, "tools/call", {"name": tool, "arguments": arguments})
        assert answer.status_code == 400 or '"isError":true' in answer.text
    post(url, ana, "tools/call", {"name": "record", "arguments": {"content": "whole 😀"}})
    assert [one.content for one in project.list()] == ["whole 😀"]
