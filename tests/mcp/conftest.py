import json
from contextlib import asynccontextmanager

import pytest
from mcp import Client

from hivemem.mcp.server import build


class Agent:
    """The SDK's client, with replies unwrapped."""

    def __init__(self, client):
        self.client = client

    async def __call__(self, tool, **arguments):
        result = await self.client.call_tool(tool, arguments)
        assert not result.is_error, result.content
        self.text = result.content[0].text
        return result.structured_content

    async def error(self, tool, **arguments):
        result = await self.client.call_tool(tool, arguments)
        assert result.is_error
        return result.content[0].text

    async def record(self, content, **fields):
        return (await self("record", content=content, **fields))["id"]

    async def finds(self, query, **how):
        found = await self("search", query=query, **how)
        return [memory["content"] for memory in found["memories"]]

    async def read(self, uri):
        return json.loads((await self.client.read_resource(uri)).contents[0].text)


@pytest.fixture
def anyio_backend():
    return "asyncio"


@pytest.fixture
def connect():
    @asynccontextmanager
    async def connect(server, **how):
        async with Client(server, read_timeout_seconds=90, **how) as client:
            yield Agent(client)

    return connect


@pytest.fixture
def acting(project, connect):
    return lambda agent, **how: connect(build(lambda request: project.as_agent(agent)), **how)
