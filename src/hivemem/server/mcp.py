"""MCP over streamable HTTP, as the caller's agent."""

import asyncio
import json
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from contextvars import Context
from typing import Any

from anyio import to_thread
from mcp.server.auth.middleware.bearer_auth import AuthenticatedUser
from mcp.server.auth.provider import AccessToken
from mcp.server.context import CallNext, HandlerResult, ServerRequestContext
from mcp.server.streamable_http_manager import StreamableHTTPSessionManager
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.types import Message, Receive, Scope, Send

from hivemem.api.across import Across
from hivemem.api.collective import Collective
from hivemem.api.internals import actor_of
from hivemem.errors import ValidationError
from hivemem.flows import json_scanner
from hivemem.flows.tokens import Caller
from hivemem.mcp import calls
from hivemem.mcp.server import build
from hivemem.mcp.window import Window
from hivemem.model import ids, validate
from hivemem.model.context import Context as Briefing
from hivemem.model.results import Hit
from hivemem.server.limits import WriteQueue, read_body

REQUEST_BYTES = 4 << 20  # The SDK's own limit.
# How many strings, brackets and commas a request may hold. A tool takes one metadata object at
# most, and the densest, `[],[],...`, has two for every three bytes. The rest is for a few lists.
REQUEST_VALUES = validate.JSON_BYTES * 2 // 3 + 4096
# Twice the limit on content, so that a near miss still gets the tool's own explanation.
STRING_BYTES = 2 * validate.CONTENT_BYTES

_CALLER, _HANDLE, _SLOT = "hivemem.caller", "hivemem.handle", "hivemem.slot"


class Mcp:
    """The /mcp route. Its first request starts it, since a mounted app gets no lifespan events."""

    def __init__(self, writes: WriteQueue) -> None:
        self._writes = writes
        self._task: asyncio.Task[None] | None = None
        self._ready: asyncio.Future[StreamableHTTPSessionManager]

    async def serve(self, caller: Caller, scope: Scope, receive: Receive, send: Send) -> None:
        # The SDK lets only the client that opened a session use it.
        client = AccessToken(token="", client_id=(caller.hash or b"").hex(), scopes=[])
        scope = {**scope, _CALLER: caller, "user": AuthenticatedUser(client)}
        # Opened now, so that even a handshake is refused if the collective is out of reach.
        scope[_HANDLE] = await to_thread.run_sync(_open_collective, Request(scope), True)
        if self._task is None or self._task.done():
            self._ready = asyncio.get_running_loop().create_future()
            self._task = asyncio.create_task(self._run(), context=Context())
        sessions = await asyncio.shield(self._ready)
        body = await read_body(Request(scope, receive), REQUEST_BYTES)
        slot = scope[_SLOT] = _Slot(self._writes)
        # A write queues here, because once the SDK has the request it can no longer get a 503.
        writes = await to_thread.run_sync(_calls_a_writing_tool, body)
        if writes:
            await slot.acquire()
        try:
            await sessions.handle_request(scope, _replaying(body, receive), send)
        finally:
            slot.release()

    @asynccontextmanager
    async def lifespan(self) -> AsyncIterator[None]:
        yield
        if self._task:
            self._task.cancel()
            await asyncio.wait([self._task])

    async def _run(self) -> None:
        server = build(_handle_for, _recheck, _window_for)
        server.middleware.append(_hold_slot)
        sessions = StreamableHTTPSessionManager(server)
        async with sessions.run():
            self._ready.set_result(sessions)
            await asyncio.Future()


class _Slot:
    """A request's place in the write queue, held until both it and its tool have ended.

    A tool's thread goes on waiting for the lock after its client has given up and disconnected.
    """

    def __init__(self, writes: WriteQueue) -> None:
        self._writes = writes
        self._holders = 0
        self.needed = False

    async def acquire(self) -> None:
        self.needed = True
        if not self._holders:
            await self._writes.acquire()
        self._holders += 1

    def release(self) -> None:
        self._holders -= 1
        if self.needed and not self._holders:
            self._writes.release()


async def _hold_slot(ctx: ServerRequestContext[Any], call_next: CallNext) -> HandlerResult:
    slot: _Slot | None = ctx.request.scope[_SLOT] if ctx.request else None
    if not (slot and slot.needed):
        return await call_next(ctx)
    await slot.acquire()
    try:
        return await call_next(ctx)
    finally:
        slot.release()


def _calls_a_writing_tool(body: bytes) -> bool:
    """Whether the request may write. Raises 413 if parsing it would take too much memory."""
    try:
        json_scanner.require_small(body, values=REQUEST_VALUES, string_bytes=STRING_BYTES)
    except ValidationError as error:
        raise HTTPException(413, f"the request was refused: {error}") from None
    try:
        request = json.loads(body.decode())
    except (ValueError, RecursionError):
        return False  # The SDK answers with the error.
    match request:
        case {"method": "tools/call", "params": {"name": name}}:
            hints = [tool.annotations for tool in calls.described() if tool.name == name]
            return not all(hint and hint.read_only_hint for hint in hints)
    return False


def _replaying(body: bytes, receive: Receive) -> Receive:
    """A `receive` that gives the body, which has been read already, and then waits as usual."""
    unread: list[Message] = [{"type": "http.request", "body": body}]

    async def replay() -> Message:
        return unread.pop() if unread else await receive()

    return replay


def _handle_for(request: Request | None) -> Collective:
    assert request is not None
    handle: Collective = request.scope[_HANDLE]
    return handle


def _window_for(request: Request | None) -> Window:
    """Claims and tasks are kept for each token, since some clients open a session for each call."""
    assert request is not None
    token, handle = request.scope[_CALLER].token_id, _handle_for(request)
    also = handle.others if isinstance(handle, _WithOthers) else ()
    return Window(token and ids.short(token), also=also)


def _recheck(request: Request | None) -> None:
    assert request is not None
    request.scope[_CALLER].recheck()
    _open_collective(request)  # It may have been renamed or deleted since.


def _open_collective(request: Request, create: bool = False) -> Collective:
    caller: Caller = request.scope[_CALLER]
    others = list(map(caller.actor, validate.labels("also", request.query_params.getlist("also"))))
    own = caller.actor(request.query_params.get("collective"), create=create)
    if not others:
        return Collective(own)
    across = Across(caller.store, list(dict.fromkeys([own, *others])))
    return _WithOthers(Collective(own), [*map(Collective, others)], across)


class _WithOthers(Collective):
    """A collective whose `search` and `context` read some others too."""

    def __init__(self, own: Collective, others: list[Collective], across: Across) -> None:
        super().__init__(actor_of(own))
        self.others, self._across = others, across

    def search(self, *args: Any, **options: Any) -> list[Hit]:
        return self._across.search(*args, **options)

    def context(self, *args: Any, **options: Any) -> Briefing:
        return self._across.context(*args, **options)
