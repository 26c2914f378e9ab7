"""Carries replication messages to a caller's `Service`, and its answers back."""

import asyncio
from collections.abc import Callable
from contextlib import suppress

import anyio
from anyio import to_thread
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response
from starlette.types import Receive, Scope, Send
from starlette.websockets import WebSocket, WebSocketDisconnect, WebSocketState

from hivemem.flows.replication.wire import MESSAGE_BYTES
from hivemem.flows.tokens import Caller

SURVEY_SECONDS = 1.0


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
    """Answers each binary frame with one, and sends a text frame when there is news."""
    line, news = WebSocket(scope, receive, send), _News(caller)

    async def announce() -> None:
        while True:
            await news.wait()
            await line.send_text("changed")

    try:
        await to_thread.run_sync(news.survey)
        await line.accept()
        async with anyio.create_task_group() as tasks:
            tasks.start_soon(announce)
            tasks.start_soon(news.keep_surveying)
            while (frame := await line.receive())["type"] == "websocket.receive":
                if frame.get("bytes") is None:
                    raise HTTPException(400, "replication messages are binary frames")
                await line.send_bytes(await to_thread.run_sync(_answer, caller, frame["bytes"]))
            tasks.cancel_scope.cancel()
    except* (WebSocketDisconnect, RuntimeError):
        # Starlette raises the latter for a send that follows the caller's leaving.
        if WebSocketState.DISCONNECTED not in (line.client_state, line.application_state):
            raise
    finally:
        with anyio.CancelScope(shield=True):
            await to_thread.run_sync(news.close)


class _News:
    """Changes to a caller's collectives, from any process. A burst of them is heard as one."""

    def __init__(self, caller: Caller) -> None:
        self._caller = caller
        self._loop = asyncio.get_running_loop()
        self._changed = asyncio.Event()
        self._covered: list[int] | None = None
        self._undo: Callable[[], None] = lambda: None

    async def wait(self) -> None:
        await self._changed.wait()
        self._changed.clear()

    async def keep_surveying(self) -> None:
        """Nothing announces a new collective."""
        while True:
            await anyio.sleep(SURVEY_SECONDS)
            if await to_thread.run_sync(self.survey):
                self._changed.set()

    def survey(self) -> bool:
        """Subscribe anew if the collectives are no longer the same, and say whether it did."""
        cids = [collective.cid for collective in self._caller.reachable()]
        if cids == self._covered:
            return False
        undo, self._undo = self._undo, self._caller.service().subscribe(self._wake)
        undo()
        self._covered = cids
        return True

    def close(self) -> None:
        self._undo()

    def _wake(self) -> None:
        with suppress(RuntimeError):  # The loop has closed.
            self._loop.call_soon_threadsafe(self._changed.set)


def _answer(caller: Caller, message: bytes) -> bytes:
    caller.confirm()
    return caller.service().request(message)


def _require_size(size: int) -> None:
    if size > MESSAGE_BYTES:
        raise HTTPException(413, f"the message is over the limit of {MESSAGE_BYTES:,} bytes")
