"""Carries replication messages to a caller's `Service`, and its answers back."""

import asyncio
from contextlib import suppress

import anyio
from anyio import to_thread
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response
from starlette.types import Receive, Scope, Send
from starlette.websockets import WebSocket, WebSocketDisconnect, WebSocketState

from hivemem.flows.replication.subscriptions import Subscriptions
from hivemem.flows.replication.wire import MESSAGE_BYTES
from hivemem.flows.tokens import Caller

POLL_SECONDS = 1.0  # A client hears of a new collective this late, for one small read each time.


async def post(caller: Caller, scope: Scope, receive: Receive, send: Send) -> None:
    request, body = Request(scope, receive), bytearray()
    _require_size(int(request.headers.get("content-length", 0)))
    try:
        async for chunk in request.stream():
            body += chunk
            _require_size(len(body))
    except ClientDisconnect:
        raise HTTPException(400, "the message was cut short") from None
    answer = await to_thread.run_sync(_answer, caller, bytes(body))
    await Response(answer, media_type="application/octet-stream")(scope, receive, send)


async def socket(caller: Caller, scope: Scope, receive: Receive, send: Send) -> None:
    """Answers each binary frame with one, and sends a text frame when a collective changes."""
    connection, changes = WebSocket(scope, receive, send), _Changes(caller)

    async def announce() -> None:
        while True:
            await changes.wait()
            await connection.send_text("changed")

    try:
        await to_thread.run_sync(changes.subscribe)
        await connection.accept()
        async with anyio.create_task_group() as tasks:
            tasks.start_soon(announce)
            tasks.start_soon(changes.poll_collectives)
            while (frame := await connection.receive())["type"] == "websocket.receive":
                if frame.get("bytes") is None:
                    raise HTTPException(400, "replication messages are binary frames")
                answer = await to_thread.run_sync(_answer, caller, frame["bytes"])
                await connection.send_bytes(answer)
            tasks.cancel_scope.cancel()
    except* (WebSocketDisconnect, RuntimeError):
        # Starlette raises the latter for a send after the client has disconnected.
        if WebSocketState.DISCONNECTED not in (
            connection.client_state,
            connection.application_state,
        ):
            raise
    finally:
        with anyio.CancelScope(shield=True):
            await to_thread.run_sync(changes.subscriptions.close)


class _Changes:
    """Changes to a caller's collectives, from any process. A burst counts as one."""

    def __init__(self, caller: Caller) -> None:
        self._caller = caller
        self._loop = asyncio.get_running_loop()
        self._changed = asyncio.Event()
        self.subscriptions = Subscriptions(caller.store.engine, self._wake)

    async def wait(self) -> None:
        await self._changed.wait()
        self._changed.clear()

    async def poll_collectives(self) -> None:
        """Creating a collective sends no notification, so new ones are found by polling."""
        while True:
            await anyio.sleep(POLL_SECONDS)
            if await to_thread.run_sync(self.subscribe):
                self._changed.set()

    def subscribe(self) -> bool:
        return self.subscriptions.update(row.cid for row in self._caller.reachable())

    def _wake(self) -> None:
        with suppress(RuntimeError):  # The loop has closed.
            self._loop.call_soon_threadsafe(self._changed.set)


def _answer(caller: Caller, message: bytes) -> bytes:
    caller.recheck()
    return caller.service().request(message)


def _require_size(size: int) -> None:
    if size > MESSAGE_BYTES:
        raise HTTPException(413, f"the message is over the limit of {MESSAGE_BYTES:,} bytes")
