"""MCP over streamable HTTP, as the caller's agent."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from contextvars import Context

from anyio import to_thread
from mcp.server.auth.middleware.bearer_auth import AuthenticatedUser
from mcp.server.auth.provider import AccessToken
from mcp.server.streamable_http_manager import StreamableHTTPSessionManager
from starlette.requests import Request
from starlette.types import Receive, Scope, Send

from hivemem.api.collective import Collective
from hivemem.flows.tokens import Caller
from hivemem.mcp.server import build

_CALLER, _HANDLE = "hivemem.caller", "hivemem.handle"


class Mcp:
    """Starts with its first request, since a mounted app gets no lifespan events."""

    def __init__(self) -> None:
        self._task: asyncio.Task[None] | None = None
        self._ready: asyncio.Future[StreamableHTTPSessionManager]

    async def serve(self, caller: Caller, scope: Scope, receive: Receive, send: Send) -> None:
        # The SDK lets only the client that opened a session use it.
        client = AccessToken(token="", client_id=(caller.hash or b"").hex(), scopes=[])
        scope = {**scope, _CALLER: caller, "user": AuthenticatedUser(client)}
        # Opened now, so that even a handshake is refused if the collective is out of reach.
        scope[_HANDLE] = await to_thread.run_sync(_open_collective, Request(scope))
        if self._task is None or self._task.done():
            self._ready = asyncio.get_running_loop().create_future()
            self._task = asyncio.create_task(self._run(), context=Context())
        sessions = await asyncio.shield(self._ready)
        await sessions.handle_request(scope, receive, send)

    @asynccontextmanager
    async def lifespan(self) -> AsyncIterator[None]:
        yield
        if self._task:
            self._task.cancel()
            await asyncio.wait([self._task])

    async def _run(self) -> None:
        sessions = StreamableHTTPSessionManager(build(_handle_for, _recheck))
        async with sessions.run():
            self._ready.set_result(sessions)
            await asyncio.Future()


def _handle_for(request: Request | None) -> Collective:
    assert request is not None
    handle: Collective = request.scope[_HANDLE]
    return handle


def _recheck(request: Request | None) -> None:
    assert request is not None
    request.scope[_CALLER].recheck()
    _open_collective(request)  # It may have been renamed or deleted since.


def _open_collective(request: Request) -> Collective:
    caller: Caller = request.scope[_CALLER]
    return Collective(caller.actor(request.query_params.get("collective")))
