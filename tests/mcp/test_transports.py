"""Real server processes, and the SDK's client."""

import json
import subprocess
import sys
import urllib.error
import urllib.request
from contextlib import asynccontextmanager

import anyio
import pytest
from mcp import StdioServerParameters, types

import hivemem
from hivemem.mcp.server import build

pytestmark = [pytest.mark.anyio, pytest.mark.filterwarnings("ignore:resources.subscribe is")]
RECENT = "hivemem://recent"
HELLO = {
    "protocolVersion": "2025-06-18",
    "capabilities": {},
    "clientInfo": {"name": "test", "version": "1"},
}
NOISY = """
import os, hivemem
from hivemem.mcp import server, transports

class Noisy:
    name, dimension = "noisy", 2
    def embed(self, texts):
        print("from Python")
        os.write(1, b"from a library\\n")
        return [[1, 0] for _ in texts]

project = hivemem.open(":memory:").collective("c", embedder=Noisy()).as_agent("a")
transports.serve_stdio(server.build(lambda request: project))
"""


def command(db, agent, *more):
    return ["-m", "hivemem", "mcp", "--db", str(db), "--agent", agent, *more]


def stdio(db, agent):
    return StdioServerParameters(command=sys.executable, args=command(db, agent, "--embedder=none"))


def request(id, method, params):
    return json.dumps({"jsonrpc": "2.0", "id": id, "method": method, "params": params})


def converse(arguments, *requests):
    """All of a server's stdout and stderr, after a handshake and these requests."""
    pipes = dict.fromkeys(("stdin", "stdout"), subprocess.PIPE)
    with subprocess.Popen([sys.executable, *arguments], **pipes, text=True) as server:
        lines = []
        for id, (method, params) in enumerate([("initialize", HELLO), *requests]):
            print(request(id, method, params), file=server.stdin, flush=True)
            lines.append(server.stdout.readline())
        lines += server.communicate(timeout=60)[0].splitlines()
    assert server.returncode == 0
    return [json.loads(line) for line in lines]


@pytest.fixture
def subscribed(connect):
    """A client, and a function that waits for the next URI that it hears of."""

    @asynccontextmanager
    async def subscribed(server, mode, *uris):
        send, heard = anyio.create_memory_object_stream(100)

        async def on_message(message):
            if isinstance(message, types.ResourceUpdatedNotification):
                await send.send(message.params)

        with send, heard, anyio.fail_after(120):
            async with connect(server, mode=mode, message_handler=on_message) as agent:
                if mode == "legacy":
                    for uri in uris:
                        await agent.client.subscribe_resource(uri)
                    yield agent, heard
                else:
                    async with agent.client.listen(resource_subscriptions=uris) as events:
                        yield agent, events

    return subscribed


async def test_two_servers_on_one_database_keep_every_write_and_hear_each_other(
    target, connect, subscribed
):
    async def write(agent, name):
        for number in range(25):
            await agent.record(f"{name} lesson {number}")

    async with (
        subscribed(stdio(target, "a"), "auto", RECENT) as (a, heard_by_a),
        subscribed(stdio(target, "b"), "legacy", RECENT) as (b, heard_by_b),
    ):
        with hivemem.open(target) as db:
            db.collective("default").record("from a third process")
            assert (await anext(heard_by_a)).uri == (await anext(heard_by_b)).uri == RECENT
            async with anyio.create_task_group() as tasks:
                tasks.start_soon(write, a, "alpha")
                tasks.start_soon(write, b, "beta")
            assert db.collective("default").count() == 51
        assert len(await a.finds("beta", k=50, by="b", max_tokens=9000)) == 25
        assert len(await b.finds("alpha", k=50, by="a", max_tokens=9000)) == 25


@pytest.mark.parametrize("mode", ["auto", "legacy"])
async def test_a_subscriber_hears_nothing_of_what_it_may_not_see(project, subscribed, mode):
    secret, known = project.record("secret", agent="b", scope="private"), project.record("known")
    uris = [f"hivemem://memories/{memory.id}" for memory in (secret, known)]
    server = build(lambda request: project.as_agent("a"))
    async with subscribed(server, mode, *uris) as (_, heard):
        for memory in (secret, known):
            project.update(memory.id, content="changed")
        assert (await anext(heard)).uri == uris[1]


async def test_a_refused_handle_ends_calls_and_subscriptions(project, subscribed):
    refusals = []

    def handle_for(request):
        if refusals:
            raise refusals[0]
        return project.as_agent("a")

    async with subscribed(build(handle_for), "auto", RECENT) as (agent, heard):
        refusals.append(hivemem.PermissionDeniedError("the token is revoked"))
        project.record("later")
        assert [event async for event in heard] == []
        assert "revoked" in await agent.error("search", query="later")


def test_stdout_carries_only_the_protocol():
    call = ("tools/call", {"name": "record", "arguments": {"content": "x"}})
    _, recorded = converse(["-c", NOISY], call)
    assert recorded["result"]["structuredContent"]["version"] == 1


def test_the_handshake_does_not_load_the_model(tmp_path, capfd):
    arguments = ["-X", "importtime", *command(tmp_path / "team.hive", "a")]
    hello, listed = converse(arguments, ("tools/list", {}))
    assert hello["result"]["capabilities"]["resources"]["subscribe"]
    assert len(listed["result"]["tools"]) == 13
    loaded = {line.split("|")[-1].strip() for line in capfd.readouterr().err.splitlines()}
    assert "hivemem.mcp" in loaded
    assert not loaded & {"onnxruntime", "tokenizers", "huggingface_hub"}


async def test_http_serves_loopback_and_refuses_other_hosts_and_origins(tmp_path, subscribed):
    def status(**headers):
        headers |= {"Content-Type": "application/json"}
        headers |= {"Accept": "application/json, text/event-stream"}
        hello = urllib.request.Request(url, request(0, "initialize", HELLO).encode(), headers)
        try:
            with urllib.request.build_opener(urllib.request.ProxyHandler({})).open(hello) as reply:
                return reply.status
        except urllib.error.HTTPError as refusal:
            with refusal:
                return refusal.code

    arguments = command(tmp_path / "team.hive", "a", "--port", "0", "--embedder", "none")
    with subprocess.Popen(
        [sys.executable, *arguments], stderr=subprocess.PIPE, text=True
    ) as server:
        try:
            url = server.stderr.readline().split()[-1]
            assert url.startswith("http://127.0.0.1:")
            assert status() == status(Origin="http://localhost:3000") == 200
            assert status(Host="elsewhere.invalid") == 421
            assert status(Origin="http://elsewhere.invalid") == 403
            for mode in ("auto", "legacy"):
                async with subscribed(url, mode, RECENT) as (agent, heard):
                    await agent.record(mode)
                    assert (await anext(heard)).uri == RECENT
                    assert (await agent.read(RECENT))["memories"][0]["content"] == mode
        finally:
            server.terminate()
